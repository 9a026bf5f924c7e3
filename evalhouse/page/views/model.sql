-- table: estimates
select
    model_id,
    axis_id,
    round(estimate, 3) as estimate,
    round(low, 3) as low,
    round(high, 3) as high,
    assumes
from estimates
order by model_id, axis_id;

-- table: surprises
select
    model_id,
    axis_id,
    score,
    expected
from surprises
order by model_id, axis_id;

-- table: model_standings
-- Ranked, provisional, or with the reason for neither.
select
    model_id,
    scope,
    rank,
    best_rank,
    worst_rank,
    round(capability, 1) as capability,
    round(capability_low, 1) as capability_low,
    round(capability_high, 1) as capability_high,
    benchmarks,
    reason,
    count(rank) filter (where not is_own) over (partition by scope) as cohort_size
from all_standings()
order by model_id asc, scope != 'overall' asc, rank is null asc, scope asc;

-- table: uncounted_results
select
    model_id,
    axis_id,
    why_not_counted
from placed_results()
where not counts
order by model_id, axis_id;

-- table: offers
select
    model_id,
    seller,
    is_maker,
    input_price_usd,
    cached_input_price_usd,
    output_price_usd,
    context_tokens,
    retires_on,
    source
from offers
where is_current
order by model_id asc, is_maker desc, output_price_usd asc, input_price_usd asc, seller asc;

-- table: linked_runs
select distinct
    linked_model_id as model_id,
    model_id as own_model_id
from all_scores()
where linked_model_id is not null
order by all;
