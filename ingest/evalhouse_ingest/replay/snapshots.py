"""Putting a feed's contents into use and out of it, as a replay decides."""

from datetime import datetime

from evalhouse_ingest import files
from evalhouse_ingest.archive.blobs_and_runs import SeenFeed
from evalhouse_ingest.replay import freshness
from evalhouse_ingest.timeline import Content, Contents, Key, Snapshot, Timeline


class Snapshots:
    def __init__(self, timeline: Timeline, contents: Contents) -> None:
        self._timeline = timeline
        self._contents = contents
        self._retracted: dict[Key, Snapshot] = {}

    def use(
        self, key: Key, feed: SeenFeed, content: Content, when: datetime, is_demo: bool
    ) -> Snapshot:
        if key in self._timeline.current:
            self._timeline.current[key].replaced_at = when
        self._timeline.current[key] = self._add(key, feed, content, when, is_demo)
        self._retracted.pop(key, None)
        return self._timeline.current[key]

    def withdraw(self, key: Key, when: datetime) -> None:
        self._timeline.current.pop(key).replaced_at = when

    def retracted(
        self, key: Key, feed: SeenFeed, content: Content, when: datetime, is_demo: bool
    ) -> Snapshot:
        """One snapshot, never in use, stands for every night that brings the same retracted bytes."""
        if key not in self._retracted or self._retracted[key].files != feed["files"]:
            self._retracted[key] = snapshot = self._add(key, feed, content, when, is_demo)
            snapshot.replaced_at, snapshot.is_retracted = when, True
        return self._retracted[key]

    def _add(
        self, key: Key, feed: SeenFeed, content: Content, when: datetime, is_demo: bool
    ) -> Snapshot:
        snapshot_id = files.digest(key, when, feed["files"])
        while snapshot_id in self._timeline.snapshots:  # A, B and A again, all given one date.
            snapshot_id = files.digest(snapshot_id)
        newest_date = freshness.newest_possible_date(content, when, self._contents)
        newest_date = newest_date or freshness.known_date(*key, feed["files"])
        self._timeline.snapshots[snapshot_id] = Snapshot(
            snapshot_id=snapshot_id,
            source=key[0],
            feed=key[1],
            url=feed["url"],
            files=feed["files"],
            content_id=content.content_id,
            row_count=content.row_count,
            newest_date=newest_date,
            stale_on=None if is_demo else freshness.stale_on(*key, newest_date),
            observed_at=when,
            replaced_at=None,
            is_demo=is_demo,
            is_retracted=False,
        )
        return self._timeline.snapshots[snapshot_id]
