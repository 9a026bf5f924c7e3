{{ config(parameters='label') }}

-- Which model a name's date means. model_dates lists the dates that stand for each one.
with compared as (
    select
        spelt.*,
        known.model_id as known_id,
        known.dated_on,
        known.is_from_data,
        spelt.undated_id != spelt.stem as is_preview_name,
        {{ day_of_stamp('spelt.stamp', 'known.dated_on') }} - known.dated_on as days_later,
        -- A preview can be other weights than the release of a few days later.
        case
            when spelt.stamp = '' then known.is_from_data and known.is_preview = is_preview_name
            when days_later not between -coalesce(known.days_before, abs(days_later)) and known.days_after then false
            when known.is_from_data then days_later is not null and (known.is_preview or not is_preview_name)
            else days_later is not null and (known.days_after = 0 or known.is_preview = is_preview_name)
        end as is_meant,
        known.days_after
    from {{ ref('spell_model_name').identifier }}(label) as spelt
    left join {{ ref('model_dates').identifier }} as known on spelt.stem = known.name_id
)

select
    case
        when is_meant then known_id
        -- Within one year around a name's release, the month and day alone tell its snapshots apart.
        when
            dates_omit_year and not is_from_data and regexp_matches(stem, '\d')
            and length(stamp) = 8 and days_later between -120 and 244
            then stem || '-' || right(stamp, 4)
        else written_id
    end as model_id,
    effort,
    thinking_budget,
    host,
    quantisation,
    named_harness,
    is_system,
    organisation,
    written_id
from compared
-- The day that this date stands for, or else the name's first. The seed comes before the data.
qualify row_number() over (
    order by
        case when is_meant then (is_from_data, abs(days_later), -days_after) end asc nulls last,
        is_from_data asc, dated_on asc, known_id asc
) = 1
