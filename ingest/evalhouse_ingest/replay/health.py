"""The one account of each feed's health, which `status` and the release's `feed_health` share."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from evalhouse_ingest.replay import freshness
from evalhouse_ingest.timeline import FAILURES, Key, Snapshot, Timeline

_AWAKE_FOR = timedelta(days=60)  # A frozen board with a date as recent as this has woken up.


@dataclass(frozen=True)
class Health:
    """It holds nothing that changes with each quiet night, as a change here calls for a build."""

    source: str
    feed: str
    state: str
    outcome: str
    needs_person: bool
    data_date: date | None
    newest_date: date | None
    is_stale: bool
    failing_since: datetime | None
    row_count: int | None
    held_rows: int
    snapshot_id: str | None
    caveat: str | None


def of(timeline: Timeline) -> dict[Key, Health]:
    newest_entry: dict[str, date] = {}
    for (source, _), snapshot in timeline.current.items():
        if snapshot.newest_date and freshness.feeds_are_entries(source):
            newest_entry[source] = max(snapshot.newest_date, newest_entry.get(source, date.min))
    return {key: _health(key, timeline, newest_entry) for key in sorted(timeline.latest)}


def _health(key: Key, timeline: Timeline, newest_entry: dict[str, date]) -> Health:
    last, snapshot = timeline.latest[key], timeline.current.get(key)
    # A zip or listing that fails keeps all its feeds waiting.
    failures = timeline.failing.get(key) or timeline.failing.get(timeline.listing_of.get(key, key))
    state, caveat = last.outcome, None
    if snapshot:
        newest = newest_entry.get(key[0], snapshot.newest_date)
        state, caveat = _age(snapshot, newest, last.observed_at.date())
    is_stale = state == "stale"
    if failures:
        state = "rejected" if failures[-1].outcome in ("rejected", "retracted") else "failed"
        caveat = snapshot and (
            f"These are the data of {snapshot.observed_at.date()}: the download of"
            f" {failures[0].observed_at.date()} {'was ' * (state == 'rejected')}{state},"
            " and none has landed since."
        )
    return Health(
        source=key[0],
        feed=key[1],
        state=state,
        outcome="landed" if last.outcome == "unchanged" else last.outcome,
        needs_person=last.outcome in FAILURES,
        data_date=snapshot and snapshot.observed_at.date(),
        newest_date=snapshot and snapshot.newest_date,
        is_stale=is_stale,
        failing_since=failures[0].observed_at if failures else None,
        row_count=snapshot and snapshot.row_count,
        held_rows=0,
        snapshot_id=snapshot and snapshot.snapshot_id,
        caveat=caveat,
    )


def _age(snapshot: Snapshot, newest: date | None, fetched_on: date) -> tuple[str, str | None]:
    """The state and caveat that a feed's dates gave it when it was last fetched."""
    key = snapshot.source, snapshot.feed
    if snapshot.is_demo:
        return "current", None
    stale_on = freshness.stale_on(*key, newest or snapshot.observed_at.date())
    if stale_on is None and (newest is None or newest < fetched_on - _AWAKE_FOR):
        latest = f"; its newest entry is of {newest}" if newest else ""
        return "frozen", f"This board is frozen{latest}."
    if stale_on and stale_on < fetched_on:
        since = newest or snapshot.observed_at.date()
        return "stale", f"This board is stale: it has nothing newer than {since}."
    if newest is None:
        return "undated", "This board gives no dates, so its age is not known."
    return "current", None
