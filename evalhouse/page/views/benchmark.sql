-- table: results
-- Every current result, best first. Only the run that stands for its model has a rank.
select
    scores.axis_id,
    scores.model_id,
    scores.model_label,
    scores.score_id[:6] as run,
    round(scores.score, 6) as score,
    round(scores.stderr, 6) as stderr,
    round(leaderboards.score_low, 4) as low,
    round(leaderboards.score_high, 4) as high,
    leaderboards.rank,
    leaderboards.best_rank,
    leaderboards.worst_rank,
    ranked_runs.rank as run_rank,
    scores.effort,
    scores.thinking_budget,
    scores.configuration,
    nullif(scores.cost_usd, 0) as cost_usd,
    scores.cost_basis,
    scores.score_id in (select score_id from cost_frontier) as is_on_frontier,
    counted.counts,
    counted.reason as uncounted_reason,
    scores.unranked_reason,
    scores.evaluated_on,
    scores.provenance,
    scores.provenance_class,
    scores.source,
    scores.feed,
    scores.licence,
    snapshots.observed_at::date as read_on,
    scores.source_page_url as page_url,
    citation
from all_scores() as scores
left join counted_results() as counted using (score_id)
left join citations() using (score_id)
left join snapshots using (snapshot_id)
left join all_leaderboards() as leaderboards using (score_id)
left join all_runs() as ranked_runs using (score_id)
order by
    scores.axis_id,
    case when scores.higher_is_better then -scores.score else scores.score end,
    scores.model_id,
    scores.score_id;

-- table: records
select
    axis_id,
    model_id,
    score,
    record_on,
    dated_by
from record_progression
order by axis_id, record_on, score;
