{{ config(parameters='compared_sides') }}

select
{%- for column, type in paired_columns().items() %}
    null::{{ type }} as {{ column }}{{ ',' if not loop.last }}
{%- endfor %}
where false
