{{ config(parameters='') }}

select
    *,
    null::text as series,
    null::bigint as step,
    false as is_own
from {{ ref('models').identifier }}
