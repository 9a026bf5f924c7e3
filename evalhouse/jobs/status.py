"""What is wrong in a home, and each feed's last outcome. It can be read while a job runs."""

import os
from datetime import UTC, datetime
from typing import Any

import duckdb

from evalhouse.jobs import last_build
from evalhouse.private import history
from evalhouse.quoting import rows_query
from evalhouse_ingest.errors import Failure
from evalhouse_ingest.home import Home
from evalhouse_ingest.land import feed_status
from evalhouse_ingest.timeline import FAILURES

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
}


def feeds(home: Home) -> duckdb.DuckDBPyRelation:
    return duckdb.connect().sql(rows_query(_rows(home), _COLUMNS))


def problems(home: Home) -> list[str]:
    found = [
        f"{row['source']} {row['feed']} {row['outcome']}: {row['cause']}"
        for row in _rows(home)
        if row["outcome"] in FAILURES
    ]
    if home.seeds.exists():
        from evalhouse_ingest.land import home_seeds  # Slow to import, and most homes have none.

        found += home_seeds.unknown_files(home.seeds)
    if not (home.release.exists() or last_build.failure(home)):
        found.insert(0, "no release is built yet; run `evalhouse build`")
    return found


def stale_feeds(home: Home) -> int:
    return sum(row["is_stale"] for row in _public(home))


def _public(home: Home) -> list[dict[str, Any]]:
    today = datetime.now(UTC).date().isoformat()
    return [f | {"is_stale": (f["stale_on"] or today) < today} for f in feed_status.read(home)]


def _rows(home: Home) -> list[dict[str, Any]]:
    """A failed build first, then the feeds that failed, then the rest."""
    rows = (
        [*_public(home), *history.feeds(home)]
        if os.access(home.archive, os.R_OK)
        else _public(home)
    )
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
