with entries as (
    {{ trend_entries() }}
),

-- The levels are the records that stood on each 1 January.
levels as (
    select
        subject,
        model_id as level_model_id,
        value as level,
        height as level_height,
        height_error as level_error,
        record_on as reached_on,
        newest_on
    from {{ ref('frontiers') }}
    where kind = 'all' and year(record_on) < year(coalesce(held_until, newest_on))
),

-- Which models reach a level is uncertain, so it is priced three times.
candidates as (
    select
        levels.*,
        readings.reading,
        entries.model_id,
        (3 * prices.input_price_usd + prices.output_price_usd) / 4 as price_usd,
        greatest(prices.valid_from, entries.record_on, levels.reached_on) as starts_on,
        prices.valid_to as ends_on,
        prices.known_from
    from levels
    cross join (values ('surely', 1), ('probably', 0), ('maybe', -1)) as readings (reading, side)
    inner join entries on levels.subject = entries.subject
    inner join {{ ref('list_prices') }} as prices on entries.model_id = prices.model_id
    where
        entries.model_id = levels.level_model_id
        or entries.height - levels.level_height
        >= readings.side * {{ z_90() }} * sqrt(entries.height_error ** 2 + levels.level_error ** 2)
),

-- A price can never be the lowest once a lower one that has no end is on offer.
contenders as (
    select
        *,
        starts_on as valid_from,
        ends_on as valid_to
    from candidates
    where starts_on <= newest_on and starts_on < coalesce(ends_on, 'infinity')
    qualify coalesce(price_usd < min(price_usd) filter (where ends_on is null) over (
        partition by subject, level_model_id, reading
        order by starts_on, price_usd, model_id rows between unbounded preceding and 1 preceding
    ), true)
),

periods as (
    {{ cut_into_periods('contenders', 'subject, level_model_id, reading') }}
),

cheapest as (
    select distinct on (subject, level_model_id, reading, valid_from) * from periods
    where valid_from <= newest_on
    order by subject, level_model_id, reading, valid_from, price_usd, starts_on, model_id
),

numbered as (
    select
        *,
        row_number() over (partition by subject, level_model_id, reading order by valid_from)
        - row_number() over (partition by subject, level_model_id, reading, model_id, price_usd order by valid_from)
            as stretch
    from cheapest
)

select
    subject,
    level_model_id,
    level,
    reading,
    min(valid_from) as valid_from,
    max(least(valid_to, newest_on + 1)) as valid_to,
    model_id,
    price_usd,
    min(known_from) > min(valid_from) as is_assumed
from numbered
group by subject, level_model_id, level, reading, model_id, price_usd, stretch
order by subject, level, reading, valid_from
