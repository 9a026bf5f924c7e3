-- The dates that stand for each model: those of the seed, and the one rule that is taken from the data.
-- A dated name is the undated model when it is that name's only snapshot, and is dated no later than
-- the model's launch, give or take a few days. Where the data give no launch, the names stay apart.
{% set few_days = 5 %}

with spelt as (
    select
        labels.*,
        spelling.written_id,
        spelling.undated_id,
        spelling.stem,
        spelling.stamp
    from (
        select
            model_label,
            bool_or(has_results) as has_results
        from {{ ref('int_labels') }}
        group by model_label
    ) as labels,
        {{ ref('spell_model_name').identifier }}(labels.model_label) as spelling
    where not spelling.is_system
),

-- Only the undated name's launch counts: every snapshot is dated before a launch of its own.
launches as (
    select
        spelt.stem,
        arg_min(facts.released_on, (catalog.fact_precedence, facts.released_on)) as launched_on
    from {{ ref('int_model_facts') }} as facts
    inner join {{ ref('source_catalog') }} as catalog using (source)
    inner join spelt using (model_label)
    where spelt.stamp = '' and facts.released_on is not null and spelt.undated_id not like '%-latest'
    group by spelt.stem
),

named as (
    select
        spelt.*,
        launches.launched_on,
        {{ day_of_stamp('spelt.stamp', 'launches.launched_on') }} as dated_on
    from spelt
    inner join launches using (stem)
),

-- A preview beside the release, a second date or a later one shows that the name has several snapshots.
only_snapshots as (
    select
        stem,
        launched_on,
        min(undated_id) as undated_id,
        min(dated_on) as snapshot_on,
        -- The id is one that has results, so that it still names a model if a second snapshot parts the two.
        arg_min(written_id, (not has_results, stamp != '', written_id)) as model_id
    from named
    group by stem, launched_on
    having
        count(distinct undated_id) = 1
        and count(distinct date_trunc('month', dated_on)) <= 1
        and count(distinct dated_on) filter (where not regexp_full_match(stamp, '2\d{3}')) <= 1
        and bool_and(stamp = '' or coalesce(dated_on <= launched_on + {{ few_days }}, false))
)

select
    name_id,
    is_preview,
    model_id,
    dated_on,
    days_either_side as days_before,
    days_either_side as days_after,
    false as is_from_data
from {{ ref('snapshot_dates') }}

union all

select
    found.stem as name_id,
    found.undated_id != found.stem as is_preview,
    case when count(seeded.name_id) > 0 then found.undated_id else found.model_id end as model_id,
    found.launched_on as dated_on,
    -- A date before that of the known snapshot would be a second one.
    case
        when found.snapshot_on is not null then greatest(found.launched_on - found.snapshot_on, {{ few_days }})::int
    end as days_before,
    {{ few_days }} as days_after,
    true as is_from_data
from only_snapshots as found
left join {{ ref('snapshot_dates') }} as seeded on found.stem = seeded.name_id
group by found.stem, found.undated_id, found.model_id, found.launched_on, found.snapshot_on
-- Where the seed knows of another model under the name, it alone decides.
having count(*) filter (where seeded.model_id != found.undated_id) = 0
order by name_id, is_from_data, dated_on, model_id, is_preview, days_after
