with offers as (
    {{ cut_into_periods(ref('offers'), 'model_id') }}
),

-- The maker's offer, or else the middle host's. Of two in the middle the dearer counts, to err on the safe side.
chosen as (
    select
        *,
        case when is_maker then 'maker' else 'median host' end as price_basis
    from offers
    window rivals as (partition by model_id, valid_from)
    qualify case
        when bool_or(is_maker) over rivals then is_maker
        else
            row_number() over (rivals order by output_price_usd, input_price_usd, seller)
            = count(*) over rivals // 2 + 1
    end
),

periods as (
    {{ joined_periods('chosen', 'model_id', 'price_basis, input_price_usd, output_price_usd') }}
)

select
    model_id,
    valid_from,
    valid_to,
    input_price_usd,
    output_price_usd,
    cached_input_price_usd,
    price_basis,
    seller,
    greatest(known_from, valid_from) as known_from,
    source,
    model_label,
    snapshot_id
from periods
order by model_id, valid_from
