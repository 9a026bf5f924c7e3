{{ config(parameters='placed_scores') }}

-- Steps are compared only with steps that were run in the same way. Partial runs count if they can be paired.
{% set way = 'axis_id, configuration, settings, unranked_reason' %}

with latest as (
    select *
    from (select unnest(placed_scores, max_depth := 2)) as own
    where series is not null and (unranked_reason is null or questions > 0)
    qualify {{ is_latest_run(way) }}
),

steps as (
    select * from latest
    qualify row_number() over (partition by series, {{ way }}, step order by {{ run_preference() }}) = 1
),

changes as (
    select
        series,
        axis_id,
        configuration,
        step,
        model_id,
        score,
        stderr,
        lag(step) over by_step as previous_step,
        round(score - lag(score) over by_step, 6) as change,
        lag(stderr) over by_step as previous_stderr,
        settings,
        unranked_reason,
        score_id,
        lag(score_id) over by_step as previous_score_id,
        coalesce(questions > 0 and lag(questions) over by_step > 0, false) as can_pair,
        unit,
        higher_is_better
    from steps
    window by_step as (partition by series, {{ way }} order by step)
    qualify count(*) over (partition by series, {{ way }}) > 1
),

nearest as (
    select
        own.axis_id,
        own.score,
        public.model_id as nearest_model_id,
        public.score as nearest_score
    from (
        select distinct
            axis_id,
            score
        from changes
    ) as own
    inner join {{ ref('leaderboards').identifier }} as public using (axis_id)
    qualify row_number() over (
        partition by own.axis_id, own.score order by abs(public.score - own.score), public.model_id
    ) = 1
)

select
    changes.* exclude (previous_stderr),
    {{ error_of_gap('changes.stderr', 'changes.previous_stderr') }} as change_error,
    {{ exceeds_error('changes.change', 'changes.stderr', 'changes.previous_stderr') }} as exceeds_error,
    nearest.nearest_model_id,
    nearest.nearest_score
from changes
left join nearest
    on changes.axis_id = nearest.axis_id and changes.score = nearest.score and changes.unranked_reason is null
