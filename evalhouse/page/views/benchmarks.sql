-- table: benchmark_leaders
select
    axis_id,
    first(model_id order by rank, model_id) as model_id,
    first(score order by rank, model_id) as score,
    count(*) filter (where rank = 1) as leaders,
    max(launched_on) as newest_release
from all_leaderboards() as ranked
inner join all_axes() as axes using (axis_id)
left join all_models() using (model_id)
where ranked.is_own = axes.is_own
group by axis_id
order by axis_id;
