-- A subject holds no figure, so that an oddity stays the same one while its figures move.
with conflicts as (
    select * from {{ ref('run_conflicts') }}
    where kind = 'one run id'
)

select
    'run_conflicts' as kind,
    concat_ws(' ', source, axis_id, model_id, run_id) as subject,
    'one run has the scores ' || scores::text as detail
from conflicts

union

select
    'impossible_dates' as kind,
    concat_ws(' ', source, feed, model_label) as subject,
    'dated ' || stated_on as detail
from {{ ref('impossible_dates') }}

union

select
    'name_conflicts' as kind,
    concat_ws(' ', source, board, model_id, configuration) as subject,
    'listed as ' || model_labels::text as detail
from {{ ref('name_conflicts') }}

union

select
    'checks' as kind,
    concat_ws(' ', check_name, subject) as subject,
    concat('published as ', published, ', rebuilt as ', coalesce(rebuilt::text, 'nothing')) as detail
from {{ ref('checks') }}
where passed is not true

union

select
    'surprises' as kind,
    concat_ws(' ', axis_id, model_id) as subject,
    concat('scores ', score, ', where ', round(expected, 1), ' was expected') as detail
from {{ ref('surprises') }}
where abs(deviation) >= 5

union

select
    'home_sources_in_composites' as kind,
    source || ' ' || version as subject,
    concat(
        'its results count in this published composite version, which now differs from other homes'': ',
        string_agg(benchmark_id, ', ' order by benchmark_id)
    ) as detail
from {{ ref('home_sources_in_composites') }}
group by source, version

union

select
    'feed_health' as kind,
    source || ' ' || board as subject,
    caveat_of_age as detail
from {{ ref('stg_feed_health') }}
where age = 'stale'
order by kind, subject, detail
