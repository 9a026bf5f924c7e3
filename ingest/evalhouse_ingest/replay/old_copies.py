"""Time does not run backwards: telling a copy that is older than the one in use."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from evalhouse_ingest.archive.blobs_and_runs import SeenListing
from evalhouse_ingest.replay import freshness
from evalhouse_ingest.timeline import Contents, Key, Snapshot, Timeline, Verdict

_FEW = 3


@dataclass(frozen=True)
class Copy:
    newest: date | None
    is_dated_whole: bool
    was_in_use: bool  # These very bytes were, before the ones in use now.
    came_with_others: bool  # Its listing is one that `among` found.


def why(copy: Copy, in_use: Sequence[Snapshot], verdict: Verdict) -> str | None:
    """Why a copy is taken to be older. A board may still withdraw its newest row or two."""
    gained, lost, restated = verdict["gained"], verdict["lost"], verdict["restated"]
    rows = f" ({lost} rows left, {restated} changed and {gained} came)" * bool(in_use)
    was, now = latest(each.newest_date for each in in_use), copy.newest
    has_lost = gained <= lost and (lost + restated >= _FEW or (lost and copy.was_in_use))
    if was and now and now < was and (copy.is_dated_whole or has_lost):
        return f"it is older than the copy in use: its newest date is {now}, not {was}{rows}"
    if copy.came_with_others:
        return "it came with other files that are older than the copies in use"
    if was and now and now > was:
        return None
    if any(move["kind"] == "back" for move in verdict["moves"]):
        return "it is older than the copy in use: its scores are of an earlier version"
    # A file that had swollen to twice its size is mended by going back.
    if copy.was_in_use and gained < lost < sum(each.row_count for each in in_use) / 2:
        return f"it is older than the copy in use, which replaced it{rows}"
    return None


def among(
    listings: Sequence[SeenListing], timeline: Timeline, contents: Contents, when: datetime
) -> set[Key]:
    """The listings of one run that are old as a whole, so that their undated files are old too.

    One is, if the dates of several of its feeds went back. Where those of two sources did, and no
    source's went on, the run read an old mirror, and all are.
    """
    old, back, on = set(), set(), set()
    for listing in listings:
        source, itself = listing["source"], (listing["source"], listing["name"])
        in_use = {
            feed: snapshot
            for feed in timeline.listed.get(itself, ())
            if (snapshot := timeline.current.get((source, feed)))
        }
        dates = {
            feed["name"]: in_use[feed["name"]].newest_date
            for feed in listing["feeds"]
            if feed["name"] in in_use
        }
        steps = []
        for feed in listing["feeds"] if in_use else ():
            name, snapshot = feed["name"], in_use.get(feed["name"])
            if "files" in feed and not (snapshot and snapshot.files == feed["files"]):
                content = contents.content(source, name, tuple(feed["files"]))
                newest = freshness.newest_possible_date(content, when)
                steps.append(_step(dates.get(name), newest))
                dates[name] = newest or dates.get(name)
        if steps.count(-1) >= _FEW * max(1, steps.count(1)):
            old.add(itself)
        step = _step(latest(each.newest_date for each in in_use.values()), latest(dates.values()))
        if itself in old or step < 0:
            back.add(source)
        elif step > 0:
            on.add(source)
    return (
        {(each["source"], each["name"]) for each in listings} if len(back) > 1 and not on else old
    )


def latest(dates: Iterable[date | None]) -> date | None:
    return max(filter(None, dates), default=None)


def _step(was: date | None, now: date | None) -> int:
    return (now > was) - (now < was) if was and now else 0
