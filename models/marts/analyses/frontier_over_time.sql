-- How has the frontier moved? The records of `frontiers` in each scope, with their intervals.
select
    frontiers.subject as scope,
    frontiers.kind,
    frontiers.name,
    frontiers.record_on,
    frontiers.dated_by,
    frontiers.model_id,
    placed.standing,
    placed.standing_low,
    placed.standing_high,
    frontiers.provenance,
    placed.capability,
    placed.capability_low,
    placed.capability_high,
    frontiers.is_provisional
from {{ ref('frontiers') }} as frontiers
inner join {{ ref('all_standings').identifier }}() as placed
    on frontiers.subject = placed.scope and frontiers.model_id = placed.model_id
order by scope != 'overall', scope, frontiers.kind, frontiers.name, frontiers.record_on
