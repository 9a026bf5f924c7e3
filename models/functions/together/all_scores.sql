{{ config(parameters='') }}

select
    *,
    null::text as import_name,
    null::text as metric,
    null::bigint as questions,
    null::json as settings,
    false as is_own
from {{ ref('scores').identifier }}
