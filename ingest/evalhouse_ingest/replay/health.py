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
    board: str  # The feed, or for an entry its listing.
    age: str | None  # The state and the caveat that its dates alone would give it.
    caveat_of_age: str | None


@dataclass(frozen=True)
class HeldRow:
    source: str
    feed: str
    kind: str
    subject: str | None
    reason: str | None


def held_rows(timeline: Timeline) -> list[HeldRow]:
    return [
        HeldRow(*key, doubt["kind"], row, doubt["cause"] or None)
        for key in sorted(timeline.alerts.keys() & timeline.latest.keys())
        for alert in timeline.alerts[key]
        for doubt in alert.doubts
        for row in doubt["rows"] or (None,)
    ]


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
    failures = [each for each in failures or () if each.outcome != "held"]
    alerts = timeline.alerts.get(key, [])
    held = sum(len(doubt["rows"]) for alert in alerts for doubt in alert.doubts)
    outcome = "landed" if last.outcome in ("unchanged", "held") else last.outcome
    state, caveat = outcome, None
    if snapshot:
        newest = newest_entry.get(key[0], snapshot.newest_date)
        state, caveat = _age(snapshot, newest, last.observed_at.date())
    age, caveat_of_age = state, caveat
    if snapshot and timeline.last_files.get(key) == []:
        state = "no longer listed"
        caveat = f"Its source no longer lists this board; these are the data of {snapshot.observed_at.date()}."
    elif failures:
        state = "rejected" if failures[-1].outcome in ("rejected", "retracted") else "failed"
        caveat = snapshot and (
            f"These are the data of {snapshot.observed_at.date()}: the download of"
            f" {failures[0].observed_at.date()} {'was ' * (state == 'rejected')}{state},"
            " and none has landed since."
        )
    elif held:
        state = "held"
        in_doubt = f"Changes to {held} of its source's rows are held back; see `held_rows`."
        caveat = " ".join(filter(None, [caveat, in_doubt]))
    return Health(
        source=key[0],
        feed=key[1],
        state=state,
        outcome=outcome,
        needs_person=outcome in FAILURES or any(timeline.needs_person(key, a) for a in alerts),
        data_date=snapshot and snapshot.observed_at.date(),
        newest_date=snapshot and snapshot.newest_date,
        is_stale=age == "stale",
        failing_since=failures[0].observed_at if failures else None,
        row_count=snapshot and snapshot.row_count,
        held_rows=held,
        snapshot_id=snapshot and snapshot.snapshot_id,
        caveat=caveat,
        board=timeline.listing_of.get(key, key)[1] if key[0] in newest_entry else key[1],
        age=age,
        caveat_of_age=caveat_of_age,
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
