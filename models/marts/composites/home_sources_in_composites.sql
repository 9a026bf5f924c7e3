select
    scores.source,
    components.version,
    components.category,
    components.benchmark_id,
    count(*) as models
from {{ ref('composite_components') }} as components
inner join {{ ref('scores') }} as scores using (score_id)
inner join {{ ref('stg_sources') }} as catalog on scores.source = catalog.source
where catalog.is_users and components.version in (select packaged.version from {{ ref('composite_axes') }} as packaged)
group by all
order by all
