select
    source,
    feed,
    kind,
    subject,
    reason
from {{ source('raw', 'held_rows') }}
order by source, feed, kind, subject
