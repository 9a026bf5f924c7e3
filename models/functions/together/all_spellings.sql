{{ config(parameters='') }}

select
    *,
    null::text as written,
    1 as preference,
    false as is_own
from {{ ref('model_spellings').identifier }}
