-- What only the private store holds. These queries run for `report --own` alone.

-- table: own_models
select
    model_id,
    results,
    imports,
    capability,
    capability_low,
    capability_high,
    rank,
    reason
from own_models
left join (from all_standings() where scope = 'overall') using (model_id)
order by series, step, model_id;

-- table: components
select
    version,
    category,
    model_id,
    benchmark_id,
    axis_id,
    score,
    percentile,
    provenance_class
from own_leaderboards
inner join composite_versions using (axis_id, benchmark_id)
where admits_vendor_claims or own_leaderboards.provenance_class != 'vendor_claimed'
order by version, category, model_id, benchmark_id;

-- table: own_series
select
    series,
    axis_id,
    step,
    model_id,
    score,
    stderr,
    change,
    change_error,
    exceeds_error,
    nearest_model_id,
    nearest_score
from own_series
order by series, axis_id, configuration, step;
