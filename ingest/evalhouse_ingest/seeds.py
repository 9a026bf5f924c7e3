"""The packaged seeds, for Python to read."""

import csv
import re
from functools import cache
from pathlib import Path

from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.home import PROJECT

Seed = dict[str, str]

_SHARED_WITH_SQL = (
    "barred_publishers",
    "benchmark_catalog",
    "composite_axes",
    "harnesses",
    "makers_sites",
    "organisations",
    "source_catalog",
    "superseded_versions",
)


def paths() -> list[Path]:
    """The seeds that the public readers consult. A change lands their sources again."""
    folder = PROJECT / "seeds"
    return [*(folder / f"{name}.csv" for name in _SHARED_WITH_SQL), *folder.glob("readers/*.csv")]


@cache
def rows(name: str) -> list[Seed]:
    for_imports = (PROJECT / "seeds").glob("importers/*.csv")
    path = next(path for path in (*paths(), *for_imports) if path.stem == name)
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@cache
def by(name: str, key: str) -> dict[str, Seed]:
    return {row[key]: row for row in rows(name)}


@cache
def benchmark(typed: str) -> Seed:
    """A benchmark by its id or name, in any case and with any punctuation."""
    catalog = rows("benchmark_catalog")
    known = {letters(row[column]): row for row in catalog for column in ("name", "benchmark_id")}
    if letters(typed) in known:
        return known[letters(typed)]
    from difflib import get_close_matches  # Every answer loads this module.

    close = get_close_matches(letters(typed[:100]), known, 6, cutoff=0.3)
    nearest = list(dict.fromkeys(known[name]["benchmark_id"] for name in close))[:3]
    raise Rejected(f"unknown benchmark {typed[:100]!r}; nearest: {', '.join(nearest) or 'none'}")


def organisation(spelling: str) -> str:
    for row in rows("organisations"):
        if spelling.lower() in (row["organisation"].lower(), *row["spellings"].split("|")):
            return row["organisation"]
    return spelling.lower()


def letters(name: str) -> str:
    """A name without its case and punctuation."""
    return re.sub(r"[\W_]", "", name.casefold().replace("\N{GREEK SMALL LETTER TAU}", "tau"))
