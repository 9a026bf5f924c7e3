{{ config(parameters='own_names') }}

-- A tool may put its loader before a name, as in hf/Qwen/Qwen3-32B, and an API its maker, as in openai/gpt-5-mini.
with written as (
    select
        own_name,
        regexp_replace(
            lower(own_name), '^(hf|huggingface|vllm|hosted_vllm|sglang|openrouter|together|together_ai)/(.+/)', '\2'
        ) as spelling,
        regexp_extract(spelling, '^([^/]+)/(.+)$', 1) as owner_name,
        regexp_extract(spelling, '^([^/]+)/(.+)$', 2) as owners_spelling
    from (select unnest(own_names) as own_name) as asked
),

public_labels as (
    select
        lower(model_label) as spelling,
        model_id,
        source = 'models_dev' as is_api_name
    from {{ ref('model_names').identifier }}
    union all
    -- Epoch writes an API's name with the effort after it.
    select
        regexp_replace(lower(model_label), '_[a-z]+$', '') as spelling,
        model_id,
        true as is_api_name
    from {{ ref('model_names').identifier }}
    where effort is not null and regexp_matches(model_label, '^[^ _]+_[a-z]+$')
    union all
    select
        unnest([model_id, lower(name)]) as spelling,
        model_id,
        unnest([true, false]) as is_api_name
    from {{ ref('models').identifier }}
),

makers as (
    select
        models.model_id,
        unnest(string_split(concat_ws('|', lower(models.organisation), makers.spellings), '|')) as owner_name
    from {{ ref('models').identifier }} as models
    left join {{ ref('organisations').identifier }} as makers using (organisation)
),

candidates as (
    select
        written.own_name,
        public_labels.model_id
    from written
    inner join public_labels using (spelling)
    union all
    select
        written.own_name,
        public_labels.model_id
    from written
    inner join public_labels on written.owners_spelling = public_labels.spelling and public_labels.is_api_name
    inner join makers on written.owner_name = makers.owner_name and public_labels.model_id = makers.model_id
)

-- A label that has stood for several models, such as a rolling name, is linked to none.
select
    own_name,
    min(model_id) as linked_model_id
from candidates
where model_id in (select known.model_id from {{ ref('models').identifier }} as known)
group by own_name
having min(model_id) = max(model_id)
