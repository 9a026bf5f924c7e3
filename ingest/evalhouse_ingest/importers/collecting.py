"""One path's results, completed by the caller's options, with what was left out and why."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import Any

from evalhouse_ingest import limits
from evalhouse_ingest.errors import Failure, Rejected, WrongCall
from evalhouse_ingest.importers import checkpoints, detecting, metrics, outcomes, own_tasks, results
from evalhouse_ingest.importers.outcomes import Outcome
from evalhouse_ingest.importers.results import OwnResult
from evalhouse_ingest.importers.runs import NoResults, NoScore, Run
from evalhouse_ingest.importers.tasks import Task, Tasks
from evalhouse_ingest.parse import cells
from evalhouse_ingest.parse.rows import UNDISCLOSED, LeftOut


@dataclass(frozen=True)
class Given:
    """What the caller supplies, where a file leaves it out."""

    model: str | None = None
    benchmark: str | None = None
    harness: str | None = None
    scale: str | None = None
    join: Mapping[str, str] = field(default_factory=dict)  # The own model that a label stands for.


@dataclass
class Collected:
    results: list[OwnResult] = field(default_factory=list)
    unknown_tasks: dict[str, None] = field(default_factory=dict)  # Left out, or else private.
    outcomes: int = 0
    left_out: Counter[str] = field(default_factory=Counter)
    remarks: dict[str, None] = field(default_factory=dict)
    refused: list[str] = field(default_factory=list)  # A folder's faulty files, with the cause.


def collect(path: Path, tasks: Tasks, given: Given) -> Collected:
    """A faulty file raises `Failure`, unless it is one of a folder's."""
    task = tasks.require(given.benchmark) if given.benchmark else None
    if given.benchmark and task:  # The caller vouches that it is the public test set.
        tasks.add({given.benchmark: task})
    found = _read_path(path, tasks, given)
    if (
        task
        and (found.results or found.unknown_tasks)
        and not any(result.benchmark_id == task.benchmark_id for result in found.results)
    ):
        if len(found.unknown_tasks) != 1:
            unknown = ", ".join([*found.unknown_tasks][:10]) or "none"
            raise WrongCall(
                f"{path}: --benchmark alone needs exactly one unknown task (here: {unknown});"
                " write --benchmark TASK=BENCHMARK"
            )
        tasks.add(dict.fromkeys(found.unknown_tasks, task))
        found = _read_path(path, tasks, given)
    if given.model:
        found.results = _supplied(found.results, "model_label", given.model, f"{path}: --model")
    if given.harness:
        needed = [
            r
            for r in found.results
            if (r.tools if r.unit else tasks.require(r.benchmark_id).benchmark.scaffold_sensitive)
        ]
        supplied = _supplied(needed, "harness", given.harness, f"{path}: --harness")
        by_result = dict(zip(needed, supplied, strict=True))
        found.results = [by_result.get(result, result) for result in found.results]
    if given.join:
        found.results = [_joined(result, given.join) for result in found.results]
    return found


def _joined(result: OwnResult, join: Mapping[str, str]) -> OwnResult:
    """By its whole name, or by its label at every checkpoint."""
    name, label = result.written_as
    if name not in join and label in join:
        return replace(result, joined_to=join[label] + name.removeprefix(label))
    return replace(result, joined_to=join.get(name))


def _supplied(found: list[OwnResult], column: str, value: str, option: str) -> list[OwnResult]:
    """An option fills the gaps. Where there are none, it replaces the only value."""
    stated = {getattr(result, column) or "" for result in found}
    if "" not in stated and len(stated) > 1:
        examples = " and ".join(map(repr, sorted(stated)[:2]))
        raise WrongCall(f"{option} would merge {len(stated)} different ones, such as {examples}")
    change: dict[str, Any] = {column: value}
    return [r if "" in stated and getattr(r, column) else replace(r, **change) for r in found]


def _read_path(path: Path, tasks: Tasks, given: Given) -> Collected:
    found = Collected()
    try:
        if path.is_file():
            found.results = _read_file(path, path, tasks, given, found)
        elif path.is_dir():
            _read_folder(path, tasks, given, found)
        else:
            raise Rejected("not a regular file" if path.exists() else "no such file or folder")
    except NoResults as cause:
        found.remarks[f"{path}: {cause}."] = None
    except Rejected as cause:
        raise Failure(f"{path}: {cause}") from None
    if not (found.results or found.remarks or found.refused or found.unknown_tasks):
        found.remarks[f"{path} holds no score."] = None
    return found


