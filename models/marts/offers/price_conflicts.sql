with today as (
    select * from {{ ref('int_rival_offers') }}
    where is_maker and {{ holds_on(data_day()) }}
)

select
    used.model_id,
    used.seller,
    used.source,
    used.input_price_usd,
    used.output_price_usd,
    used.stated_on,
    other.source as other_source,
    other.input_price_usd as other_input_price_usd,
    other.output_price_usd as other_output_price_usd,
    other.stated_on as other_stated_on,
    other.snapshot_id as other_snapshot_id
from today as used
inner join today as other using (model_id, seller)
where
    used.freshness = 1
    and (used.input_price_usd, used.output_price_usd) != (other.input_price_usd, other.output_price_usd)
order by used.model_id, other.source
