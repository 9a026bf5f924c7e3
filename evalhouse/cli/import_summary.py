"""What `evalhouse import` prints: the metrics taken, the places, and each series of checkpoints."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from evalhouse.cli import output
from evalhouse.private import tables as store
from evalhouse.release import Release
from evalhouse.words import counted, listed

_ROWS, _MODELS, _STEPS, _SERIES = 40, 12, 5, 8

# `shown` is the models to print. Of a series, that is the last step alone.
_NEW = f"""
with new as (from own_scores where import_name in (select unnest($names))),
latest as (
    select model_id, min(name) as name, min((file, line)) as position
    from new join own_models using (model_id)
    group by model_id, new.series, new.step
    qualify new.series is null or new.step = max(new.step) over (partition by new.series)
),
shown as (from latest order by position, model_id limit {_MODELS})
"""


def show(release: Release, names: Sequence[str]) -> list[str]:
    """Print the tables, and return the notes that belong under them."""

    def rows(query: str) -> list[dict[str, Any]]:
        return release.rows(_NEW + query, {"names": list(names)})

    [size] = rows(
        """select count(*) as results, count(distinct model_id) as models,
            count(distinct (import_name, file)) as files,
            (select count(*) from new semi join shown using (model_id)) as shown
        from new"""
    )
    results, models, files = (counted(size[f"{n}s"], n) for n in ("result", "model", "file"))
    output.note(f"Imported {results} of {models} from {files}, as {listed(names, 3)}.")
    output.say("")
    output.table(
        rows(
            f"""select distinct task, benchmark_id as benchmark, metric, shots from new
            where metric != 'score' order by all limit {_ROWS}"""
        )
    )
    output.table(rows(_PLACES), {"percentile": 1})
    _show_series(rows(_SERIES_STEPS))
    output.table(rows(_STANDINGS), {"standing": 1})
    output.table(rows(_COMPOSITES), {"composite": 1})
    notes = [*_on_places(rows(_UNPLACED)), *(row["note"] for row in rows(_REMARKS))]
    notes += _surprises(release, [row["model_id"] for row in rows("from shown")])
    part = "Not every result is shown. " if min(size["shown"], _ROWS) < size["results"] else ""
    return [*notes, f"{part}Next: `evalhouse model NAME`, `top --own`, or `sql 'from own_scores'`."]


_PLACES = f"""
select
    if(model_id = lag(model_id) over in_order, '', name) as model,
    replace(replace(axis_id, ':original', ''), ':no-tools', '') as axis,
    score, stderr, percentile,
    case
        when unranked_reason is not null then 'not placed'
        when rank is null then 'no cohort'
        else format('{{}} among {{}}{{}}', rank, cohort_size, if(is_private_benchmark, ' own', ''))
    end as rank
from new join shown using (model_id)
window in_order as (order by position, model_id, axis_id, score_id)
order by position, model_id, axis_id, score_id
limit {_ROWS}"""

_SERIES_STEPS = f"""
select
    format('{{}} on {{}}{{}}', series, axis_id, if(configuration = '', '', ', ' || configuration)) as title,
    count(*) over by_series as steps,
    step, score, change, change_error as "95% error", exceeds_error as "beyond error",
    printf('%s (%.1f)', models.name, nearest_score) as "nearest public model"
from own_series
left join models on nearest_model_id = models.model_id
where (series, axis_id) in (select (series, axis_id) from new)
window by_series as (partition by series, axis_id, configuration)
qualify row_number() over (by_series order by step desc) <= if(steps <= 2 * {_STEPS}, steps, {_STEPS})
order by title, step"""

_STANDINGS = f"""
select
    shown.name as model, scope, own.standing,
    printf('%.0f to %.0f', own.standing_low, own.standing_high) as "90% interval", own.rank,
    array_to_string(
        list(models.name order by abs(public.standing - own.standing), models.name)[:2], ', '
    ) as "nearest public models"
from own_standings as own
join shown using (model_id)
join standings as public using (scope)
join models on public.model_id = models.model_id
where own.reason is null
group by all
order by model, min(scope != 'overall'), scope
limit {_ROWS}"""

_COMPOSITES = f"""
select name as model, version, category, composite, rank,
    format('{{}}/{{}}', benchmarks_present, benchmarks_canonical) as coverage
from own_composites join shown using (model_id)
order by model, version, category
limit {_ROWS}"""

_UNPLACED = """
select
    unranked_reason as reason, if(unranked_reason is null, axis_id, null) as axis,
    list_sort(list(distinct benchmark_id)) as benchmarks, count(*) as results,
    min((
        select array_to_string(list(axis_id order by cohort_size desc, axis_id)[:3], ', ')
        from axes where benchmark_id = new.benchmark_id and cohort_size > 0
    )) as ranked_axes
from new where rank is null
group by reason, axis
order by reason, ranked_axes, axis"""

_REMARKS = """
select 'An unstated version or tools flag was taken from the reference axis, giving '
    || array_to_string(list_sort(list(distinct axis_id))[:8], ', ')
    || if(count(distinct axis_id) > 8, ' and others.', '.') as note
from new
where took_defaults and unranked_reason is null and (
    (source_record ->> 'tools_stated') = 'false'
    or exists (from axes where benchmark_id = new.benchmark_id and benchmark_version != new.benchmark_version)
)
having count(*) > 0
union all
select 'Where a model has several runs on one axis, the latest of each configuration counts, and then'
    || ' the best. If they are different models, import each with its own --model.'
where exists (
    from own_scores semi join new using (model_id, axis_id) where unranked_reason is null and not is_chosen
)
union all
select 'Standings are estimated. They need two benchmark families in a category, or overall four in two'
    || ' categories. A composite needs half of its benchmarks, and at least two.'"""

_ADVICE = {
    "harness undisclosed": " Name the scaffold with --harness.",
    "version undisclosed": " Name the version, as in --benchmark terminal-bench@2.0.",
}


def _show_series(steps: list[dict[str, Any]]) -> None:
    series = [
        (key, [*rows])
        for key, rows in groupby(steps, lambda row: (row.pop("title"), row.pop("steps")))
    ]
    for (title, count), rows in series[:_SERIES]:
        part = f"the last {len(rows)} of {count} steps" if len(rows) < count else f"{count} steps"
        output.note(f"{title}: {part}")
        output.table(rows, {"score": 1, "change": 1, "95% error": 1})
    if len(series) > _SERIES or any(len(rows) < count for (_, count), rows in series):
        output.note("Every step is in own_series.")
        output.say("")


def _on_places(unplaced: list[dict[str, Any]]) -> Iterator[str]:
    for row in unplaced[:15]:
        results = counted(row["results"], "result")
        if reason := row["reason"]:
            kept = f"{results} on {listed(row['benchmarks'], 8)} ({reason})"
            yield f"Kept and not placed: {kept}.{_ADVICE.get(reason, '')}"
        else:
            others = f" Axes with one: {row['ranked_axes']}." if row["ranked_axes"] else ""
            yield f"{row['axis']} has no public cohort, so no rank for {results}.{others}"


def _surprises(release: Release, model_ids: list[str]) -> list[str]:
    guests = release.database.execute(f"{store.GUESTS} and model_id in ?", [model_ids]).fetchall()
    if len(guests) < 3:  # Too few for any of them to be predicted, so spare the fit.
        return []
    from evalhouse.answers import estimate

    named = [(model_id.removeprefix("own:"), axis_id, score) for model_id, axis_id, score in guests]
    return [str(surprise) for surprise in estimate.guest_surprises(release, named)[:5]]
