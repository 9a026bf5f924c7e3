-- table: standings
select
    scope,
    model_id,
    rank,
    best_rank,
    worst_rank,
    standing,
    standing_low,
    standing_high,
    benchmarks,
    count(*) filter (where not is_own) over (partition by scope) as cohort_size
from all_standings()
where rank is not null
order by scope != 'overall', cohort_size desc, scope asc, standing desc, model_id asc;

-- table: best_for_price
-- In each standing or composite, the models that beat every cheaper one, and that none of their price beats.
with rankings as (
    select
        scope as ranking,
        model_id,
        standing as points
    from standings
    union all
    select
        category || ' ' || version as ranking,
        model_id,
        composite
    from composites
)

select
    ranking,
    model_id
from rankings
inner join models using (model_id)
where output_price_usd > 0
qualify
    points > coalesce(max(points) over (
        partition by ranking order by output_price_usd asc, points desc
        range between unbounded preceding and current row exclude group
    ), -1)
order by ranking, model_id;

-- table: without_standing
-- Models with a ranked result in a scope and no standing there, newest first.
with seen as (
    select distinct
        unnest(['overall', category]) as scope,
        model_id
    from all_leaderboards()
    inner join all_axes() using (axis_id)
)

select
    scope,
    model_id,
    coalesce(reason, 'has no independent result that counts') as reason
from seen
left join all_standings() using (scope, model_id)
inner join all_models() using (model_id)
where rank is null and (scope = 'overall' or scope in (select ranked.scope from standings as ranked))
order by scope != 'overall' asc, scope asc, launched_on desc, model_id asc;
