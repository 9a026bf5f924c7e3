{{ config(parameters='') }}

select
    *,
    false as is_own
from {{ ref('ranked_runs').identifier }}
