"""What the page shows: the changes of the last release, week, month and quarter."""

from datetime import timedelta

from duckdb import DuckDBPyRelation as Relation

from evalhouse.answers.changes import feeds, general
from evalhouse.answers.changes.offers import Row
from evalhouse.answers.changes.period import DAYS_IN, History
from evalhouse.quoting import rows_query
from evalhouse.release import Release

# Why a feed broke can name a path on this machine, so the page says only that it did.
_BROKEN = {"summary": "could not be updated, and keeps its last good data"}


def tables(release: Release) -> dict[str, Relation]:
    """Windows that start at one moment share a `period`, and its rows. Broken feeds belong to every one."""
    history = History(release)
    starts = {"release": history.release_before()} | {
        span: history.at(history.now.fetched_at - timedelta(DAYS_IN[span]))
        for span in ("week", "month", "quarter")
    }
    windows, rows = [], [row | _BROKEN for row in feeds.broken(release, None)]
    for number, start in enumerate(dict.fromkeys(starts.values())):
        period = start and history.period(start)
        news = general.changes(release, period) if period else []
        rows += [row | {"period": number} for row in news]
        about = {
            "period": number,
            "from_day": period and str(period.from_day),
            "to_day": period and str(period.to_day),
            "summary": " ".join(general.verdict(release, news)) if news else None,
        }
        windows += [about | {"name": name} for name in starts if starts[name] == start]
    return {
        "change_windows": _table(release, windows, "name from_day to_day summary"),
        "changes": _table(release, rows, "kind subject summary model_id axis_id scope version"),
    }


def _table(release: Release, rows: list[Row], texts: str) -> Relation:
    columns = dict.fromkeys(texts.split(), "text") | {"period": "bigint"}
    return release.relation(
        rows_query([{name: row.get(name) for name in columns} for row in rows], columns)
    )
