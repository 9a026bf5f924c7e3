select
    raw_snapshots.snapshot_id,
    raw_snapshots.source,
    raw_snapshots.feed,
    raw_snapshots.url,
    raw_snapshots.content_id,
    raw_snapshots.row_count,
    raw_snapshots.newest_date,
    raw_snapshots.stale_on,
    raw_snapshots.observed_at,
    raw_snapshots.replaced_at,
    raw_snapshots.is_demo,
    raw_snapshots.is_retracted,
    raw_snapshots.files[1] as sha256,
    raw_snapshots.files as file_hashes,
    case when raw_snapshots.is_demo then 'CC0-1.0' else catalog.licence end as licence
from {{ source('raw', 'snapshots') }} as raw_snapshots
inner join {{ ref('stg_sources') }} as catalog using (source)
