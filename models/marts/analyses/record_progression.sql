-- How has the record on an axis moved? The records of `frontiers` among all models.
select
    frontiers.subject as axis_id,
    models.launched_on as released_on,
    frontiers.model_id,
    frontiers.value as score,
    frontiers.provenance,
    frontiers.record_on,
    frontiers.dated_by
from {{ ref('frontiers') }} as frontiers
inner join {{ ref('models') }} as models using (model_id)
where frontiers.kind = 'all' and not frontiers.is_scope
order by axis_id, frontiers.record_on
