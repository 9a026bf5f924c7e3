{# As `z_90`, for Student's t, by its series in 1 / df. #}
{% macro trend_t(df) -%}
    ({{ z_90() }} + 1.5238 / ({{ df }}) + 1.4202 / ({{ df }}) ** 2 + 0.983 / ({{ df }}) ** 3 + 0.7419 / ({{ df }}) ** 4)
{%- endmacro %}

{# A day as a number of years, for a regression. #}
{% macro in_years(day) -%} (({{ day }} - date '2020-01-01') / 365.25) {%- endmacro %}

{#
    Every model's place on the time line of each subject: a scope, with its provisional models, or an axis.
    `height` is higher for better, and a logarithm for a quantity that grows by factors.
    A provisional model counts at the low end of its interval, or the luckiest of many would set the records.
    A model goes at its launch or, failing that, at the first sign that it existed.
#}
{% macro trend_entries() -%}
    select
        measured.* exclude (low, high, stderr),
        case when is_logarithmic then ln(value) else direction * round(value, 6) end as height,
        coalesce(case
            when is_logarithmic then coalesce(stderr / value, ln(high / nullif(greatest(low, 0), 0)) / 2 / {{ z_95() }})
            else coalesce(stderr, (high - low) / 2 / {{ z_95() }})
        end, 0) as height_error,
        coalesce(models.launched_on, least(seen.run_on, seen.observed_on)) as record_on,
        case
            when models.launched_on is not null then 'release'
            when seen.run_on <= seen.observed_on then 'first run'
            else 'first observed'
        end as dated_by,
        models.open_weights,
        models.country
    from (
        select
            scope as subject, true as is_scope, model_id,
            case when reason is null then capability else capability_low end as value, capability_error as stderr,
           
            null::double as low, null::double as high, 'points' as unit, 1 as direction, false as is_logarithmic,
            reason is not null as is_provisional, provenance
        from {{ ref('all_standings').identifier }}()
        where capability is not null
        union all
        select
            boards.axis_id, false, boards.model_id, boards.score, boards.stderr,
            scores.interval_low, scores.interval_high, scores.unit, case when scores.higher_is_better then 1 else -1 end,
            scores.unit in ('minutes', 'speedup'), false, boards.provenance
        from {{ ref('leaderboards') }} as boards
        inner join {{ ref('scores') }} as scores using (score_id)
    ) as measured
    inner join {{ ref('models') }} as models using (model_id)
    inner join (
        select model_id, min(evaluated_on) as run_on, min(valid_from)::date as observed_on
        from {{ ref('int_runs') }}
        group by model_id
    ) as seen using (model_id)
    where value > 0 or not is_logarithmic
{%- endmacro %}

{# A group's lag on a day, in months: the time since a model passed its best. #}
{% macro lag_on(day, passed_on) -%}
    (greatest({{ day }} - {{ passed_on }}, 0) / 30.44)
{%- endmacro %}
