-- Several feeds can serve one axis. It takes the health of those that give most of its ranked scores.
select
    scores.axis_id,
    scores.source,
    health.state,
    max(health.data_date) as data_date,
    max(health.newest_date) as newest_date,
    max(health.caveat) as caveat
from {{ ref('scores') }} as scores
inner join {{ ref('feed_health') }} as health using (source, feed)
group by scores.axis_id, scores.source, health.state
qualify row_number() over (
    partition by scores.axis_id
    order by count(*) filter (where scores.unranked_reason is null) desc, scores.source asc, health.state asc
) = 1
order by scores.axis_id
