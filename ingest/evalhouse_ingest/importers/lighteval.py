"""lighteval: the results file of one model on several tasks."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from evalhouse_ingest.importers import checkpoints, lighteval_details, runs
from evalhouse_ingest.importers.runs import Run
from evalhouse_ingest.importers.tasks import Tasks
from evalhouse_ingest.parse import cells
from evalhouse_ingest.parse.cells import Record

TOOL = "lighteval"
_MMLU_SUBJECT = "hendrycksTest-"


def recognises(document: Record) -> bool:
    return "config_general" in document and "results" in document


def read(document: Record, path: Path, tasks: Tasks) -> Iterator[Run]:
    general, results = cells.section(document, "config_general"), cells.section(document, "results")
    settings, model = (
        cells.section(document, "config_tasks"),
        cells.section(general, "model_config"),
    )
    subjects: dict[tuple[str, int | None], list[Run]] = defaultdict(list)
    for key in results:
        task, shots = _task_and_shots(key)
        if key == "all" or task.endswith(":_average"):
            continue
        sizes = cells.section(settings, key) or cells.section(settings, key.rpartition("|")[0])
        is_averaged = key.replace(task, f"{task.partition(':')[0]}:_average") in results
        run = Run(
            model=cells.text(general, "model_name") or cells.text(model, "model_name"),
            checkpoint=checkpoints.in_arguments(model),
            task=task,
            figures=runs.figures(cells.section(results, key)),
            outcomes=partial(lighteval_details.read, path, key),
            settings=runs.settings(cells.section(model, "generation_parameters"), *runs.SAMPLING),
            samples=runs.count(sizes.get("effective_num_docs")),
            available=runs.count(sizes.get("original_num_docs")),
            limit=runs.number(general.get("max_samples")),
            shots=shots,
            tools=False,
            tools_stated=True,
            written_date=runs.date_in_name(path),
        )
        is_subject = is_averaged or task.startswith(_MMLU_SUBJECT)
        if is_subject:
            subjects[task.partition(":" if is_averaged else "-")[0], shots].append(run)
        if not is_subject or tasks.find(task):
            yield run
    # lighteval's own average gives the mean of the errors, which is not the error of the mean.
    for (task, _), subtasks in subjects.items():
        yield runs.average(task, subtasks)


def _task_and_shots(key: str) -> tuple[str, int | None]:
    """A key is `suite|task|shots`. Newer versions leave out the suite."""
    *names, last = key.split("|")
    if names and last.isdecimal() and len(last) < 5:
        return names[-1], int(last)
    return last, None
