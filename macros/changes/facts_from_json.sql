{# The facts of some models, from a JSON list of rows of `models`. Null gives no rows. #}
{% macro facts_from_json(rows) -%}
    select unnest(from_json(coalesce({{ rows }}::text, '[]'), '[{
        "model_id": "text", "name": "text", "organisation": "text", "released_on": "date", "launched_on": "date",
        "open_weights": "boolean", "parameters": "bigint", "context_tokens": "bigint", "tool_calling": "boolean",
        "structured_output": "boolean", "image_input": "boolean", "retires_on": "date", "retired_by": "date",
        "is_retired": "boolean", "price_basis": "text", "input_price_usd": "double", "output_price_usd": "double",
        "coming_input_price_usd": "double", "coming_output_price_usd": "double", "coming_price_on": "date"
    }]'), recursive := true)
{%- endmacro %}
