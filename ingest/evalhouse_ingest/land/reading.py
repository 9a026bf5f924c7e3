"""One feed's bytes, through its source's reader, to rows for the raw tables."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from evalhouse_ingest import files, sources
from evalhouse_ingest.errors import Rejected, Skipped
from evalhouse_ingest.land.schemas import MEMBERS, TABLES, plain
from evalhouse_ingest.parse import barred, evidence, watching
from evalhouse_ingest.parse.readings import Reading
from evalhouse_ingest.parse.rows import DataDate, LeftOut, Ratings, Row

MOST_BAD_ROWS = 0.02  # As a share of a feed. One is always allowed.

_TABLE_OF = {row_type: table for table, (row_type, _) in TABLES.items()}


def read(source: str, feed: str, data: Sequence[bytes], content_id: int = 0) -> Reading:
    """All of a feed or nothing: raises `Rejected` or `Skipped` before any row is handed on."""
    if publisher := barred.named_in_full(feed):
        raise Skipped(publisher.reason)
    with watching.watch() as watch:
        rows = evidence.judged(source, sources.module(source).read(feed, data))
        reading = _collect(rows, source, feed, content_id)
    reading.records = [group for document in watch.documents for group in document.values()]
    reading.left_out = +(reading.left_out + _bad_rows(watch))
    if not reading.row_count:
        reasons = ", ".join(f"{count} {reason}" for reason, count in reading.left_out.items())
        raise Rejected(f"no usable rows ({reasons})" if reasons else "no rows")
    reading.rows["left_out"] = [
        {"content_id": content_id, "reason": reason, "count": count}
        for reason, count in reading.left_out.items()
    ]
    return reading


def _collect(rows: Iterable[Row], source: str, feed: str, content_id: int) -> Reading:
    reading = Reading()
    repeats: Counter[int] = Counter()
    dates = set()
    for row in rows:
        if isinstance(row, LeftOut):
            reading.left_out[row.reason] += row.count
        elif isinstance(row, DataDate):
            dates.add(row.day)
        elif isinstance(row, Ratings):
            reading.ratings.append(row)
            reading.row_count += len(row.table)
            dates.update(row.table["published_on"].unique().to_pylist())
        else:
            values = plain(row)
            _require_unicode(values)
            reading.row_count += 1
            dates.add(values.get("evaluated_on"))
            table = _TABLE_OF[type(row)]
            if table in MEMBERS:
                first = files.integer_id(source, feed, values)
                row_id = files.integer_id(first, repeats[first]) if first in repeats else first
                repeats[first] += 1
                filed_under = {str(TABLES[table][1]): row_id}
                reading.rows[table].append(values | filed_under)
                reading.rows[MEMBERS[table]].append({"content_id": content_id} | filed_under)
            else:
                reading.rows[table].append(values | {"content_id": content_id})
    # Facts about models count only in a feed that has no scores.
    reading.row_count = len(reading.rows["results"]) or reading.row_count
    reading.dates = {day for day in dates if day}
    return reading


def _bad_rows(watch: watching.Watch) -> Counter[str]:
    """A few unreadable rows are slips. More mean that the file has changed."""
    count = len(watch.bad_rows)
    if count > max(1, MOST_BAD_ROWS * watch.rows_tried):
        raise Rejected(f"{count} of {watch.rows_tried} rows are unreadable; {watch.bad_rows[0]}")
    return Counter(files.storable(f"unreadable {cause}") for cause in watch.bad_rows)


def _require_unicode(values: dict[str, Any]) -> None:
    """JSON can spell half of a surrogate pair, which no database can store."""
    try:
        "".join(value for value in values.values() if isinstance(value, str)).encode()
    except UnicodeEncodeError:
        raise Rejected("a text value is not valid Unicode") from None
