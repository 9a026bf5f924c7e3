"""The one account of each feed's health, which `status` and the release's `feed_health` share."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from evalhouse_ingest.replay import freshness
from evalhouse_ingest.timeline import FAILURES, Key, Outcome, Snapshot, Timeline

_AWAKE_FOR = timedelta(days=60)  # A frozen board with a date as recent as this has woken up.


@dataclass(frozen=True)
class Health:
    """It holds nothing that changes with each quiet night, as a change here calls for a build."""

    source: str
    feed: str
    board: str  # The feed, or for an entry its listing.
    state: str
    outcome: str
    needs_person: bool
    failing_since: datetime | None
    held_rows: int
    caveat: str | None = None
    snapshot_id: str | None = None
    row_count: int | None = None
    data_date: date | None = None
    newest_date: date | None = None
    age: str | None = None  # The state and the caveat that its dates alone would give it.
    caveat_of_age: str | None = None


@dataclass(frozen=True)
class HeldRow:
    source: str
    feed: str
    kind: str
    subject: str | None
    reason: str | None


def of(timeline: Timeline) -> dict[Key, Health]:
    newest_entry: dict[str, date] = {}
    for (source, _), snapshot in timeline.current.items():
        if snapshot.newest_date and freshness.feeds_are_entries(source):
            newest_entry[source] = max(snapshot.newest_date, newest_entry.get(source, date.min))
    return {
        key: _health(key, timeline, newest_entry.get(key[0])) for key in sorted(timeline.latest)
    }


def held_rows(timeline: Timeline) -> list[HeldRow]:
    return [
        HeldRow(*key, doubt["kind"], row, doubt["cause"] or None)
        for key in sorted(timeline.alerts.keys() & timeline.latest.keys())
        for alert in timeline.alerts[key]
        for doubt in alert.doubts
        for row in doubt["rows"] or (None,)
    ]


def _health(key: Key, timeline: Timeline, newest_entry: date | None) -> Health:
    last, listing = timeline.latest[key], timeline.listing_of.get(key, key)
    # A zip or listing that fails keeps all its feeds waiting.
    failing = (*timeline.failing.get(key, ()), *timeline.failing.get(listing, ()))
    failures = [each for each in failing if each.outcome != "held"]
    alerts = timeline.alerts.get(key, [])
    outcome = "landed" if last.outcome in ("unchanged", "held") else last.outcome
    health = Health(
        source=key[0],
        feed=key[1],
        board=listing[1] if newest_entry else key[1],
        state=_failed_or_rejected(failures) if failures else outcome,
        outcome=outcome,
        needs_person=outcome in FAILURES or any(timeline.needs_person(key, a) for a in alerts),
        failing_since=failures[0].observed_at if failures else None,
        held_rows=sum(len(doubt["rows"]) for alert in alerts for doubt in alert.doubts),
    )
    if not (snapshot := timeline.current.get(key)):
        return health
    day = snapshot.observed_at.date()
    age, caveat_of_age = _age(
        snapshot, newest_entry or snapshot.newest_date, last.observed_at.date()
    )
    state, caveat = age, caveat_of_age
    if timeline.last_files.get(key) == []:
        state = "no longer listed"
        caveat = f"Its source no longer lists this board; these are the data of {day}."
    elif health.failing_since:
        state, fate = health.state, "failed" if health.state == "failed" else "been rejected"
        caveat = f"These are the data of {day}: downloads have {fate} since {health.failing_since.date()}."
    elif health.held_rows:
        state, in_doubt = (
            "held",
            "Some changes at its source are held back; `held_rows` lists them.",
        )
        caveat = f"{caveat or ''} {in_doubt}".lstrip()
    return replace(
        health,
        state=state,
        caveat=caveat,
        snapshot_id=snapshot.snapshot_id,
        row_count=snapshot.row_count,
        data_date=day,
        newest_date=snapshot.newest_date,
        age=age,
        caveat_of_age=caveat_of_age,
    )


def _failed_or_rejected(failures: list[Outcome]) -> str:
    return "rejected" if failures[-1].outcome in ("rejected", "retracted") else "failed"


def _age(snapshot: Snapshot, newest: date | None, fetched_on: date) -> tuple[str, str | None]:
    """The state and caveat that a feed's dates gave it when it was last fetched."""
    if snapshot.is_demo:
        return "current", None
    since = newest or snapshot.observed_at.date()
    stale_on = freshness.stale_on(snapshot.source, snapshot.feed, since)
    if stale_on is None and (newest is None or newest < fetched_on - _AWAKE_FOR):
        latest = f"; its newest entry is of {newest}" if newest else ""
        return "frozen", f"This board is frozen{latest}."
    if stale_on and stale_on < fetched_on:
        return "stale", f"This board is stale: it has nothing newer than {since}."
    if newest is None:
        return "undated", "This board gives no dates, so its age is not known."
    return "current", None
