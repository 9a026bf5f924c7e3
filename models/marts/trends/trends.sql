{% set every_scope %}
    select distinct subject, null::date as first_on, null::date as last_on from {{ ref('frontiers') }} where is_scope
{% endset -%}

{{ trend_rows(every_scope) }}
