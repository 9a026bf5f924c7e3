-- table: sources
with checked as (
    select
        source,
        count(*) as checks,
        count(*) filter (where not passed) as failed_checks
    from checks
    group by source
),

fed as (
    select
        source,
        max(newest_date) as newest_date
    from feed_health
    group by source
)

select
    source,
    name,
    url,
    citation,
    last_changed_at,
    newest_date,
    checks,
    failed_checks
from sources
left join checked using (source)
left join fed using (source)
where last_changed_at is not null or fed.source is not null
order by lower(name);

-- table: terms
-- A source's licence does not cover the boards that it copies, so each result has its own.
with licensed as (
    select
        source,
        coalesce(scores.licence, sources.licence) as licence,
        nullif(count(score_id), 0) as results,
        list(distinct benchmark_id order by benchmark_id) filter (where benchmark_id is not null) as benchmark_ids
    from sources
    left join scores using (source)
    where last_changed_at is not null
    group by all
)

select
    licence,
    coalesce(commercial_use, 'not known') as commercial_use,
    conditions,
    source,
    results,
    benchmark_ids
from licensed
left join licences using (licence)
order by sum(results) over (partition by licence) desc, licence asc, results desc, source asc;

-- table: feeds
select
    source,
    feed,
    state,
    caveat,
    newest_date,
    row_count
from feed_health
order by needs_person desc, state = 'current' asc, source asc, feed asc;

-- table: failed_checks
-- With the rank that the model would have if the rebuilt score were the right one.
select
    checks.source,
    check_kinds.description,
    check_kinds.figure,
    checks.subject,
    checks.published,
    case when isfinite(checks.rebuilt) then checks.rebuilt end as rebuilt,
    scores.axis_id,
    scores.model_id,
    scores.model_label,
    scores.score,
    scores.score_id[:6] as run,
    ranked.rank,
    case when check_kinds.figure = 'score' and isfinite(checks.rebuilt) then 1 + (
        select count(*) from leaderboards as rival
        where
            rival.axis_id = ranked.axis_id and rival.model_id != ranked.model_id
            and if(scores.higher_is_better, rival.score > checks.rebuilt, rival.score < checks.rebuilt)
    ) end as rebuilt_rank
from checks
left join check_kinds using (check_name)
left join scores using (score_id)
left join leaderboards as ranked using (score_id)
where not checks.passed
order by checks.source, checks.check_name, checks.subject, checks.published;
