-- What each list says that a seller asks for a model, with the days on which that holds and how fresh the word is.
with named as (
    select
        spans.*,
        names.model_id,
        names.is_maker,
        names.is_plain,
        names.is_rolling,
        names.valid_from as named_from,
        names.valid_to as named_to,
        models.launched_on
    from {{ ref('int_offer_spans') }} as spans
    inner join {{ ref('int_offer_names') }} as names using (model_label)
    inner join {{ ref('int_models') }} as models using (model_id)
    where names.is_maker = (
        regexp_replace(lower(spans.seller), '[ .-]|ai$', '', 'g')
        is not distinct from regexp_replace(lower(models.organisation), '[ .-]|ai$', '', 'g')
    )
),

-- A list is as fresh as the newest model that it knows, however recently it was fetched.
compared as (
    select
        *,
        max(case when launched_on <= seen_on and not is_rolling then launched_on end)
            over (partition by source order by first_place) as list_date,
        lag(first_place) over one_listing is null as is_new,
        lag((input_price_usd, output_price_usd)) over one_listing as old_prices,
        old_prices != (input_price_usd, output_price_usd) as is_other_price,
        min(seen_on) over (partition by model_id, seller) as first_seen_on
    from named
    window one_listing as (partition by source, seller, model_label, named_from, starts_on order by first_place)
),

dated as (
    select
        *,
        greatest(
            starts_on,
            max(case when is_new then coalesce(list_date, seen_on) when is_other_price then seen_on end)
                over (partition by source, seller, model_label, named_from, starts_on order by first_place)
        ) as stated_on,
        coalesce(starts_on, least(seen_on, ends_on - 1)) as known_from,
        max(case when starts_on <= first_seen_on then starts_on end) over (partition by model_id, seller)
            as last_dated_change
    from compared
)

select
    model_id,
    seller,
    is_maker,
    source,
    model_label,
    is_plain,
    snapshot_id,
    input_price_usd,
    output_price_usd,
    cached_input_price_usd,
    context_tokens,
    tool_calling,
    structured_output,
    image_input,
    case when retires_on < coalesce(named_to, 'infinity') then retires_on end as retires_on,
    is_deprecated,
    launched_on,
    seen_on,
    gone_on,
    stated_on,
    known_from,
    -- The earliest price that is known is taken to have held since the launch, or since a dated change.
    greatest(named_from, case
        when starts_on is not null or not is_new then coalesce(starts_on, seen_on)
        when ends_on is not null then least(known_from, launched_on)
        when first_place = 1 and seen_on = first_seen_on and not is_rolling
            then least(seen_on, greatest(launched_on, last_dated_change))
        else seen_on
    end) as valid_from,
    least(named_to, ends_on, gone_on) as valid_to
from dated
where valid_from < coalesce(valid_to, 'infinity')
