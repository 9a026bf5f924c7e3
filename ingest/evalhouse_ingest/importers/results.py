"""A user's result as it is archived: one figure on one benchmark, and the settings that we name."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from evalhouse_ingest import files, limits
from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.importers import outcomes, redacting, wholeness
from evalhouse_ingest.importers.outcomes import Outcome
from evalhouse_ingest.importers.runs import Run
from evalhouse_ingest.importers.tasks import Task, key

# It opens every archived import. An older archive holds the user's CSV file as it was.
MARK = b'{"evalhouse_import":1,'


@dataclass(frozen=True, kw_only=True)
class OwnResult:
    tool: str
    file: str
    line: int
    model_label: str
    checkpoint: str | None = None
    benchmark_id: str
    benchmark_version: str | None = None
    tools: bool | None = None
    tools_stated: bool = False
    harness: str | None = None
    task: str | None = None
    metric: str | None = None
    score: float
    stderr: float | None = None
    samples: int | None = None
    shots: int | None = None
    setting: str | None = None
    effort: str | None = None
    cost_usd: float | None = None
    provenance: str = "measured"
    source_url: str | None = None
    evaluated_on: date | None = None
    unranked_reason: str | None = None
    joined_to: str | None = None  # The own model that the caller said it is.
    # Only for a task that no seed names, which is a private benchmark in these terms.
    unit: str | None = None
    higher_is_better: bool | None = None
    # Null in an import that was made before questions were read.
    settings: Mapping[str, str] | None = field(default=None, hash=False)
    questions: int | None = None  # Those with a score in `answers`.
    answers: bytes | None = field(default=None, repr=False)  # As `outcomes.document` writes them.

    @property
    def written_as(self) -> tuple[str, str]:
        """Its label with its checkpoint, and its label alone."""
        return "@".join(filter(None, (self.model_label, self.checkpoint))), self.model_label


def document(results: Iterable[OwnResult]) -> bytes:
    """A result's answers are archived as a file of their own, which it names by its hash."""
    rows = [
        {
            k: files.sha256(v) if k == "answers" else v
            for k, v in vars(result).items()
            if v is not None
        }
        for result in results
    ]
    return MARK + b'"results":' + json.dumps(rows, default=str).encode() + b"}"


def files_of(results: Sequence[OwnResult]) -> tuple[bytes, ...]:
    """All that an import archives."""
    return (document(results), *dict.fromkeys(each.answers for each in results if each.answers))


def from_run(
    run: Run,
    task: Task,
    metric: str,
    answers: Sequence[Outcome],
    tool: str,
    file: str,
    position: int,
) -> tuple[OwnResult, str | None]:
    """The result, and a remark if its answers do not amount to its score."""
    value, stderr = run.figures[metric]
    if task.is_percent and run.is_fraction is None:
        raise Rejected(f"the scale of {run.task} is not stated; give --scale fraction or percent")
    factor = 100 if task.is_percent and run.is_fraction else 1
    rebuilt, remark = outcomes.rebuild(answers), None
    if rebuilt and not rebuilt.gives(value):
        remark = (
            f"{file} reports {value * factor:.4g} on {run.task}, but its {rebuilt.questions:,} logged"
            f" questions give {rebuilt.mean * factor:.4g}. The reported score is kept."
        )
    elif rebuilt and stderr is None:
        stderr = rebuilt.stderr
    is_variant = key(run.task or "") not in map(key, ("", task.benchmark_id, task.benchmark.name))
    settings = (run.task if is_variant else None, run.setting)
    result = OwnResult(
        tool=tool,
        file=file,
        line=run.line or position,
        model_label=redacting.without_credentials(run.model or ""),
        checkpoint=run.checkpoint,
        benchmark_id=task.benchmark_id,
        benchmark_version=run.version or task.version,
        tools=run.tools,
        tools_stated=run.tools_stated,
        harness=run.harness,
        task=run.task,
        metric=metric,
        score=_scaled(value, factor),
        stderr=None if stderr is None else _scaled(stderr, factor),
        samples=run.samples,
        shots=run.shots,
        setting=" ".join(dict.fromkeys(filter(None, settings))) or None,
        effort=run.effort,
        cost_usd=run.cost_usd,
        provenance=run.provenance,
        source_url=run.source_url and redacting.without_credentials(run.source_url),
        evaluated_on=run.evaluated_on,
        unranked_reason=wholeness.shortfall(run, task, run.figures[metric]),
        settings=run.settings,
        questions=rebuilt.questions if rebuilt else None,
        answers=outcomes.document(answers, factor) if rebuilt else None,
    )
    _check(result, task)
    return result, remark


def _scaled(value: float, factor: int) -> float:
    """In decimals, so that 0.571 as a percentage equals 57.1."""
    return float(Decimal(repr(value)) * factor)


def _check(result: OwnResult, task: Task) -> None:
    low = float("-inf") if task.benchmark.lowest is None else task.benchmark.lowest
    high = float("inf") if task.benchmark.highest is None else task.benchmark.highest
    if not low <= result.score <= high:
        raise Rejected(
            f"a score of {result.score:g} {task.benchmark.unit} on {task.benchmark_id} is outside"
            f" the range {low:g} to {high:g}"
        )
    if min(result.stderr or 0, result.cost_usd or 0) < 0:
        raise Rejected("an error or a cost is negative")
    for column, value in [*vars(result).items(), *(result.settings or {}).items()]:
        if isinstance(value, str):
            longest = 2_000 if column in ("file", "source_url") else limits.NAME_LENGTH
            limits.enforce(len(value), longest, f"characters in the {column.replace('_', ' ')}")
            if "\0" in value or value.encode(errors="replace").decode() != value:
                raise Rejected(f"the {column.replace('_', ' ')} {value!r:.80} is not valid text")
