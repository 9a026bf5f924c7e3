"""A feed's rows, in the form in which the guard compares them."""

import json
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, NamedTuple

from evalhouse_ingest import files, seeds
from evalhouse_ingest.drift import columns
from evalhouse_ingest.parse.readings import Reading

# By raw table, the fields that say which row a row is.
KEYS = {
    "results": ("model_label", "effort", "harness", "tools"),
    "ratings": ("model_label",),
    "offers": ("model_label", "seller", "starts_on"),
    "model_facts": ("model_label",),
    "index_records": ("identity_key",),
}
# Each of these is published as one dated whole, so an earlier row cannot stand in for a later one.
WHOLES = ("ratings", "index_records")

Note = tuple[Any, ...]  # What the guard must remember for the next download: a word, then details.


class Board(NamedTuple):
    """The rows that are compared with one another: a benchmark version, or a whole list."""

    table: str
    name: str | None = None
    version: str | None = None

    def __str__(self) -> str:
        version = None if self.version == "original" else self.version
        return " ".join(filter(None, (self.name, version))) or "the list"


@dataclass(eq=False, slots=True)
class Line:
    """One row of one feed."""

    feed: str
    table: str
    values: dict[str, Any]
    unread: dict[str, str] = field(default_factory=dict)  # Its cells that no reader asks for.
    is_possible: bool = True  # Its score lies within the benchmark's range.
    kept_from: int | None = None  # The last content that listed it, if the source no longer does.

    @property
    def board(self) -> Board:
        if self.table == "results":
            return Board(self.table, self.values["benchmark_id"], self.values["benchmark_version"])
        return Board(self.table, self.values.get("category"))

    @property
    def key(self) -> tuple[Any, ...]:
        return tuple(self.values[name] for name in KEYS[self.table])

    @property
    def label(self) -> str:
        return str(self.values[KEYS[self.table][0]])

    @property
    def title(self) -> str:
        """What a message calls it."""
        return " at ".join(filter(None, (self.label, self.values.get("seller"))))

    @property
    def score(self) -> float:
        return self.values.get("score") or 0.0

    @property
    def rounded(self) -> str:
        """Its score without the last digits, which change with the program that writes the file."""
        return f"{self.score:.6g}"

    @property
    def axis(self) -> tuple[Any, ...]:
        """Which part of its board it is in: a result's harness and tools, or else its maker."""
        if self.table == "offers":  # Hosts come and go, and no list price rests on one of them.
            seller = self.values["seller"]
            return (seller,) if seller in seeds.by("organisations", "organisation") else ()
        return tuple(map(self.values.get, ("harness", "tools", "organisation")))

    def with_values(self, **values: Any) -> "Line":
        return replace(self, values=self.values | values)


@dataclass
class Sheet:
    """A download's rows, or those that the guard let into use."""

    content_id: int
    lines: list[Line]
    columns: columns.Columns
    left_out: dict[str, int]
    bad_rows: list[str] = field(default_factory=list)  # Each unreadable row's place and cause.
    unranked: list[Line] = field(default_factory=list)  # Stored, and never compared with.
    dropped_ratings: list[int] = field(default_factory=list)  # By position in the file.
    notes: list[Note] = field(default_factory=list)


Sheets = Mapping[str, Sheet]  # By feed.


def lines_of(sheets: Sheets) -> list[Line]:
    return [line for sheet in sheets.values() for line in sheet.lines]


def of(reading: Reading, feed: str, content_id: int) -> Sheet:
    asked_for = {name for group in reading.records for name in group.asked_for}
    lines = [
        Line(feed, "results", values, dict(_unread(whole, asked_for)), is_possible)
        for values, whole, is_possible in reading.results
    ]
    for table in ("offers", "model_facts", "index_records"):
        lines += (Line(feed, table, values) for values in reading.rows[table])
    lines += (Line(feed, "ratings", values) for values in _latest_ratings(reading))
    used = columns.of(reading.records)
    return Sheet(content_id, lines, used, dict(reading.left_out), reading.bad_rows)


def _unread(record: Mapping[str, Any], asked_for: set[str]) -> Iterator[tuple[str, str]]:
    for name, value in record.items():
        if isinstance(value, Mapping):
            yield from ((f"{name}.{inner}", cell) for inner, cell in _unread(value, asked_for))
        elif name not in asked_for and not isinstance(value, list) and value not in (None, ""):
            yield name, str(value).strip()[:40]


def _latest_ratings(reading: Reading) -> list[dict[str, Any]]:
    """Each category's newest board. It is picked in Arrow, as a file can hold a million rows."""
    parts = [each.table for each in reading.ratings if not each.constants["is_history"]]
    if not parts:
        return []
    import pyarrow as pa
    import pyarrow.compute as pc

    wanted = pa.schema(
        {
            "category": pa.string(),
            "published_on": pa.date32(),
            "model_label": pa.string(),
            "rating": pa.float64(),
            "position": pa.int64(),
        }
    )
    table = pa.concat_tables(part.select(wanted.names).cast(wanted) for part in parts)
    table = table.rename_columns({"rating": "score"})
    boards = table.group_by(["category", "published_on"]).aggregate([([], "count_all")])
    sizes = Counter(
        {(row["category"], row["published_on"]): row["count_all"] for row in boards.to_pylist()}
    )
    latest: dict[str, date] = {}
    for category, day in sorted(sizes):  # A stray row with a later date is not the board.
        if 2 * sizes[category, day] >= sizes[category, latest.get(category, day)]:
            latest[category] = day
    places = pc.index_in(table["category"], pa.array(latest, pa.string()))
    days = pa.array(latest.values(), pa.date32()).take(places)
    return list(table.filter(pc.equal(table["published_on"], days)).to_pylist())


def fingerprint(sheet: Sheet) -> str:
    rows = sorted(
        files.digest(each.values, each.kept_from) for each in (*sheet.lines, *sheet.unranked)
    )
    return files.digest(rows, sheet.notes)


def packed(sheet: Sheet) -> bytes:
    """As much of a sheet as the next comparison needs."""
    lines = [
        [each.feed, each.table, each.values, each.unread, each.kept_from] for each in sheet.lines
    ]
    parts = [lines, sheet.columns, sheet.left_out, sheet.notes]
    return zlib.compress(json.dumps(parts, default=lambda day: {"$date": str(day)}).encode(), 1)


def unpacked(content_id: int, data: bytes) -> Sheet:
    def restored(node: dict[str, Any]) -> Any:
        return date.fromisoformat(node["$date"]) if node.keys() == {"$date"} else node

    rows, used, left_out, notes = json.loads(zlib.decompress(data), object_hook=restored)
    lines = [
        Line(feed, table, values, unread, True, kept) for feed, table, values, unread, kept in rows
    ]
    return Sheet(content_id, lines, used, left_out, notes=list(map(tuple, notes)))
