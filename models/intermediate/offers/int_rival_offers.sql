-- For each model, seller and period, what each list says, the freshest first. An offer ends with its retirement.
with on_sale as (
    select
        listings.* exclude (retires_on) replace (least(listings.valid_to, retirements.retired_by) as valid_to),
        retirements.retires_on
    from {{ ref('int_listings') }} as listings
    left join {{ ref('int_retirements') }} as retirements using (model_id, seller)
),

-- Where one list has several names for a model, the plainest speaks for it.
by_list as (
    select * from ({{ cut_into_periods('on_sale', 'model_id, seller') }})
    qualify row_number() over (
        partition by model_id, seller, valid_from, source
        order by is_plain desc, length(model_label) asc, model_label asc, stated_on desc, seen_on desc
    ) = 1
)

select
    *,
    row_number() over (partition by model_id, seller, valid_from order by stated_on desc, source asc) as freshness
from by_list
