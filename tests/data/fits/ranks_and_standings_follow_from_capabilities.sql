-- Every pair of models is compared again. Provisional models are in a standing's cohort, and are no rivals for a rank.
with cohort as (
    select
        scope,
        model_id,
        capability,
        capability_error,
        rank
    from {{ ref('fit_standings') }}
    where capability is not null
),

pairs as (
    select
        me.scope,
        me.model_id,
        other.rank is not null as is_rival,
        other.capability - me.capability as gap,
        1.644854 / sqrt(2) * (me.capability_error + other.capability_error) as margin
    from {{ ref('standings') }} as me
    inner join cohort as other on me.scope = other.scope
),

rebuilt as (
    select
        scope,
        model_id,
        50 - 50 * avg(sign(gap)) as rebuilt_standing,
        1 + count(*) filter (where is_rival and gap > 0) as rebuilt_rank,
        1 + count(*) filter (where is_rival and gap > margin) as rebuilt_best_rank,
        count(*) filter (where is_rival and gap > -margin) as rebuilt_worst_rank
    from pairs
    group by scope, model_id
)

select *
from {{ ref('standings') }}
left join rebuilt using (scope, model_id)
where not coalesce(
    {{ agrees('standing', 'rebuilt_standing', 0.00001) }}
    and standing between standing_low and standing_high
    and (rank, best_rank, worst_rank) = (rebuilt_rank, rebuilt_best_rank, rebuilt_worst_rank),
    false
)
