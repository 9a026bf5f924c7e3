{{ config(parameters='from_day, to_day, published := null') }}

with compared as (
    select
        later.model_id,
        later.name,
        earlier.input_price_usd as old_input_price_usd,
        earlier.output_price_usd as old_output_price_usd,
        earlier.price_basis as old_price_basis,
        later.input_price_usd,
        later.output_price_usd,
        later.price_basis,
        later.coming_input_price_usd,
        later.coming_output_price_usd,
        later.coming_price_on,
        later.retires_on,
        to_day::date as last_day,
        -- Where input and output move apart, three input tokens to one of output decide.
        3 * (later.input_price_usd - earlier.input_price_usd) + later.output_price_usd - earlier.output_price_usd
            as rise,
        [
            case
                when later.is_retired then null
                when earlier.output_price_usd is null and later.output_price_usd is not null then 'first price'
                when earlier.output_price_usd is not null and later.output_price_usd is null then 'withdrawn price'
                when rise < 0 then 'price cut'
                when rise > 0 or later.output_price_usd != earlier.output_price_usd then 'price rise'
            end,
            case
                when
                    later.coming_price_on is not null
                    and (later.coming_price_on, later.coming_input_price_usd, later.coming_output_price_usd)
                    is distinct from
                    (earlier.coming_price_on, earlier.coming_input_price_usd, earlier.coming_output_price_usd)
                    then 'announced price'
            end,
            case
                when later.is_retired and not earlier.is_retired then 'retirement'
                when later.retires_on > to_day::date and later.retires_on is distinct from earlier.retires_on
                    then 'announced retirement'
            end
        ] as kinds
    from {{ ref('models_seen').identifier }}(to_day, published := '[]') as later
    inner join {{ ref('models_seen').identifier }}(from_day, published := published) as earlier using (model_id)
    where not later.is_own
),

events as (
    select
        * exclude (kinds, rise),
        unnest(kinds) as kind
    from compared
),

repriced as (
    select model_id from {{ ref('price_changes').identifier }}
    where changed_at::date >= from_day::date
)

select
    events.* exclude (last_day),
    prices.source,
    -- The middle host's price also moves when a host comes or goes, though nobody asks more or less.
    events.kind in ('price cut', 'price rise') and events.price_basis != 'maker'
    and events.model_id not in (select repriced.model_id from repriced) as is_only_other_hosts
from events
left join {{ ref('list_prices').identifier }} as prices
    on events.model_id = prices.model_id and {{ holds_on('events.last_day', 'prices.') }}
where events.kind is not null
