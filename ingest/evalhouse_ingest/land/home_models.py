"""The home's seeds/models.csv: facts that correct the public ones, and prices that stay private."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime

from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.parse import cells, spreadsheet

# Each column, and the other headings that people give it.
_HEADINGS = {
    "input_price_usd": ("input_price",),
    "output_price_usd": ("output_price",),
    "cached_input_price_usd": ("cached_input_price",),
    "released_on": ("release_date", "released", "date"),
    "retires_on": ("retirement_date",),
    "parameters": ("params", "size"),
    "context_tokens": ("context", "context_window", "context_length"),
    "open_weights": (),
    "tool_calling": (),
    "structured_output": (),
    "image_input": (),
}
_COLUMNS = {heading: name for name, others in _HEADINGS.items() for heading in (name, *others)}
_FOR_PEOPLE = ("note", "notes", "comment", "comments", "reason", "source", "url")
_WITH_UNIT = re.compile(r"(.*\d) ?(k|m|b|t|bn|million|billion|trillion)", re.IGNORECASE)
_UNITS = {"k": 1e3, "m": 1e6, "b": 1e9, "t": 1e12}
# The least and the most that a count can be, and how to write it.
_COUNTS = {
    "parameters": (1e5, 1e15, "the total with its unit, as in 35B"),
    "context_tokens": (512, 1e10, "a count of tokens, as in 128K or 131072"),
}
_FIRST_RELEASE = date(2015, 1, 1)


@dataclass(frozen=True)
class ModelFacts:
    line: int
    model: str
    released_on: date | None
    retires_on: date | None
    parameters: int | None
    context_tokens: int | None
    open_weights: bool | None
    tool_calling: bool | None
    structured_output: bool | None
    image_input: bool | None


@dataclass(frozen=True)
class ModelPrices:
    line: int
    model: str
    input_price_usd: float | None
    output_price_usd: float | None
    cached_input_price_usd: float | None


def read(data: bytes) -> Iterator[ModelFacts]:
    """What reaches the release. A line that gives only prices leaves no trace there."""
    return (row for row in _rows(data) if isinstance(row, ModelFacts))


def read_prices(data: bytes) -> Iterator[ModelPrices]:
    """What only the private store holds."""
    return (row for row in _rows(data) if isinstance(row, ModelPrices))


def unread_columns(data: bytes) -> list[str]:
    """A message for each column that would seem to have no effect. The others are still read."""
    headings = (heading for _, row in spreadsheet.read(data, ("model",)).rows for heading in row)
    return [
        f"column {heading!r} is not read; call it notes, or one of {', '.join(_HEADINGS)}"
        for heading in dict.fromkeys(headings)
        if heading not in ("model", *_COLUMNS, *_FOR_PEOPLE)
    ]


def _rows(data: bytes) -> Iterator[ModelFacts | ModelPrices]:
    sheet = spreadsheet.read(data, ("model",))
    rows = [(line, _by_column(line, row)) for line, row in sheet.rows]
    marks = spreadsheet.decimal_marks(sheet, _COLUMNS)
    days = (row.get(column, "") for _, row in rows for column in ("released_on", "retires_on"))
    orders = spreadsheet.date_orders(days)
    for line, row in rows:
        with cells.at(f"line {line}"):
            model, given = cells.name(row, "model"), row.keys() & _HEADINGS
            if not given:
                raise Rejected(f"nothing is said of {model}; fill in any of {', '.join(_HEADINGS)}")
            if any("price" in column for column in given):
                yield ModelPrices(
                    line=line,
                    model=model,
                    input_price_usd=_price(row, "input_price_usd", marks),
                    output_price_usd=_price(row, "output_price_usd", marks),
                    cached_input_price_usd=_price(row, "cached_input_price_usd", marks),
                )
            if any("price" not in column for column in given):
                yield ModelFacts(
                    line=line,
                    model=model,
                    released_on=_release_date(row, orders),
                    retires_on=spreadsheet.day(row, "retires_on", orders),
                    parameters=_count(row, "parameters", marks),
                    context_tokens=_count(row, "context_tokens", marks),
                    open_weights=spreadsheet.flag(row, "open_weights"),
                    tool_calling=spreadsheet.flag(row, "tool_calling"),
                    structured_output=spreadsheet.flag(row, "structured_output"),
                    image_input=spreadsheet.flag(row, "image_input"),
                )


def _by_column(line: int, row: dict[str, str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for heading, value in row.items():
        column = _COLUMNS.get(heading, heading)
        if found.setdefault(column, value) != value:
            raise Rejected(f"line {line}: two columns give {column}; keep one")
    return found


def _price(row: cells.Record, column: str, marks: set[str]) -> float | None:
    price = spreadsheet.number(row, column, marks)
    if price is not None and (price < 0 or "%" in row[column]):
        raise Rejected(f"{column} is {cells.shown(row[column])}; write dollars per million tokens")
    return price


def _release_date(row: cells.Record, orders: set[bool]) -> date | None:
    day = spreadsheet.day(row, "released_on", orders)
    if day and not _FIRST_RELEASE <= day <= date(datetime.now(UTC).year + 1, 12, 31):
        raise Rejected(f"released_on is {day}, which cannot be a model's release date")
    return day


def _count(row: cells.Record, column: str, marks: set[str]) -> int | None:
    """A count with a unit, such as 35B or 128K, or written out."""
    if column not in row:
        return None
    least, most, advice = _COUNTS[column]
    short = _WITH_UNIT.fullmatch(row[column])
    digits, unit = (short[1], _UNITS[short[2][0].lower()]) if short else (row[column], 1)
    try:
        count = (spreadsheet.number({column: digits}, column, marks) or 0) * unit
    except Rejected:
        count = 0
    if not least <= count <= most:
        raise Rejected(f"{column} is {cells.shown(row[column])}; write {advice}")
    return round(count)
