"""Going through the archive's runs in observed order, to decide what became of each download."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime

from evalhouse_ingest.archive.blobs_and_runs import Run, SeenFeed, SeenListing
from evalhouse_ingest.drift import entries
from evalhouse_ingest.drift.acceptance import Acceptance
from evalhouse_ingest.drift.pins import Pins
from evalhouse_ingest.drift.version_history import Step, VersionHistory
from evalhouse_ingest.replay import clock
from evalhouse_ingest.replay.retractions import Hold, Retractions, is_held
from evalhouse_ingest.replay.snapshots import Snapshots
from evalhouse_ingest.timeline import OWN, Content, Contents, Key, Outcome, Timeline

UNKNOWN_SOURCE = "this version of evalhouse has no reader for that source; its files stay archived"


def replay(runs: list[Run], contents: Contents, sources: Collection[str], pins: Pins) -> Timeline:
    """The public sources' timeline. The demo counts only until there is a real snapshot."""
    public = [
        run | {"listings": [each for each in run["listings"] if each["source"] != OWN]}
        for run in runs
        if any(each["source"] != OWN for each in (*run["listings"], *run["retractions"]))
    ]
    real = _with_retractions([run for run in public if not run["demo"]], contents, sources, pins)
    if real.has_real_data or not any(run["demo"] for run in public):
        return real
    return _with_retractions(public, contents, sources, pins)


def _with_retractions(
    runs: list[Run], contents: Contents, sources: Collection[str], pins: Pins
) -> Timeline:
    """Some snapshots exist only once another is retracted, so this repeats until none is found."""
    runs = clock.in_observed_order(runs)
    retractions = Retractions([(r["number"], each) for r in runs for each in r["retractions"]])
    while True:
        timeline = _Replay(contents, sources, pins, retractions.holds).play(runs)
        if not retractions.match(timeline):
            return timeline


