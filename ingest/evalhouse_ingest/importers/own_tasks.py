"""A tool's task that no seed names. It is kept as a private benchmark of that name."""

import re
from collections.abc import Sequence
from dataclasses import replace

from evalhouse_ingest import files
from evalhouse_ingest.importers import metrics
from evalhouse_ingest.importers.outcomes import Outcome
from evalhouse_ingest.importers.results import OwnResult
from evalhouse_ingest.importers.runs import Run
from evalhouse_ingest.importers.tasks import Benchmark, Task

_SHARE = re.compile(r"acc|match|pass|resolved|correct|\bq?em\b|f1", re.IGNORECASE)
_LOWER_IS_BETTER = re.compile(
    rf"{metrics.NO_SHARE.pattern}|\b(?:wer|cer|ter|mse|mae|brier)", re.IGNORECASE
)


def as_private(name: str, run: Run, metric: str, outcomes: Sequence[Outcome]) -> Task:
    """Its scores are percentages if they are shares of right answers, and else stay as written."""
    scores = [outcome.score for outcome in outcomes if outcome.score is not None]
    is_lower_better = run.lower_is_better.get(metric, bool(_LOWER_IS_BETTER.search(metric)))
    is_share = (
        bool(run.is_fraction and (scores or _SHARE.search(metric) or run.harness))
        and not metrics.NO_SHARE.search(metric)
        and all(0 <= score <= 1 for score in (run.figures[metric].value, *scores))
    )
    benchmark_id = re.sub(r"\W+", "_", name.lower().replace("+", "_plus")).strip("_")
    benchmark = Benchmark(
        benchmark_id=benchmark_id or files.digest(name),
        name=name,
        category=None,
        unit="percent" if is_share else "score",
        lowest=None,
        highest=None,
        higher_is_better=not is_lower_better,
        scaffold_sensitive=False,
        note=None,
    )
    return Task(benchmark)


def described(result: OwnResult, task: Task) -> OwnResult:
    """With what a seed would otherwise say of its benchmark."""
    about = task.benchmark
    return replace(result, unit=about.unit, higher_is_better=about.higher_is_better)
