-- Periods that overlap: of one seller's offers, or of a model's list prices.
with periods as (
    select
        model_id,
        seller,
        valid_from,
        valid_to
    from {{ ref('offers') }}
    union all
    select
        model_id,
        null as seller,
        valid_from,
        valid_to
    from {{ ref('list_prices') }}
)

select * from periods
qualify coalesce(valid_to, 'infinity') > lead(valid_from) over (partition by model_id, seller order by valid_from)
