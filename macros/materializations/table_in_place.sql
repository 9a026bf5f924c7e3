{#
    dbt's `table` builds under another name and swaps the result in, which takes longer than most of
    our queries. Nobody reads the work database during a build, so this makes the table in place.
    It has no hooks, grants or `persist_docs`: a model that needs those says `materialized: table`.
#}
{% materialization table_in_place, adapter='duckdb' %}
    {% if pre_hooks or post_hooks or config.get('persist_docs') or config.get('grants') %}
        {% do exceptions.raise_compiler_error(this.identifier ~ ' needs `materialized: table` for its hooks, grants or docs') %}
    {% endif %}
    {% set relation = this.incorporate(type='table') %}
    {% do drop_relation_if_exists(load_cached_relation(this)) %}
    {% call statement('main') -%}
        {{ create_table_as(false, relation, compiled_code) }}
    {%- endcall %}
    {% do adapter.commit() %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}
