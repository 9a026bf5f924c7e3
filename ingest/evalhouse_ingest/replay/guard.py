"""Asking the guard about each download, and putting what it allows into use."""

from collections.abc import Collection
from dataclasses import dataclass, field

from evalhouse_ingest.archive.blobs_and_runs import SeenFeed
from evalhouse_ingest.replay import alerts, freshness, old_copies
from evalhouse_ingest.replay.snapshots import Moment, Snapshots
from evalhouse_ingest.replay.version_history import Step, VersionHistory
from evalhouse_ingest.timeline import Content, Contents, Doubt, Ids, Question, Timeline, Verdict

Said = dict[str, tuple[str, str | None]]  # By feed, its outcome and any cause.


@dataclass(frozen=True)
class Download:
    """What is judged together: one feed, or all the entries of a board such as tau-bench."""

    source: str
    name: str  # Of the feed, or of the entries' listing.
    feeds: dict[str, SeenFeed]
    contents: dict[str, Content]
    stuck: list[str] = field(default_factory=list)  # Entries that are listed, and gave no rows.
    is_trusted: bool = False
    is_of_an_old_mirror: bool = False


@dataclass
class _Past:
    """What is remembered of one feed, or of one board of entries."""

    download: Download | None = None
    in_use: dict[str, int] = field(default_factory=dict)
    earlier: Ids = field(default_factory=dict)
    refused: Collection[str] = ()
    missing: list[str] = field(default_factory=list)
    once_used: set[frozenset[int]] = field(default_factory=set)  # Downloads, by their contents.


