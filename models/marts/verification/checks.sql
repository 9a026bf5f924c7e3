with rebuilt as (
    select * from {{ ref('int_checks__arena') }}
    union all by name
    select * from {{ ref('int_checks__boards') }}
)

select
    source,
    check_name,
    subject,
    published,
    rebuilt,
    tolerance::double as tolerance,
    {{ agrees('published', 'rebuilt', 'tolerance') }} as passed,
    snapshot_id,
    score_id
from rebuilt
order by passed, source, check_name, subject
