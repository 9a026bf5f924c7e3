-- Every run through time, with the reasons not to rank it that depend on other runs.
with described as (
    select
        *,
        {{ merit() }} as merit,
        case
            when run_id is not null and unranked_reason is null
                then md5((source, axis_id, model_id, configuration, revision, run_id)::text)
        end as run_key
    from {{ ref('int_described_runs') }}
),

identified as (
    {{ cut_into_periods('described', 'run_key') }}
),

-- While a source gives one run several scores, only the worst of them can be ranked.
consistent as (
    select * from described
    where run_key is null
    union all
    select
        * replace (
            case
                when merit > min(merit) over (partition by run_key, valid_from) then 'conflicting scores for one run'
            end as unranked_reason
        )
    from identified
),

rivals as (
    select
        *,
        stated_on is not null and evaluated_on is null as is_misdated,
        case
            when unranked_reason is null and bool_or(is_misdated) over same_choice
                then md5((axis_id, model_id, provenance_class)::text)
        end as rivals_key
    from consistent
    window same_choice as (partition by axis_id, model_id, provenance_class, unranked_reason)
),

held_together as (
    {{ cut_into_periods('rivals', 'rivals_key') }}
)

select * exclude (is_misdated, rivals_key) from rivals
where rivals_key is null

union all

-- A run with an impossible date is ranked only while its model has no other on the axis with that provenance.
select
    * exclude (is_misdated, rivals_key) replace (
        case
            when is_misdated and bool_or(not is_misdated) over (partition by rivals_key, valid_from)
                then 'impossible date'
        end as unranked_reason
    )
from held_together
