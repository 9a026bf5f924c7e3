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
    where resolved_by != 'rule'
    union
    select names.label || ' (' || runs.effort || ')'
    from names
    inner join {{ ref('ranked_runs') }} as runs using (model_id)
),

answers as (
    select
        labels.label,
        found.model_id,
        found.effort,
        found.thinking_budget
    from labels, lateral ({{ by_the_rules('labels.label') }}) as found
    where labels.label is not null and found.name is not null
    union all
    -- The rules have already been run on these.
    select
        model_label,
        model_id,
        effort,
        thinking_budget
    from {{ ref('model_names') }}
    semi join {{ ref('models') }} using (model_id)
    where resolved_by = 'rule'
)

select distinct
    lower(trim(label)) as spelling,
    model_id,
    effort,
    thinking_budget
from answers
-- An alias can tell two names apart by their case alone. Those are left to the rules.
qualify count(distinct [model_id, effort, thinking_budget]) over (partition by spelling) = 1
order by spelling
