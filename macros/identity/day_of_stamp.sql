{#
    The day that a name's date (YYYYMMDD, YYMM or MMDD) means, given a day that it should be `near`.
    A month means that day if it holds it, and else its middle. A missing year is the nearest one.
#}
{% macro day_of_stamp(stamp, near) -%}
    case
        when length({{ stamp }}) = 8 then try_strptime({{ stamp }}, '%Y%m%d')::date
        when {{ stamp }} = strftime({{ near }}, '%y%m') then {{ near }}
        when {{ stamp }} >= '2' then try_strptime({{ stamp }} || '15', '%y%m%d')::date
        else try_strptime(
            year({{ near }} + case when {{ stamp }} > strftime({{ near }} + 182, '%m%d') then -183 else 182 end)
            || {{ stamp }},
            '%Y%m%d'
        )::date
    end
{%- endmacro %}
