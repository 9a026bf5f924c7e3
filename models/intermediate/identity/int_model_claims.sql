{{ config(materialized='ephemeral') }}

-- Every fact that a source states, filed under the models that it describes. The lowest precedence wins.
with names as (
    select * from {{ ref('int_names') }}
    where evaluated_on is null and not is_system
),

spellings as (
    select
        organisation,
        unnest(string_split(concat_ws('|', lower(organisation), spellings), '|')) as spelling
    from {{ ref('organisations') }}
),

stated as (
    select
        names.model_id,
        facts.* replace (coalesce(spellings.organisation, facts.organisation) as organisation)
    from {{ ref('int_model_facts') }} as facts
    inner join names using (source, model_label)
    left join spellings on lower(facts.organisation) = spellings.spelling
),

-- Epoch files some facts under a group of versions. They hold for each member, but a date only for an only member.
members as (
    select
        source,
        group_name,
        model_id,
        count(*) over (partition by source, group_name) as group_size
    from stated
    where group_name != model_label
    group by source, group_name, model_id
),

filed as (
    select
        *,
        false as is_inherited
    from stated
    union all by name
    select
        members.model_id,
        stated.source,
        stated.model_label,
        stated.organisation,
        stated.country,
        stated.open_weights,
        stated.parameters,
        case when members.group_size = 1 then stated.released_on end as released_on,
        true as is_inherited
    from stated
    inner join members on stated.source = members.source and stated.model_label = members.group_name
)

select
    filed.*,
    -- Within one source, the plainest name speaks for the model. A group's own row often has a paper's date.
    dense_rank() over (
        partition by filed.model_id
        order by
            filed.is_inherited, catalog.fact_precedence, filed.source,
            coalesce(filed.group_name = filed.model_label, false), length(filed.model_label), filed.model_label
    ) as precedence
from filed
inner join {{ ref('source_catalog') }} as catalog using (source)
