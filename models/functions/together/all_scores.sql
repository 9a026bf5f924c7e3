{{ config(parameters='') }}

select
    *,
    null::text as import_name,
    null::text as metric,
    null::bigint as questions,
    null::map (text, text) as settings,
    null::text as linked_model_id,
    false as is_own
from {{ ref('scores').identifier }}
