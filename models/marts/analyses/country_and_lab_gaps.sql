-- How far behind is each country or lab? Its best ranked model, against the leader of that category.
with entries as (
    select
        standings.*,
        models.launched_on as released_on,
        max(standings.capability) over (partition by standings.scope) - standings.capability as gap,
        unnest(['country', 'lab']) as kind,
        unnest([models.country, models.organisation]) as name
    from {{ ref('standings') }} as standings
    inner join {{ ref('models') }} as models using (model_id)
),

newest_composites as (
    {{ newest_composites() }}
)

select
    composites.version,
    entries.scope as category,
    entries.kind,
    entries.name,
    entries.model_id as best_model_id,
    entries.rank,
    round(composites.composite, 1) as best_composite,
    round(entries.gap, 1) as points_behind,
    composites.coverage,
    composites.vendor_claims,
    round(entries.standing, 1) as standing,
    round(entries.standing_low, 1) as standing_low,
    round(entries.standing_high, 1) as standing_high,
    entries.benchmarks,
    entries.released_on,
    entries.provenance,
    entries.capability
from entries
left join newest_composites as composites
    on entries.scope = composites.category and entries.model_id = composites.model_id
where entries.name is not null
qualify
    row_number() over (partition by entries.scope, entries.kind, entries.name order by entries.rank, entries.model_id)
    = 1
order by entries.scope != 'overall', entries.scope, entries.kind, entries.rank, entries.name
