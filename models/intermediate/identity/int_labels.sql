{{ config(materialized='ephemeral') }}

-- Every name that a source has used, with each day on which it was run, and once with no day.
select
    source,
    model_label,
    evaluated_on,
    bool_or(has_results) as has_results
from (
    select
        source,
        model_label,
        unnest([evaluated_on, null]) as evaluated_on,
        true as has_results
    from {{ ref('int_result_spans') }}
    union all
    select
        source,
        unnest([model_label, group_name, display_name]) as model_label,
        null as evaluated_on,
        source = 'lmarena' as has_results
    from {{ ref('int_model_facts') }}
)
where model_label is not null
group by source, model_label, evaluated_on
