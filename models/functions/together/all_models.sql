{{ config(parameters='') }}

select
    *,
    null::text as series,
    null::bigint as step,
    null::text as linked_model_id,
    false as is_own
from {{ ref('models').identifier }}
