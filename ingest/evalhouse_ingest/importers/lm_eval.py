"""lm-evaluation-harness, 0.3 and 0.4: the results file of one model on several tasks."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from evalhouse_ingest.importers import checkpoints, lm_eval_samples, outcomes, runs
from evalhouse_ingest.importers.runs import Figure, Run
from evalhouse_ingest.importers.tasks import Tasks
from evalhouse_ingest.parse import cells
from evalhouse_ingest.parse.cells import Record

TOOL = "lm-eval"
_NOT_METRICS = {
    *("alias", "name", "samples", "sample_len"),
    # Evalchemy's. Its error is that between repeats of the same questions, so it is far too small.
    *("num_total", "num_solved", "solved_avg", "num_repeat", "accuracy_std_err"),
}
_MODEL_ARGUMENTS = ("peft", "delta", "pretrained", "model", "path", "engine")
_MMLU_SUBJECT = "hendrycksTest-"


def recognises(document: Record) -> bool:
    has_settings = {"config", "configs", "versions", "n-shot"} & document.keys()
    return isinstance(document.get("results"), dict) and bool(has_settings)


def read(document: Record, path: Path, tasks: Tasks) -> Iterator[Run]:
    results = cells.section(document, "results")
    groups = {
        group: [*map(str, cells.sequence(members, f"the subtasks of {group!r}"))]
        for group, members in cells.section(document, "group_subtasks").items()
    }
    scored = {
        task: _run(document, path, task, _leaves(task, groups))
        for task in results
        if _figures(results, task)
    }
    for group in (group for group in scored if groups.get(group)):
        if subtasks := [scored[leaf] for leaf in _leaves(group, groups) if leaf in scored]:
            scored[group] = replace(scored[group], outcomes=runs.of_subjects(subtasks))
    # Some versions give a group no score, and 0.3 has no groups.
    for group in (group for group in groups if group not in scored and tasks.find(group)):
        leaves = _leaves(group, groups)
        if leaves and all(leaf in scored for leaf in leaves):
            scored[group] = runs.average(group, [scored[leaf] for leaf in leaves], by_size=True)
    if subjects := [scored.pop(task) for task in [*scored] if task.startswith(_MMLU_SUBJECT)]:
        scored["hendrycksTest"] = runs.average("hendrycksTest", subjects)

    # A group's score stands for its subtasks, unless one of them is a benchmark itself.
    covered = {task for group in groups if group in scored for task in groups[group]}
    if not groups and document.get("groups"):  # Before 0.4.2, only its indent marks a subtask.
        aliases = {task: str(cells.section(results, task).get("alias")) for task in results}
        covered = {task for task, alias in aliases.items() if alias.lstrip().startswith("- ")}
    yield from (run for task, run in scored.items() if task not in covered or tasks.find(task))


def _run(document: Record, path: Path, task: str, leaves: list[str]) -> Run:
    config, counts, shots = (cells.section(document, k) for k in ("config", "n-samples", "n-shot"))
    arguments = _model_arguments(config)
    # `config.model` is only the backend, even when it says "gpt2".
    names = (cells.text(arguments, key) for key in _MODEL_ARGUMENTS)
    sizes = [cells.section(counts, leaf) for leaf in leaves]
    results, first = cells.section(document, "results"), min(leaves, default=task)
    figures = _figures(results, task)
    about = cells.section(cells.section(document, "configs"), first)
    filters = [*dict.fromkeys(figure.partition(",")[2] for figure in figures)]
    better = cells.section(cells.section(document, "higher_is_better"), task)
    if "group_subtasks" not in document and task in cells.section(document, "groups"):
        # Before 0.4.2, a group's error counted the spread between subtasks, and is far too large.
        figures = {metric: Figure(figure.value) for metric, figure in figures.items()}
    return Run(
        model=cells.text(document, "model_name") or next(filter(None, names), None),
        checkpoint=checkpoints.in_arguments(arguments),
        task=task,
        figures=figures,
        lower_is_better={
            figure: not better[metric]
            for figure in figures
            if better.get(metric := figure.partition(",")[0]) is not None
        },
        outcomes=partial(lm_eval_samples.read, path, task, filters),
        settings=_settings(document, about, arguments),
        samples=runs.total([runs.count(size.get("effective")) for size in sizes])
        or runs.count(cells.section(results, task).get("num_total")),
        available=runs.total([runs.count(size.get("original")) for size in sizes]),
        limit=runs.number(config.get("limit")),
        shots=runs.count(shots.get(first, config.get("num_fewshot"))),
        tools=False,
        tools_stated=True,
        written_date=document.get("date") or runs.date_in_name(path),
    )


def _settings(document: Record, task: Record, arguments: Record) -> dict[str, str]:
    found = runs.settings(cells.section(task, "generation_kwargs"), *runs.SAMPLING)
    found |= runs.settings(arguments, "enable_thinking")
    if "chat_template" in document:
        found["chat_template"] = str(document["chat_template"] is not None).lower()
    if instruction := document.get("system_instruction"):
        found["system_prompt"] = outcomes.content_hash(instruction)
    versions = {"task_version": cells.section(task, "metadata").get("version")}
    return found | runs.settings(versions, "task_version")


def _figures(results: Record, task: str) -> dict[str, Figure]:
    scores = cells.section(results, task)
    return runs.figures({key: value for key, value in scores.items() if key not in _NOT_METRICS})


def _leaves(task: str, groups: dict[str, list[str]]) -> list[str]:
    """The tasks that hold a group's questions."""
    found, waiting = {task}, [task]
    while waiting:
        members = set(groups.get(waiting.pop(), ())) - found
        found |= members
        waiting += members
    return sorted(member for member in found if not groups.get(member))


def _model_arguments(config: Record) -> Record:
    arguments = config.get("model_args")
    if isinstance(arguments, dict):
        return arguments
    pairs = (pair.partition("=") for pair in str(arguments).split(","))
    return {name.strip(): value for name, _, value in pairs}
