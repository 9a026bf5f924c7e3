"""One feed's bytes, through its source's reader, to rows for the raw tables."""

from collections.abc import Iterable, Sequence
from typing import Any

from evalhouse_ingest import files, sources
from evalhouse_ingest.errors import Rejected, Skipped
from evalhouse_ingest.land.schemas import TABLES, plain
from evalhouse_ingest.parse import barred, evidence, watching
from evalhouse_ingest.parse.readings import Reading
from evalhouse_ingest.parse.rows import DataDate, LeftOut, OutOfRange, Ratings, Result, Row

_TABLE_OF = {row_type: table for table, (row_type, _) in TABLES.items()}
_FOOTNOTE_MARKS = set("*\N{DAGGER}\N{DOUBLE DAGGER}\N{SECTION SIGN}\N{PILCROW SIGN}")


def read(source: str, feed: str, data: Sequence[bytes]) -> Reading:
    """Raises `Rejected` or `Skipped` if the feed as a whole is of no use."""
    if publisher := barred.named_in_full(feed):
        raise Skipped(publisher.reason)
    with watching.watch() as watch:
        reading = _collect(evidence.judged(source, sources.module(source).read(feed, data)))
    reading.records = [group for document in watch.documents for group in document.values()]
    for place, cause in watch.bad_rows:
        if not isinstance(cause, OutOfRange):
            reading.bad_rows.append(files.storable(f"{place}: {cause}"))
        elif isinstance(result := _judged(source, cause.result), Result):
            _add_result(reading, result, is_possible=False)
    if 2 * (count := len(reading.bad_rows)) > watch.rows_tried:
        raise Rejected(f"{count} of {watch.rows_tried} rows are unreadable; {reading.bad_rows[0]}")
    if not (reading.row_count or reading.results):
        reasons = ", ".join(f"{count} {reason}" for reason, count in reading.left_out.items())
        raise Rejected(f"no usable rows ({reasons})" if reasons else "no rows")
    return reading


def _judged(source: str, impossible: Result) -> Result | LeftOut:
    try:
        return evidence.judge(source, impossible)
    except OutOfRange as again:  # Any change to a result checks its range anew.
        return again.result


def _collect(rows: Iterable[Row]) -> Reading:
    reading = Reading()
    for row in rows:
        if isinstance(row, LeftOut):
            reading.left_out[row.reason] += row.count
        elif isinstance(row, DataDate):
            reading.dates.update(filter(None, [row.day]))
        elif isinstance(row, Ratings):
            reading.ratings.append(row)
            reading.dates.update(row.table["published_on"].unique().to_pylist())
        elif isinstance(row, Result):
            _add_result(reading, row, is_possible=True)
        else:
            reading.rows[_TABLE_OF[type(row)]].append(_values(row))
    reading.left_out = +reading.left_out
    return reading


def _add_result(reading: Reading, result: Result, is_possible: bool) -> None:
    values = _values(result)
    if not (result.unranked_reason or _FOOTNOTE_MARKS.isdisjoint(result.model_label)):
        values["unranked_reason"] = "a footnote mark"
    reading.results.append((values, getattr(result.source_record, "whole", {}), is_possible))
    reading.dates.update(filter(None, [result.evaluated_on]))
    if is_possible:
        reading.rows["results"].append(values)


def _values(row: Row) -> dict[str, Any]:
    """JSON can spell half of a surrogate pair, which no database can store."""
    values: dict[str, Any] = plain(row)
    try:
        "".join(value for value in values.values() if isinstance(value, str)).encode()
    except UnicodeEncodeError:
        raise Rejected("a text value is not valid Unicode") from None
    return values
