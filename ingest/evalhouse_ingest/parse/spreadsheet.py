"""Cells as people save them: any common encoding, separator, heading case and date style."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from evalhouse_ingest import limits
from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.parse import cells, formats

SEPARATORS = ",;\t|"
TITLE_ROWS = 50
_BLANKS = ("", "-", "n/a", "#n/a", "na", "null")
_FLAGS = {
    **dict.fromkeys(("true", "yes", "y", "1", "tools", "with tools", "✓", "✔", "✅"), True),
    **dict.fromkeys(
        ("false", "no", "n", "0", "none", "no tools", "without tools", "✗", "✘", "❌"), False
    ),
    **dict.fromkeys(("undisclosed", "unknown"), None),
}
_ORDINARY = re.compile("[^\u00b2\u00b3\u00b9\u00bc-\u00be\u2070-\u209f\u2150-\u215f\u2460-\u24ff]+")
_SERIAL_DATE = re.compile(r"([3-6]\d{4})([.,]\d+)?")  # Days since 1899-12-30, for 1982 to 2091.
_GROUPED = re.compile(r"-?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?")
_DECIMAL = re.compile(r"\D*(?:\d+([.,])(?:\d{1,2}|\d{4,})|0([.,])\d+)\D*")


class Sheet(NamedTuple):
    rows: list[tuple[int, dict[str, str]]]  # Each with its line. Blank cells are left out.
    separator: str


def heading(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "_", text.lower()).strip("_")


def clean(cell: str) -> str:
    """Plain letters, digits and spaces. A raised digit stays raised, or 8² would read as 82."""
    if not cell.isascii():
        cell = _ORDINARY.sub(lambda found: normalize("NFKC", found[0]), cell)
    return " ".join(cell.split())


def read(data: bytes, required: Sequence[str], optional: Collection[str] = ()) -> Sheet:
    """A CSV file with set columns."""
    text = decode(data)
    skipped, separator = _find_header(text, required)
    lines = lines_after(text, skipped, separator)
    header_line, typed = next(lines)
    header = [heading(cell) for cell in typed]
    with cells.at(f"line {header_line}"):
        formats.require_columns(header, [c for c in (*required, *optional) if c in header])
        refuse_near_misses(header, optional)
    rows = [
        (line, record(header, row, separator, f"line {line}"))
        for line, row in lines
        if [heading(cell) for cell in row] != header
    ]
    return Sheet(rows, separator)


def lines_after(text: str, skipped: int, separator: str) -> Iterator[tuple[int, list[str]]]:
    body = "".join(text.splitlines(keepends=True)[skipped:])
    return formats.csv_lines(body, separator, first_line=skipped + 1)


def record(header: Sequence[str], row: Sequence[str], separator: str, place: str) -> dict[str, str]:
    """A row's cells by heading, without the blank ones."""
    if any(map(str.strip, row[len(header) :])):
        raise Rejected(
            f"{place}: {len(row)} cells under {len(header)} headings;"
            f" put quotes around a value that holds {separator!r}"
        )
    values = zip(header, map(clean, row), strict=False)
    return {name: value for name, value in values if name and value.lower() not in _BLANKS}


def decode(data: bytes) -> str:
    import charset_normalizer

    limits.enforce(len(data), limits.TEXT_BYTES, "bytes of text")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise Rejected("this is a workbook or zip file; save the sheet as CSV")
    if b"\0" not in data:  # A guesser can take short UTF-8 for something else.
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    encodings = ["utf_8", "utf_16", "utf_16_le", "cp1252"]
    best = charset_normalizer.from_bytes(data, cp_isolation=encodings, threshold=1).best()
    if best is None:
        raise Rejected("not text in UTF-8, UTF-16 or Windows-1252")
    return str(best)


def _find_header(text: str, required: Sequence[str]) -> tuple[int, str]:
    """How many lines stand above the header, and the separator that it uses."""
    nearest: list[str] = []
    for skipped, line in enumerate(text.splitlines()[:TITLE_ROWS]):
        for separator in SEPARATORS:
            found = [heading(cell) for cell in line.split(separator)]
            if set(required) <= set(found):
                return skipped, separator
            nearest = max(nearest, found, key=lambda row: (len({*row} & {*required}), len(row)))
    absent = ", ".join(repr(column) for column in required if column not in nearest)
    raise cells.missing(f"column {absent}", nearest)


