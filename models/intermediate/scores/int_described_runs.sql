{{ config(materialized='ephemeral') }}

-- Each landed result with its axis, model and configuration, and the reason if its own row cannot be ranked.
with results as (
    select
        * exclude (effort),
        -- A stated effort can end in its budget, as in "max 120k".
        nullif(regexp_extract(lower(effort), '\b(\d+k)$', 1), '') as stated_budget,
        coalesce(nullif(regexp_replace(effort, '(?i) *\b\d+k$', ''), ''), case when effort != '' then 'thinking' end)
            as effort,
        {{ possible_date('evaluated_on', 'valid_from') }} as run_on,
        -- A file's page on GitHub or Hugging Face; no other download is a page.
        case
            when source_url like 'https://raw.githubusercontent.com/%'
                then regexp_replace(source_url, '^https://[^/]+/([^/]+/[^/]+)/', 'https://github.com/\1/blob/')
            when source_url like 'https://huggingface.co/%/resolve/%' then replace(source_url, '/resolve/', '/blob/')
            when not regexp_matches(source_url, '(?i)\.(zip|gz|zst|parquet|csv|tsv|xlsx|jsonl?|ya?ml)([?#]|$)|/api/v\d')
                then source_url
        end as cited_page_url
    from ({{ on_axis(ref('int_result_spans')) }})
)

select
    printf('%016x', results.result_id) as score_id,
    results.axis_id,
    results.benchmark_id,
    results.benchmark_version,
    results.tools,
    results.harness,
    case when not (results.is_system or names.is_system) then names.model_id end as model_id,
    results.model_label,
    {{ effort_level('results.effort', 'names.effort') }} as effort,
    coalesce(names.thinking_budget, results.stated_budget, second_names.thinking_budget) as thinking_budget,
    names.host,
    names.quantisation,
    concat_ws(
        ' ',
        {{ effort_level('results.effort', 'names.effort') }},
        -- A setting that is no level, such as 0.99, still keeps two runs apart.
        case
            when {{ effort_word('coalesce(results.effort, names.effort)') }} not in {{ effort_levels() }}
                then nullif({{ effort_word('coalesce(results.effort, names.effort)') }}, 'thinking')
        end,
        coalesce(names.thinking_budget, results.stated_budget, second_names.thinking_budget),
        names.host,
        names.quantisation,
        results.setting
    ) as configuration,
    results.revision,
    coalesce(fractions.fullest_score, results.score) as score,
    results.unit,
    results.higher_is_better,
    results.stderr,
    results.cost_usd,
    results.cost_basis,
    results.provenance as provenance_class,
    case
        when results.copy_of is not null then 'copy of ' || results.copy_of
        when results.unranked_reason is not null then results.unranked_reason
        when results.is_system or names.is_system then 'multi-model system'
        -- A name that only leaves out the id's date, version, stage or tuning does not contradict it.
        when
            second_names.model_id != names.model_id
            and not (
                starts_with(names.model_id, second_names.rule_id) and regexp_full_match(
                    names.model_id[length(second_names.rule_id) + 1:],
                    '(-(\d{3,8}|v[\d.]+|preview|instruct|it|chat|base))*'
                )
            )
            then 'name and id disagree'
        when results.harness = 'undisclosed' then 'harness undisclosed'
        when results.benchmark_version = 'undisclosed' then 'version undisclosed'
    end as unranked_reason,
    -- A run cannot be older than its model. A release date from the home's seeds has no say in that.
    case when (results.run_on < models.sources_released_on) is not true then results.run_on end as evaluated_on,
    results.evaluated_on as stated_on,
    results.source_record,
    {{ label_provenance('results.is_demo', 'results.provenance') }} as provenance,
    results.source,
    results.feed,
    results.source_url,
    results.licence,
    results.run_id,
    case
        when results.is_demo then results.source_url -- No fictional number cites a real site.
        else coalesce(results.page_url, results.cited_page_url, catalog.url)
    end as source_page_url,
    results.interval_low,
    results.interval_high,
    results.kept_from_snapshot_id,
    results.valid_from,
    results.valid_to
from results
inner join {{ ref('stg_sources') }} as catalog using (source)
inner join {{ ref('int_names') }} as names
    on
        results.source = names.source
        and results.model_label = names.model_label
        and results.run_on is not distinct from names.evaluated_on
left join {{ ref('int_models') }} as models on names.model_id = models.model_id
left join {{ ref('int_second_names') }} as second_names on results.result_id = second_names.result_id
left join {{ ref('int_same_fractions') }} as fractions
    on results.source = fractions.source and results.axis_id = fractions.axis_id and results.score = fractions.score
