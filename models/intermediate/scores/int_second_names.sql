{{ config(materialized='ephemeral') }}

-- Some rows name their model twice: Epoch's by its version and by the board's own name,
-- and Terminal-Bench's by a label and by the name that the agent was given.
with named as (
    select distinct
        result_id,
        source,
        nullif(trim(coalesce(source_record ->> 'Name', source_record ->> '$.source_filter.model_name')), '') as label
    from {{ ref('int_result_spans') }}
),

labels as (
    select distinct
        source,
        label
    from named
    where label is not null
),

resolved as (
    select
        labels.*,
        names.model_id,
        names.rule_id,
        names.thinking_budget
    from labels,
        {{ ref('resolve_model').identifier }}(labels.label, from_source := labels.source) as names
)

select
    named.result_id,
    resolved.model_id,
    resolved.rule_id,
    resolved.thinking_budget
from named
inner join resolved using (source, label)
semi join {{ ref('int_models') }} using (model_id)
