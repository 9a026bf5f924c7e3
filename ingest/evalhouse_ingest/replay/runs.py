"""Going through the archive's runs in observed order, to decide what became of each download."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from datetime import datetime

from evalhouse_ingest.archive.blobs_and_runs import Acceptance, Run, SeenFeed, SeenListing
from evalhouse_ingest.replay import alerts, clock, freshness, old_copies
from evalhouse_ingest.replay.guard import Download, Guard, Said
from evalhouse_ingest.replay.retractions import Hold, Retractions, is_held
from evalhouse_ingest.replay.snapshots import Moment, Snapshots
from evalhouse_ingest.timeline import OWN, Content, Contents, Key, Outcome, Timeline

UNKNOWN_SOURCE = "this version of evalhouse has no reader for that source; its files stay archived"


def replay(runs: list[Run], contents: Contents, sources: Collection[str]) -> Timeline:
    """The public sources' timeline. The demo counts only until there is a real snapshot."""
    public = [
        run | {"listings": [each for each in run["listings"] if each["source"] != OWN]}
        for run in runs
        if run.get("acceptances")
        or any(each["source"] != OWN for each in (*run["listings"], *run["retractions"]))
    ]
    real = _with_retractions([run for run in public if not run["demo"]], contents, sources)
    if real.has_real_data or not any(run["demo"] for run in public):
        return real
    return _with_retractions(public, contents, sources)


def _with_retractions(runs: list[Run], contents: Contents, sources: Collection[str]) -> Timeline:
    """A retraction can let in a download that was itself retracted later, so this repeats."""
    runs = clock.in_observed_order(runs)
    retractions = Retractions([(r["number"], each) for r in runs for each in r["retractions"]])
    while True:
        timeline = _Replay(contents, sources, retractions.holds).play(runs)
        if not retractions.match(timeline):
            return timeline