class _Replay:
    def __init__(
        self, contents: Contents, sources: Collection[str], pins: Pins, holds: dict[Key, list[Hold]]
    ) -> None:
        self._contents = contents
        self._sources = sources
        self._holds = {key: list(each) for key, each in holds.items()}
        self._acceptance = Acceptance(contents, pins)
        self._versions = VersionHistory(contents)
        self._timeline = Timeline(version_changes=self._versions.changes)
        self._snapshots = Snapshots(self._timeline, contents)
        self._listed: dict[Key, set[str]] = defaultdict(set)
        self._old_names: dict[Key, str] = {}  # Of the files whose renaming was accepted.

    def play(self, runs: list[Run]) -> Timeline:
        """A listing that gave no news gives none when it comes again, so only its last time counts."""
        last = {(each["source"], each["name"]): each for run in runs for each in run["listings"]}
        quiet: dict[Key, SeenListing | None] = {}
        for self._run in runs:
            self._when = datetime.fromisoformat(self._run["observed_at"])
            for listing in self._run["listings"]:
                key, news = (listing["source"], listing["name"]), len(self._timeline.events)
                if listing is last[key] or listing != quiet.get(key):
                    self._see_listing(listing)
                    quiet[key] = listing if len(self._timeline.events) == news else None
            self._drop_old_alerts()
        return self._timeline

    def _drop_old_alerts(self) -> None:
        """What a source no longer asks for, such as Arena's history, no longer fails."""
        failing = self._timeline.failing
        asked = set(self._run.get("sources", ()))
        for listing in self._run["listings"] if failing else ():
            if (listing["source"], listing["name"]) in failing:  # So its feeds were not seen.
                asked.discard(listing["source"])
        for key, (*_, last) in list(failing.items()):
            is_old = last.run_number != self._run["number"] and last.outcome != "damaged"
            if is_old and key[0] in asked and key in self._timeline.current:
                self._note(key, "unchanged")
            elif is_old and key[0] in asked:
                self._timeline.forget(key, self._when)

    def _see_listing(self, listing: SeenListing) -> None:
        source, itself = listing["source"], (listing["source"], listing["name"])
        if source not in self._sources:
            return self._note(itself, "left out", UNKNOWN_SOURCE)
        if listing["error"]:
            return self._note(itself, "failed", listing["error"])
        if not listing["feeds"]:
            return self._note(itself, "rejected", "the listing is empty")
        feeds = {feed["name"]: feed for feed in listing["feeds"]}
        for name in list(feeds) if self._old_names else ():
            if (old_name := self._old_names.get((source, name), name)) not in feeds:
                feeds[old_name] = feeds.pop(name)
        listed = self._listed[itself]
        before = {name for name in listed if (source, name) in self._timeline.current}
        lost = before - feeds.keys()
        if 2 * len(lost) > len(before) and not listing["accepted"]:
            loss = f"lost {len(lost)} of its {len(before)} feeds"
            return self._note(itself, "rejected", _with_advice(loss, source))
        for name in ((listed - lost) | {listing["name"]}) - feeds.keys():
            self._timeline.forget((source, name), self._when)
        refused, news = self._see_entries(listing, feeds, before)
        for name, feed in feeds.items():
            self._timeline.listing_of[source, name] = itself
            outcome, cause = refused.get(name) or self._see_feed((source, name), feed, listing)
            if outcome == "landed" and news:  # Told once, and not with each entry.
                cause, news = "; ".join(filter(None, [*news, cause])), []
            if outcome == "left out" and (source, name) in self._timeline.current:
                outcome = self._withdraw((source, name))  # It now cites a barred publisher, say.
            self._note((source, name), outcome, cause)
        for name in sorted(lost):
            key = (source, name)
            self._note(key, *refused.get(name) or self._see_loss(key, feeds, listing, listed))
        self._listed[itself] = {*feeds, *(n for n in lost if (source, n) in self._timeline.current)}
        return None

    def _see_entries(
        self, listing: SeenListing, feeds: dict[str, SeenFeed], in_use: set[str]
    ) -> tuple[dict[str, tuple[str, str]], list[str]]:
        """The outcomes of the feeds that are refused together, and the news of any new version."""
        source, is_accepted = listing["source"], listing["accepted"]
        new = {
            name: content
            for name, feed in feeds.items()
            if "files" in feed
            and not self._is_held((source, name), feed, listing)
            and not (content := self._contents.content(source, name, tuple(feed["files"]))).outcome
        }
        unread = sorted(in_use & feeds.keys() - new.keys())
        old = {name: self._acceptance.in_use[source, name] for name in in_use.difference(unread)}

        def own_fault(name: str) -> str | None:
            if is_accepted:
                return None
            return self._acceptance.fault((source, name), new[name], [], self._when)

        verdict = entries.judge(old, new, unread, own_fault, self._contents)
        if verdict.faults and not is_accepted:
            return {n: ("rejected", _with_advice(f, source)) for n, f in verdict.faults.items()}, []
        step = Step(source, None, entries.ids(old), entries.ids(new), self._when)
        return {}, [news for move in verdict.moves if (news := self._versions.follow(move, step))]

    def _is_held(self, key: Key, feed: SeenFeed, listing: SeenListing) -> bool:
        accepted_in_run = self._run["number"] if listing["accepted"] else 0
        return key in self._holds and is_held(
            self._holds[key], feed["files"], self._when, accepted_in_run
        )

    def _see_feed(self, key: Key, feed: SeenFeed, listing: SeenListing) -> tuple[str, str | None]:
        if "error" in feed:
            return "failed", feed["error"]
        if "withheld" in feed:
            return "left out", feed["withheld"]
        content = self._contents.content(*key, tuple(feed["files"]))
        if self._is_held(key, feed, listing):
            held = self._snapshots.retracted(key, feed, content, self._when, self._run["demo"])
            return "retracted", _with_advice(f"still the retracted {held.snapshot_id}", key[0])
        if content.outcome:
            return content.outcome, content.cause
        in_use = self._timeline.current.get(key)
        if in_use and in_use.content_id == content.content_id:
            return "unchanged", None
        if not listing["accepted"] and (
            fault := self._acceptance.fault(key, content, listing["feeds"], self._when)
        ):
            return "rejected", _with_advice(fault, key[0])
        return "landed", self._land(key, feed, content)

    def _land(self, key: Key, feed: SeenFeed, content: Content) -> str | None:
        """Put a content in use. Returns what is worth telling about it."""
        snapshot = self._snapshots.use(key, feed, content, self._when, self._run["demo"])
        news = []
        for move in self._acceptance.moves(key, content):
            old_id = self._acceptance.last[key].content_id
            step = Step(*key, [old_id], [content.content_id], self._when)
            news.append(self._versions.follow(move, step))
        if content.newest_date and snapshot.newest_date != content.newest_date:
            news.append(f"the impossible date {content.newest_date} does not count for freshness")
        self._acceptance.accept(key, content, self._when)
        return "; ".join(filter(None, news)) or None

    def _see_loss(
        self, key: Key, feeds: dict[str, SeenFeed], listing: SeenListing, listed: set[str]
    ) -> tuple[str, str | None]:
        """A feed in use is gone from its listing. `listed` is what the listing had last time."""
        unknown = [
            feed
            for name, feed in feeds.items()
            if "files" in feed and self._timeline.latest[key[0], name].outcome == "left out"
        ]
        renamed = self._acceptance.new_name(key, unknown)
        if renamed and listing["accepted"]:
            self._old_names[key[0], renamed["name"]] = key[1]
            return self._see_feed(key, renamed, listing)
        if renamed:
            cause = f"{key[1]} seems to have been renamed {renamed['name']}, which has its rows"
            return "rejected", _with_advice(cause, key[0], "to read it under its new name")
        new_files = [feed["name"] for feed in unknown if feed["name"] not in listed]
        if not listing["accepted"] and (fault := self._acceptance.fault_of_losing(key, new_files)):
            return "rejected", _with_advice(fault, key[0])
        return self._withdraw(key), None

    def _withdraw(self, key: Key) -> str:
        self._snapshots.withdraw(key, self._when)
        self._acceptance.withdraw(key)
        return "withdrawn"

    def _note(self, key: Key, outcome: str, cause: str | None = None) -> None:
        self._timeline.note(Outcome(self._run["number"], *key, self._when, outcome, cause))


def _with_advice(cause: str, source: str, purpose: str = "if that is right") -> str:
    return f"{cause}; {purpose}, run `evalhouse refresh --accept {source}`"
