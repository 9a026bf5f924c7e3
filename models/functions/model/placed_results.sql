{{ config(parameters='') }}

with old_cohorts as (
    select
        boards.axis_id,
        {{ if_long_before('max(models.launched_on)', 'max(about.last_changed_at)::date') }} as no_model_newer_than
    from {{ ref('leaderboards').identifier }} as boards
    inner join {{ ref('models').identifier }} as models using (model_id)
    cross join {{ ref('release').identifier }} as about
    group by boards.axis_id
)

select
    boards.score_id,
    boards.model_id,
    boards.axis_id,
    boards.rank,
    boards.percentile,
    boards.cohort_size,
    counted.counts,
    counted.reason as why_not_counted,
    old_cohorts.no_model_newer_than,
    freshness.state as board_state,
    freshness.caveat
from {{ ref('all_leaderboards').identifier }}() as boards
inner join {{ ref('counted_results').identifier }}() as counted
    on boards.score_id = counted.score_id and boards.model_id = counted.model_id
left join old_cohorts on boards.axis_id = old_cohorts.axis_id
left join {{ ref('axis_freshness').identifier }} as freshness on boards.axis_id = freshness.axis_id
