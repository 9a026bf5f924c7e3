"""The two states of the warehouse that are compared."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from evalhouse import dates
from evalhouse.jobs import release_log
from evalhouse.jobs.release_log import Refresh
from evalhouse.release import Release
from evalhouse_ingest.archive.blobs_and_runs import now
from evalhouse_ingest.errors import WrongCall

DAYS_IN = {"day": 1, "week": 7, "month": 30, "quarter": 91}
_SPAN = re.compile(rf"(\d{{1,3}}|a|last)? ?({'|'.join(DAYS_IN)})s?( ago)?")


class Period(NamedTuple):
    since: datetime  # When the earlier data were fetched.
    # The days for prices and retirements, which also fall due when a fetch brings nothing new.
    from_day: date
    to_day: date
    published: str | None  # For the release's `models_seen`.

    @property
    def dates(self) -> str:
        is_one_day = self.from_day == self.to_day
        return f"on {self.to_day}" if is_one_day else f"from {self.from_day} to {self.to_day}"


class History:
    """When the data changed, and in a home, what each refresh left in force."""

    def __init__(self, release: Release) -> None:
        self._home = home = release.home
        self.moments: list[datetime] = release.column(
            """from (select distinct unnest([observed_at, replaced_at]) as moment from snapshots)
            where moment is not null order by moment"""
        )
        first, last = self.moments[0], self.moments[-1]
        logged = release_log.refreshes(home) if home else []
        self._refreshes = [each for each in logged if first <= each.data_at <= last]
        if not self._refreshes or self._refreshes[-1].data_at != last:
            self._refreshes.append(Refresh(last, last))
        self.now = self._refreshes[-1]
        self.last_fetch = release_log.last_fetch(home, self.now.fetched_at) if home else last

    def release_before(self) -> Refresh | None:
        """With no earlier release on record, as in an export, the fetch before stands in for one."""
        older = [each for each in self._refreshes if each.data_at < self.now.data_at]
        return max(older or [Refresh(at, at) for at in self.moments[:-1]], default=None)

    def refresh_before(self) -> Refresh | None:
        if self.last_fetch > self.now.fetched_at:  # The last fetch was not built.
            return self.now
        return self._refreshes[-2] if len(self._refreshes) > 1 else self.release_before()

    def at(self, moment: datetime) -> Refresh:
        """What had been fetched by then, or else the first fetch."""
        data_at = max((at for at in self.moments if at <= moment), default=self.moments[0])
        fetches = (each.fetched_at for each in self._refreshes if each.fetched_at <= moment)
        return Refresh(max([data_at, *fetches]), data_at)

    def given(self, since: dates.When) -> Refresh:
        """A span is a job's, so it starts at what that job could have read, even if a build had failed."""
        moment = moment_of(since)
        published = [each for each in self._refreshes if each.fetched_at <= moment]
        return published[-1] if published and not is_a_date(since) else self.at(moment)

    def period(self, start: Refresh) -> Period | None:
        """None where nothing can have changed."""
        from_day, to_day = start.fetched_at.date(), self.now.fetched_at.date()
        if start.data_at == self.now.data_at:
            return Period(start.data_at, from_day, to_day, "[]") if from_day < to_day else None
        published = release_log.models_published(self._home, start.data_at) if self._home else None
        return Period(start.data_at, from_day, to_day, published)


def is_a_date(text: object) -> bool:
    with suppress(WrongCall):
        return bool(dates.moment(str(text)))
    return False


def moment_of(since: dates.When) -> datetime:
    """A span counts back from now. A day counts whole, as it does for --as-of."""
    if span := _SPAN.fullmatch(" ".join(str(since).lower().split())):
        count = int(span[1]) if span[1] and span[1].isdigit() else 1
        return now() - timedelta(count * DAYS_IN[span[2]])
    if not is_a_date(since):
        raise WrongCall(
            f"--since takes a date as YYYY-MM-DD, or a span such as week or '3 days', not {since!r}"
        )
    moment = dates.moment(since)
    return moment if ":" in str(since) else datetime.combine(moment.date(), time.max)
