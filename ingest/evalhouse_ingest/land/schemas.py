"""The raw tables: their columns, and rows turned into Arrow."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass
from datetime import date, datetime
from types import UnionType
from typing import Any, get_args, get_origin

import pyarrow as pa

from evalhouse_ingest.land.home_seeds import ROW_TYPES
from evalhouse_ingest.parse.cells import Record
from evalhouse_ingest.parse.rows import IndexRecord, LeftOut, ModelFact, Offer, Result
from evalhouse_ingest.replay.health import Health, HeldRow
from evalhouse_ingest.timeline import Content, Outcome, Snapshot, VersionChange


@dataclass(frozen=True)
class Rating:
    """The columns of a `Ratings` table."""

    position: int
    arena: str
    is_history: bool
    category: str
    published_on: date
    model_label: str
    organisation: str | None
    model_licence: str | None
    rating: float
    rating_lower: float | None
    rating_upper: float | None
    variance: float | None
    votes: int | None
    rank: int | None
    provenance: str
    other_columns: Record | None


@dataclass(frozen=True)
class Member:
    """A content holds this result. Results are stored once, however many contents hold them."""

    result_id: int
    kept_from: int | None  # The last content that listed it, if the guard keeps it in use.


@dataclass(frozen=True)
class OfferMember:
    """A content holds this offer. Offers too are stored once."""

    offer_id: int


@dataclass(frozen=True)
class PackedSheet:
    """The rows that the guard made of a download, for the next download to be compared with."""

    packed: bytes


@dataclass(frozen=True)
class Answer:
    """What the guard answered, as JSON, so that no question is worked out twice."""

    question: str
    answer: str


# Each table's row type, and the id that the rows are filed under.
TABLES: dict[str, tuple[type, str | None]] = {
    "results": (Result, "result_id"),
    "members": (Member, "content_id"),
    "offers": (Offer, "offer_id"),
    "offer_members": (OfferMember, "content_id"),
    "model_facts": (ModelFact, "content_id"),
    "ratings": (Rating, "content_id"),
    "index_records": (IndexRecord, "content_id"),
    "left_out": (LeftOut, "content_id"),
    "sheets": (PackedSheet, "content_id"),
    "contents": (Content, None),
    "answers": (Answer, None),
    "version_changes": (VersionChange, None),
    "snapshots": (Snapshot, None),
    "outcomes": (Outcome, None),
    "feed_health": (Health, None),
    "held_rows": (HeldRow, None),
    **{table: (row_type, None) for table, row_type in ROW_TYPES.items()},
}

# The tables whose rows are stored once, and the table that says which contents hold each row.
MEMBERS = {"results": "members", "offers": "offer_members"}

_TYPES = {
    str: pa.string(),
    bytes: pa.binary(),
    bool: pa.bool_(),
    int: pa.int64(),
    float: pa.float64(),
    date: pa.date32(),
    datetime: pa.timestamp("us"),
    Record: pa.json_(),
}


def _arrow_type(annotation: Any) -> pa.DataType:
    if annotation in _TYPES:
        return _TYPES[annotation]
    if isinstance(annotation, UnionType):
        return _arrow_type(get_args(annotation)[0])
    if get_origin(annotation) is list:
        return pa.list_(_arrow_type(get_args(annotation)[0]))
    return pa.struct([(field.name, _arrow_type(field.type)) for field in fields(annotation)])


def plain(value: Any) -> Any:
    """A row or value in the types that Arrow takes, with upstream records as JSON."""
    if isinstance(value, list):
        return [plain(item) for item in value]
    if isinstance(value, Mapping):
        return json.dumps(value, ensure_ascii=False)
    if is_dataclass(value):
        return {k: v if type(v) in _SCALARS else plain(v) for k, v in vars(value).items()}
    return value


_SCALARS = {str, bool, int, float, date, datetime, type(None)}


def arrow(table: str, rows: Sequence[Mapping[str, Any]]) -> pa.Table:
    row_type, filed_under = TABLES[table]
    columns = [pa.field(filed_under, pa.int64())] if filed_under else []
    return pa.Table.from_pylist(list(rows), pa.schema([*columns, *_arrow_type(row_type)]))
