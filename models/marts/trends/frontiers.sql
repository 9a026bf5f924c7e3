with entries as materialized (
    {{ trend_entries() }}
),

grouped as (
    select
        *,
        -- The day of a fetch says nothing of the models, and would lengthen every lag in an old mirror.
        max(record_on) filter (where dated_by != 'first observed') over (partition by subject) as newest_on,
        min(record_on) over (partition by subject) as oldest_on,
        unnest(['all', 'openness', 'country']) as kind,
        unnest(['all', case open_weights when true then 'open' when false then 'closed' end, country]) as name
    from entries
),

records as (
    select * from grouped
    where name is not null
    qualify
        coalesce(height > max(height) over (
            partition by subject, kind, name
            order by record_on asc, height desc, model_id asc
            rows between unbounded preceding and 1 preceding
        ), true)
),

-- Only a model outside the group can put it behind. `margin` is the 90% error of the gap between the two.
rivals as (
    select
        records.subject,
        records.kind,
        records.name,
        records.model_id,
        rival.model_id as rival_id,
        rival.record_on as rival_on,
        rival.height - records.height as gap,
        {{ z_90() }} * sqrt(rival.height_error ** 2 + records.height_error ** 2) as margin
    from records
    inner join grouped as rival on records.subject = rival.subject and records.kind = rival.kind
    where records.kind != 'all' and records.name is distinct from rival.name and gap > -margin
),

passed as (
    select
        subject,
        kind,
        name,
        model_id,
        arg_min(rival_id, (rival_on, -gap, rival_id)) filter (where gap > 0) as passed_by_model_id,
        min(rival_on) filter (where gap > 0) as passed_on,
        min(rival_on) filter (where gap > margin) as surely_passed_on,
        min(rival_on) as maybe_passed_on
    from rivals
    group by all
)

select
    subject,
    is_scope,
    kind,
    name,
    model_id,
    record_on,
    dated_by,
    lead(record_on) over (partition by subject, kind, name order by record_on) as held_until,
    records.value,
    records.unit,
    records.height,
    records.height_error,
    records.direction,
    records.is_logarithmic,
    records.is_provisional,
    passed.passed_by_model_id,
    passed.passed_on,
    passed.surely_passed_on,
    passed.maybe_passed_on,
    coalesce(passed.passed_on = records.oldest_on, false) as lag_is_at_least,
    records.newest_on,
    records.provenance
from records
left join passed using (subject, kind, name, model_id)
order by subject, kind, name, record_on
