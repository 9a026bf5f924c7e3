{{ config(parameters='placed_scores') }}

with admitted as (
    select
        own.*,
        pinned.version,
        pinned.category,
        pinned.benchmarks_canonical
    from (select unnest(placed_scores, max_depth := 2)) as own
    inner join {{ ref('composite_versions').identifier }} as pinned using (axis_id)
    where own.unranked_reason is null and {{ is_admitted('own', 'pinned') }}
),

latest as (
    select * from admitted
    qualify {{ is_latest_run('version, category, axis_id, settings') }}
),

chosen as (
    select * from latest
    qualify row_number() over (partition by version, category, axis_id, model_id order by {{ run_preference() }}) = 1
),

guests as (
    select distinct
        version,
        category,
        benchmark_id,
        score,
        higher_is_better
    from chosen
),

percentiles as (
    select
        guest.version,
        guest.category,
        guest.benchmark_id,
        guest.score,
        {{ guest_percentile() }} as percentile
    from guests as guest
    inner join {{ ref('composite_components').identifier }} as cohort using (version, category, benchmark_id)
    group by all
),

components as (
    select chosen.* replace (percentiles.percentile as percentile)
    from chosen
    inner join percentiles using (version, category, benchmark_id, score)
),

means as (
    select
        version,
        category,
        model_id,
        {{ mean_percentile() }} as composite,
        count(*) as benchmarks_present,
        benchmarks_canonical,
        count(*) / benchmarks_canonical as coverage,
        count(*) filter (where provenance_class = 'vendor_claimed') as vendor_claims,
        {{ mean_without('max') }} as leave_one_out_low,
        {{ mean_without('min') }} as leave_one_out_high,
        list_sort(list(benchmark_id)) as benchmarks,
        list(
            struct_pack(benchmark_id, axis_id, score, percentile, provenance_class) order by benchmark_id
        ) as components,
        min(model_label) as model_label
    from components
    group by version, category, model_id, benchmarks_canonical
    having {{ passes_gate('count(*)', 'benchmarks_canonical') }}
)

select
    means.* exclude (model_label, components),
    1 + count(public.composite) as rank,
    means.model_label,
    means.components
from means
left join {{ ref('composites').identifier }} as public
    on means.version = public.version and means.category = public.category and means.composite < public.composite
group by all
order by means.version asc, means.category asc, means.composite desc, means.model_id asc
