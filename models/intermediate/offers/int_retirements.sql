{{ config(materialized='ephemeral') }}

-- When each seller stops selling a model. A list's last word stands after it drops the entry.
with last_words as (
    select
        *,
        min(case when is_deprecated then seen_on end) over (partition by model_id, seller, source, model_label)
            as deprecated_on
    from {{ ref('int_listings') }}
    qualify row_number() over (
        partition by model_id, seller, source
        -- A preview's name can end while the release's goes on.
        order by
            gone_on desc nulls first, model_label ilike '%preview%' asc, retires_on desc, is_deprecated asc,
            model_label asc
    ) = 1
)

select
    model_id,
    seller,
    is_maker,
    max(retires_on) as retires_on,
    coalesce(max(retires_on), min(deprecated_on) filter (where is_deprecated)) as retired_by
from last_words
group by model_id, seller, is_maker
having retired_by is not null
