{# Whether a period of whole days holds on a day. Its valid_to is the first day on which it does not. #}
{% macro holds_on(day, prefix='') -%}
    {{ prefix }}valid_from <= {{ day }} and {{ day }} < coalesce({{ prefix }}valid_to, 'infinity')
{%- endmacro %}

{# The day of the newest snapshot, which is "today" for prices. #}
{% macro data_day() -%}
    (select max(snapshots.observed_at)::date from {{ ref('stg_snapshots') }} as snapshots)
{%- endmacro %}

{#
    Joins a group's periods where one runs into the next and the columns in `alike` stay the same.
    The other columns are those of the last period that has begun.
#}
{% macro joined_periods(periods, within, alike) -%}
    select * exclude (last_period, this_period, is_start, run) replace (
        min(valid_from) over whole as valid_from,
        arg_max_null(valid_to, valid_from) over whole as valid_to,
        min(known_from) over whole as known_from
    )
    from (
        select *, sum(is_start::int) over (partition by {{ within }} order by valid_from) as run
        from (
            select
                *,
                lag((valid_to, {{ alike }})) over (partition by {{ within }} order by valid_from) as last_period,
                (valid_from, {{ alike }}) as this_period,
                (last_period is distinct from this_period) as is_start
            from {{ periods }}
        )
    )
    window whole as (partition by {{ within }}, run)
    qualify row_number() over (whole order by valid_from <= {{ data_day() }} desc, valid_from desc) = 1
{%- endmacro %}
