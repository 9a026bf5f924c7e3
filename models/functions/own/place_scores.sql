{{ config(parameters="results, private_benchmarks := '[]'") }}

with listed as (
    select unnest(from_json(results, '[{
        "score_id": "text", "import_name": "text", "snapshot_id": "text", "model_id": "text", "series": "text",
        "step": "bigint", "settings": "map(text, text)", "questions": "bigint", "lacks_questions": "boolean",
        "source_record": "json"
    }]'), max_depth := 2)
),

imported as (
    select
        *,
        unnest(from_json(source_record, '{
            "file": "text", "line": "bigint", "model_label": "text", "benchmark_id": "text",
            "benchmark_version": "text", "tools": "boolean", "tools_stated": "boolean", "harness": "text",
            "task": "text", "metric": "text", "score": "double", "stderr": "double", "samples": "bigint",
            "shots": "bigint", "setting": "text", "effort": "text", "cost_usd": "double",
            "provenance": "text", "source_url": "text", "evaluated_on": "date", "unranked_reason": "text"
        }')) as recorded,
        source_record ->> 'unit' as tasks_unit -- Only a task that no seed named has one.
    from listed
),

declared as (
    select unnest(from_json(private_benchmarks, '[{
        "benchmark_id": "text", "unit": "text", "higher_is_better": "boolean", "scaffold_sensitive": "boolean"
    }]'), recursive := true)
),

-- A result outlives its benchmark's row, so that it comes back when the row does.
catalog_entries as (
    select
        benchmark_id,
        unit,
        higher_is_better,
        scaffold_sensitive
    from {{ ref('benchmarks').identifier }}
    union all by name
    select * from declared
    where benchmark_id not in (select known.benchmark_id from {{ ref('benchmarks').identifier }} as known)
    union all by name
    select distinct benchmark_id
    from imported
    where
        benchmark_id not in (select known.benchmark_id from {{ ref('benchmarks').identifier }} as known)
        and benchmark_id not in (select declared.benchmark_id from declared)
),

-- What a row leaves unsaid comes from the first of these that fits its version:
-- the benchmark's public axes, then those that a composite pins, then the plainest one.
known_axes as (
    select
        benchmark_id,
        benchmark_version,
        tools,
        (1, not is_reference, -cohort_size, axis_id) as preference
    from {{ ref('axes').identifier }}
    union all
    select
        benchmark_id,
        benchmark_version,
        tools,
        (2, is_users, 0, version) as preference
    from {{ ref('composite_versions').identifier }}
    union all
    select
        benchmark_id,
        'original' as benchmark_version,
        scaffold_sensitive as tools,
        (3, false, 0, '') as preference
    from catalog_entries
),

-- A spreadsheet saves version 2.0 as 2.
candidates as (
    select
        imported.score_id,
        known_axes.benchmark_version,
        known_axes.tools,
        known_axes.preference,
        coalesce(
            regexp_replace({{ slug("replace(imported.benchmark_version, ',', '.')") }}, '^v|\.0$|-', '', 'g')
            = regexp_replace(known_axes.benchmark_version, '^v|\.0$|-', '', 'g'),
            true
        ) as fits
    from imported
    inner join known_axes using (benchmark_id)
),

defaults as (
    select * from candidates
    qualify row_number() over (partition by score_id order by not fits, preference) = 1
),

completed as (
    select
        imported.* replace (
            case when defaults.fits then defaults.benchmark_version else imported.benchmark_version end
                as benchmark_version,
            case when imported.tools_stated then imported.tools else defaults.tools end as tools
        ),
        imported.benchmark_version is null or imported.tools_stated is not true as took_defaults
    from imported
    inner join defaults using (score_id)
),

-- A label is read only for what it says of the run. The model is the label as written.
labels as (
    select
        written.model_label,
        parsed.effort as named_effort,
        parsed.thinking_budget,
        parsed.host,
        parsed.quantisation
    from (select distinct model_label from imported) as written,
        {{ ref('parse_model_name').identifier }}(written.model_label) as parsed
),

runs as (
    select
        * exclude (effort, named_effort, unranked_reason, setting, tasks_unit),
        {{ effort_level('stated.effort', 'named_effort') }} as effort,
        concat_ws(' ', {{ effort_word('stated.effort') }}, shots || '-shot', setting) as configuration,
        0::bigint as revision,
        provenance as provenance_class,
        benchmark_id in (select declared.benchmark_id from declared)
        and benchmark_id not in (select axes.benchmark_id from {{ ref('axes').identifier }} as axes)
            as is_private_benchmark,
        case
            when unit is null then 'benchmark not in the catalogue'
            when stated.unranked_reason is not null then stated.unranked_reason
            when
                tasks_unit is not null
                and benchmark_id in (select axes.benchmark_id from {{ ref('axes').identifier }} as axes)
                then 'imported as a private task; import it again'
            when (tasks_unit = 'percent') != (unit = 'percent') then 'not in the unit of its benchmark'
            when harness = 'undisclosed' then 'harness undisclosed'
            when benchmark_version = 'undisclosed' then 'version undisclosed'
        end as unranked_reason
    from ({{ on_axis('completed', 'catalog_entries', ref('harnesses').identifier) }}) as stated
    left join labels using (model_label)
),

latest as (
    select * from runs
    where unranked_reason is null
    qualify {{ is_latest_run('axis_id, settings') }}
),

preferred as (
    select
        score_id,
        axis_id,
        model_id,
        score,
        is_private_benchmark,
        count(distinct row(configuration, settings)) over (partition by axis_id, model_id) as configurations,
        row_number() over (partition by axis_id, model_id order by {{ run_preference() }}) as preference
    from latest
),

cohorts as (
    select
        axis_id,
        score
    from {{ ref('leaderboards').identifier }}
    union all
    select
        axis_id,
        score
    from preferred
    where is_private_benchmark and preference = 1
),

guests as (
    select distinct
        axis_id,
        score,
        higher_is_better
    from runs
    where unranked_reason is null
),

placed as (
    select
        guest.axis_id,
        guest.score,
        {{ guest_percentile() }} as percentile,
        1 + {{ count_members('>') }} as rank,
        count(*) as cohort_size
    from guests as guest
    inner join cohorts as cohort using (axis_id)
    group by all
)

select
    runs.* exclude (tools_stated, source_url),
    coalesce(runs.source_url, 'file:' || runs.file) as source_url,
    runs.score - {{ z_95() }} * runs.stderr as score_low,
    runs.score + {{ z_95() }} * runs.stderr as score_high,
    coalesce(preferred.preference = 1, false) as is_chosen,
    preferred.preference,
    case when preferred.preference = 1 then preferred.configurations end as configurations,
    placed.percentile,
    -- On a private benchmark, a model's other runs are not ranked behind its own best.
    placed.rank - coalesce({{ merit('best.score') }} > {{ merit('runs.score') }}, false)::int as rank,
    coalesce(placed.cohort_size, 0) as cohort_size
from runs
left join preferred using (score_id)
left join preferred as best
    on
        runs.axis_id = best.axis_id and runs.model_id = best.model_id
        and best.is_private_benchmark and best.preference = 1
left join placed on runs.axis_id = placed.axis_id and runs.score = placed.score and runs.unranked_reason is null
