"""Each feed's last outcome, kept in a file that can be read while a job runs."""

import json
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from evalhouse_ingest import files
from evalhouse_ingest.home import Home
from evalhouse_ingest.timeline import FAILURES, OWN, Outcome, Timeline


def write(home: Home, timeline: Timeline, left_out: Iterable[tuple[int, str, int]]) -> None:
    reasons: dict[int, dict[str, int]] = defaultdict(dict)
    for content_id, reason, count in left_out:
        reasons[content_id][reason] = count
    feeds = []
    for key, last in sorted(timeline.latest.items()):
        snapshot = timeline.current.get(key)
        failures = timeline.failing.get(key)
        feeds.append(
            {
                "source": last.source,
                "feed": last.feed,
                "outcome": last.outcome,
                "cause": _with_command(last),
                "observed_at": last.observed_at.isoformat(timespec="seconds"),
                "failing_since": failures and failures[0].observed_at.isoformat(timespec="seconds"),
                "files": snapshot.files if snapshot else [],
                "snapshot_id": snapshot and snapshot.snapshot_id,
                "rows": snapshot and snapshot.row_count,
                "newest_date": snapshot and snapshot.newest_date,
                "stale_on": snapshot and snapshot.stale_on,
                "left_out": reasons[snapshot.content_id] if snapshot else {},
            }
        )
    files.write(home.status, json.dumps(feeds, default=str).encode())


def _with_command(last: Outcome) -> str | None:
    """Every alert names one command. Where nothing can be accepted, that is to try again."""
    if last.outcome not in FAILURES or "`evalhouse " in (last.cause or ""):
        return last.cause
    return f"{last.cause}; to try again, run `evalhouse refresh --source {last.source}`"


def files_in_use(home: Home) -> set[str]:
    with suppress(ValueError):  # A damaged file is written again by the next landing.
        return {sha256 for feed in read(home) for sha256 in feed.get("files", ())}
    return set()


def read(home: Home) -> list[dict[str, Any]]:
    """The public feeds. A file that version 0.1 wrote also lists the user's imports."""
    feeds = json.loads(home.status.read_bytes()) if home.status.exists() else []
    return [feed for feed in feeds if feed["source"] != OWN]