class Guard:
    def __init__(self, timeline: Timeline, contents: Contents, snapshots: Snapshots) -> None:
        self._timeline = timeline
        self._contents = contents
        self._snapshots = snapshots
        self._versions = VersionHistory(contents, timeline.version_changes)
        self._pasts: dict[tuple[str, str], _Past] = {}

    def see(self, download: Download, moment: Moment) -> Said:
        past = self._pasts.setdefault((download.source, download.name), _Past())
        last, past.download = past.download, download
        if last and _essence(last) == _essence(download) and not download.is_trusted:
            unchanged: Said = dict.fromkeys([*download.contents, *past.in_use], ("unchanged", None))
            return unchanged | dict.fromkeys(past.refused, ("rejected", None))
        return self._judge(download, past, moment, [])

    def accept(self, source: str, name: str, accepted: list[tuple[str, str]], when: Moment) -> Said:
        """Judge the last download again, without some doubts. A later one gains nothing from it."""
        past = self._pasts.get((source, name))
        if not (past and past.download):
            return {}
        past.once_used.clear()
        return self._judge(past.download, past, when, accepted)

    def in_use(self, source: str, feed: str) -> Ids:
        return self._pasts[source, feed].in_use

    def forget(self, source: str, name: str, feed: str | None = None) -> None:
        """Have the next download judged afresh. With a feed, that feed is no longer in use."""
        if past := self._pasts.get((source, name)):
            past.download = None
            past.in_use.pop(feed or "", None)

    def _judge(
        self, download: Download, past: _Past, moment: Moment, accepted: list[tuple[str, str]]
    ) -> Said:
        source, old = download.source, dict(past.in_use)
        stuck = {feed: old[feed] for feed in download.stuck if feed in old}
        new = {feed: content.content_id for feed, content in download.contents.items()} | stuck
        if (old and old != new) or any(each.has_bad_rows for each in download.contents.values()):
            verdict = self._contents.judge(
                Question(
                    old, new, past.earlier, accepted, past.missing, not stuck, download.is_trusted
                )
            )
        else:
            verdict = Verdict(
                contents={}, refused=[], doubts=[], moves=[], gained=0, lost=0, restated=0
            )
        doubts, refused = verdict["doubts"], set(verdict["refused"]) - stuck.keys()
        past.missing = [row for each in doubts if each["kind"] == "left" for row in each["rows"]]
        is_doubted = not download.is_trusted and all(kind != "older" for _, kind in accepted)
        if is_doubted and (cause := self._why_older(download, past, verdict, moment)):
            changed = [feed for feed in old | new if self._has_changed(download, feed, old, stuck)]
            doubts = [*(alerts.doubt(feed, "older", cause) for feed in changed), *doubts]
            refused.update(changed)
        said = self._put_in_use(download, past, verdict, doubts, refused, moment)
        has_swollen = verdict["gained"] > 2 * sum(
            self._contents.by_id(x).row_count for x in old.values()
        )
        if accepted or has_swollen or any(move["kind"] == "detected" for move in verdict["moves"]):
            past.earlier = old if past.in_use != old else past.earlier
        if landed := [feed for feed, (outcome, _) in said.items() if outcome == "landed"]:
            feed = None if freshness.feeds_are_entries(source) else download.name
            step = Step(source, feed, old, dict(past.in_use), moment.when)
            news = [self._versions.follow(move, step) for move in verdict["moves"]]
            said[landed[0]] = "landed", "; ".join(filter(None, [*news, said[landed[0]][1]])) or None
            if doubts:  # To drop a doubtful row is a repair, and no step back.
                past.once_used.clear()
            past.once_used.add(frozenset(new.values()))
        return said

    def _has_changed(self, download: Download, feed: str, old: Ids, stuck: Ids) -> bool:
        if feed not in old or feed not in download.contents:
            return feed not in stuck
        return self._contents.by_id(old[feed]).files != download.contents[feed].files

    def _put_in_use(
        self,
        download: Download,
        past: _Past,
        verdict: Verdict,
        doubts: list[Doubt],
        refused: set[str],
        moment: Moment,
    ) -> Said:
        said: Said = {}
        for feed in [f for f in download.contents | past.in_use if f not in download.stuck]:
            key, content = (download.source, feed), download.contents.get(feed)
            its_doubts = [doubt for doubt in doubts if doubt["feed"] == feed]
            alerts.raise_for(self._timeline, key, its_doubts, is_refused=feed in refused)
            if feed in verdict["contents"]:
                content = self._contents.by_id(verdict["contents"][feed])
            if feed in refused:
                said[feed] = "rejected" if its_doubts and content else "unchanged", None
            elif content is None:
                self._snapshots.withdraw(key, moment.when)
                del past.in_use[feed]
                said[feed] = "withdrawn", None
            elif past.in_use.get(feed) == content.content_id:
                said[feed] = "unchanged", None
            else:
                snapshot = self._snapshots.use(key, download.feeds[feed], content, moment)
                past.in_use[feed] = content.content_id
                newest = max(content.dates, default=snapshot.newest_date)
                impossible = f"the impossible date {newest} does not count for freshness"
                said[feed] = "landed", impossible if newest != snapshot.newest_date else None
        past.refused = [feed for feed, (outcome, _) in said.items() if outcome == "rejected"]
        return said

    def _why_older(
        self, download: Download, past: _Past, verdict: Verdict, when: Moment
    ) -> str | None:
        contents = list(download.contents.values())
        in_use = {f: self._timeline.current[download.source, f] for f in past.in_use}
        stuck = [in_use[feed].newest_date for feed in download.stuck if feed in in_use]
        dates = [freshness.newest_possible_date(content, when.when) for content in contents]
        copy = old_copies.Copy(
            newest=old_copies.latest([*dates, *stuck]),
            is_dated_whole=any(content.is_dated_whole for content in contents),
            was_in_use=frozenset(content.content_id for content in contents) in past.once_used,
            came_with_others=download.is_of_an_old_mirror,
        )
        return old_copies.why(copy, [*in_use.values()], verdict)


def _essence(download: Download) -> tuple[object, ...]:
    return download.contents, download.stuck, download.is_of_an_old_mirror
