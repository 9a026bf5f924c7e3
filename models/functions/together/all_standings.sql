{{ config(parameters='') }}

select
    *,
    false as is_own
from (
    select * from {{ ref('standings').identifier }}
    union all by name
    select * from {{ ref('without_standing').identifier }}
)
