select
    source,
    feed,
    state,
    outcome,
    needs_person,
    data_date,
    newest_date,
    failing_since,
    row_count,
    held_rows,
    snapshot_id,
    caveat
from {{ ref('stg_feed_health') }}
where state not in ('left out', 'withdrawn')
order by source, feed
