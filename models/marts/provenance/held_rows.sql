select
    source,
    feed,
    kind,
    subject,
    reason
from {{ ref('stg_held_rows') }}
order by source, feed, kind, subject
