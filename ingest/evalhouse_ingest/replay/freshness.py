"""How old a feed's data are, by the seed `freshness`."""

from datetime import date, datetime, timedelta
from fnmatch import fnmatchcase
from functools import cache

from evalhouse_ingest import seeds
from evalhouse_ingest.timeline import Content


def newest_possible_date(content: Content, observed_at: datetime) -> date | None:
    """The newest of its dates that was not in the future. A day is allowed for time zones.

    For a file that holds no date, the seed may know when these very bytes were published.
    """
    known = rule(content.source, content.feed)
    if known["sha256"] in content.files:
        return date.fromisoformat(known["published_on"])
    latest = observed_at.date() + timedelta(days=1)
    return max((day for day in content.dates if day <= latest), default=None)


def stale_on(source: str, feed: str, newest: date | None) -> date | None:
    """None for a feed without dates, or a frozen one."""
    patience = timedelta(int(rule(source, feed)["stale_after_days"] or 0))
    return min(newest, date.max - patience) + patience if newest and patience else None


def feeds_are_entries(source: str) -> bool:
    """Whether each feed of the source is one model's entry on a board, as in tau-bench."""
    return bool(rule(source, "")["feeds_are_entries"])


@cache
def rule(source: str, feed: str) -> seeds.Seed:
    """The first row of the seed that matches."""
    rules = (each for each in seeds.rows("freshness") if fnmatchcase(source, each["source"]))
    return next(each for each in rules if fnmatchcase(feed, each["feed"]))
