"""What some imports came to: each series' last step, each model's places, and what was not placed."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from evalhouse.answers.answer import Answer
from evalhouse.quoting import literal
from evalhouse.release import Release
from evalhouse.words import counted, listed
from evalhouse_ingest.errors import WrongCall

Row = dict[str, Any]

_MODELS = 12

# `shown` is the models to report on. Of a series, that is the last step alone.
_NEW = """
with new as not materialized (from own_scores where import_name in ({names})),
named as (select axis_id, name as axis_name from all_axes()),
shown as (
    select model_id, model_id[5:] as name, min(series) as series, min((file, line)) as position
    from new
    group by model_id
    qualify min(series) is null or min(step) = max(min(step)) over (partition by min(series))
    order by position, model_id
    limit {models}
)
"""

_SIZE = """
select count(*) as results, count(distinct model_id) as models, count(distinct (import_name, file)) as files,
    count(distinct coalesce(series, model_id)) as subjects,
    list_sort(list_distinct(list(
        format('{} on {}', metric, task) || coalesce(format(' ({}-shot)', shots), '')
    ) filter (where metric not in ('score', 'mean', 'resolved', 'accuracy')))) as metrics,
    list_sort(list_distinct(list(axis_id) filter (
        where took_defaults and unranked_reason is null and not is_private_benchmark
            and ((source_record ->> 'tools_stated') = 'false' or benchmark_version != 'original')
    ))) as assumed,
    list_sort(list_distinct(list(
        format('{} to {}', model_label, model_id[5:])
    ) filter (where (source_record ->> 'joined_to') is not null))) as joined,
    list_sort(list_distinct(list(model_id[5:]) filter (where linked_model_id is not null))) as linked,
    count(*) filter (where questions is null and settings['tool'] in ('lm-eval', 'lighteval')) as unlogged
from new"""

_PLACES = """
select name, model_id, axis_id, axis_name, benchmark_id, score_id, task, metric, score, stderr, questions, percentile,
    rank, cohort_size, is_chosen, is_private_benchmark, unranked_reason, linked_model_id
from new join shown using (model_id) join named using (axis_id)
order by position, model_id, axis_id, score_id"""

_SERIES = """
select own_series.*, axis_name, models.name as nearest_name
from own_series
join named using (axis_id)
left join models on nearest_model_id = models.model_id
where series in (select series from shown)
order by series, axis_id, configuration, settings, unranked_reason, step"""

_STANDINGS = """
select shown.name, own.*, list(models.name order by abs(public.capability - own.capability), models.name)[:2] as nearest
from own_standings as own
join shown using (model_id)
join standings as public using (scope)
join models on public.model_id = models.model_id
where own.reason is null
group by all
order by shown.name, min(scope != 'overall'), scope"""

_COMPOSITES = """
select name, own_composites.* from own_composites join shown using (model_id) order by name, version, category"""

_UNPLACED = """
select
    unranked_reason as reason, if(unranked_reason is null, axis_id, null) as axis,
    list_sort(list(distinct benchmark_id)) as benchmarks, count(*) as results, min(ranked_axes) as ranked_axes
from new
left join (
    select benchmark_id, array_to_string(list(axis_id order by cohort_size desc, axis_id)[:2], ', ') as ranked_axes
    from axes where cohort_size > 0 group by benchmark_id
) using (benchmark_id)
where rank is null
group by reason, axis
order by reason, ranked_axes, axis
limit 15"""

# Tools put different things before a model's name, so labels that end alike may be one model.
_LOOK_ALIKES = """
select list_sort(list(distinct model_id[5:])) as names
from own_scores
where linked_model_id is null
group by regexp_extract(replace(lower(model_label), '__', '/'), '[^/]*$'), step
having count(distinct model_id) = 2 and count(distinct settings['tool']) = 2
    and count(distinct (model_id, settings['tool'])) = 2 and bool_or(model_id in (select model_id from shown))
