-- Where each number in one model's composite came from, down to the hash of the downloaded file.
select
    components.benchmark_id,
    scores.score,
    components.percentile,
    scores.provenance,
    scores.source_url,
    snapshots.sha256,
    snapshots.observed_at
from {{ ref('composite_components').identifier }} as components
inner join {{ ref('scores').identifier }} as scores using (score_id)
inner join {{ ref('snapshots').identifier }} as snapshots using (snapshot_id)
where
    components.version = 'v2' and components.category = 'coding'
    and components.model_id = (select found.model_id from {{ ref('find_model').identifier }}('Opus 4.6') as found)
