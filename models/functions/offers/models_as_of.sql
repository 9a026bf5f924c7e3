{{ config(parameters='as_of') }}

-- Your own price has no dates, so it holds on every day.
with asked as (
    select as_of::date as asked_day
)

select
    models.* replace (
        {%- for column, listed in {
            'input_price_usd': 'input_price_usd', 'output_price_usd': 'output_price_usd',
            'cached_input_price_usd': 'cached_input_price_usd', 'price_basis': 'price_basis',
            'price_seller': 'seller', 'price_since': 'known_from',
        }.items() %}
            case when models.price_basis = 'yours' then models.{{ column }} else prices.{{ listed }} end
                as {{ column }},
        {%- endfor %}
        {%- for column in ('coming_input_price_usd', 'coming_output_price_usd', 'coming_price_on') %}
            case when prices.valid_to = models.coming_price_on then models.{{ column }} end as {{ column }},
        {%- endfor %}
        coalesce(models.retired_by <= asked.asked_day, false) as is_retired
    )
from {{ ref('all_models').identifier }}() as models
cross join asked
left join {{ ref('list_prices').identifier }} as prices
    on models.model_id = prices.model_id and {{ holds_on('asked.asked_day', 'prices.') }}
