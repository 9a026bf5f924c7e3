"""When a feed's own dates count as stale."""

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


def stale_on(source: str, feed: str, newest: date | None) -> date | None:
    """None for a feed without dates, or a frozen one."""
    patience = _patience(source, feed)
    return min(newest, date.max - patience) + patience if newest and patience else None


@cache
def _patience(source: str, feed: str) -> timedelta:
    """From the first seed row that matches. A frozen feed's row gives none."""
    rules = (rule for rule in seeds.rows("freshness") if fnmatchcase(source, rule["source"]))
    rule = next(rule for rule in rules if fnmatchcase(feed, rule["feed"]))
    return timedelta(int(rule["stale_after_days"] or 0))
