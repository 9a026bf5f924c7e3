{{ config(parameters='tested_steps') }}

-- A step is judged as `compare` judges two models: by any paired test, corrected over its benchmarks.
with steps as (
    select unnest(tested_steps, max_depth := 2)
),

corrected as (
    {{ holm('steps', 'series, step') }}
),

judged as (
    select
        * replace (
            coalesce((paired_high - paired_low) / 2, change_error) as change_error,
            coalesce(corrected_p < 0.05, exceeds_error) as exceeds_error
        ),
        coalesce(paired_difference, change) * case when higher_is_better then 1 else -1 end as improvement
    from corrected
)

select
    * exclude (can_pair, unit, higher_is_better, improvement),
    {{ verdict('exceeds_error', 'improvement') }} as verdict
from judged
order by series, axis_id, configuration, settings, unranked_reason, step
