-- table: standings
select
    placed.scope,
    placed.model_id,
    placed.position,
    placed.rank,
    placed.best_rank,
    placed.worst_rank,
    placed.capability,
    placed.capability_low,
    placed.capability_high,
    placed.benchmarks,
    round(placed.behind_leader, 3) as behind_leader,
    count(*) filter (where not placed.is_own) over (partition by placed.scope) as cohort_size
from (select distinct scope from standings) as scopes, top(scopes.scope, own := true) as placed
order by placed.scope != 'overall' asc, cohort_size desc, placed.scope asc, placed.position asc;

-- table: without_standing
-- The newest first. Those with a capability are provisional.
select
    placed.scope,
    placed.model_id,
    placed.position,
    placed.benchmarks,
    placed.reason,
    round(placed.capability, 2) as capability,
    round(placed.capability_low, 2) as capability_low,
    round(placed.capability_high, 2) as capability_high
from (select distinct scope from all_standings()) as scopes,
    top(scopes.scope, own := true, with_left_out := true) as placed
where placed.rank is null
order by placed.scope != 'overall' asc, placed.scope asc, placed.launched_on desc, placed.model_id asc;

-- table: ranking_notes
with price_lists as (
    select
        min(data_date) as oldest_prices,
        max(data_date) as newest_prices
    from feed_health
    semi join list_prices using (source)
)

select
    capability_scale.meaning,
    price_lists.*,
    (
        select list({ 'scope': trends.subject, 'points': trends.value } order by trends.subject) from trends
        where trends.measure = 'growth'
    ) as yearly_gains
from capability_scale, price_lists;
