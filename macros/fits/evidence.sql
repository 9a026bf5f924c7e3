{# Whether a result of this provenance can count toward capability. Claims and estimates cannot. #}
{% macro is_independent(provenance_class) -%}
    {{ provenance_class }} in ('measured', 'community_reported')
{%- endmacro %}

{# An axis needs this many independent results to count, and the axes of its version that many together. #}
{% macro fewest_on_axis() -%} 2 {%- endmacro %}
{% macro fewest_on_version() -%} 5 {%- endmacro %}

{#
    The independent results of benchmarks that measure capability, each as a `value` that a straight line can fit.
    A score between two bounds becomes a logit, with 2% of the range added at each end, and its `sharpness` falls from
    1 in the middle to 0.28 at either end. A score with only a floor becomes a logarithm. Higher is always better.
#}
{% macro straightened(boards, axes, benchmarks, families) -%}
    select
        boards.model_id,
        benchmarks.category,
        coalesce(families.family, axes.benchmark_id) as family,
        axes.benchmark_id,
        concat(axes.benchmark_id, ':', axes.benchmark_version) as version_id,
        boards.axis_id,
        boards.score_id,
        boards.score,
        boards.provenance,
        ((boards.score - benchmarks.lowest) / (benchmarks.highest - benchmarks.lowest) + 0.02) / 1.04 as part,
        part is not null as is_logit,
        case when benchmarks.higher_is_better then 1 else -1 end * case
            when is_logit then ln(greatest(part, 0.01) / greatest(1 - part, 0.01))
            when benchmarks.lowest is not null then ln(greatest(boards.score - benchmarks.lowest, 0) + 0.02)
            else boards.score
        end as value,
        case when is_logit then sqrt(greatest(4 * part * (1 - part), 0.04)) else 1 end as sharpness
    from {{ boards }} as boards
    inner join {{ axes }} as axes on boards.axis_id = axes.axis_id
    inner join {{ benchmarks }} as benchmarks on axes.benchmark_id = benchmarks.benchmark_id
    left join {{ families }} as families on axes.benchmark_id = families.benchmark_id
    where {{ is_independent('boards.provenance_class') }}
        and benchmarks.category != 'preference'
        and coalesce(families.measures_capability, true)
{%- endmacro %}

{# A family counts once for a model, so its results there share one weight. #}
{% macro share_of_family() -%}
    1 / count(*) over (partition by model_id, family)
{%- endmacro %}

{# What the fit of difficulties reads: those results, on the axes and versions that have enough of them. #}
{% macro fit_evidence(boards, axes, benchmarks, families, anchors) -%}
    with on_axes as (
        select * from ({{ straightened(boards, axes, benchmarks, families) }})
        qualify count(*) over (partition by axis_id) >= {{ fewest_on_axis() }}
    ),

    on_versions as (
        select * from on_axes
        qualify count(*) over (partition by version_id) >= {{ fewest_on_version() }}
    )

    select
        model_id, axis_id, version_id, category, family, value, is_logit, sharpness,
        {{ share_of_family() }} as share,
        count(distinct family) over (partition by model_id) as families,
        anchors.capability as anchor
    from on_versions
    left join {{ anchors }} as anchors using (model_id)
{%- endmacro %}

{# Who is measured in a scope at all: in a category, each model with a chosen score there; overall, each of `models`. #}
{% macro scope_members(boards, axes, models) -%}
    select axes.category as scope, boards.model_id
    from {{ boards }} as boards
    inner join {{ axes }} as axes on boards.axis_id = axes.axis_id
    where axes.category != 'preference'
    union
    select 'overall' as scope, model_id from {{ models }}
    where model_id is not null
{%- endmacro %}
