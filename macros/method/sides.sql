{# One row for each side of a comparison: a model, with any effort or thinking budget that was asked for. #}
{% macro each_side(sides) -%}
    select
        place,
        side.model_id::text as side_id,
        side.effort::text as asked_effort,
        side.thinking_budget::text as asked_budget
    from (select unnest({{ sides }}) as side, unnest(range(len({{ sides }}))) as place)
{%- endmacro %}

{# Whether a run stands for a side. Your own run of a public model stands for that model too. #}
{% macro stands_for_side(run, public_model_id) -%}
    side_id in ({{ run }}.model_id, {{ public_model_id }})
    and (asked_effort is null or {{ run }}.effort = asked_effort)
    and (asked_budget is null or {{ run }}.thinking_budget = asked_budget)
{%- endmacro %}

{# What a comparison shows of each of its two runs. #}
{% macro both_runs() -%}
    one.place as first_place,
    other.place as second_place,
    {%- for column in ('score_id', 'score', 'stderr', 'effort', 'configuration', 'cost_usd', 'cost_basis', 'provenance', 'provenance_class', 'is_own') %}
        one.{{ column }} as first_{{ column }},
        other.{{ column }} as second_{{ column }}{{ ',' if not loop.last }}
    {%- endfor %}
{%- endmacro %}

{# What pairing adds to a comparison, with each column's type. #}
{% macro paired_columns() -%}
    {{ return({
        'questions': 'bigint',
        'gained': 'bigint',
        'lost': 'bigint',
        'paired_difference': 'double',
        'paired_low': 'double',
        'paired_high': 'double',
        'p_value': 'double',
        'test': 'text',
        'first_paired_score': 'double',
        'second_paired_score': 'double',
        'first_questions': 'bigint',
        'second_questions': 'bigint',
        'first_tokens': 'double',
        'second_tokens': 'double',
        'first_question_cost_usd': 'double',
        'second_question_cost_usd': 'double',
        'differences': 'text[]'
    }) }}
{%- endmacro %}

{% macro no_paired_columns() -%}
    {% for column, type in paired_columns().items() %}null::{{ type }} as {{ column }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}
