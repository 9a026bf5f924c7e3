select
    *,
    false as is_users
from {{ ref('source_catalog') }}

union all by name

select
    source,
    source as name,
    licence,
    url,
    citation,
    true as is_users
from {{ source('raw', 'home_sources') }}