class _Replay:
    def __init__(
        self, contents: Contents, sources: Collection[str], holds: dict[Key, list[Hold]]
    ) -> None:
        self._contents = contents
        self._sources = sources
        self._holds = {key: list(each) for key, each in holds.items()}
        self._timeline = Timeline()
        self._snapshots = Snapshots(self._timeline)
        self._guard = Guard(self._timeline, contents, self._snapshots)
        self._new_names: dict[Key, str] = {}  # Of the feeds that seem to have been renamed.
        self._accepted: dict[tuple[Key, str], int] = {}  # By feed and kind of doubt, the run.

    def play(self, runs: list[Run]) -> Timeline:
        """An unchanged listing that gave no news is skipped, except in the last run that has it."""
        last = {(each["source"], each["name"]): each for run in runs for each in run["listings"]}
        quiet: dict[Key, SeenListing | None] = {}
        for self._run in runs:
            self._now = Moment(datetime.fromisoformat(self._run["observed_at"]), self._run["demo"])
            if acceptances := self._run.get("acceptances"):
                self._accept(acceptances)
                quiet.clear()
            listings = {(each["source"], each["name"]): each for each in self._run["listings"]}
            due = {k: x for k, x in listings.items() if x is last[k] or x != quiet.get(k)}
            known = [each for each in due.values() if each["source"] in self._sources]
            self._old = old_copies.among(known, self._timeline, self._contents, self._now.when)
            for key, listing in due.items():
                news = len(self._timeline.events)
                self._see_listing(listing)
                quiet[key] = listing if len(self._timeline.events) == news else None
            self._drop_old_failures()
        return self._timeline

    def _accept(self, acceptances: list[Acceptance]) -> None:
        """An acceptance counts only if the bytes that the person was shown are still the latest."""
        by_download: dict[Key, list[tuple[str, str]]] = defaultdict(list)
        for each in acceptances:
            key = each["source"], each["feed"]
            if self._timeline.last_files.get(key) != each["files"]:
                continue
            for kind in each["kinds"]:
                self._accepted[key, kind] = self._run["number"]
            is_entry = freshness.feeds_are_entries(key[0])
            if "retracted" not in each["kinds"] and (each["files"] or is_entry):
                judged_as = self._timeline.listing_of[key] if is_entry else key
                by_download[judged_as] += ((key[1], kind) for kind in each["kinds"])
        for (source, name), accepted in by_download.items():
            for feed, said in self._guard.accept(source, name, accepted, self._now).items():
                if said[0] in ("landed", "withdrawn"):
                    self._note((source, feed), *said)

    def _drop_old_failures(self) -> None:
        """What a source no longer asks for, such as Arena's history, no longer fails."""
        failing = self._timeline.failing
        asked = set(self._run.get("sources", ()))
        for listing in self._run["listings"] if failing else ():
            if (listing["source"], listing["name"]) in failing:  # So its feeds were not seen.
                asked.discard(listing["source"])
        for key, (*_, last) in list(failing.items()):
            is_old = last.run_number != self._run["number"] and last.outcome != "damaged"
            if is_old and key[0] in asked:
                self._timeline.alerts.pop(key, None)
                if key in self._timeline.current:
                    self._note(key, "unchanged")
                else:
                    self._timeline.forget(key, self._now.when)

    def _see_listing(self, listing: SeenListing) -> None:
        source, itself = listing["source"], (listing["source"], listing["name"])
        if source not in self._sources:
            return self._note(itself, "left out", UNKNOWN_SOURCE)
        if listing["error"]:
            return self._note(itself, "failed", listing["error"])
        if not listing["feeds"]:
            return self._note(itself, "rejected", "the listing is empty")
        feeds = self._by_name(listing)
        listed, current = self._timeline.listed.get(itself, set()), self._timeline.current
        lost = sorted(name for name in listed - feeds.keys() if (source, name) in current)
        for name in (listed | {listing["name"]}) - feeds.keys() - set(lost):
            self._timeline.forget((source, name), self._now.when)
        said, contents = self._read(listing, feeds)
        new = [name for name in feeds if listed and name not in listed]
        whole = Download(
            *itself, feeds, contents, [*said], listing["accepted"], itself in self._old
        )
        if freshness.feeds_are_entries(source):
            said = self._guard.see(whole, self._now) | said
        else:
            for name, content in contents.items():
                one = replace(whole, name=name, contents={name: content}, stuck=[])
                said |= self._guard.see(one, self._now)
            unknown = {
                n: feeds[n] for n in said if said[n][0] == "left out" and "files" in feeds[n]
            }
            newcomers = [contents[name] for name in new if said[name][0] == "landed"]
            for name in lost:
                said[name] = self._see_loss((source, name), listing, unknown, newcomers)
        for name, (outcome, cause) in said.items():
            self._timeline.listing_of[source, name] = itself
            if name not in feeds or "files" in feeds[name]:
                self._timeline.last_files[source, name] = feeds.get(name, {}).get("files", [])
            self._tell(
                (source, name), outcome, cause, is_new=name in new and "files" in feeds[name]
            )
        self._timeline.listed[itself] = {
            *feeds,
            *(name for name in lost if (source, name) in current),
        }
        return None

    def _by_name(self, listing: SeenListing) -> dict[str, SeenFeed]:
        """A file whose renaming was accepted goes by its old name, which its reader knows."""
        feeds = {feed["name"]: feed for feed in listing["feeds"]}
        for key, new_name in self._new_names.items():
            is_accepted = key[0] == listing["source"] and (key, "renamed") in self._accepted
            if is_accepted and new_name in feeds and key[1] not in feeds:
                feeds[key[1]] = feeds.pop(new_name)
        return feeds

    def _read(
        self, listing: SeenListing, feeds: dict[str, SeenFeed]
    ) -> tuple[Said, dict[str, Content]]:
        """The outcomes of the feeds that give no rows to judge, and the contents of the others."""
        said: Said = {}
        contents = {}
        for name, feed in feeds.items():
            key = listing["source"], name
            content = self._content(*key, feed) if "files" in feed else None
            if "error" in feed:
                said[name] = "failed", feed["error"]
            elif content is None:
                said[name] = "left out", feed["withheld"]
            elif self._is_retracted(key, feed, listing):
                held = self._snapshots.retracted(key, feed, content, self._now)
                doubt = alerts.doubt(name, "retracted", f"still the retracted {held.snapshot_id}")
                alerts.raise_for(self._timeline, key, [doubt], is_refused=True)
                said[name] = "retracted", None
            elif content.outcome:
                self._timeline.alerts.pop(key, None)
                said[name] = content.outcome, content.cause
            else:
                contents[name] = content
                if not self._timeline.last_files.get(key, True) and key in self._timeline.current:
                    self._accepted.pop((key, "unlisted"), None)  # It is back.
                    self._guard.forget(*key)
                continue
            if said[name][0] != "failed":  # Its alerts have gone, so the next download is judged.
                self._guard.forget(listing["source"], name)
            if said[name][0] == "left out" and key in self._timeline.current:
                self._withdraw(key, listing)  # It now cites a barred publisher, say.
                said[name] = "withdrawn", said[name][1]
        return said, contents

    def _content(self, source: str, name: str, feed: SeenFeed) -> Content:
        return self._contents.content(source, name, tuple(feed["files"]))

    def _is_retracted(self, key: Key, feed: SeenFeed, listing: SeenListing) -> bool:
        if key not in self._holds:
            return False
        accepted_in_run = self._accepted.get((key, "retracted"), 0)
        if listing["accepted"]:
            accepted_in_run = self._run["number"]
        return is_held(self._holds[key], feed["files"], self._now.when, accepted_in_run)

    def _see_loss(
        self, key: Key, listing: SeenListing, unknown: dict[str, SeenFeed], new: list[Content]
    ) -> tuple[str, str | None]:
        """Absence is no retraction: a feed that leaves stays in use, unless another takes it over."""
        in_use = self._guard.in_use(*key)
        benchmarks = set(self._contents.by_id(in_use[key[1]]).benchmarks)
        if benchmarks and any(benchmarks <= set(content.benchmarks) for content in new):
            self._withdraw(key, listing)
            return "withdrawn", None
        if (key, "unlisted") in self._accepted:
            self._timeline.alerts.pop(key, None)
            return "unchanged", None
        unseen = [
            name for name in unknown if name not in self._timeline.listed[key[0], listing["name"]]
        ]
        if unseen or self._timeline.last_files.get(key):
            doubt = alerts.doubt(key[1], "unlisted", "no longer listed; the results stay")
            if unseen:
                doubt["cause"] += f" (new and unknown: {', '.join(unseen)[:300]})"
            for name, feed in unknown.items():
                content = self._content(*key, feed)
                if not content.outcome and self._contents.steady(
                    in_use, {key[1]: content.content_id}
                ):
                    self._new_names[key] = name
                    cause = f"it seems to have been renamed {name}, which has its rows"
                    doubt = alerts.doubt(key[1], "renamed", cause)
            alerts.raise_for(self._timeline, key, [doubt], is_refused=False)
        for alert in self._timeline.alerts.pop(key, ()) if listing["accepted"] else ():
            self._accepted[key, alert.kinds[0]] = self._run["number"]
        return "unchanged", None

    def _withdraw(self, key: Key, listing: SeenListing) -> None:
        self._snapshots.withdraw(key, self._now.when)
        self._timeline.alerts.pop(key, None)
        for name in (key[1], listing["name"]):
            self._guard.forget(key[0], name, key[1])

    def _tell(self, key: Key, outcome: str, cause: str | None, is_new: bool) -> None:
        """A feed that landed in part is `held` on the night when there is something new to tell."""
        open_alerts = self._timeline.alerts.get(key, [])
        if outcome in ("landed", "unchanged"):
            open_alerts = [alert for alert in open_alerts if alert.told_in_run is None]
            outcome = "held" if open_alerts else outcome
        if outcome in ("held", "rejected", "retracted"):
            for alert in open_alerts:
                alert.told_in_run = self._run["number"]
            cause = "; ".join(filter(None, [cause, *(each.with_advice for each in open_alerts)]))
        self._note(key, outcome, cause, is_news=is_new and outcome == "left out")

    def _note(
        self, key: Key, outcome: str, cause: str | None = None, is_news: bool = False
    ) -> None:
        noted = Outcome(self._run["number"], *key, self._now.when, outcome, cause)
        self._timeline.note(noted, is_news)
