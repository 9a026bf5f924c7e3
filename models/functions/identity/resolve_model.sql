{{ config(parameters='label, from_source := null, run_on := null') }}

-- Arguments are read where no table is in scope, as a column here could capture the caller's own.
with asked as (
    select
        label::text as asked_label,
        from_source::text as asked_source,
        run_on::date as asked_day
),

parsed as (
    select * from {{ ref('parse_model_name').identifier }}(label::text)
)

select
    coalesce(aliases.model_id, parsed.model_id) as model_id,
    coalesce(parsed.effort, aliases.effort) as effort,
    parsed.thinking_budget,
    parsed.host,
    parsed.quantisation,
    parsed.named_harness,
    parsed.is_system,
    parsed.organisation as family_organisation,
    case when aliases.alias_id is null then 'rule' else 'seed' end as resolved_by,
    aliases.reason,
    parsed.model_id as rule_id,
    coalesce(aliases.source, aliases.exact_label, aliases.valid_from::text, aliases.valid_to::text) is null
        as holds_everywhere
from asked
cross join parsed
left join {{ ref('model_aliases').identifier }} as aliases
    on
        aliases.alias_id in (parsed.model_id, parsed.written_id)
        and (aliases.exact_label is null or asked.asked_label = aliases.exact_label)
        and (aliases.source is null or asked.asked_source = aliases.source)
        and (aliases.valid_from is null or asked.asked_day >= aliases.valid_from)
        and (aliases.valid_to is null or asked.asked_day <= aliases.valid_to)
qualify row_number() over (
    order by
        aliases.is_users desc, aliases.alias_id = parsed.written_id desc, aliases.source asc,
        aliases.exact_label asc, aliases.valid_from asc, aliases.model_id asc
) = 1
