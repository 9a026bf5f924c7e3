-- A first build has nothing to compare with, and names only what the home itself brought about.
with known as (
    select * from {{ source('raw', 'known_oddities') }}
)

select oddities.*
from {{ ref('oddities') }} as oddities
anti join known using (kind, subject)
where (select count(earlier.kind) > 0 from known as earlier) or oddities.kind = 'home_sources_in_composites'
