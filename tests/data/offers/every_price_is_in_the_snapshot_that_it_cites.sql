with prices as (
    select
        snapshot_id,
        seller,
        model_label,
        input_price_usd,
        output_price_usd
    from {{ ref('offers') }}
    union
    select
        snapshot_id,
        seller,
        model_label,
        input_price_usd,
        output_price_usd
    from {{ ref('list_prices') }}
),

held as (
    select
        snapshots.snapshot_id,
        offers.*
    from {{ ref('stg_snapshots') }} as snapshots
    inner join {{ source('raw', 'offer_members') }} using (content_id)
    inner join {{ ref('stg_offers') }} as offers using (offer_id)
)

select prices.* from prices
anti join held using (snapshot_id, seller, model_label, input_price_usd, output_price_usd)
