-- How far behind was each group? Its lag in `frontiers`, on the last day of each month.
with days as (
    select
        subject,
        least(
            last_day(unnest(generate_series(date_trunc('month', min(record_on)), newest_on, interval 1 month))),
            newest_on
        ) as day
    from {{ ref('frontiers') }}
    where is_scope
    group by subject, newest_on
),

best as (
    select
        frontiers.*,
        days.day,
        standings.standing
    from {{ ref('frontiers') }} as frontiers
    inner join days using (subject)
    left join {{ ref('standings') }} as standings
        on frontiers.subject = standings.scope and frontiers.model_id = standings.model_id
    where frontiers.record_on <= days.day and days.day < coalesce(frontiers.held_until, 'infinity')
)

select
    best.subject as scope,
    best.kind,
    best.name,
    best.day,
    best.model_id,
    best.standing,
    leader.model_id as leader_model_id,
    leader.standing as leader_standing,
    round(leader.value - best.value, 1) as points_behind,
    case when best.passed_on <= best.day then best.passed_by_model_id end as passed_by_model_id,
    case when best.passed_on <= best.day then best.passed_on end as passed_on,
    round({{ lag_on('best.day', 'best.passed_on') }}, 1) as lag_months,
    best.lag_is_at_least,
    best.provenance,
    best.value as capability,
    round({{ lag_on('best.day', 'best.surely_passed_on') }}, 1) as lag_low,
    round({{ lag_on('best.day', 'best.maybe_passed_on') }}, 1) as lag_high
from best
inner join best as leader on best.subject = leader.subject and best.day = leader.day and leader.kind = 'all'
where best.kind != 'all'
order by scope != 'overall', scope, best.kind, best.name, best.day
