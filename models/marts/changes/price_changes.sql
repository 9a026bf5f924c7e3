-- A list price that moves only because a seller came or went has not changed.
with repriced as (
    select
        later.model_id,
        later.valid_from
    from {{ ref('offers') }} as later
    inner join {{ ref('offers') }} as earlier
        on later.model_id = earlier.model_id and later.seller = earlier.seller and later.valid_from = earlier.valid_to
    where (later.input_price_usd, later.output_price_usd) != (earlier.input_price_usd, earlier.output_price_usd)
),

fetches as (
    select
        observed_at::date as valid_from,
        max(observed_at) as observed_at
    from {{ ref('stg_snapshots') }}
    group by all
)

select
    coalesce(fetches.observed_at, later.valid_from) as changed_at,
    later.model_id,
    later.source,
    later.model_label,
    earlier.input_price_usd as old_input_price_usd,
    earlier.output_price_usd as old_output_price_usd,
    later.input_price_usd,
    later.output_price_usd,
    later.price_basis
from {{ ref('list_prices') }} as later
inner join {{ ref('list_prices') }} as earlier
    on later.model_id = earlier.model_id and later.valid_from = earlier.valid_to
semi join repriced on later.model_id = repriced.model_id and later.valid_from = repriced.valid_from
left join fetches on later.valid_from = fetches.valid_from
where later.price_basis = earlier.price_basis and later.valid_from <= {{ data_day() }}
order by changed_at, later.model_id
