"""Inspect: the header of one log, which is one model on one task."""

from collections.abc import Iterator
from pathlib import Path

from evalhouse_ingest.importers import runs
from evalhouse_ingest.importers.runs import Figure, NoScore, Run
from evalhouse_ingest.importers.tasks import Tasks
from evalhouse_ingest.parse import cells
from evalhouse_ingest.parse.cells import Record

TOOL = "inspect"
_SOLVERS_WITH_TOOLS = {"use_tools", "basic_agent", "react"}
_ERRORS = ("stderr", "bootstrap_stderr", "bootstrap_std")
_SHOTS_BY_TASK = {"mmlu_0_shot": 0, "mmlu_5_shot": 5}


def recognises(document: Record) -> bool:
    return isinstance(document.get("eval"), dict) and "task" in document["eval"]


def read(document: Record, path: Path, tasks: Tasks) -> Iterator[Run]:
    about, results = cells.section(document, "eval"), cells.section(document, "results")
    config, dataset = cells.section(about, "config"), cells.section(about, "dataset")
    arguments = cells.section(about, "task_args")
    status = cells.text(document, "status") or "started"
    scores = [
        cells.mapping(s, "a score") for s in cells.sequence(results.get("scores", []), "scores")
    ]
    if "metrics" in results:  # The first format had one scorer.
        scores.append(results)
    if not scores:
        raise NoScore(f"this Inspect run has no score; its status is {cells.shown(status)}")
    steps = cells.sequence(cells.section(document, "plan").get("steps", []), "the plan's steps")
    solvers = {str(cells.mapping(step, "a step").get("solver")).split("/")[-1] for step in steps}
    has_tools = bool(solvers & _SOLVERS_WITH_TOOLS)
    task = _task(about, dataset, arguments)
    chosen = dataset.get("sample_ids")  # Unlike `samples`, these follow the limit.
    yield Run(
        model=cells.text(about, "model"),
        task=task,
        figures=_figures(scores, config),
        samples=len(chosen) if isinstance(chosen, list) else _samples_run(results, config),
        available=runs.count(dataset.get("samples")),
        limit=runs.number(config.get("limit")),
        doubt=_unfinished(status, document, results, scores[0]),
        shots=runs.count(arguments.get("fewshot", _SHOTS_BY_TASK.get(task))),
        tools=has_tools or None,
        tools_stated=has_tools,
        effort=cells.text(cells.section(about, "model_generate_config"), "reasoning_effort"),
        written_date=about.get("created"),
    )


def _task(about: Record, dataset: Record, arguments: Record) -> str:
    task = cells.name(about, "task").split("/")[-1]
    if task == "swe_bench":  # One task for every edition, which its dataset names.
        return (cells.text(dataset, "name") or task).split("/")[-1]
    if task == "hle" and arguments.get("include_multi_modal") is False:
        return "hle_text_only"
    language = cells.text(arguments, "language") or "en"
    return task if language.lower().startswith("en") else f"{task} in {language}"


def _figures(scores: list[Record], config: Record) -> dict[str, Figure]:
    """The first scorer's figure stands for each metric. The best of several epochs is no mean."""
    reducers = config.get("epochs_reducer")
    usual = reducers[0] if isinstance(reducers, list) and reducers else "mean"
    found: dict[str, Figure] = {}
    for score in scores:
        reducer = score.get("reducer") or usual
        is_mean = reducer in ("mean", "pass_at_1") or config.get("epochs", 1) == 1
        metrics = cells.section(score, "metrics")
        values = {
            k.split("/")[-1]: runs.number(cells.section(metrics, k).get("value")) for k in metrics
        }
        for metric, value in values.items():
            if value is not None and not metric.endswith((*_ERRORS, "std", "var")):
                name = metric if is_mean else f"{metric} by {reducer}"
                errors = (f"{metric.removesuffix('_acc')}_stderr", *_ERRORS)
                stderr = next((values[error] for error in errors if error in values), None)
                found.setdefault(name, Figure(value, stderr))
    return found


def _samples_run(results: Record, config: Record) -> int | None:
    trials = runs.count(results.get("total_samples"))
    return trials and trials // (runs.count(config.get("epochs")) or 1)


def _unfinished(status: str, document: Record, results: Record, score: Record) -> str | None:
    if status != "success":
        return "cancelled run" if status == "cancelled" else "unfinished run"
    if document.get("invalidated"):
        return "invalidated run"
    done, asked = (runs.count(results.get(key)) for key in ("completed_samples", "total_samples"))
    if done is not None and asked and done < asked:
        return f"partial run: {done:,} of {asked:,} samples completed"
    if unscored := runs.count(score.get("unscored_samples")):  # They are left out of the mean.
        return f"partial run: {unscored:,} samples have no score"
    return None
