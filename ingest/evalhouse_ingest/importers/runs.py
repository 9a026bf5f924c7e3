"""What every importer yields: one model's run of one task, in the tool's own terms."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from evalhouse_ingest import limits
from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.importers.outcomes import Outcome
from evalhouse_ingest.parse import cells, spreadsheet
from evalhouse_ingest.parse.cells import Record

# How a model's answers were drawn, as the tools name it.
SAMPLING = (
    *("temperature", "top_p", "top_k", "do_sample", "max_tokens", "max_gen_toks", "max_new_tokens"),
    *("reasoning_tokens", "enable_thinking"),
)


class NoResults(Rejected):
    """A sound file that holds no results. In a folder, it is passed over."""


class NoScore(NoResults):
    """A tool's own file that gives no model a score. In a folder, it is named."""


class Figure(NamedTuple):
    value: float
    stderr: float | None = None


@dataclass(frozen=True, kw_only=True)
class Run:
    """Only these fields leave a file, so its keys, questions and hosts are never archived."""

    model: str | None
    task: str | None
    figures: Mapping[str, Figure] = field(default_factory=dict)  # By the metric's name.
    is_fraction: bool | None = True  # Whether 1 stands for 100%. None if the file does not say.
    lower_is_better: Mapping[str, bool] = field(default_factory=dict)  # By metric, if stated.
    checkpoint: str | None = None
    samples: int | None = None  # The questions that were run.
    available: int | None = None  # The questions that the tool had.
    subjects: int | None = None  # How many subtasks were averaged.
    limit: float | None = None
    doubt: str | None = None  # Why it is kept and not placed, such as "cancelled run".
    # Reads each question's outcome under one of `figures`. It is called only for the one taken.
    outcomes: Callable[[str], Iterable[Outcome]] | None = None
    # Beside the fields here, whatever else two runs can differ in, such as the temperature.
    settings: Mapping[str, str] = field(default_factory=dict)
    shots: int | None = None
    setting: str | None = None
    version: str | None = None
    tools: bool | None = None
    tools_stated: bool = False
    harness: str | None = None
    effort: str | None = None
    cost_usd: float | None = None
    provenance: str = "measured"
    source_url: str | None = None
    written_date: object = None  # As the tool wrote it. `day` reads it.
    evaluated_on: date | None = None
    is_printed: bool = False  # From the table that lm-eval or lighteval prints.
    line: int | None = None
    place: str | None = None  # Where it is in a table, for messages.


def number(value: object) -> float | None:
    """Tools write "N/A", NaN or null where they have no figure."""
    if isinstance(value, str) and re.fullmatch(r"-?\d{1,12}(\.\d{1,20})?", value):
        return float(value)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return float(value) if abs(value) <= limits.MAGNITUDE else None


def score(value: object) -> float | None:
    """One question's score, which tools also write as true or false."""
    return float(value) if isinstance(value, bool) else number(value)


def settings(record: Record, *names: str) -> dict[str, str]:
    """The named settings that are numbers, flags or short words, none of which can hold a secret."""
    found = {}
    for name in names:
        value = record.get(name)
        if isinstance(value, bool):
            found[name] = str(value).lower()
        elif (amount := number(value)) is not None:
            found[name] = f"{amount:.12g}"
        elif isinstance(value, str) and re.fullmatch(r"[A-Za-z][a-z-]{0,11}", value):
            found[name] = value.lower()
    return found


def count(value: object) -> int | None:
    """Tools write -1 for a count that they do not know."""
    found = number(value)
    return int(found) if found is not None and found >= 0 else None


def day(written: object) -> date | None:
    """From Unix seconds or milliseconds, or a date in any style that has one reading."""
    if seconds := re.fullmatch(r"(\d{10})(?:\d{3})?(?:\.\d*)?", str(written)):
        return date(1970, 1, 1) + timedelta(seconds=int(seconds[1]))
    row = {"date": str(written)}
    return cells.whole_day(row, "date") or spreadsheet.day(row, "date", set())


def date_in_name(path: Path) -> str | None:
    """lm-eval and lighteval call their file results_TIMESTAMP.json."""
    found = re.search(r"\d{4}-\d\d-\d\d(?=T\d\d)", path.name)
    return found[0] if found else None


def written_with(results: Path, folder: Path, start: str, suffix: str) -> Path | None:
    """The file START_TIMESTAMP that a tool wrote together with its results_TIMESTAMP.json."""
    stamp = re.search(r"\d{4}-\d\d-\d\dT[\d:-]+(?:\.\d+)?", results.name)
    path = folder / f"{start}_{stamp[0]}{suffix}" if stamp else None
    return path if path and path.parent == folder and path.is_file() else None


def figures(scores: Record) -> dict[str, Figure]:
    """From keys `METRIC` or `METRIC,FILTER`, each with its error under `METRIC_stderr`."""
    found = {}
    for key, value in scores.items():
        metric, comma, answer_filter = key.partition(",")
        if not metric.endswith("_stderr") and (score := number(value)) is not None:
            found[key] = Figure(score, number(scores.get(f"{metric}_stderr{comma}{answer_filter}")))
    return found


def total(counts: Sequence[int | None]) -> int | None:
    return sum(filter(None, counts)) if counts and None not in counts else None


def of_subjects(subtasks: Sequence[Run]) -> Callable[[str], Iterable[Outcome]]:
    """The outcomes of a group. Each subtask counts its questions from 0, so its name joins the id."""
    return lambda metric: (
        outcome._replace(question=f"{run.task}/{outcome.question}", subject=run.task)
        for run in subtasks
        if run.outcomes
        for outcome in run.outcomes(metric)
    )


def average(task: str, subtasks: Sequence[Run], by_size: bool = False) -> Run:
    """The mean of a task's subjects, for a tool that gives no total with a sound error."""
    sizes = [(run.samples if by_size else None) or 1 for run in subtasks]
    weights = [size / sum(sizes) for size in sizes]
    means = {}
    for metric in subtasks[0].figures:
        parts = [run.figures[metric] for run in subtasks if metric in run.figures]
        if len(parts) == len(subtasks):
            weighted = [*zip(weights, parts, strict=True)]
            errors = [weight * part.stderr for weight, part in weighted if part.stderr is not None]
            means[metric] = Figure(
                round(math.fsum(weight * part.value for weight, part in weighted), 15),
                math.hypot(*errors) if len(errors) == len(parts) else None,
            )
    return replace(
        subtasks[0],
        task=task,
        figures=means,
        samples=total([run.samples for run in subtasks]),
        available=total([run.available for run in subtasks]),
        subjects=len(subtasks),
        doubt=next((run.doubt for run in subtasks if run.doubt), None),
        outcomes=of_subjects(subtasks),
    )
