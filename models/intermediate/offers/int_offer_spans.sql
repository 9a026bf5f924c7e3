{{ config(materialized='ephemeral') }}

-- Each offer, once for every unbroken run of its list's snapshots that held it.
with snapshots as (
    select
        *,
        row_number() over (partition by source order by observed_at) as place
    from {{ ref('stg_snapshots') }}
    where replaced_at is distinct from observed_at
),

sightings as (
    select
        members.offer_id,
        snapshots.source,
        snapshots.place,
        snapshots.place - row_number() over (partition by members.offer_id order by snapshots.place) as run
    from {{ ref('stg_offer_members') }} as members
    inner join snapshots using (content_id)
),

spans as (
    select
        offer_id,
        source,
        min(place) as first_place,
        max(place) as last_place
    from sightings
    group by offer_id, source, run
)

select
    offers.*,
    spans.source,
    first_seen.snapshot_id,
    spans.first_place,
    first_seen.observed_at::date as seen_on,
    last_seen.replaced_at::date as gone_on
from spans
inner join {{ ref('stg_offers') }} as offers using (offer_id)
inner join snapshots as first_seen on spans.source = first_seen.source and spans.first_place = first_seen.place
inner join snapshots as last_seen on spans.source = last_seen.source and spans.last_place = last_seen.place
