"""A healthy home is silent: each doubt becomes an alert, which is told once."""

import re
from collections.abc import Sequence

from evalhouse_ingest.timeline import Alert, Doubt, Key, Timeline

_OF_A_FEW_ROWS = ("unreadable", "row", "condition")
_ROWS_NAMED = 5
_NUMBER = re.compile(r" -?\d[\d.e+-]*(?=\W|$)")


def raise_for(timeline: Timeline, key: Key, doubts: Sequence[Doubt], is_refused: bool) -> None:
    """Replace a feed's alerts. One that says nothing new is not told again."""
    lasting = [doubt for doubt in doubts if doubt["kind"] not in _OF_A_FEW_ROWS]
    groups = [lasting or list(doubts)] if is_refused else [lasting, *_by_kind(doubts)]
    earlier = timeline.alerts.pop(key, [])
    for group in filter(None, groups):
        alert = Alert(key[0], group, _cause(group), is_lasting=is_refused or group is lasting)
        known = (each for each in earlier if _subjects(alert) <= _subjects(each))
        alert.told_in_run = next((each.told_in_run for each in known), None)
        timeline.alerts.setdefault(key, []).append(alert)


def doubt(feed: str, kind: str, cause: str) -> Doubt:
    return Doubt(feed=feed, kind=kind, cause=cause, rows=[])


def _by_kind(doubts: Sequence[Doubt]) -> list[list[Doubt]]:
    return [[each for each in doubts if each["kind"] == kind] for kind in _OF_A_FEW_ROWS]


def _cause(doubts: Sequence[Doubt]) -> str:
    """Every cause, as a person accepts only what they were shown."""
    parts = list(dict.fromkeys(each["cause"] for each in doubts if each["cause"]))
    if rows := [row for each in doubts if each["kind"] in _OF_A_FEW_ROWS for row in each["rows"]]:
        more = len(rows) - _ROWS_NAMED
        rest = f"; and {more} more, which `status --feeds` lists" * (more > 0)
        count = f"{len(rows)} rows are" if len(rows) > 1 else "1 row is"
        parts.append(f"{count} held back ({'; '.join(rows[:_ROWS_NAMED])}{rest})")
    return "; ".join(parts)


def _subjects(alert: Alert) -> set[str]:
    """What it is about, without the figures and line numbers that change from day to day."""
    rows = (row for each in alert.doubts if each["kind"] in _OF_A_FEW_ROWS for row in each["rows"])
    causes = (each["cause"].partition(" (")[0] for each in alert.doubts)
    return {_NUMBER.sub("", text) for text in (*alert.kinds, *causes, *rows)}
