"""The feeds that are broken, as the guard accounts for them."""

from datetime import datetime

from evalhouse.answers.changes.offers import Row
from evalhouse.release import Release
from evalhouse_ingest.land import feed_status
from evalhouse_ingest.timeline import FAILURES


def broken(release: Release, mended_after: datetime | None) -> list[Row]:
    """Those that fail now, and those that failed and were mended after a moment."""
    rows = release.rows(
        """select source, feed, outcome, cause, resolved_at from feed_outcomes
        where outcome in $failures and (
            resolved_at > $after::timestamp
            or (resolved_at is null and (source, feed) in (
                select source, feed from feed_health where outcome in $failures
            ))
        )
        qualify row_number() over (partition by source, feed order by observed_at desc) = 1
        order by source, feed""",
        {"failures": list(FAILURES), "after": mended_after},
    )
    # The home's copy of that account is the newer, after an `ingest` or a build that failed.
    if release.home and (feeds := feed_status.read(release.home)):
        failing = [feed for feed in feeds if feed["outcome"] in FAILURES]
        rows = failing + [row for row in rows if row["resolved_at"]]
    return [
        {
            "kind": "broken feed",
            "subject": f"{row['source']} {row['feed']}",
            "summary": f"{row['outcome']}{_mended(row)}: {row['cause']}",
            "source": row["source"],
        }
        for row in rows
    ]


def _mended(row: Row) -> str:
    return f" (mended on {row['resolved_at'].date()})" if row.get("resolved_at") else ""
