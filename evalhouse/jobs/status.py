"""What is wrong in a home, and each feed's health. It can be read while a job runs."""

import os
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

import duckdb

from evalhouse.jobs import last_build
from evalhouse.private import history
from evalhouse.quoting import rows_query
from evalhouse_ingest.archive.blobs_and_runs import now
from evalhouse_ingest.errors import Failure
from evalhouse_ingest.home import Home
from evalhouse_ingest.land import feed_status
from evalhouse_ingest.timeline import FAILURES

LONGEST_PAUSE = timedelta(days=8)  # So that a weekly schedule may run a day late.

_FEEDS_NAMED = 10
_NOT_CHECKED = "the ModelCap Index was not checked; set MODELCAP_EVIDENCE to an export"
_COLUMNS = {
    "source": "text",
    "feed": "text",
    "outcome": "text",
    "observed_at": "timestamp",
    "rows": "bigint",
    "newest_date": "date",
    "is_stale": "boolean",
    "snapshot_id": "text",
    "left_out": "map(text, bigint)",
    "cause": "text",
    "failing_since": "timestamp",
    "state": "text",
    "data_date": "date",
    "caveat": "text",
    "needs_person": "boolean",
    "held": "text[]",
}


def feeds(home: Home) -> duckdb.DuckDBPyRelation:
    return duckdb.connect().sql(rows_query(_rows(home), _COLUMNS))


def problems(home: Home) -> list[str]:
    rows = _rows(home)
    found = _stopped_schedule(home) + in_words(
        (row["source"], row["feed"], _word_for(row), problem)
        for row in rows
        for problem in row.get("problems", [row["cause"]] * (row["outcome"] in FAILURES))
    )
    if home.seeds.exists():
        from evalhouse_ingest.land import home_seeds  # Slow to import, and most homes have none.

        found += home_seeds.unknown_files(home.seeds)
    if not (home.release.exists() or last_build.failure(home)):
        found.insert(0, "no release is built yet; run `evalhouse build`")
    return found


def in_words(told: Iterable[tuple[str, str, str, str | None]]) -> list[str]:
    """From each feed's source, name, outcome and cause: one line for all that share a cause."""
    feeds_of = defaultdict(list)
    for source, feed, outcome, cause in told:
        feeds_of[source, outcome, cause].append(feed)
    lines = []
    for (source, outcome, cause), names in feeds_of.items():
        more = f" and {len(names) - _FEEDS_NAMED} more" * (len(names) > _FEEDS_NAMED)
        lines.append(f"{source} {', '.join(names[:_FEEDS_NAMED])}{more} {outcome}: {cause}")
    return lines


def _word_for(row: dict[str, Any]) -> str:
    return str(row["outcome"]) if row["outcome"] in FAILURES else "held"


def _stopped_schedule(home: Home) -> list[str]:
    fetches = [row for row in feed_status.read(home) if not row.get("is_demo")]
    if not any(row["snapshot_id"] for row in fetches):
        return []
    last = max(datetime.fromisoformat(row["observed_at"]) for row in fetches)
    if (pause := now() - last) <= LONGEST_PAUSE:
        return []
    return [
        f"the schedule has stopped: the last fetch was on {last.date()}, {pause.days} days ago;"
        " run `evalhouse refresh`"
    ]


def _rows(home: Home) -> list[dict[str, Any]]:
    """A failed build first, then the feeds that failed, then the rest."""
    rows = feed_status.read(home)
    if os.access(home.archive, os.R_OK):
        rows += history.feeds(home)
    failure = last_build.failure(home)
    if not (rows or failure):
        raise Failure(f"nothing is landed in {home.path}: run `evalhouse refresh`")
    if not any(row["source"] == "modelcap" for row in rows):
        rows.append(_remark("modelcap", "evidence", "not checked", _NOT_CHECKED))
    if failure:
        cause = f"{failure.cause}, so nothing new was published; {failure.advice}"
        rows.insert(
            0, _remark("dbt", "build", "failed", cause) | {"observed_at": failure.failed_at}
        )
    return sorted(rows, key=lambda row: row["outcome"] not in FAILURES)


def _remark(source: str, feed: str, outcome: str, cause: str) -> dict[str, Any]:
    row = {"source": source, "feed": feed, "outcome": outcome, "cause": cause}
    return row | {"is_stale": False, "left_out": {}}
