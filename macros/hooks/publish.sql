{# Replace the release, but only after a whole build in which every node ran and none failed. #}
{% macro publish(results) %}
    {% set snapshot_ids = explain_failures(results) %}
    {% set narrowed = [] %}
    {% for option in ('select', 'exclude', 'selector', 'empty', 'sample', 'resource_types', 'exclude_resource_types') %}
        {% do narrowed.append(invocation_args_dict.get(option)) %}
    {% endfor %}
    {% if execute and flags.WHICH == 'build' and not narrowed | select | list %}
        {% set good = results | selectattr('status', 'in', ('success', 'pass', 'warn')) | map(attribute='node') | list %}
        {% set ran = good | map(attribute='unique_id') | list %}
        {% set absent = graph.nodes.values() | rejectattr('resource_type', 'in', ('analysis', 'operation'))
            | selectattr('config.enabled') | rejectattr('config.materialized', 'eq', 'ephemeral')
            | rejectattr('unique_id', 'in', ran) | list %}
        {% if not absent and good | length == results | length %}
            {% set relations = [] %}
            {% for node in good if node.resource_type in ('model', 'seed') and node.config.meta.get('published') %}
                {% do relations.append(node.to_dict()) %}
            {% endfor %}
            {% do tell_plugin({'relations': relations}) %}
            {% do log('Published the release.', info=true) %}
        {% else %}
            {% set failed = results | selectattr('status', 'in', ('fail', 'error')) | map(attribute='node.name') | list %}
            {% do tell_plugin({'failed': failed or ['dbt'], 'snapshot_ids': snapshot_ids}) %}
            {% do print('Nothing was published; the last release is untouched.') %}
        {% endif %}
    {% endif %}
{% endmacro %}

{# Reaches `store` in evalhouse/jobs/plugin.py. #}
{% macro tell_plugin(outcome) %}
    {% do adapter.commit() %}
    {% do adapter.store_relation('evalhouse', api.Relation.create(identifier='release'), [], 'release', 'duckdb', outcome) %}
{% endmacro %}
