"""lighteval: each question's outcome, from the details that `--save-details` writes."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from evalhouse_ingest import limits
from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.importers import outcomes, runs
from evalhouse_ingest.importers.outcomes import Outcome
from evalhouse_ingest.parse import cells
from evalhouse_ingest.parse.cells import Record

_TOKENS = ("input_tokens", "output_tokens")
_COLUMNS = (
    *("doc.id", "doc.query", "doc.choices", "metric"),
    *(f"model_response.{name}" for name in _TOKENS),
    *("example", "choices", "metrics"),  # Before 0.11.
)


def read(results: Path, task: str, metric: str) -> Iterator[Outcome]:
    """OUT/results/MODEL/results_DATE.json has its details in OUT/details/MODEL/DATE/."""
    results = results.absolute()
    folders = [
        top.parent / "details" / results.parent.relative_to(top) / results.stem[len("results_") :]
        for top in results.parents
        if top.name == "results"
    ]
    paths = (
        runs.written_with(results, folder, f"details_{task}", ".parquet")
        for folder in (*folders, results.parent)
    )
    if path := next(filter(None, paths), None):
        with cells.at(path.name):
            yield from (_outcome(row, metric) for row in _rows(path))


def _rows(path: Path) -> Iterator[Record]:
    import pyarrow  # Slow to load, and no other tool needs it.
    from pyarrow import parquet

    try:
        with parquet.ParquetFile(path) as file:
            limits.enforce(file.metadata.num_rows, outcomes.PER_RUN, "outcomes in a run")
            for batch in file.iter_batches(16, columns=_COLUMNS, use_threads=False):
                responses = [c for c in batch.column_names if c == "model_response"]
                for position, row in enumerate(batch.drop_columns(responses).to_pylist()):
                    counts = (_count(v) for c in responses for v in batch[c][position].values())
                    yield row | {"tokens": sum(counts)}
    except (pyarrow.ArrowException, OSError) as error:
        raise Rejected(f"not a readable Parquet file ({error})") from None


def _count(tokens: Any) -> int:
    """The length of an Arrow list of token ids, or of a list of such lists."""
    values = getattr(tokens, "values", None)
    if values is None:
        return 0
    return len(values.flatten() if hasattr(values, "flatten") else values)


def _outcome(row: Record, metric: str) -> Outcome:
    doc = cells.section(row, "doc") or {"query": row.get("example"), "choices": row.get("choices")}
    content = outcomes.content_hash(doc.get("query"), doc.get("choices"))
    scores = row.get("metric", row.get("metrics"))
    try:  # Some versions write the scores as Python would print them.
        scores = ast.literal_eval(scores) if isinstance(scores, str) else scores
    except (ValueError, SyntaxError):
        scores = None
    return Outcome(
        question=cells.text(doc, "id") or content,
        score=runs.score(scores.get(metric)) if isinstance(scores, dict) else None,
        content_hash=content,
        tokens=row["tokens"] or None,
    )
