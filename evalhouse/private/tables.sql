-- The private store's tables. The release's macros do the placing, and these only arrange its results.
-- `inputs` is one row of JSON: the archived results, and the home's benchmarks and aliases.
create table private.own_scores as
select
    score_id,
    axis_id,
    benchmark_id,
    benchmark_version,
    tools,
    harness,
    model_id,
    model_label,
    effort,
    thinking_budget,
    host,
    quantisation,
    configuration,
    revision,
    score,
    unit,
    higher_is_better,
    stderr,
    cost_usd,
    null::text as cost_basis,
    provenance_class,
    unranked_reason,
    evaluated_on,
    source_record,
    provenance,
    'own' as source,
    import_name as feed,
    source_url,
    'private' as licence,
    snapshot_id,
    line,
    took_defaults,
    percentile,
    rank,
    cohort_size,
    import_name,
    file,
    task,
    metric,
    shots,
    samples,
    step,
    series,
    score_low,
    score_high,
    is_chosen,
    preference,
    configurations,
    is_private_benchmark,
    questions,
    lacks_questions,
    settings,
    null::text as linked_model_id
from place_scores((select results from inputs), private_benchmarks := (select benchmarks from inputs))
order by import_name, file, line, score_id;

update private.own_scores set linked_model_id = links.linked_model_id
from link_models((select list(distinct model_id[5:]) from private.own_scores)) as links
where own_scores.model_id = 'own:' || links.own_name;

create table private.own_leaderboards as
select
    axis_id,
    benchmark_id,
    model_id,
    score_id,
    score,
    unit,
    higher_is_better,
    stderr,
    score_low,
    score_high,
    cost_usd,
    cost_basis,
    effort,
    provenance,
    provenance_class,
    rank,
    percentile,
    cohort_size,
    configurations,
    is_private_benchmark
from private.own_scores
where is_chosen
order by axis_id, rank, model_id;

-- An own run has the rank that its score would take among the models, here as on `own_leaderboards`.
create table private.own_runs as
select
    axis_id,
    model_id,
    score_id,
    effort,
    thinking_budget,
    configuration,
    score,
    stderr,
    score_low,
    score_high,
    cost_usd,
    cost_basis,
    evaluated_on,
    source,
    provenance,
    provenance_class,
    rank,
    preference
from private.own_scores
where preference is not null
order by axis_id, rank, score_id;

create temp view placed as
select * exclude (source_record, source_url, file, task) from private.own_scores;

create table private.own_standings as
from place_standings((
    select list(chosen)
    from (
        select
            model_id,
            axis_id,
            score_id,
            score,
            provenance,
            provenance_class,
            is_chosen
        from private.own_scores
    ) as chosen
));

create table private.own_composites as
from place_composites((select list(placed) from placed semi join composite_versions using (axis_id)));

create temp table steps as
from place_series((
    select list(placed) from placed
    where series is not null
));

create table private.own_models as
select
    model_id,
    model_id[5:] as name,
    min(model_label) as model_label,
    min(series) as series,
    min(step) as step,
    count(*) as results,
    min(linked_model_id) as linked_model_id,
    list_sort(list_distinct(list(import_name))) as imports
from private.own_scores
group by model_id
order by series, step, model_id;

-- In order, so that looking up a name reads few of them. A public model keeps its name, and yours is then `own:NAME`.
create table private.own_spellings as
select
    *,
    lower(written) as spelling
from (
    select
        model_id,
        unnest([model_id, name, series, model_label]) as written,
        unnest([0, 2, 2, 3]) as preference
    from private.own_models
) as spelt
where written is not null
order by spelling;

create table private.own_benchmarks as
from (
    select unnest(from_json((select benchmarks from inputs), '[{
        "benchmark_id": "text", "name": "text", "category": "text", "unit": "text", "lowest": "double",
        "highest": "double", "higher_is_better": "boolean", "scaffold_sensitive": "boolean", "note": "text"
    }]'), recursive := true)
) as listed
anti join axes using (benchmark_id);

create table private.own_axes as
select
    own.axis_id,
    own.benchmark_id,
    own.benchmark_version,
    own.tools,
    own.harness,
    named.category,
    own.unit,
    own.higher_is_better,
    count(*) as score_count,
    count(*) filter (where own.is_chosen and own.is_private_benchmark) as cohort_size,
    false as is_superseded,
    false as is_default,
    concat_ws(
        ' ',
        coalesce(named.name, public.name, own.benchmark_id),
        nullif(own.benchmark_version, 'original'),
        '(' || case
            when own.harness = 'undisclosed' then 'harness undisclosed'
            when own.harness is not null then own.harness
            when own.tools then 'with tools'
            when own.tools is null then 'tools undisclosed'
        end || ')'
    ) as name
from private.own_scores as own
anti join axes using (axis_id)
left join private.own_benchmarks as named on own.benchmark_id = named.benchmark_id
left join benchmarks as public on own.benchmark_id = public.benchmark_id
group by all;

create table private.own_aliases as
select unnest(from_json((select aliases from inputs), '[{
    "alias": "text", "model": "text", "source": "text", "valid_from": "date", "valid_to": "date",
    "effort": "text", "reason": "text"
}]'), recursive := true);

comment on table private.own_scores
is 'One row per imported result, placed against the public cohort without joining it.';
comment on table private.own_leaderboards
is 'One row per axis and own model: its chosen run, and the place that it would take.';
comment on table private.own_runs is 'One row per own run that can be ranked: the latest of each configuration.';
comment on table private.own_axes is 'The axes that only your own results are on.';
comment on table private.own_standings
is 'One row per scope and own model: its capability, and the rank that it would take or the reason for none.';
comment on table private.own_composites is 'One row per version, category and own model past the gate.';
comment on table private.own_models is 'One row per own model.';
comment on table private.own_spellings is 'The names by which each own model can be asked for.';
comment on table private.own_benchmarks
is 'The private benchmarks: those in the home''s seeds, and tasks that no seed names.';
comment on table private.own_aliases is 'The aliases in the home''s seeds, with their reasons.';
