{{ config(parameters='') }}

select
    *,
    false as is_own
from {{ ref('leaderboards').identifier }}
