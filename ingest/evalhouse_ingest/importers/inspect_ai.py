"""Inspect: one log, which is one model on one task."""

import re
from collections.abc import Iterator
from pathlib import Path

from evalhouse_ingest.importers import inspect_samples, runs
from evalhouse_ingest.importers.runs import Figure, NoScore, Run
from evalhouse_ingest.importers.tasks import Tasks
from evalhouse_ingest.parse import cells
from evalhouse_ingest.parse.cells import Record

TOOL = "inspect"
_SOLVERS_WITH_TOOLS = {"use_tools", "basic_agent", "react"}
_ERRORS = ("stderr", "bootstrap_stderr", "bootstrap_std")
_LIMITS = ("time_limit", "working_limit", "message_limit", "token_limit", "cost_limit")
# A task's arguments that are secret, or differ between the checkpoints of one experiment.
_NO_SETTING = re.compile(
    r"key|token$|secret|pass|seed|step$|checkpoint|fewshot|\W|.{40}", re.IGNORECASE
)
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
    is_given_tools = any(cells.section(step, "params").get("tools") for step in steps)
    has_tools = is_given_tools or bool(solvers & _SOLVERS_WITH_TOOLS)
    task = _task(about, dataset, arguments)
    chosen = dataset.get("sample_ids")  # Unlike `samples`, these follow the limit.
    model, figures = cells.text(about, "model"), _figures(scores, config)
    yield Run(
        model=model,
        task=task,
        figures={metric: figure for metric, (figure, _) in figures.items()},
        outcomes=lambda metric: inspect_samples.read(
            path, model, figures[metric][1], figures[metric][0].value
        ),
        settings=_settings(document, about, solvers),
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
    if task == "hle":
        is_verified = arguments.get("only_hle_verified_gold") or dataset.get("samples") == 668
        task += "_verified" * bool(is_verified) + "_rolling" * bool(arguments.get("rolling"))
        return task + "_text_only" * (arguments.get("include_multi_modal") is False)
    language = cells.text(arguments, "language") or "en"
    return task if language.lower().startswith("en") else f"{task} in {language}"


def _settings(document: Record, about: Record, solvers: set[str]) -> dict[str, str]:
    planned = cells.section(cells.section(document, "plan"), "config")
    sampling = {**cells.section(about, "model_generate_config"), **planned}
    arguments = cells.section(about, "task_args")
    plain = (
        n for n, v in arguments.items() if isinstance(v, int | float) and not _NO_SETTING.search(n)
    )
    return (
        runs.settings(arguments, *plain)
        | runs.settings(sampling, *runs.SAMPLING)
        | runs.settings(cells.section(about, "config"), *_LIMITS)
        | runs.settings(about, "task_version")
        | ({"solver": ", ".join(sorted(solvers))[:200]} if solvers else {})
    )


def _figures(scores: list[Record], config: Record) -> dict[str, tuple[Figure, Record]]:
    """Each metric's figure, and the first score that has it. The best of several epochs is no mean."""
    reducers = config.get("epochs_reducer")
    usual = reducers[0] if isinstance(reducers, list) and reducers else "mean"
    found: dict[str, tuple[Figure, Record]] = {}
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
                found.setdefault(name, (Figure(value, stderr), score))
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
