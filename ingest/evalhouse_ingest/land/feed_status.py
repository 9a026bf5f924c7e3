"""Each feed's health and alerts, kept in a file that can be read while a job runs."""

import json
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from evalhouse_ingest import files
from evalhouse_ingest.home import Home
from evalhouse_ingest.replay import health
from evalhouse_ingest.timeline import FAILURES, OWN, Key, Outcome, Timeline


def write(home: Home, timeline: Timeline, left_out: Iterable[tuple[int, str, int]]) -> None:
    reasons: dict[int, dict[str, int]] = defaultdict(dict)
    for content_id, reason, count in left_out:
        reasons[content_id][reason] = count
    feeds = []
    for key, account in health.of(timeline).items():
        last, snapshot = timeline.latest[key], timeline.current.get(key)
        alerts = timeline.alerts.get(key, [])
        details = {
            "outcome": last.outcome,
            "cause": with_command(last) or "; ".join(each.with_advice for each in alerts) or None,
            "problems": _problems(timeline, key),
            "held": [row for each in alerts for doubt in each.doubts for row in doubt["rows"]],
            "observed_at": last.observed_at,
            "files": snapshot.files if snapshot else [],
            "rows": account.row_count,
            "is_stale": account.age == "stale",
            "is_demo": bool(snapshot and snapshot.is_demo),
            "left_out": reasons[snapshot.content_id] if snapshot else {},
        }
        feeds.append(vars(account) | details)
    files.write(home.status, json.dumps(feeds, default=_in_iso_form).encode())


def _in_iso_form(moment: Any) -> str:
    return str(moment.isoformat())[:19]


def _problems(timeline: Timeline, key: Key) -> list[str]:
    last = timeline.latest[key]
    if last.outcome in FAILURES and last.outcome != "held":
        return [with_command(last) or ""]
    alerts = timeline.alerts.get(key, ())
    return [each.with_advice for each in alerts if timeline.needs_person(key, each)]


def with_command(last: Outcome) -> str | None:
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
