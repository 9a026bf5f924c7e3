{# What the `top` macros rank. These read the calling macro's parameters, such as `as_of`. #}

{# Today's rows, own ones too, or the public rows of the day asked for. #}
{% macro today_or_as_of(today, earlier) -%}
    select * from {{ ref(today).identifier }}() where as_of is null
    union all by name
    select *, false as is_own from {{ ref(earlier).identifier }}(as_of) where as_of is not null
{%- endmacro %}

{# The composites, and with no number the models below their gate. #}
{% macro composites_and_unscored() -%}
    select * exclude (benchmarks) from {{ ref('all_composites').identifier }}() as today
    where today.is_own and as_of is null
    union all by name
    select
        history.* exclude (benchmarks, reason, valid_from, valid_to),
        false as is_own
    from {{ ref('composite_history').identifier }} as history
    where case when as_of is null then history.valid_to is null else {{ in_force('as_of') }} end
{%- endmacro %}

{# The axis that `subject` names. For a benchmark, its current version or `of_version`, in each of its harnesses. #}
{% macro boards_meant() -%}
    select
        axes.axis_id,
        axes.harness,
        axes.cohort_size < 10 and not axes.is_own as has_few_models, -- Too few to name a leader.
        axes.higher_is_better,
        row_number() over main_first as board
    from {{ ref('all_axes').identifier }}() as axes
    where subject in (axes.axis_id, axes.benchmark_id) and (axes.benchmark_version = of_version) is not false
    window main_first as (order by axes.is_default desc, axes.is_own, axes.cohort_size desc, axes.axis_id)
    qualify
        board = 1
        or (axes.harness is not null and axes.benchmark_version = first(axes.benchmark_version) over main_first)
{%- endmacro %}
