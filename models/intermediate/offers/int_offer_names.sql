{{ config(materialized='ephemeral') }}

-- The model that each seller's name stands for. Most hold for good; a rolling name has a row for each period.
with fixed as materialized (
    select
        labels.model_label,
        resolved.model_id,
        resolved.rule_id,
        coalesce(resolved.effort, resolved.quantisation) is null as is_plain
    from (select distinct model_label from {{ ref('stg_offers') }}) as labels,
        {{ ref('resolve_model').identifier }}(labels.model_label) as resolved
    -- The name rules drop a word for a faster or cheaper service, as the weights are the same. Its price is not.
    where not resolved.is_system and contains(resolved.model_id, regexp_extract(
        lower(labels.model_label),
        '[-:](fast|ultrafast|highspeed|ultraspeed|lightning|turbo|throughput|tput|spot|contributor)(-|$)', 1
    ))
),

-- A maker can move its own name to new weights while hosts go on serving the old ones.
turns as (
    select distinct
        fixed.model_label,
        fixed.is_plain,
        sellers.is_maker,
        count(distinct aliases.model_id) over (partition by fixed.model_label, sellers.is_maker) > 1 as moves_on,
        unnest([date '2000-01-01', aliases.valid_from, aliases.valid_to + 1]) as valid_from
    from fixed
    inner join {{ ref('model_aliases') }} as aliases on fixed.rule_id = aliases.alias_id
    inner join (values (true), (false)) as sellers (is_maker)
        on case
            when aliases.source is null then coalesce(aliases.valid_from, aliases.valid_to) is not null
            else aliases.source = 'maker' and sellers.is_maker
        end
),

rolling as (
    select
        turns.* exclude (moves_on),
        lead(turns.valid_from) over in_time as valid_to,
        -- A name that moves from model to model stands for none once its last known period has ended.
        case
            when resolved.resolved_by = 'seed' or not turns.moves_on or row_number() over in_time = 1
                then resolved.model_id
        end as model_id,
        true as is_rolling
    from turns,
        {{ ref('resolve_model').identifier }}(
            turns.model_label, from_source := case when turns.is_maker then 'maker' end, run_on := turns.valid_from
        ) as resolved
    where turns.valid_from is not null
    window in_time as (partition by turns.model_label, turns.is_maker order by turns.valid_from)
)

select * from rolling  -- noqa: AM07
union all by name
select
    fixed.* exclude (rule_id),
    sellers.is_maker,
    false as is_rolling
from fixed
cross join (values (true), (false)) as sellers (is_maker)
anti join rolling on fixed.model_label = rolling.model_label and sellers.is_maker = rolling.is_maker
