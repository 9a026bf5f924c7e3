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
    select axis_id, cohort_size < 5 as has_few_models, case when newest_release < '2026-05-24' then newest_release end as no_model_newer_than from all_axes() join led using (axis_id)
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
