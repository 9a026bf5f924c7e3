{{ config(parameters='') }}

select
    *,
    null::text as import_name,
    null::text as metric,
    false as is_own
from {{ ref('scores').identifier }}
