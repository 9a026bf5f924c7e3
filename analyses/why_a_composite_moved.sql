-- Each change in one model's composites, split into its own scores, its coverage and its rivals.
select
    changed_at,
    category,
    movement,
    from_own_scores,
    from_coverage,
    from_cohort
from {{ ref('composite_movements').identifier }}
where version = 'v2' and model_id = 'claude-opus-4.6'
order by changed_at, category