def refuse_near_misses(header: list[str], optional: Collection[str]) -> None:
    """A misspelt optional column would be ignored, and its rows would take a default."""
    absent = [column for column in optional if column not in header]
    for name in set(header) - set(optional):
        meant = [c for c in absent if name in (c.split("_")[-1], c.split("_")[0] + "s")]
        for column in meant or get_close_matches(name, absent, 1, cutoff=0.85):
            raise Rejected(f"column {name!r} is not known; rename it to {column!r}, or remove it")


def flag(row: cells.Record, column: str) -> bool | None:
    typed = row.get(column, "unknown")
    if typed.lower().replace("-", " ") not in _FLAGS:
        raise Rejected(f"{column} is {cells.shown(typed)}; write true, false or undisclosed")
    return _FLAGS[typed.lower().replace("-", " ")]


def decimal_marks(sheet: Sheet, columns: Iterable[str]) -> set[str]:
    """The decimal marks that a file's numbers show; failing that, those its separator allows."""
    values = (row.get(column, "") for column in columns for _, row in sheet.rows)
    shown = {found[1] or found[2] for found in map(_DECIMAL.fullmatch, values) if found}
    return shown or ({"."} if sheet.separator == "," else {".", ","})


def number(row: cells.Record, column: str, marks: set[str], small: bool = False) -> float | None:
    """A number with either decimal mark. `small` says that it cannot reach a thousand."""
    typed = row.get(column, "")
    value = re.sub(r"^(-?)\$ ?| ?[%$]$", r"\1", typed.replace("\N{MINUS SIGN}", "-"))
    value = re.sub(r"(?<=\d)[ '](?=\d{3}\b)", "", value)
    if grouped := _GROUPED.fullmatch(value):
        mark = grouped[1]
        if grouped[2] or grouped[3]:
            value = value.replace(mark, "")
        elif not small and marks != {mark}:
            raise Rejected(
                f"{column} {typed!r} is ambiguous, as {mark!r} may mark thousands or decimals;"
                f" write {value.replace(mark, '')} or {value}0"
            )
    return cells.number({column: value.replace(",", ".")}, column)


def count(row: cells.Record, column: str) -> int | None:
    """A count has no decimals, so a mark before three digits is for thousands."""
    if column not in row:
        return None
    typed = re.sub(r"(?<=\d)[ ',.](?=\d{3}\b)", "", row[column])
    return cells.integer({column: re.sub(r"(?<=\d)[kK]$", "e3", typed).replace(",", ".")}, column)


def date_orders(values: Iterable[str]) -> set[bool]:
    """Whether the day comes first, by the dates in a file that can be read only one way."""
    return {next(iter(found)) for found in map(_date_readings, values) if len(found) == 1}


def day(row: cells.Record, column: str, orders: set[bool]) -> date | None:
    if column not in row:
        return None
    readings = _date_readings(row[column])
    days = {readings[order] for order in orders if order in readings} or {*readings.values()}
    if len(days) != 1:
        problem = "is ambiguous, as day or month may come first" if days else "is not a whole date"
        raise Rejected(f"{column} {cells.shown(row[column])} {problem}; write it as YYYY-MM-DD")
    return days.pop()


@lru_cache(maxsize=4096)
def _date_readings(typed: str) -> dict[bool, date]:
    """The date if the day comes first (True), and if the month does (False)."""
    if serial := _SERIAL_DATE.fullmatch(typed):
        return dict.fromkeys((True, False), date(1899, 12, 30) + timedelta(int(serial[1])))
    from dateutil import parser

    numeric = re.match(r"(\d{1,2})[./-](\d{1,2})[./-]", typed)
    readings = {}
    for day_first in (True, False):
        with suppress(ValueError, OverflowError):
            # Two defaults expose a part that was not typed.
            first, second = (
                parser.parse(
                    typed[:60], default=default, dayfirst=day_first and bool(numeric), ignoretz=True
                ).date()
                for default in (datetime.fromordinal(1), datetime.fromordinal(400))
            )
            as_asked = not numeric or int(numeric[1]) == (first.day if day_first else first.month)
            if first == second and as_asked:
                readings[day_first] = first
    return readings
