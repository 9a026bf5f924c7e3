{{ config(parameters='') }}

-- An index fitted from other scores would count those twice, and some boards measure no capability.
select
    runs.* exclude (preference),
    coalesce(owners.linked_model_id, runs.model_id) as public_model_id,
    axes.benchmark_id,
    axes.name as axis_name,
    axes.category,
    axes.unit,
    axes.higher_is_better,
    axes.is_superseded,
    {{ merit('runs.score', 'axes.higher_is_better') }} as merit,
    runs.provenance_class != 'estimated' and families.measures_capability is not false as can_count,
    -- The run that stands for a model is its public one, where it has both.
    (runs.is_own, runs.preference, runs.score_id) as preference,
    -- A benchmark counts once: by a current version, then by independent results, then among most models.
    (axes.is_superseded, runs.provenance_class = 'vendor_claimed', -axes.cohort_size, axes.axis_id) as counting_order
from {{ ref('all_runs').identifier }}() as runs
inner join {{ ref('all_axes').identifier }}() as axes on runs.axis_id = axes.axis_id
left join {{ ref('all_models').identifier }}() as owners on runs.model_id = owners.model_id
left join {{ ref('benchmark_families').identifier }} as families on axes.benchmark_id = families.benchmark_id