def _read_folder(folder: Path, tasks: Tasks, given: Given, found: Collected) -> None:
    for file in detecting.files_in(folder):
        try:
            found.results += _read_file(file, folder, tasks, given, found)
        except NoScore as cause:
            found.remarks[f"{file}: {cause}."] = None
        except NoResults:
            found.left_out["files without results"] += 1
        except (Rejected, OSError) as cause:
            found.refused.append(f"{file}: {cause}")
        limits.enforce(len(found.results), limits.TEXT_ROWS, "results in an import")
        limits.enforce(found.outcomes, outcomes.PER_IMPORT, "outcomes in an import")


def _read_file(
    file: Path, root: Path, tasks: Tasks, given: Given, found: Collected
) -> list[OwnResult]:
    tool, items = detecting.read(file, tasks, given.benchmark, given.scale)
    parts = [part.encode(errors="replace").decode() for part in file.absolute().parts]
    depth = len(file.relative_to(root).parts) or 1
    runs = [item for item in items if isinstance(item, Run)]
    has_one_model = len({run.model for run in runs}) == 1
    checkpoint = checkpoints.in_path(parts, depth) if has_one_model else None
    name, read = "/".join(parts[-depth:]), []
    for position, run in enumerate(runs, 1):
        task_name = run.task or given.benchmark
        task = tasks.find(task_name) if task_name else None
        if task_name and not task:
            found.unknown_tasks[task_name[: limits.NAME_LENGTH]] = None
            if not (run.outcomes and run.figures):
                continue
        with cells.at(run.place or f"task {cells.shown(task_name or '')}"):
            if not task_name:
                raise Rejected("no benchmark is named; give it with --benchmark")
            if metric := _metric(run, task, tasks):
                answers = _answers(run, metric, file, found)
                taken = task or own_tasks.as_private(task_name, run, metric, answers)
                run, taken = _completed(run, taken, tasks, given, checkpoint)
                result, remark = results.from_run(run, taken, metric, answers, tool, name, position)
                read.append(result if task else own_tasks.described(result, taken))
                found.remarks |= dict.fromkeys(filter(None, [remark]))
            elif run.figures:
                found.remarks[
                    f"{task_name} has none of the usual metrics, only {', '.join(run.figures):.200}."
                    " Name one in the metric column of the home's seeds/tasks.csv."
                ] = None
            else:
                found.left_out["empty scores"] += 1
    for item in items:
        if isinstance(item, LeftOut):
            found.left_out[item.reason] += item.count
        elif isinstance(item, str):
            found.remarks[item] = None
    return read


def _metric(run: Run, task: Task | None, tasks: Tasks) -> str | None:
    if task:
        return metrics.choose(run.figures, task.metrics, tasks.is_public(task))
    return metrics.choose(run.figures, (), is_public=False) or next(iter(run.figures))


def _answers(run: Run, metric: str, file: Path, found: Collected) -> list[Outcome]:
    """A fault among the questions costs a run its questions, and not its score."""
    try:
        answers = [*islice(run.outcomes(metric), outcomes.PER_RUN + 1)] if run.outcomes else []
        limits.enforce(len(answers), outcomes.PER_RUN, "outcomes in a run")
    except (Rejected, OSError) as cause:
        found.remarks[f"{file}: the questions of {run.task} were not imported: {cause}."] = None
        return []
    if answers and not run.doubt and all(answer.score is None for answer in answers):
        found.remarks[f"{file}: no question of {run.task} has a score under {metric}."] = None
    found.outcomes += len(answers)
    return answers


def _completed(
    run: Run, task: Task, tasks: Tasks, given: Given, checkpoint: str | None
) -> tuple[Run, Task]:
    if not (run.model or given.model):
        raise Rejected("no model is named; give it with --model")
    if run.is_fraction is None and given.scale:
        run = replace(run, is_fraction=given.scale == "fraction")
    named = tasks.require(given.benchmark) if given.benchmark else None
    lacks_version = (run.version or task.version or UNDISCLOSED) == UNDISCLOSED
    if named and named.version and named.benchmark_id == task.benchmark_id and lacks_version:
        run, task = replace(run, version=named.version), replace(task, sizes=named.sizes)
    # Served checkpoints often share one name, and only their folders tell them apart.
    if checkpoint and checkpoints.step_and_series(f"{run.model} {run.checkpoint}")[0] is None:
        run = replace(run, checkpoint="/".join(filter(None, (checkpoint, run.checkpoint))))
    return run, task
