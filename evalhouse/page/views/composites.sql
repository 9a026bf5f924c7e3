-- table: composite_benchmarks
select
    version,
    composite_versions.category,
    admits_vendor_claims,
    benchmark_id,
    name,
    axis_id
from composite_versions
inner join benchmarks using (benchmark_id)
order by is_newest desc, version desc, composite_versions.category desc, name asc;

-- table: home_sources
select distinct
    version,
    category,
    source
from home_sources_in_composites
order by version, category, source;

-- table: composites
select
    version,
    category,
    model_id,
    rank,
    composite,
    benchmarks_present,
    benchmarks_canonical,
    leave_one_out_low,
    leave_one_out_high,
    model_id = first(model_id) over (
        partition by version, category order by launched_on desc, rank asc, model_id asc
    ) as is_newest_model,
    launched_on is not null and composite > coalesce(max(composite) over (
        partition by version, category order by launched_on asc nulls last, composite desc
        range between unbounded preceding and current row exclude group
    ), -1) as is_record
from all_composites()
left join models using (model_id)
order by version asc, category asc, composite desc, model_id asc;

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
from composite_components
order by version, category, model_id, benchmark_id;

-- table: unscored
select
    version,
    category,
    model_id,
    missing_benchmarks
from unscored
left join models using (model_id)
order by version asc, category asc, launched_on desc, model_id asc;
