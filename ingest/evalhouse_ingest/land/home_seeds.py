"""The aliases, composite versions and facts about models that a user keeps in the home's seeds/."""

import logging
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from difflib import get_close_matches
from pathlib import Path
from typing import TypeVar

from evalhouse_ingest import seeds
from evalhouse_ingest.errors import Failure, Rejected
from evalhouse_ingest.home_sources import declared
from evalhouse_ingest.land import home_models
from evalhouse_ingest.parse import cells, spreadsheet

T = TypeVar("T")
log = logging.getLogger(__name__)

# The last two are read with the user's own results.
FILES = (
    "aliases.csv",
    "composite_axes.csv",
    "models.csv",
    declared.FILE,
    "benchmark_catalog.csv",
    "tasks.csv",
)
_LEFT_BY_PROGRAMS = re.compile(r"\..*|~\$.*|.*~|thumbs\.db|desktop\.ini", re.IGNORECASE)


@dataclass(frozen=True)
class Alias:
    alias: str
    model: str
    source: str | None
    valid_from: date | None
    valid_to: date | None
    effort: str | None
    reason: str | None


@dataclass(frozen=True)
class CompositeAxis:
    version: str
    category: str
    benchmark_id: str
    benchmark_version: str
    tools: bool | None
    harness: str | None
    admits_vendor_claims: bool


ROW_TYPES: dict[str, type] = {
    "home_aliases": Alias,
    "home_composite_axes": CompositeAxis,
    "home_models": home_models.ModelFacts,
    "home_sources": declared.Credit,
}


def read(folder: Path) -> dict[str, Sequence[object]]:
    """The rows of each raw table in `ROW_TYPES`. Reasons and own labels never reach the build."""
    for message in unknown_files(folder):
        log.warning(message)
    public = [replace(row, reason=None) for row in aliases(folder) if row.source != "own"]
    return {
        "home_aliases": public,
        "home_composite_axes": _read(folder / "composite_axes.csv", _axes),
        "home_models": _read(folder / "models.csv", home_models.read),
        "home_sources": [each.credit for each in declared.read(folder).values()],
    }


def aliases(folder: Path) -> list[Alias]:
    """Every alias, with its reason, and those between the user's own models too."""
    return _read(folder / "aliases.csv", lambda data: _aliases(data, [*declared.read(folder)]))


def prices(folder: Path) -> list[home_models.ModelPrices]:
    """The home's own prices, which only the private store holds."""
    return _read(folder / "models.csv", home_models.read_prices)


def unknown_files(folder: Path) -> list[str]:
    """A message for each file or column that nothing reads, as a misnamed one would seem to have no effect."""
    messages = []
    # Saving over a file that is there would lose its rows, so only a free name is advised.
    free = [Path(name).stem for name in FILES if not (folder / name).exists()]
    for path in sorted(folder.glob("*")):
        if path.name not in FILES and not _LEFT_BY_PROGRAMS.fullmatch(path.name):
            meant = get_close_matches(path.stem.lower(), free, 1, cutoff=0.8)
            advice = f"save it as {meant[0]}.csv" if meant else f"seeds are {', '.join(FILES)}"
            free = [stem for stem in free if stem not in meant]
            messages.append(f"{path} is not read; {advice}.")
    with suppress(Rejected, OSError):  # Reading its rows says why.
        columns = home_models.unread_columns((path := folder / "models.csv").read_bytes())
        messages += [f"{path}: {message}." for message in columns]
    return messages


def _read(path: Path, parse: Callable[[bytes], Iterator[T]]) -> list[T]:
    try:
        return list(parse(path.read_bytes())) if path.exists() else []
    except Rejected as cause:
        raise Failure(f"{path}: {cause}") from None
    except OSError as cause:
        raise Failure(f"{path}: {cause.strerror}") from None


def _aliases(data: bytes, home_sources: list[str]) -> Iterator[Alias]:
    optional = ("source", "valid_from", "valid_to", "effort")
    rows = spreadsheet.read(data, ("alias", "model", "reason"), optional).rows
    orders = spreadsheet.date_orders(row.get(c, "") for _, row in rows for c in optional[1:3])
    known = [*seeds.by("source_catalog", "source"), *home_sources, "maker", "own"]
    for line, row in rows:
        with cells.at(f"line {line}"):
            source = row.get("source", "").lower() or None
            if source and source not in known:
                raise Rejected(f"source {source!r} is not one of {', '.join(known)}")
            yield Alias(
                alias=cells.name(row, "alias"),
                model=cells.name(row, "model"),
                source=source,
                valid_from=spreadsheet.day(row, "valid_from", orders),
                valid_to=spreadsheet.day(row, "valid_to", orders),
                effort=row.get("effort", "").lower() or None,
                reason=cells.name(row, "reason"),
            )


def _axes(data: bytes) -> Iterator[CompositeAxis]:
    required = ("version", "category", "benchmark_id", "benchmark_version", "tools")
    published = seeds.by("composite_axes", "version")
    categories = seeds.by("composite_axes", "category")
    pinned = set()
    for line, row in spreadsheet.read(data, required, ("harness", "admits_vendor_claims")).rows:
        with cells.at(f"line {line}"):
            cells.require(row, *required[:4])
            version, category = row["version"].lower(), row["category"].lower()
            benchmark = seeds.benchmark(row["benchmark_id"])
            if version in published:
                raise Rejected(f"{version} is published and never edited; choose another name")
            if category not in categories:
                raise Rejected(f"category {category!r} is not one of {', '.join(categories)}")
            if benchmark["category"] in ("", "preference"):
                raise Rejected("ratings and fitted indexes never enter a composite")
            if benchmark["scaffold_sensitive"] == "true":
                cells.require(row, "harness")
            if (key := (version, category, benchmark["benchmark_id"])) in pinned:
                raise Rejected(f"{key[2]} is already pinned in {version} {category}")
            pinned.add(key)
            yield CompositeAxis(
                *key,
                benchmark_version=row["benchmark_version"],
                tools=spreadsheet.flag(row, "tools"),
                harness=row.get("harness"),
                admits_vendor_claims=bool(spreadsheet.flag(row, "admits_vendor_claims")),
            )
