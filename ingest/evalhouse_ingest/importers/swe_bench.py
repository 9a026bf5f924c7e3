"""SWE-bench: the report of its harness or of sb-cli, which names no dataset, scaffold or date."""

from collections.abc import Iterator
from pathlib import Path

from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.importers import runs
from evalhouse_ingest.importers.runs import Figure, NoScore, Run
from evalhouse_ingest.importers.tasks import Tasks
from evalhouse_ingest.parse.cells import Record

TOOL = "swe-bench"
_EDITIONS = {500: "swe_bench_verified", 300: "swe_bench_lite", 2294: "swe_bench_full"}


def recognises(document: Record) -> bool:
    return "total_instances" in document and "resolved_instances" in document


def read(document: Record, path: Path, tasks: Tasks) -> Iterator[Run]:
    total, resolved = (runs.count(document[f"{kind}_instances"]) for kind in ("total", "resolved"))
    submitted = runs.count(document.get("submitted_instances", total))
    if not total or not submitted or resolved is None:
        raise Rejected("the report does not count its total, submitted and resolved instances")
    # An instance whose patch is empty or fails to run is submitted, and counts as unresolved.
    over = min(submitted, total)
    yield Run(
        model=_model(document, path),
        task=_EDITIONS.get(total),
        figures={f"resolved of {over}": Figure(resolved / over)},
        samples=over,
        available=total,
        doubt="unfinished run" if document.get("pending_instances") else None,
        tools=True,
        tools_stated=True,
    )


def _model(document: Record, path: Path) -> str | None:
    """The harness names its report MODEL.RUN_ID.json. sb-cli's name has no model."""
    model = None if "pending_instances" in document else path.stem.rpartition(".")[0]
    if model == "gold":
        raise NoScore("`gold` is the benchmark's own reference patches, and no model")
    return model or None
