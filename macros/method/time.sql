{# Whether a row of a history held at the end of a day (UTC), or at the very moment if a time of day is given. #}
{% macro in_force(day, start='valid_from', end='valid_to') -%}
    {%- set limit -%}
        case when {{ day }}::timestamp = {{ day }}::date then ({{ day }}::date + 1)::timestamp
        else {{ day }}::timestamp + interval 1 microsecond end
    {%- endset -%}
    {{ start }} < {{ limit }} and ({{ end }} is null or {{ end }} >= {{ limit }})
{%- endmacro %}

{#
    Cuts a group's time wherever one of its rows begins or ends, and repeats each row for every
    period that it spans. Rows with one valid_from then held together, so a window can compare them.
#}
{% macro cut_into_periods(history, within) -%}
    select history.* replace (periods.starts_at as valid_from, periods.ends_at as valid_to)
    from {{ history }} as history
    inner join (
        select *, lead(starts_at) over (partition by {{ within }} order by starts_at) as ends_at
        from (select distinct {{ within }}, unnest([valid_from, valid_to]) as starts_at from {{ history }})
        where starts_at is not null
    ) as periods using ({{ within }})
    where periods.starts_at >= history.valid_from and periods.starts_at < coalesce(history.valid_to, 'infinity')
{%- endmacro %}

{# A date, or null if it is older than any language model or later than its own observation (in any time zone). #}
{% macro possible_date(day, observed_at) -%}
    case when {{ day }} between date '2015-01-01' and {{ observed_at }}::date + 1 then {{ day }} end
{%- endmacro %}

{# The launch of a ranking's newest model, if that was over half a year before a day; else null. #}
{% macro if_long_before(newest_launch, day) -%}
    case when {{ newest_launch }} + 180 < {{ day }} then {{ newest_launch }} end
{%- endmacro %}
