"""What a comparison could not do, and why."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from evalhouse.answers.finding import Model
from evalhouse.release import Release
from evalhouse.words import counted, listed

Row = dict[str, Any]
_SIDES = ("first", "second")

_RESULTS = """
select score_id, model_id, linked_model_id, scores.is_own, benchmark_id, benchmarks.name as benchmark, effort,
    thinking_budget, questions, unranked_reason
from all_scores() as scores
join all_benchmarks() as benchmarks using (benchmark_id)
where list_has_any($ids, [model_id, linked_model_id])
order by benchmark, score_id"""


def explained(
    release: Release, models: Sequence[Model], rows: Sequence[Row], has_own: bool
) -> list[str]:
    present = {row[f"{side}_name"] for row in rows for side in _SIDES}
    absent = [model for model in models if model.label not in present]
    lines = [*_on_paired_runs(rows)]
    if absent or has_own:
        results = release.rows(_RESULTS, {"ids": [model.model_id for model in models]})
        of = {
            model: [r for r in results if model.model_id in (r["model_id"], r["linked_model_id"])]
            for model in models
        }
        lines += _why_unpaired(of, rows)
        lines += [_why_absent(model, of[model]) for model in absent]
    return lines


def on_boards(release: Release, rows: Sequence[Row]) -> list[str]:
    """The boards whose source has moved on without us, so that their figures may be outdated."""
    behind = release.rows(
        """select axis_id, caveat from axis_freshness
        where state not in ('current', 'undated', 'stale', 'frozen')"""
    )
    names = {row["axis_id"]: row["axis_name"] for row in rows}
    by_caveat = defaultdict(list)
    for board in (board for board in behind if board["axis_id"] in names):
        by_caveat[board["caveat"]].append(names[board["axis_id"]])
    return [f"{listed(sorted(boards), 3)}: {caveat}" for caveat, boards in by_caveat.items()]


def _on_paired_runs(rows: Sequence[Row]) -> Iterator[str]:
    for row in (row for row in rows if row["questions"]):
        if row["questions"] < max(row["first_questions"], row["second_questions"]):
            yield (
                f"{row['axis_name']} is paired on the {counted(row['questions'], 'question')} that both"
                f" runs scored, of {row['first_questions']:,} and {row['second_questions']:,}."
            )
        if not row["exceeds_error"] and row["paired_low"] * row["paired_high"] > 0:
            yield (
                f"The interval on {row['axis_name']} leaves out zero, but the verdict rests on the"
                f" stricter test, corrected for the number of benchmarks: p = {row['corrected_p']:.2g}."
            )


def _why_unpaired(of: dict[Model, list[Row]], rows: Sequence[Row]) -> Iterator[str]:
    """For each benchmark that you ran, that two of the models have, and on which none were paired."""
    paired = {row["benchmark_id"] for row in rows if row["questions"]}
    shown = {row["benchmark_id"] for row in rows}
    runs: dict[tuple[str, str], dict[Model, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for model, results in of.items():
        for result in results:
            runs[result["benchmark_id"], result["benchmark"]][model].append(result)
    reasons = defaultdict(list)
    for (benchmark_id, benchmark), by_model in runs.items():
        own = [run for results in by_model.values() for run in results if run["is_own"]]
        if not own or len(by_model) < 2 or benchmark_id in paired:
            continue
        if sum(any(run["is_own"] for run in results) for results in by_model.values()) < 2:
            reason = "public results come without their questions"
        elif all(run["questions"] for run in own):
            reason = "the runs have no question of the same id and content, on the same version"
        else:
            reason = (
                "a run was imported without its questions; importing the tool's own logs adds them"
            )
        if benchmark_id in shown:
            reasons[f"Compared by score alone, as {reason}"].append(benchmark)
        else:
            unplaced = sorted({run["unranked_reason"] for run in own} - {None})
            cause = f"a run is unplaced ({listed(unplaced, 2)})" if unplaced else ""
            cause = cause or "the versions, harnesses or tools differ"
            reasons[f"Not compared, as {cause}, and {reason}"].append(benchmark)
    for reason, benchmarks in reasons.items():
        yield f"{reason}: {listed(benchmarks)}."


def _why_absent(model: Model, results: Sequence[Row]) -> str:
    ranked = [run for run in results if run["unranked_reason"] is None]
    asked = {"effort": model.effort, "thinking_budget": model.thinking_budget}
    wanted = [run for run in ranked if all(v in (None, run[k]) for k, v in asked.items())]
    if benchmarks := [*dict.fromkeys(run["benchmark"] for run in wanted)]:
        return (
            f"{model.label} is ranked on {counted(len(benchmarks), 'benchmark')}, and shares none on"
            f" the same version and harness: {listed(benchmarks, 3)}."
        )
    if ranked:
        efforts = ", ".join(sorted({run["effort"] or "not stated" for run in ranked}))
        return f"{model.label} has no ranked run. The efforts of {model.name} are: {efforts}."
    return f"{model.name} has no ranked benchmark result."
