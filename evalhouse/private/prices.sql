-- The prices in the home's seeds/models.csv. They stand in for the list prices in the home's own answers.
create table private.own_prices as
with lines as (
    select unnest(from_json(prices, '[{
        "line": "bigint", "model": "text",
        "input_price_usd": "double", "output_price_usd": "double", "cached_input_price_usd": "double"
    }]'), recursive := true)
    from inputs
)

select
    lines.*,
    models.model_id
from lines
cross join lateral resolve_model(lines.model) as resolved
left join models on resolved.model_id = models.model_id;

-- Where several lines name one model, the last that gives a price wins. A side that none gives keeps its list price.
create table private.models_at_own_prices as
with yours as (
    select
        model_id,
        arg_max(input_price_usd, line) as input_price_usd,
        arg_max(output_price_usd, line) as output_price_usd,
        arg_max(cached_input_price_usd, line) as cached_input_price_usd
    from own_prices
    group by model_id
)

select public.* from evalhouse.all_models() as public
anti join yours using (model_id)
union all by name
select
    public.* exclude (
        price_seller, price_since, coming_input_price_usd, coming_output_price_usd, coming_price_on
    ) replace (
        coalesce(yours.input_price_usd, public.input_price_usd) as input_price_usd,
        coalesce(yours.output_price_usd, public.output_price_usd) as output_price_usd,
        yours.cached_input_price_usd as cached_input_price_usd,
        'yours' as price_basis
    )
from evalhouse.all_models() as public
inner join yours using (model_id);
