{{ config(materialized='ephemeral') }}

-- Each result, once for every unbroken run of snapshots that held it.
-- One that the guard kept in use after it left its feed names the last snapshot that listed it.
with snapshots as (
    select * from {{ ref('stg_snapshots') }}
    where replaced_at is distinct from observed_at
),

sightings as (
    select
        members.result_id,
        members.content_id,
        members.kept_from,
        snapshots.observed_at,
        snapshots.replaced_at
    from {{ ref('stg_members') }} as members
    inner join snapshots using (content_id)
),

-- A sighting that no other runs into starts a span; one that runs into no other ends it.
bounds as (
    select
        *,
        coalesce(observed_at != lag(replaced_at) over in_time, true) as is_start,
        coalesce(replaced_at != lead(observed_at) over in_time, true) as is_end
    from sightings
    window in_time as (partition by result_id order by observed_at)
    qualify is_start or is_end
),

spans as (
    select
        result_id,
        content_id,
        observed_at,
        case when is_end then replaced_at else lead(replaced_at) over in_time end as valid_to,
        case when is_end then kept_from else lead(kept_from) over in_time end as kept_from
    from bounds
    window in_time as (partition by result_id order by observed_at)
    qualify is_start
),

last_listed as (
    select
        content_id as kept_from,
        arg_max(snapshot_id, observed_at) as snapshot_id
    from {{ ref('stg_snapshots') }}
    where not is_retracted
    group by content_id
)

select
    results.* replace (
        coalesce(results.source_url, snapshots.url) as source_url,
        case
            when snapshots.is_demo then snapshots.licence
            else coalesce(results.licence, snapshots.licence)
        end as licence
    ),
    snapshots.source,
    snapshots.feed,
    snapshots.is_demo,
    spans.observed_at as valid_from,
    spans.valid_to,
    last_listed.snapshot_id as kept_from_snapshot_id
from spans
inner join snapshots using (content_id, observed_at)
inner join {{ ref('stg_results') }} as results using (result_id)
left join last_listed using (kept_from)
