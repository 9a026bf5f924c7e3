-- The open-weight leaders of a composite, as they stood on an earlier day.
select
    past.rank,
    models.name,
    past.composite,
    past.coverage,
    past.vendor_claims
from {{ ref('composites_as_of').identifier }}('2026-08-18') as past
inner join {{ ref('models').identifier }} as models using (model_id)
where past.version = 'v2' and past.category = 'reasoning' and models.open_weights
order by past.rank
