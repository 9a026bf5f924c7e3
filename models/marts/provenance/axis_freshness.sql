-- Several feeds can serve one axis. It takes the health of those that give most of its ranked scores.
with sourced as (
    select
        scores.axis_id,
        snapshots.source,
        snapshots.feed,
        snapshots.observed_at::date as data_date,
        snapshots.newest_date,
        scores.unranked_reason,
        -- A score that its feed has dropped or changed rests on a replaced snapshot.
        bool_and(snapshots.replaced_at is not null)
            over (partition by scores.axis_id, snapshots.source) as is_unlisted,
        bool_or(snapshots.replaced_at is not null or starts_with(scores.unranked_reason, 'held back'))
            over (partition by scores.axis_id) as is_in_doubt
    from {{ ref('scores') }} as scores
    inner join {{ ref('snapshots') }} as snapshots using (snapshot_id)
),

judged as (
    select
        sourced.*,
        case
            when sourced.is_unlisted then 'no longer listed'
            when health.state != 'held' or sourced.is_in_doubt then health.state
            else health.age
        end as state,
        case
            when sourced.is_unlisted
                then 'Its source no longer lists this board; these are the data of ' || sourced.data_date || '.'
            when health.state != 'held' or sourced.is_in_doubt then health.caveat
            else health.caveat_of_age
        end as caveat
    from sourced
    left join {{ ref('stg_feed_health') }} as health using (source, feed)
)

select
    axis_id,
    source,
    state,
    max(data_date) as data_date,
    max(newest_date) as newest_date,
    max(caveat) as caveat
from judged
group by axis_id, source, state
qualify
    row_number() over (
        partition by axis_id
        order by count(*) filter (where unranked_reason is null) desc, source asc, state asc
    ) = 1
order by axis_id
