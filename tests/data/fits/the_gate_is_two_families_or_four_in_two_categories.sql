-- A scope also needs five such models, and a tenth of those with a result that counts.
with counted as (
    select
        scope,
        model_id,
        count(distinct family) as family_count,
        case
            when scope = 'overall' then family_count >= 4 and count(distinct category) >= 2
            else family_count >= 2
        end as has_enough
    from {{ ref('standing_evidence') }}
    group by scope, model_id
),

rebuilt as (
    select
        *,
        has_enough
        and count(*) filter (where has_enough) over in_scope >= greatest(5, count(*) over in_scope / 10)
            as should_stand
    from counted
    window in_scope as (partition by scope)
),

published as (
    select
        scope,
        model_id,
        benchmarks,
        true as stands
    from {{ ref('standings') }}
    union all
    select
        scope,
        model_id,
        benchmarks,
        false as stands
    from {{ ref('without_standing') }}
)

select *
from rebuilt
full join published using (scope, model_id)
where stands is distinct from coalesce(should_stand, false) or benchmarks != coalesce(family_count, 0)
