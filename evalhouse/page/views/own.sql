-- What only the private store holds. These queries run for `report --own` alone.

-- table: own_models
with overall as (
    select * from all_standings()
    where scope = 'overall'
)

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
left join overall using (model_id)
order by series, step, model_id;

-- table: components
select
    version,
    category,
    model_id,
    unnest(components, recursive := true) -- noqa: AL03
from own_composites
order by version, category, model_id;

-- table: own_series
select
    series,
    axis_id,
    step,
    model_id,
    score,
    stderr,
    coalesce(paired_difference, change) as change,
    change_error,
    verdict,
    paired_difference is not null as is_paired,
    concat_ws(', ', nullif(configuration, ''), unranked_reason) as way,
    dense_rank() over (order by series, axis_id, configuration, settings, unranked_reason) as line,
    score_id[:6] as run,
    nearest_model_id,
    nearest_score
from own_series
order by line, step;
