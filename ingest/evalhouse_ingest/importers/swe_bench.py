"""SWE-bench: the report of its harness or of sb-cli, which names no dataset, scaffold or date."""

import math
import re
from collections.abc import Iterator
from pathlib import Path

from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.importers import runs
from evalhouse_ingest.importers.outcomes import Outcome
from evalhouse_ingest.importers.runs import Figure, NoScore, Run
from evalhouse_ingest.importers.tasks import Tasks
from evalhouse_ingest.parse import cells
from evalhouse_ingest.parse.cells import Record

TOOL = "swe-bench"

# An instance's id starts with the owner of its repository.
_PYTHON = """astropy django matplotlib mwaskom pallets psf pydata pylint-dev pytest-dev scikit-learn
    sphinx-doc sympy"""
_MULTILINGUAL = """apache astral-sh axios babel briannesbitt burntsushi caddyserver facebook
    faker-ruby fastlane fluent fmtlib gin-gonic gohugoio google hashicorp immutable-js javaparser
    jekyll jordansissel jqlang laravel micropython mrdoob nlohmann nushell php-cs-fixer phpoffice
    preactjs projectlombok prometheus reactivex redis rubocop sharkdp tokio-rs uutils valkey-io vuejs"""
_EDITIONS = {
    "swe_bench_verified": (500, _PYTHON),
    "swe_bench_lite": (300, _PYTHON),
    "swe_bench_full": (2294, _PYTHON),
    "swe_bench_multilingual": (300, _MULTILINGUAL),
}


def recognises(document: Record) -> bool:
    return "total_instances" in document and "resolved_instances" in document


def read(document: Record, path: Path, tasks: Tasks) -> Iterator[Run | str]:
    total, resolved = (runs.count(document[f"{kind}_instances"]) for kind in ("total", "resolved"))
    submitted = runs.count(document.get("submitted_instances", total))
    if not total or not submitted or resolved is None:
        raise Rejected("the report does not count its total, submitted and resolved instances")
    # An instance whose patch is empty or fails to run is submitted, and counts as unresolved.
    over = min(submitted, total)
    share = resolved / over
    if errors := runs.count(document.get("error_instances")):
        yield f"{path.name}: {errors:,} of {over:,} instances ended in an error, and count as unresolved."
    tried, solved = _ids(document, "submitted"), _ids(document, "resolved")
    if submitted > total:  # The predictions were for a larger edition, and the rest were not run.
        tried = _ids(document, "completed", "empty_patch", "error")
    pending = _ids(document, "pending")
    stderr = math.sqrt(share * (1 - share) / (over - 1)) if over > 1 and share <= 1 else None
    yield Run(
        model=_model(document, path),
        task=_edition(total, tried | solved | _ids(document, "incomplete")),
        figures={"resolved": Figure(share, stderr)},
        outcomes=lambda _: (
            Outcome(name, None if name in pending else name in solved, subject=_repository(name))
            for name in sorted(tried)
        ),
        samples=over,
        available=total,
        doubt="unfinished run" if document.get("pending_instances") else None,
        tools=True,
        tools_stated=True,
    )


def _ids(document: Record, *kinds: str) -> set[str]:
    lists = (cells.sequence(document.get(f"{kind}_ids") or [], f"{kind}_ids") for kind in kinds)
    return {str(name) for names in lists for name in names}


def _repository(instance: str) -> str | None:
    return instance.rpartition("-")[0].replace("__", "/") or None


def _edition(total: int, instances: set[str]) -> str | None:
    """The only one of this size that has the instances' repositories."""
    owners = {name.partition("__")[0].lower() for name in instances}
    fitting = [
        edition
        for edition, (size, its_owners) in _EDITIONS.items()
        if size == total and owners <= set(its_owners.split())
    ]
    return fitting[0] if len(fitting) == 1 else None


def _model(document: Record, path: Path) -> str | None:
    """The harness names its report MODEL.RUN_ID.json. sb-cli's name has no model.

    Both parts can hold dots. Unless one dot is clearly the one between them, the whole name is kept.
    """
    if "pending_instances" in document or "." not in path.stem:
        return None
    if path.stem.startswith("gold."):
        raise NoScore("`gold` is the benchmark's own reference patches, and no model")
    parts = re.split(r"(?<!\d)\.|\.(?!\d)", path.stem)  # A dot between digits is part of a number.
    return parts[0] if len(parts) == 2 and "." not in parts[1] else path.stem
