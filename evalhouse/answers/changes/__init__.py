"""What is new since an earlier moment: one row for each change, with a sentence about it."""

from datetime import datetime, time

from evalhouse import dates
from evalhouse.answers.answer import Answer
from evalhouse.answers.changes import kinds
from evalhouse.jobs import last_build, release_log
from evalhouse.quoting import rows_query
from evalhouse.release import Release
from evalhouse.words import counted

_COLUMNS = dict.fromkeys(
    ("kind", "subject", "summary", "model_id", "axis_id", "scope", "source"), "text"
) | {
    "old_value": "double",
    "new_value": "double",
}


def ask(release: Release, since: dates.When | None) -> Answer:
    moments = release.column(
        """from (select distinct unnest([observed_at, replaced_at]) as moment from snapshots)
        where moment is not null order by moment"""
    )
    start, warnings = _start(release, moments, since)
    found: list[kinds.Change] = []
    notes = []
    if start:
        found += kinds.in_the_data(release, start)
        added, withdrawn = release.database.execute(
            """select count(*) filter (change = 'added'), count(*) filter (change = 'withdrawn')
            from score_changes where changed_at > ?""",
            [start],
        ).fetchall()[0]
        notes.append(
            f"In all, {counted(added, 'score was', 'scores were')} added and {withdrawn} withdrawn."
        )
        if not found:
            warnings.append("No model, leader, benchmark version, published score or price is new.")
    if start and since is None and (quiet := _quiet_fetch(release, moments[-1])):
        warnings.append(f"These are not new: the last fetch, on {quiet.date()}, published nothing.")
    found[:0] = kinds.broken_feeds(release, start if since else None)
    if release.home and (failure := last_build.failure(release.home)):
        warnings.append(f"A later build failed, so newer data may be waiting: {failure.advice}")
    changed = rows_query([{name: row.get(name) for name in _COLUMNS} for row in found], _COLUMNS)
    rows = release.relation(
        f"select *, $since::timestamp as since from ({changed})", {"since": start}
    )
    title = f"Changes from {start.date()} to {release.data_date}" if start else "Changes"
    return Answer(rows, title, notes, warnings)


def _start(
    release: Release, moments: list[datetime], since: dates.When | None
) -> tuple[datetime | None, list[str]]:
    """The moment to compare with, among those at which the data changed, or why there is none."""
    first, last = moments[0], moments[-1]
    if first == last:
        return None, [
            f"The history starts with this release, on {first.date()}, so there is nothing to compare."
        ]
    if since is None:
        # With no earlier release on record, as in an export, the fetch before stands in for one.
        published = release_log.moments(release.home) if release.home else []
        return max((each for each in published if first <= each < last), default=moments[-2]), []
    start = dates.moment(since)
    if ":" not in str(since):  # A day counts whole, as it does for --as-of.
        start = datetime.combine(start.date(), time.max)
    if start >= last:
        return None, [f"Nothing is newer than {since}: the data last changed on {last.date()}."]
    if start < first:
        return first, [
            f"The history starts on {first.date()}, so these are the changes since then."
        ]
    return start, []


def _quiet_fetch(release: Release, last_change: datetime) -> datetime | None:
    """When the home last fetched, if that was after the release's data."""
    from evalhouse_ingest.land import feed_status

    feeds = feed_status.read(release.home) if release.home else []
    fetches = (datetime.fromisoformat(f["observed_at"]) for f in feeds)
    return max((moment for moment in fetches if moment > last_change), default=None)
