-- In a category, the overall capability joins the mean, with the weight 1 / category_spread².
with totals as (
    select
        scope,
        model_id,
        sum(weight) as weights,
        sum(weight * implied) as total
    from {{ ref('standing_evidence') }}
    group by scope, model_id
),

leaning as (
    select
        totals.*,
        overall.total / overall.weights as overall_capability,
        overall.weights as overall_weights,
        case
            when totals.scope = 'overall' then 0
            else (select max(fitted.category_spread) ** -2 from {{ ref('difficulties') }} as fitted)
        end as lean
    from totals
    inner join totals as overall on totals.model_id = overall.model_id and overall.scope = 'overall'
),

rebuilt as (
    select
        scope,
        model_id,
        (total + lean * overall_capability) / (weights + lean) as rebuilt_capability,
        sqrt(1 / (weights + lean) + (lean / (weights + lean)) ** 2 / overall_weights) as rebuilt_error
    from leaning
),

published as (
    select * from {{ ref('standings') }}
    union all by name
    select * from {{ ref('without_standing') }}
)

select *
from published
left join rebuilt using (scope, model_id)
where case
    -- Only a provisional capability may be missing, and only if it would say too little.
    when capability is null then reason is null or rebuilt_error < 19.999
    else not (
        {{ agrees('capability', 'rebuilt_capability', 0.0001) }}
        and {{ agrees('capability_error', 'rebuilt_error', 0.0001) }}
        and {{ agrees('capability - capability_low', '1.644854 * capability_error', 0.0001) }}
        and {{ agrees('capability_high - capability', '1.644854 * capability_error', 0.0001) }}
        and (reason is null or capability_error <= 20)
    )
end
