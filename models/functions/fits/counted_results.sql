{{ config(parameters='') }}

with on_axes as (
    select
        axis_id,
        count(*) as results
    from {{ ref('leaderboards').identifier }}
    where {{ is_independent('provenance_class') }}
    group by axis_id
),

judged_axes as (
    select
        axes.axis_id,
        case
            when fitted.axis_id is not null then null
            when axes.category is null then 'an index of other results'
            when axes.category = 'preference' or not families.measures_capability
                then 'the benchmark does not measure capability'
            when coalesce(on_axes.results, 0) < {{ fewest_on_axis() }}
                then 'fewer than {{ fewest_on_axis() }} models have an independent result that is comparable'
            when
                sum(on_axes.results) filter (where on_axes.results >= {{ fewest_on_axis() }}) over same_version
                < {{ fewest_on_version() }}
                then 'this version has fewer than {{ fewest_on_version() }} independent results'
            else 'no model ties this benchmark to any other'
        end as axis_reason
    from {{ ref('axes').identifier }} as axes
    left join on_axes on axes.axis_id = on_axes.axis_id
    left join {{ ref('difficulties').identifier }} as fitted on axes.axis_id = fitted.axis_id
    left join {{ ref('benchmark_families').identifier }} as families on axes.benchmark_id = families.benchmark_id
    window same_version as (partition by axes.benchmark_id, axes.benchmark_version)
)

select
    boards.model_id,
    boards.axis_id,
    boards.score_id,
    case
        when boards.provenance_class = 'vendor_claimed' then 'a vendor''s claim'
        when not {{ is_independent('boards.provenance_class') }} then 'an estimate'
        when judged_axes.axis_id is null then 'no public model has a comparable result'
        else judged_axes.axis_reason
    end as reason,
    reason is null as counts
from {{ ref('all_leaderboards').identifier }}() as boards
left join judged_axes on boards.axis_id = judged_axes.axis_id
