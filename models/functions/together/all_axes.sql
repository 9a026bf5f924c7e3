{{ config(parameters='') }}

select
    *,
    false as is_own
from {{ ref('axes').identifier }}
