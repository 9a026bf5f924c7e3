"""Every Eval Ever: one model's record, with a result for each evaluation and metric."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from evalhouse_ingest.importers import conditions, runs
from evalhouse_ingest.importers.conditions import Cells
from evalhouse_ingest.importers.runs import Figure, Run
from evalhouse_ingest.importers.tasks import Task, Tasks, key
from evalhouse_ingest.parse import cells, spreadsheet
from evalhouse_ingest.parse.cells import Record

TOOL = "every-eval-ever"
_IS_FRACTION: dict[object, bool] = {1: True, 100: False, "proportion": True, "percent": False}
# Details are free text, and these are the keys under which converters put each setting.
_DETAILS = {
    "harness": ("agent_scaffold", "scaffold", "agent_framework", "agent_name", "agent"),
    "effort": ("inference_effort", "reasoning_effort"),
    "shots": ("num_fewshot",),
}
_WHOLE_SET = ("", "all", "default", "main", "test", "full", "none")


def recognises(document: Record) -> bool:
    return "evaluation_results" in document and "model_info" in document


def read(document: Record, path: Path, tasks: Tasks) -> Iterator[Run]:
    same_run: dict[str, list[Run]] = defaultdict(list)
    for result in cells.sequence(document["evaluation_results"], "'evaluation_results'"):
        run = _run(document, cells.mapping(result, "a result"), tasks)
        same_run[repr(replace(run, figures={}, written_date=None))].append(run)
    for alike in same_run.values():
        yield from _merged(alike)


def _merged(alike: list[Run]) -> Iterator[Run]:
    """A run's metrics together. A converter can drop what told two figures apart, such as pass@4."""
    by_name: dict[str, dict[Figure, None]] = defaultdict(dict)
    for run in alike:
        for name, figure in run.figures.items():
            by_name[name][figure] = None
    if repeated := {name: figures for name, figures in by_name.items() if len(figures) > 1}:
        name, figures = next(iter(repeated.items()))
        doubt = f"{len(figures)} figures have the one name {conditions.quoted(name)}"
        yield from (replace(alike[0], figures={"score": each}, doubt=doubt) for each in figures)
    else:
        yield replace(alike[0], figures={name: next(iter(one)) for name, one in by_name.items()})


def _run(document: Record, result: Record, tasks: Tasks) -> Run:
    metric, details = cells.section(result, "metric_config"), cells.section(result, "score_details")
    uncertainty, source = (
        cells.section(details, "uncertainty"),
        cells.section(document, "source_metadata"),
    )
    name, metric_name = _task_and_metric(document, result, metric)
    name, stated = _stated(document, result, name, tasks)
    score = runs.number(details.get("score"))
    stderr = runs.number(cells.section(uncertainty, "standard_error").get("value"))
    scale = cells.text(metric, "metric_unit")
    is_claim = (source.get("source_type"), source.get("evaluator_relationship")) == (
        "documentation",
        "first_party",
    )
    return Run(
        model=cells.text(cells.section(document, "model_info"), "id"),
        task=name,
        figures={} if score is None else {metric_name: Figure(score, stderr)},
        is_fraction=_IS_FRACTION.get(scale, _IS_FRACTION.get(runs.number(metric.get("max_score")))),
        samples=runs.count(uncertainty.get("num_samples")) or _helm_count(details),
        doubt=stated.get("doubt"),
        shots=runs.count(stated.get("shots")),
        setting=stated.get("setting"),
        version=stated.get("benchmark_version"),
        tools=spreadsheet.flag(stated, "tools"),
        tools_stated="tools" in stated,
        harness=stated.get("harness"),
        effort=stated.get("effort"),
        provenance="vendor_claimed" if is_claim else stated.get("provenance", "measured"),
        written_date=result.get("evaluation_timestamp") or document.get("evaluation_timestamp"),
    )


def _stated(document: Record, result: Record, name: str, tasks: Tasks) -> tuple[str, Cells]:
    """The task's name, and the settings that the record gives or that the name ends in."""
    generation = cells.section(result, "generation_config")
    details = {
        **cells.section(cells.section(document, "model_info"), "additional_details"),
        **cells.section(generation, "additional_details"),
    }
    listed = details.get("subset") or []
    subset = " ".join(map(str, listed)) if isinstance(listed, list) else str(listed)
    whole_name = next(
        (n for n in (subset, f"{name} {subset}") if subset and tasks.exactly(n)), None
    )
    named = conditions.split_name(whole_name or name, tasks)
    if not named:
        return name, {}
    stated = conditions.of_setting(named.after, named.task, tasks)
    stated |= {"setting": named.after} if named.after else {}
    if not whole_name and key(subset) not in (*_WHOLE_SET, key(name)):
        stated |= conditions.of_setting(subset, named.task, tasks)
    for column, keys in _DETAILS.items():
        values = (details[k] for k in keys if isinstance(details.get(k), str | int))
        if value := str(next(values, "")):
            stated[column] = value
    stated |= _of_tools(cells.section(generation, "generation_args"), named.task)
    return named.name, conditions.settled(stated, named.task)


def _of_tools(arguments: Record, task: Task) -> Cells:
    offered = cells.section(arguments, "agentic_eval_config").get("available_tools")
    return {"tools": "true"} if offered and not task.benchmark.scaffold_sensitive else {}


def _task_and_metric(document: Record, result: Record, metric: Record) -> tuple[str, str]:
    """The name is free text. Records made from lm-eval's and Inspect's files have set forms."""
    name = cells.name(result, "evaluation_name")
    if cells.section(document, "eval_library").get("name") == "lm_eval":
        task, _, answer_filter = name.partition("/")
        described = cells.text(metric, "evaluation_description") or "score"
        return task, f"{described.split()[0]},{answer_filter or 'none'}"
    if name == "BBH" and str(document.get("evaluation_id")).startswith("hfopenllm"):
        name = "leaderboard_bbh"  # The Open LLM Leaderboard runs 24 of its 27 tasks.
    if from_inspect := re.fullmatch(r"(\w+) on (\S+) for scorer \S+", name):
        return from_inspect[2].split("/")[-1], from_inspect[1]
    tries = runs.count(cells.section(metric, "metric_parameters").get("k"))
    if tries and "pass" in f"{metric.get('metric_id')} {metric.get('metric_kind')}".lower():
        return name, f"pass@{tries}"
    return name, cells.text(metric, "metric_name") or cells.text(metric, "metric_id") or "score"


def _helm_count(details: Record) -> int | None:
    """HELM often runs a sample of a test set, and says so only among its details."""
    for name, value in cells.section(details, "details").items():
        if name.endswith("# eval") and (summed := re.search(r"sum=(\d{1,9})", str(value))):
            return int(summed[1])
    return None
