-- A fact that no catalogue of models gives is the maker's word in a price list, or else that of most hosts.
with listings as (
    select * from {{ ref('int_listings') }}
    qualify rank() over (partition by model_id order by gone_on desc nulls first) = 1
),

sellers_facts as (
    select
        model_id,
        coalesce(max(context_tokens) filter (where is_maker), quantile_disc(context_tokens, 0.5)) as context_tokens,
        coalesce(bool_or(tool_calling) filter (where is_maker), avg(tool_calling::int) > 0.5) as tool_calling,
        coalesce(bool_or(structured_output) filter (where is_maker), avg(structured_output::int) > 0.5)
            as structured_output,
        coalesce(bool_or(image_input) filter (where is_maker), avg(image_input::int) > 0.5) as image_input
    from listings
    group by model_id
)

select
    models.model_id,
    models.name,
    models.organisation,
    models.country,
    models.released_on,
    models.launched_on,
    models.open_weights,
    coalesce(models.context_tokens, sellers_facts.context_tokens) as context_tokens,
    prices.input_price_usd,
    prices.output_price_usd,
    models.parameters,
    models.has_users_facts,
    coalesce(models.tool_calling, sellers_facts.tool_calling) as tool_calling,
    coalesce(models.structured_output, sellers_facts.structured_output) as structured_output,
    coalesce(models.image_input, sellers_facts.image_input) as image_input,
    coalesce(models.retires_on, retirements.retires_on) as retires_on,
    coalesce(models.retires_on, retirements.retired_by) as retired_by,
    coalesce(coalesce(models.retires_on, retirements.retired_by) <= {{ data_day() }}, false) as is_retired,
    prices.cached_input_price_usd,
    prices.price_basis,
    prices.seller as price_seller,
    prices.known_from as price_since,
    coming.input_price_usd as coming_input_price_usd,
    coming.output_price_usd as coming_output_price_usd,
    coming.valid_from as coming_price_on
from {{ ref('int_models') }} as models
left join sellers_facts using (model_id)
-- Open weights live on with hosts, so they are retired only where a list says so.
left join {{ ref('int_retirements') }} as retirements
    on
        models.model_id = retirements.model_id and retirements.is_maker
        and (retirements.is_stated or not models.open_weights)
left join {{ ref('list_prices') }} as prices
    on models.model_id = prices.model_id and {{ holds_on(data_day(), 'prices.') }}
left join {{ ref('list_prices') }} as coming
    on prices.model_id = coming.model_id and prices.valid_to = coming.valid_from and prices.seller = coming.seller
order by models.model_id
