-- What every view needs, and what the search box knows.

-- table: about
select
    release_id,
    is_demo,
    last_changed_at::date as data_date,
    exists (from modelcap_index) as has_modelcap
from release;

-- table: models
select
    model_id,
    name,
    organisation,
    country,
    launched_on,
    open_weights,
    parameters,
    context_tokens,
    input_price_usd,
    output_price_usd,
    price_basis,
    coming_input_price_usd,
    coming_output_price_usd,
    coming_price_on,
    tool_calling,
    structured_output,
    image_input,
    retires_on,
    is_retired,
    is_own
from all_models()
order by series, step, model_id;

-- table: axes
with scored as (
    select
        axis_id,
        max(abs(score)) as largest_score,
        max(launched_on) filter (where cost_usd > 0 and unranked_reason is null) as newest_with_cost
    from all_scores()
    left join all_models() using (model_id)
    group by axis_id
)

select
    axes.axis_id,
    axes.name,
    axes.benchmark_id,
    benchmarks.name as benchmark,
    benchmarks.category,
    axes.benchmark_version,
    axes.harness,
    axes.tools,
    axes.unit,
    axes.higher_is_better,
    axes.cohort_size,
    axes.superseded_by,
    axes.is_default,
    axes.is_own,
    benchmarks.note,
    scored.largest_score,
    scored.newest_with_cost
from all_axes() as axes
inner join all_benchmarks() as benchmarks using (benchmark_id)
inner join scored using (axis_id)
order by axes.benchmark_id asc, axes.cohort_size = 0, axes.is_default desc, axes.cohort_size desc, axes.axis_id asc;

-- table: spellings
-- In the order that the search box offers equal matches: the most used benchmarks, the best and then
-- the newest models, the standings, and then each benchmark's other versions and harnesses.
with spelled as (
    select
        model_id,
        list(distinct spelling order by spelling) as spellings
    from all_spellings()
    -- Each model's name is there once more for each effort. The search box finds those without them.
    where spelling not like '% (' || effort || ')' or effort is null
    group by model_id
),

overall as (
    select
        model_id,
        rank
    from all_standings()
    where scope = 'overall'
),

entries as (
    select
        'model' as view,
        model_id as id,
        coalesce(spellings, []) as spellings,
        rank,
        launched_on
    from all_models()
    left join spelled using (model_id)
    left join overall using (model_id)
    union all by name
    select
        'benchmark' as view,
        axis_id as id,
        row_number() over (
            partition by benchmark_id order by cohort_size = 0, is_default desc, cohort_size desc, axis_id asc
        ) > 1 as is_variant,
        if(is_variant, [axis_id], [axis_id, benchmark_id, name]) as spellings,
        sum(cohort_size) over (partition by benchmark_id) + cohort_size as usage
    from all_axes()
    semi join all_scores() using (axis_id)
    union all by name
    select distinct
        'standings' as view,
        scope as id,
        [scope] as spellings
    from standings
)

select
    view,
    id,
    spellings,
    is_variant
from entries
order by is_variant is true, view asc, usage desc, rank asc, launched_on desc, id asc;
