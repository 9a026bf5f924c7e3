"""The rows of the home's seeds/sources.csv.

An address can hold a login, and a slip can put it in any column, so no message here quotes a cell.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from evalhouse_ingest import seeds
from evalhouse_ingest.archive.blobs_and_runs import Run
from evalhouse_ingest.errors import Failure, Rejected
from evalhouse_ingest.fetch.upstreams import public_address, read_file
from evalhouse_ingest.parse import barred, cells, spreadsheet

FILE = "sources.csv"  # Also the name of such a source's listing in the archive.

_REQUIRED = ("source", "url", "licence", "citation", "provenance")
_OPTIONAL = ("benchmark", "harness", "scale")
_RESERVED = ("own", "demo", "build")
_NAME = re.compile(r"[a-z][a-z0-9_-]{0,39}")
_ADDRESS = re.compile(r"https?://\S+", re.IGNORECASE)
# A part of a path that is long and random, as in a link for sharing, or that carries arguments.
_SECRET_IN_PATH = re.compile(
    r"/[^/]*(?:(?=[a-z]*\d)[a-z\d]{20}|[a-f\d]{8}(?:-[a-f\d]{4}){3}|[;=]).*", re.IGNORECASE
)


@dataclass(frozen=True)
class Credit:
    """What the release says of a source."""

    source: str
    url: str
    licence: str
    citation: str


@dataclass(frozen=True)
class Declared:
    credit: Credit
    address: str = field(repr=False)  # As written, and only for fetching.
    terms: dict[str, str]  # How its table is read. They are archived beside it.


def read(folder: Path) -> dict[str, Declared]:
    path = folder / FILE
    found: dict[str, Declared] = {}
    try:
        for line, row in _rows(read_file(path)) if path.exists() else ():
            with cells.at(f"line {line}"):
                declared = _declared(row)
                if found.setdefault(declared.credit.source, declared) is not declared:
                    raise Rejected("an earlier row has the same source")
    except Rejected as cause:
        raise Failure(f"{path}: {cause}") from None
    return found


def without_removed(runs: list[Run], declared: Collection[str]) -> list[Run]:
    """A source whose row is gone has no licence any more, so it leaves the history too."""
    for run in runs:
        run["listings"] = [
            each for each in run["listings"] if each["name"] != FILE or each["source"] in declared
        ]
    return runs


def recordable(address: str) -> str:
    """An address without its login and query, and cut before anything in its path like a token."""
    scheme, _, rest = public_address(address).partition("://")
    host, slash, path = rest.partition("/")
    return f"{scheme}://{host}{_SECRET_IN_PATH.sub('/', slash + path)}"


def _rows(data: bytes) -> Iterator[tuple[int, dict[str, str]]]:
    if not data.strip():
        return
    try:
        sheet = spreadsheet.read(data, _REQUIRED, _OPTIONAL)
    except Rejected as cause:
        raise Rejected(str(cause).partition("; found ")[0]) from None
    yield from sheet.rows


def _declared(row: dict[str, str]) -> Declared:
    cells.require(row, *_REQUIRED)
    name = row["source"].lower().replace(" ", "_")
    if not _NAME.fullmatch(name):
        raise Rejected("source should be a letter, then up to 39 letters, digits, _ or -")
    taken = (*seeds.by("source_catalog", "source"), *_RESERVED)
    if seeds.letters(name) in map(seeds.letters, taken):
        raise Rejected(f"evalhouse already uses the name {name}; choose another")
    if not _ADDRESS.fullmatch(row["url"].replace(" ", "%20")):
        raise Rejected("url should start with https:// or http://")
    url = recordable(row["url"])
    licence, citation = (
        _ADDRESS.sub(lambda found: recordable(found[0]), row[c]) for c in ("licence", "citation")
    )
    if re.search(r"[\x00-\x1f\x7f]", url + licence + citation):
        raise Rejected("url, licence or citation holds a control character")
    if reason := barred.citation(url, name, citation):
        raise Rejected(f"its publisher's figures cannot be landed ({reason.reason})")
    return Declared(Credit(name, url, licence, citation), row["url"], {"url": url} | _terms(row))


def _terms(row: dict[str, str]) -> dict[str, str]:
    # Every job reads this file, and most homes have no row that needs the table reader.
    from evalhouse_ingest.importers.scales import SCALES
    from evalhouse_ingest.importers.tables import PROVENANCES
    from evalhouse_ingest.importers.tasks import Tasks

    terms = {column: row[column] for column in ("provenance", *_OPTIONAL) if column in row}
    for column, choices in (("provenance", PROVENANCES), ("scale", SCALES)):
        if column in terms:
            terms[column] = spreadsheet.heading(terms[column])
            if terms[column] not in choices:
                raise Rejected(f"{column} should be one of {', '.join(choices)}")
    if "benchmark" in terms and not Tasks().find(terms["benchmark"]):
        nearest = ", ".join(Tasks().nearest(terms["benchmark"], cutoff=0.3)) or "none"
        raise Rejected(f"benchmark is not one of the table `benchmarks`; nearest: {nearest}")
    if "://" in terms.get("harness", ""):
        raise Rejected("harness should be a name, not an address")
    return terms
