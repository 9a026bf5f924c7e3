{#
    The three measures of a trend. Each reads `asked` (subject, first_on, last_on) and `frontiers` or `level_prices`,
    and gives 90% intervals.
#}

{# The least-squares slope through the records. Its error is from their scatter and from their own errors. #}
{% macro trend_growth() -%}
    with records as (
        select
            frontiers.*,
            {{ in_years('record_on') }} as x,
            avg({{ in_years('record_on') }}) over (partition by frontiers.subject) as mean_x
        from {{ ref('frontiers').identifier }} as frontiers
        inner join asked on frontiers.subject = asked.subject
        where kind = 'all' and dated_by != 'first observed' and record_on between asked.first_on and asked.last_on
    ),

    fitted as (
        select
            subject, unit as value_unit, direction, is_logarithmic,
            count(*) as models,
            min(record_on) as period_start,
            max(record_on) as period_end,
            arg_max(model_id, record_on) as model_id,
            regr_slope(height, x) as slope,
            regr_intercept(height, x) + regr_slope(height, x) * min(x) as first_height,
            regr_intercept(height, x) + regr_slope(height, x) * max(x) as last_height,
            sqrt(
                {{ trend_t('count(*) - 2') }} ** 2 * {{ slope_variance('height', 'count(*)') }}
                + {{ z_90() }} ** 2 * sum(((x - mean_x) * height_error) ** 2) / regr_sxx(height, x) ** 2
            ) as margin
        from records
        group by subject, unit, direction, is_logarithmic
        having count(*) >= 3
    )

    select
        subject, measure, 'frontier' as name, period_start, period_end, models, model_id,
        {%- for column, slope in (('value', 'slope'), ('low', 'slope - side * margin'), ('high', 'slope + side * margin')) %}
            case
                when measure = 'doubling_days' then 365.25 * ln(2) / nullif(greatest({{ slope }}, 0), 0)
                when is_logarithmic then exp({{ slope }})
                else direction * ({{ slope }})
            end as {{ column }},
        {%- endfor %}
        case
            when measure = 'doubling_days' then 'days'
            when is_logarithmic then 'times a year'
            else replace(replace(value_unit, 'percent', 'percentage points'), 'index', 'points') || ' a year'
        end as unit,
        case when is_logarithmic then exp(first_height) else direction * first_height end as start_value,
        case when is_logarithmic then exp(last_height) else direction * last_height end as end_value
    from (
        select *, 'growth' as measure, direction as side from fitted
        union all
        select *, 'doubling_days', -1 from fitted where is_logarithmic
    )
{%- endmacro %}

{# The variance of a slope over `x`, from the scatter about its line, if `points` of the rows are independent. #}
{% macro slope_variance(y, points) -%}
    greatest(regr_syy({{ y }}, x) / regr_sxx({{ y }}, x) - regr_slope({{ y }}, x) ** 2, 0) / ({{ points }} - 2)
{%- endmacro %}

{#
    A group's mean lag over the days of the period, and over the same days a year before.
    The low end counts from when it was surely passed, and the high end from when it may have been.
#}
{% macro trend_lag() -%}
    with held as (
        select
            frontiers.*,
            years_back,
            greatest(record_on, (asked.lag_first_on - to_years(years_back))::date) as first_day,
            least(held_until - 1, (asked.last_on - to_years(years_back))::date) as last_day
        from {{ ref('frontiers').identifier }} as frontiers
        inner join asked on frontiers.subject = asked.subject
        cross join (values (0), (1)) as periods (years_back)
        where kind != 'all' and name != 'closed'
    )

    select
        subject, 'lag_months' as measure, name, 'months' as unit,
        min(first_day) filter (where years_back = 0) as period_start,
        max(last_day) filter (where years_back = 0) as period_end,
        count(*) filter (where years_back = 0) as models,
        arg_max(model_id, record_on) as model_id,
        bool_or(lag_is_at_least) filter (where years_back = 0) as is_at_least,
        {%- for column, passed_on, back in (
            ('value', 'passed_on', 0), ('low', 'surely_passed_on', 0), ('high', 'maybe_passed_on', 0), ('year_before', 'passed_on', 1)
        ) %}
            {#- The lag grows by a day each day, so its sum over the days behind is their number times its mean at both ends. #}
            sum(
                greatest(last_day - greatest(first_day, {{ passed_on }}) + 1, 0)
                * ({{ lag_on('first_day', passed_on) }} + {{ lag_on('last_day', passed_on) }}) / 2
            ) filter (where years_back = {{ back }})
            / sum(last_day - first_day + 1) filter (where years_back = {{ back }}) as {{ column }}{{ ',' if not loop.last }}
        {%- endfor %}
    from held
    where first_day <= last_day
    group by subject, name
    having min(years_back) = 0
{%- endmacro %}

{#
    The least-squares slope through the logarithm of a level's price on each day. Each price counts as one
    independent point for the scatter, and the other two readings give the part that is due to the models' errors.
    An interval whose ends are a thousand times apart says nothing, and is left out.
#}
{% macro trend_price_fall() -%}
    with days as (
        select
            prices.*,
            valid_from + unnest(range(
                greatest(asked.first_on - valid_from, 0), least(valid_to, asked.last_on + 1) - valid_from
            ))::int as day
        from {{ ref('level_prices').identifier }} as prices
        inner join asked on prices.subject = asked.subject
    ),

    fitted as (
        select
            subject, level_model_id, level, reading,
            min(day) as period_start,
            max(day) as period_end,
            count(distinct valid_from) as models,
            arg_max(model_id, day) as model_id,
            arg_min(price_usd, day) as start_value,
            arg_max(price_usd, day) as end_value,
            -regr_slope(y, x) as fall,
            {{ trend_t('nullif(count(distinct valid_from) - 2, 0)') }} ** 2
            * {{ slope_variance('y', 'nullif(count(distinct valid_from), 2)') }} as scatter
        from (select *, {{ in_years('day') }} as x, ln(price_usd) as y from days)
        group by subject, level_model_id, level, reading
    ),

    bounded as (
        select *, min(fall) over readings as slowest, max(fall) over readings as fastest
        from fitted
        window readings as (partition by subject, level_model_id)
    )

    select
        subject, 'price_fall' as measure, known.name, 'times a year' as unit, period_start, period_end,
        models, bounded.model_id, level_model_id, level, start_value, end_value, known.launched_on as level_on,
        exp(fall) as value,
        exp(fall - sqrt(scatter + (fall - slowest) ** 2)) as low,
        exp(fall + sqrt(scatter + (fall - fastest) ** 2)) as high
    from bounded
    inner join {{ ref('models').identifier }} as known on bounded.level_model_id = known.model_id
    where reading = 'probably' and models >= 3 and period_end - period_start >= 180 and high < 1000 * low
{%- endmacro %}

{# All three, for each row of `wanted` (subject, first_on, last_on). A null date means the default. #}
{% macro trend_rows(wanted) -%}
    with asked as (
        select
            subject,
            last_on,
            coalesce(first_on, (last_on - interval 2 years)::date) as first_on,
            coalesce(first_on, (last_on - interval 1 year)::date + 1) as lag_first_on
        from (
            select wanted.subject, wanted.first_on, least(wanted.last_on, max(frontiers.newest_on)) as last_on
            from ({{ wanted }}) as wanted
            inner join {{ ref('frontiers').identifier }} as frontiers on wanted.subject = frontiers.subject
            group by wanted.subject, wanted.first_on, wanted.last_on
        )
    )

    select
        measure, name, round(value, 6) as value, round(low, 6) as low, round(high, 6) as high, unit,
        period_start, period_end, models, model_id, round(year_before, 6) as year_before, is_at_least,
        level_model_id, level, round(start_value, 6) as start_value, round(end_value, 6) as end_value, subject,
        {{ label_provenance('(select about.is_demo from ' ~ ref('release').identifier ~ ' as about)', "'estimated'") }} as provenance
    from (
        select *, 1 as part from ({{ trend_growth() }})
        union all by name
        select *, 2 as part from ({{ trend_lag() }})
        union all by name
        select *, 3 as part from ({{ trend_price_fall() }})
    )
    -- The first price is the one to quote: that of the latest level that was followed for a whole year.
    order by subject, part, measure desc, name != 'open', part = 3 and period_end - period_start < 365, level_on desc, value, name
{%- endmacro %}
