-- What the name rules make of the names that people are most likely to type. Looking one up here is
-- much quicker than running the rules, and gives their answer.
with names as (
    select
        model_id,
        unnest([model_id, name, nullif(regexp_extract(name, '^Claude ([A-Za-z]+ [0-9].*)', 1), '')]) as label
    from {{ ref('models') }}
),

labels as (
    select label from names
    union
    select model_label from {{ ref('model_names') }}
    union
    select names.label || ' (' || runs.effort || ')'
    from names
    inner join {{ ref('ranked_runs') }} as runs using (model_id)
)

select distinct
    lower(trim(labels.label)) as spelling,
    found.model_id,
    found.effort,
    found.thinking_budget
from labels, lateral ({{ by_the_rules('labels.label') }}) as found
where labels.label is not null and found.name is not null
-- An alias can tell two names apart by their case alone. Those are left to the rules.
qualify count(distinct [found.model_id, found.effort, found.thinking_budget]) over (partition by spelling) = 1
order by spelling
