{{ config(parameters='since') }}

{%- set held_then = "valid_from <= since::timestamp and coalesce(valid_to > since::timestamp, true)" %}

with ranked_then as materialized (
    select * from {{ ref('standings_before').identifier }}(since)
    where rank is not null
),

ranked as (
    select
        *,
        true as is_now
    from {{ ref('standings').identifier }}
    union all by name
    select
        *,
        false as is_now
    from ranked_then
),

-- A board is dated by its publisher, and was known from the first fetch that reached that date.
arenas_then as (
    select
        feed as arena,
        max(newest_date) as known_until
    from {{ ref('snapshots').identifier }}
    where source = 'lmarena' and observed_at <= since::timestamp and not is_retracted
    group by feed
),

arena_rows as (
    select
        rated.*,
        coalesce(rated.published_on <= arenas_then.known_until, false) as was_known
    from {{ ref('arena_ratings').identifier }} as rated
    left join arenas_then using (arena)
),

first_places as (
    select
        1 as place,
        replace(scope, '_', ' ') || ', by capability' as subject,
        scope,
        (scope = 'overall')::int as size,
        model_id,
        capability as figure,
        is_now,
        not is_now as is_then
    from ranked
    where rank = 1
    union all by name
    select
        2 as place,
        'Arena ' || replace(arena, '_', ' ') as subject,
        model_id,
        rating as figure,
        is_latest as is_now,
        published_on = max(published_on) filter (where was_known) over (partition by arena) as is_then
    from arena_rows
    where rank = 1 and category = 'overall'
    union all by name
    select
        3 as place,
        axes.name as subject,
        axis_id,
        axes.unit,
        axes.cohort_size as size,
        model_id,
        score as figure,
        valid_to is null as is_now,
        {{ held_then }} as is_then
    from {{ ref('leaderboard_history').identifier }}
    inner join {{ ref('axes').identifier }} as axes using (axis_id)
    where rank = 1
    union all by name
    select
        4 as place,
        category || ', composite ' || version as subject,
        category as scope,
        version,
        model_id,
        composite as figure,
        valid_to is null as is_now,
        {{ held_then }} as is_then
    from {{ ref('composite_history').identifier }}
    where rank = 1
),

contests as (
    select
        place,
        subject,
        scope,
        axis_id,
        version,
        unit,
        size,
        model_id,
        models.name,
        max(figure) filter (where is_then) as old_value,
        max(figure) filter (where is_now) as new_value,
        bool_or(is_now) as leads,
        coalesce(bool_or(is_then), false) as led
    from first_places
    inner join {{ ref('models').identifier }} as models using (model_id)
    where is_now or is_then
    group by all
),

new_leaders as (
    select
        'new leader' as kind,
        subject,
        scope,
        axis_id,
        version,
        unit,
        min(model_id) filter (where leads and not led) as model_id,
        max(old_value) as old_value,
        max(new_value) as new_value,
        list(name order by name) filter (where leads and not led) as new_leaders,
        list(name order by name) filter (where led) as old_leaders,
        bool_or(leads and led) as is_shared,
        row_number() over (order by place asc, size desc, subject asc) as position
    from contests
    group by place, subject, scope, axis_id, version, unit, size
    having bool_or(leads and not led) and bool_or(led)
),

sightings as (
    select
        model_id,
        valid_from <= since::timestamp as was_known
    from {{ ref('score_history').identifier }}
    union
    select
        model_id,
        was_known
    from arena_rows
),

seen as (
    select
        model_id,
        bool_or(was_known) as was_known
    from sightings
    group by model_id
),

overall as (
    select
        today.*,
        ranked_then.rank is not null as was_ranked
    from {{ ref('all_standings').identifier }}() as today
    left join ranked_then using (scope, model_id)
    where today.scope = 'overall'
),

boards as (
    select
        model_id,
        count(distinct benchmark_id) as benchmarks
    from {{ ref('leaderboards').identifier }}
    inner join {{ ref('axes').identifier }} using (axis_id)
    group by model_id
),

new_models as (
    select
        case when seen.was_known then 'newly ranked model' else 'new model' end as kind,
        models.name as subject,
        model_id,
        models.organisation,
        models.launched_on,
        models.open_weights,
        models.input_price_usd,
        models.output_price_usd,
        overall.rank,
        overall.capability as new_value,
        boards.benchmarks,
        row_number() over (order by overall.capability desc, models.launched_on desc, model_id asc) as position
    from {{ ref('models').identifier }} as models
    inner join seen using (model_id)
    left join overall using (model_id)
    left join boards using (model_id)
    where not seen.was_known or (overall.rank is not null and not overall.was_ranked)
),

versions as (
    select
        benchmark_id,
        benchmark_version,
        bool_and(valid_from > since::timestamp) as is_new,
        bool_and(is_new) over (partition by benchmark_id) as is_new_benchmark
    from {{ ref('score_history').identifier }}
    group by benchmark_id, benchmark_version
),

new_versions as (
    select
        case when is_new_benchmark then 'new benchmark' else 'new benchmark version' end as kind,
        benchmarks.name as subject,
        first(axes.axis_id order by axes.cohort_size desc, axes.axis_id asc) as axis_id,
        axes.benchmark_version as version,
        max(axes.cohort_size) as models,
        min(older.benchmark_version) filter (where not is_new_benchmark) as replaces,
        -models as position
    from versions
    inner join {{ ref('axes').identifier }} as axes using (benchmark_id, benchmark_version)
    inner join {{ ref('benchmarks').identifier }} as benchmarks using (benchmark_id)
    left join {{ ref('axes').identifier }} as older
        on axes.benchmark_id = older.benchmark_id and axes.benchmark_version = older.superseded_by
    where is_new and axes.cohort_size > 0
    group by benchmarks.name, axes.benchmark_id, axes.benchmark_version, is_new_benchmark
    -- A benchmark that arrives with several versions is one piece of news.
    qualify not is_new_benchmark or row_number() over (
        partition by axes.benchmark_id order by bool_or(axes.is_default) desc, models desc, version asc
    ) = 1
),

restatements as (
    select
        'restatement' as kind,
        coalesce(models.name, changed.model_label) as subject,
        model_id,
        axis_id,
        axes.name as benchmark,
        axes.unit,
        source,
        configuration,
        old_score as old_value,
        new_score as new_value,
        row_number() over (
            order by
                abs(new_score - old_score) / greatest(abs(new_score), abs(old_score)) desc,
                axis_id asc, subject asc, configuration asc, source asc, changed_at asc
        ) as position
    from {{ ref('score_changes').identifier }} as changed
    inner join {{ ref('axes').identifier }} as axes using (axis_id)
    left join {{ ref('models').identifier }} as models using (model_id)
    where change = 'restated' and changed_at > since::timestamp
),

news as (
    select * from new_leaders
    union all by name
    select * from new_models
    union all by name
    select * from new_versions
    union all by name
    select * from restatements
)

select * exclude (position) from news
order by kind, position, subject, axis_id
