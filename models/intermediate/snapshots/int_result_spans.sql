-- Each result through time, on the version that it belongs to. A superseded version's results stay.
with described as (
    select * from {{ ref('int_listed_spans') }}
),

changes as (
    select * from {{ ref('stg_version_changes') }}
),

-- Where a board changed its test unannounced, the version that it was in each period.
detected as (
    select
        *,
        lag(changed_at) over in_time as previous_at,
        lead(changed_at) over in_time as next_at
    from changes
    where is_detected
    window in_time as (partition by source, feed, benchmark_id, stated_version order by number)
),

eras as (
    select
        *,
        old_version as version,
        timestamp '-infinity' as era_from,
        changed_at as era_to
    from detected
    where previous_at is null
    union all
    select
        *,
        new_version as version,
        changed_at as era_from,
        next_at as era_to
    from detected
    where changed_at < coalesce(next_at, 'infinity')
),

-- A score that happens to be the same in two versions is two results, so it needs two ids.
versioned as (
    select
        described.* replace (
            case
                when eras.version != eras.stated_version
                    then xor(described.result_id, ('0x' || md5(eras.version)[:15])::bigint)
                else described.result_id
            end as result_id,
            coalesce(eras.version, described.benchmark_version) as benchmark_version,
            greatest(described.valid_from, eras.era_from) as valid_from,
            least(described.valid_to, eras.era_to) as valid_to
        )
    from described
    left join eras
        on
            described.source = eras.source
            and described.feed = coalesce(eras.feed, described.feed)
            and described.benchmark_id = eras.benchmark_id
            and described.benchmark_version = eras.stated_version
            and described.valid_from < coalesce(eras.era_to, 'infinity')
            and coalesce(described.valid_to, 'infinity') > eras.era_from
),

-- A result that left its feed as a new version came stays, until the feed gives that run again.
kept as (
    select
        old.result_id,
        old.valid_from,
        any_value(last_held.snapshot_id) as snapshot_id,
        least(min(changes.undone_at), min(again.valid_from)) as kept_to
    from versioned as old
    inner join changes
        on
            old.source = changes.source
            and old.feed = coalesce(changes.feed, old.feed)
            and old.benchmark_id = changes.benchmark_id
            and old.benchmark_version = changes.old_version
            and old.valid_to = changes.changed_at
            and not changes.is_return
    inner join {{ ref('stg_snapshots') }} as last_held
        on
            old.source = last_held.source
            and old.feed = last_held.feed
            and old.valid_to > last_held.observed_at
            and old.valid_to <= coalesce(last_held.replaced_at, 'infinity')
    left join versioned as again
        on
            old.source = again.source
            and old.feed = again.feed
            and old.benchmark_id = again.benchmark_id
            and old.benchmark_version = again.benchmark_version
            and old.model_label = again.model_label
            and old.harness is not distinct from again.harness
            and old.effort is not distinct from again.effort
            and old.valid_to <= again.valid_from
    group by old.result_id, old.valid_from
)

select
    versioned.* replace (
        case when kept.snapshot_id is null then versioned.valid_to else kept.kept_to end as valid_to,
        coalesce(
            versioned.kept_from_snapshot_id,
            case when coalesce(kept.kept_to, 'infinity') > versioned.valid_to then kept.snapshot_id end
        ) as kept_from_snapshot_id
    )
from versioned
left join kept using (result_id, valid_from)
