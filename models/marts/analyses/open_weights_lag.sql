-- How many months do open weights lag on an axis? Their lag in `frontiers`, on the day that today's best came out.
with compared as (
    select
        best.subject as axis_id,
        best.model_id as open_model_id,
        best.value as open_score,
        best.record_on as open_released_on,
        best.passed_by_model_id as closed_model_id,
        passer.score as closed_score,
        best.passed_on as closed_released_on,
        case
            when benchmarks.higher_is_better and best.value = benchmarks.lowest then 'no open model scores at all'
            when best.dated_by = 'first observed' then 'a date is unknown'
            when best.passed_on is null or best.passed_on > best.record_on then 'open got there first'
            when best.lag_is_at_least then 'at least; no older closed model was run'
            else 'closed got there first'
        end as finding,
        best.provenance as open_provenance,
        passer.provenance as closed_provenance
    from {{ ref('frontiers') }} as best
    inner join {{ ref('axes') }} as axes on best.subject = axes.axis_id
    inner join {{ ref('benchmarks') }} as benchmarks on axes.benchmark_id = benchmarks.benchmark_id
    left join {{ ref('leaderboards') }} as passer
        on best.subject = passer.axis_id and best.passed_by_model_id = passer.model_id
    where
        best.kind = 'openness' and best.name = 'open' and best.held_until is null and axes.cohort_size >= 10
        and best.subject in (
            select closed.subject from {{ ref('frontiers') }} as closed
            where closed.name = 'closed'
        )
)

select
    *,
    case
        when finding not in ('no open model scores at all', 'a date is unknown')
            then round({{ lag_on('open_released_on', 'closed_released_on') }}, 1)
    end as lag_months
from compared
order by axis_id
