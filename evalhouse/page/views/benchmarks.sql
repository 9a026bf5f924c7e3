-- table: boards
-- What to say of each axis before its ranking: who leads, and how far to trust that.
with led as (
    select
        axis_id,
        list(model_id order by model_id) filter (where rank = 1) as leader_ids,
        first(score order by rank, model_id) as score,
        max(launched_on) as newest_release
    from all_leaderboards() as ranked
    inner join all_axes() as axes using (axis_id)
    left join all_models() using (model_id)
    where ranked.is_own = axes.is_own
    group by axis_id
),

judged as (
    select distinct
        ranked.axis_id,
        ranked.has_few_models,
        ranked.no_model_newer_than
    from led, top_benchmark(led.axis_id) as ranked
)

select
    axis_id,
    leader_ids,
    score,
    newest_release,
    has_few_models,
    no_model_newer_than,
    state,
    caveat
from led
full join axis_freshness using (axis_id)
left join judged using (axis_id)
order by axis_id;
