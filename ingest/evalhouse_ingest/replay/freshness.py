"""How old a feed's data are, by the seed `freshness`."""

from datetime import date, datetime, timedelta
from fnmatch import fnmatchcase
from functools import cache

from evalhouse_ingest import seeds
from evalhouse_ingest.timeline import Content, Contents


def newest_possible_date(
    content: Content, observed_at: datetime, contents: Contents
) -> date | None:
    """The newest of its dates that was not in the future. A day is allowed for time zones."""
    latest = observed_at.date() + timedelta(days=1)
    if content.newest_date is None or content.newest_date <= latest:
        return content.newest_date
    dates = contents.dates_in(content.source, content.content_id)
    return max((day for day in dates if day <= latest), default=None)


def known_date(source: str, feed: str, files: list[str]) -> date | None:
    """When a file that holds no date was published, if the seed knows these very bytes."""
    known = rule(source, feed)
    return date.fromisoformat(known["published_on"]) if known["sha256"] in files else None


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
