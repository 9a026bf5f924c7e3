-- On an axis, a better score implies more. A family weighs no more than its best result could alone.
with results as (
    select
        evidence.*,
        fitted.difficulty + (straight.value - fitted.centre) / fitted.slope as rebuilt_implied,
        {{ merit('evidence.score', 'axes.higher_is_better') }} as merit,
        (1 + 1 / fitted.degrees_of_freedom) * straight.sharpness / fitted.noise ** 2 as most_weight
    from {{ ref('standing_evidence') }} as evidence
    left join {{ ref('fit_evidence') }} as straight using (axis_id, model_id)
    left join {{ ref('difficulties') }} as fitted using (axis_id)
    left join {{ ref('axes') }} as axes using (axis_id)
)

select * from results
window same_family as (partition by scope, model_id, family)
qualify
    not {{ agrees('implied', 'rebuilt_implied', 0.00001) }}
    or implied < lag(implied) over (partition by scope, axis_id order by merit, implied)
    or weight <= 0
    or sum(weight) over same_family > max(most_weight) over same_family * 1.000001