order by names
limit 3"""

_GUESTS = """
select name, axis_id, score from own_leaderboards join shown using (model_id)
where not is_private_benchmark and provenance_class in ('measured', 'community_reported')"""

_ADVICE = {
    "harness undisclosed": " Name the scaffold with --harness.",
    "version undisclosed": " Name the version, as in --benchmark terminal-bench@2.0.",
}


def ask(release: Release, names: Sequence[str]) -> Answer:
    """Of every import, if none is named."""
    known = release.column("select name from own_imports") if release.home else []
    for name in set(names) - set(known):
        raise WrongCall(f"no import is named {name!r}; `evalhouse imports` lists them")
    if not (names := names or known):
        raise WrongCall("nothing is imported; start with `evalhouse import PATH`")
    new = _NEW.format(names=", ".join(map(literal, names)), models=_MODELS)
    [size] = release.rows(new + _SIZE)
    places = release.relation(new + _PLACES).materialize()
    tables = {
        "series": release.relation(new + _SERIES).materialize(),
        "standings": release.relation(new + _STANDINGS).materialize(),
        "composites": release.relation(new + _COMPOSITES).materialize(),
    }
    results, models, files = (counted(size[f"{n}s"], n) for n in ("result", "model", "file"))
    return Answer(
        rows=places,
        title=f"Imported {results} of {models} from {files}, as {listed(names, 3)}.",
        summary=[
            *_on_series(tables["series"].to_dicts(), places.to_dicts()),
            *_on_places(places.to_dicts(), tables["standings"].to_dicts()),
        ],
        tables=tables,
        warnings=[*_on_unplaced(release.rows(new + _UNPLACED)), *_surprises(release, new)],
        notes=[*_on_reading(size), *_on_look_alikes(release.column(new + _LOOK_ALIKES))],
    )


def _on_series(steps: list[Row], places: list[Row]) -> Iterator[str]:
    """Each series' last step among those just imported, with any regression first."""
    new = {row["model_id"] for row in places}
    for series, grouped in groupby(steps, lambda row: row["series"]):
        rows = [*grouped]
        last = max((row["step"] for row in rows if row["model_id"] in new), default=None)
        parts = []
        for verdict in ("worse", "better", "too close to tell"):
            axes = [r["axis_name"] for r in rows if (r["step"], r["verdict"]) == (last, verdict)]
            if benchmarks := [*dict.fromkeys(axes)]:
                parts.append(f"{verdict} on {listed(benchmarks)}")
        if parts:
            yield f"{series}: against the step before, step {last} is {'; '.join(parts)}."


def _on_places(places: list[Row], standings: list[Row]) -> list[str]:
    """For the first few models: the rank overall, or else in a category, or else the best on a benchmark."""
    said = []
    for name, grouped in groupby(places, lambda row: row["name"]):
        ranked = [row for row in grouped if row["is_chosen"] and row["rank"]]
        if standing := next((row for row in standings if row["name"] == name), None):
            scope = "overall" if standing["scope"] == "overall" else f"in {standing['scope']}"
            said.append(
                f"{name} would rank {standing['rank']} {scope}, beside {standing['nearest'][0]}."
            )
        elif best := max(ranked, key=lambda row: row["percentile"], default=None):
            whose = "among your" if best["is_private_benchmark"] else "against the public"
            among = f"{best['rank']} {whose} {counted(best['cohort_size'], 'model')}"
            is_best = ", its best place" if len(ranked) > 1 else ""
            said.append(f"{name} ranks {among} on {best['axis_name']}{is_best}.")
    return said[:3] if said or not places else ["None of these results has a rank."]


def _on_unplaced(unplaced: list[Row]) -> Iterator[str]:
    for row in unplaced:
        results = counted(row["results"], "result")
        if reason := row["reason"]:
            kept = f"{results} on {listed(row['benchmarks'], 8)} ({reason})"
            yield f"Kept and not placed: {kept}.{_ADVICE.get(reason, '')}"
        else:
            others = f" Axes with one: {row['ranked_axes']}." if row["ranked_axes"] else ""
            yield f"{row['axis']} has no public cohort, so no rank for {results}.{others}"


def _on_reading(size: Row) -> Iterator[str]:
    if size["subjects"] > _MODELS:
        yield f"Only the first {_MODELS} models are shown; `sql 'from own_scores'` has them all."
    if size["metrics"]:
        yield f"Metrics taken: {listed(size['metrics'], 6)}."
    if size["assumed"]:
        axes = listed(size["assumed"], 4)
        yield f"An unstated version or tools flag was taken from the reference axis, giving {axes}."
    if size["unlogged"]:
        yield (
            f"No questions were found for {counted(size['unlogged'], 'result')}, so `compare` cannot"
            " pair them. lm-eval writes them with --log_samples, and lighteval with --save-details."
        )
    if size["joined"]:
        yield f"Joined: {listed(size['joined'])}."
    if size["linked"]:
        yield f"Taken as your runs of public models: {listed(size['linked'])}."


def _on_look_alikes(pairs: list[list[str]]) -> Iterator[str]:
    import shlex

    for names in pairs:
        joining = shlex.join(sorted(names, key=len, reverse=True))
        yield f"If {' and '.join(names)} are one model, import again with --join {joining}"


def _surprises(release: Release, new: str) -> list[str]:
    guests = release.database.execute(new + _GUESTS).fetchall()
    if len(guests) < 3:  # Too few for any of them to be predicted, so spare the fit.
        return []
    from evalhouse.answers import estimate

    return [str(surprise) for surprise in estimate.guest_surprises(release, guests)[:5]]
