-- Where the lists disagree, the price that was stated last wins. Any list that agrees with it can say since when.
with freshest as (
    select * replace (min(known_from) over agreeing as known_from)
    from {{ ref('int_rival_offers') }}
    window agreeing as (partition by model_id, seller, valid_from, input_price_usd, output_price_usd)
    qualify freshness = 1
),

periods as (
    {{ joined_periods('freshest', 'model_id, seller', 'input_price_usd, output_price_usd, cached_input_price_usd') }}
)

select
    model_id,
    seller,
    is_maker,
    input_price_usd,
    output_price_usd,
    cached_input_price_usd,
    context_tokens,
    valid_from,
    valid_to,
    source,
    {{ holds_on(data_day()) }} as is_current,
    greatest(known_from, valid_from) as known_from,
    retires_on,
    model_label,
    snapshot_id
from periods
order by model_id, seller, valid_from
