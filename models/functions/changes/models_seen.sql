{{ config(parameters='on_day, published := null') }}

with logged as ({{ facts_from_json('published') }}),

known as (
    select * from {{ ref('models_as_of').identifier }}(on_day)
    where published is null
    union all by name
    select * from logged
    union all by name
    select today.* from {{ ref('all_models').identifier }}() as today
    anti join logged using (model_id)
    where published is not null
),

dated as (
    select
        *,
        coalesce(coming_price_on <= on_day::date, false) as is_due,
        coalesce(retired_by <= on_day::date, false) as is_over
    from known
)

-- Your own price has no dates, so it holds on every day.
select
    today.* replace (
        {%- for fact in (
            'launched_on', 'open_weights', 'parameters', 'context_tokens', 'tool_calling', 'structured_output',
            'image_input', 'retires_on', 'retired_by'
        ) %}
            dated.{{ fact }} as {{ fact }},
        {%- endfor %}
        {%- for price in ('input_price_usd', 'output_price_usd') %}
            case
                when today.price_basis = 'yours' then today.{{ price }}
                when dated.is_due then dated.coming_{{ price }}
                else dated.{{ price }}
            end as {{ price }},
        {%- endfor %}
        {%- for coming in ('coming_input_price_usd', 'coming_output_price_usd', 'coming_price_on') %}
            case when not dated.is_due and today.price_basis is distinct from 'yours' then dated.{{ coming }} end
                as {{ coming }},
        {%- endfor %}
        case when today.price_basis = 'yours' then 'yours' else dated.price_basis end as price_basis,
        dated.is_over as is_retired
    )
from {{ ref('all_models').identifier }}() as today
inner join dated using (model_id)
