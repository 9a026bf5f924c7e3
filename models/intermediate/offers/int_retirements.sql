-- When each seller stops selling a model. A list's last word stands after it drops the entry.
with last_words as (
    select
        *,
        min(case when is_deprecated then seen_on end) over (partition by model_id, seller, source, model_label)
            as deprecated_on,
        min(seen_on) over (partition by model_id, seller, source) as first_seen_on,
        -- Pydantic's list keeps retired models, often unmarked. The others hold only what is on sale.
        source = 'genai_prices' as keeps_retired,
        bool_or(not keeps_retired and gone_on is null) over (partition by seller) as is_seller_covered
    from {{ ref('int_listings') }}
    qualify row_number() over (
        partition by model_id, seller, source
        -- A preview's name can end while the release's goes on.
        order by
            gone_on desc nulls first, model_label ilike '%preview%' asc, retires_on desc, is_deprecated asc,
            model_label asc
    ) = 1
),

words as (
    select
        model_id,
        seller,
        is_maker,
        max(retires_on) as retires_on,
        min(deprecated_on) filter (where is_deprecated) as deprecated_on,
        -- Half a year after its launch, a model that no list of today's offers has from this seller is off sale.
        case
            when is_maker and bool_and(is_seller_covered) and bool_and(keeps_retired != (gone_on is not null))
                then greatest(min(first_seen_on), max(gone_on), min(launched_on) + 180)
        end as unlisted_on,
        min(launched_on) as launched_on
    from last_words
    group by model_id, seller, is_maker
)

select
    model_id,
    seller,
    is_maker,
    retires_on,
    coalesce(retires_on, deprecated_on) is not null as is_stated,
    coalesce(
        retires_on,
        deprecated_on,
        case when launched_on is not null and unlisted_on <= {{ data_day() }} then unlisted_on end
    ) as retired_by
from words
where retired_by is not null
