{# dbt only counts the rows that fail a test. This shows the first, and returns the failed tests' snapshots. #}
{% macro explain_failures(results) %}
    {% set found = [] %}
    {% for result in results | sort(attribute='node.name') if result.node.resource_type == 'test' and result.status in ('fail', 'warn') %}
        {% do print(result.status | upper ~ ' ' ~ result.node.name ~ ': ' ~ result.failures ~ ' row(s)') %}
        {% set query %}
            select to_json(failing)::text as shown, to_json(failing) ->> 'snapshot_id' as snapshot_id
            from (
                {{ result.node.compiled_code }}
            ) as failing
            order by 1
            limit 10
        {% endset %}
        {% for row in run_query(query) %}
            {% do print('  ' ~ row.shown) %}
            {% do found.append(row.snapshot_id if result.status == 'fail') %}
        {% endfor %}
    {% endfor %}
    {% set snapshot_ids = found | select | unique | list %}
    {% if snapshot_ids %}
        {% do print('If that data is bad, take it out of use: evalhouse retract ' ~ snapshot_ids | join(' ')) %}
    {% endif %}
    {% do return(snapshot_ids) %}
{% endmacro %}
