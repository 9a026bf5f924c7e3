"""Putting a feed's contents into use and out of it, as a replay decides."""

from datetime import datetime
from typing import NamedTuple

from evalhouse_ingest import files
from evalhouse_ingest.archive.blobs_and_runs import SeenFeed
from evalhouse_ingest.replay import freshness
from evalhouse_ingest.timeline import Content, Key, Snapshot, Timeline


class Moment(NamedTuple):
    """The run that is being replayed."""

    when: datetime
    is_demo: bool


class Snapshots:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._retracted: dict[Key, Snapshot] = {}

    def use(self, key: Key, feed: SeenFeed, content: Content, moment: Moment) -> Snapshot:
        if key in self._timeline.current:
            self._timeline.current[key].replaced_at = moment.when
        self._timeline.current[key] = self._add(key, feed, content, moment)
        self._retracted.pop(key, None)
        return self._timeline.current[key]

    def withdraw(self, key: Key, when: datetime) -> None:
        self._timeline.current.pop(key).replaced_at = when

    def retracted(self, key: Key, feed: SeenFeed, content: Content, moment: Moment) -> Snapshot:
        """Retracted bytes get one snapshot, never in use, however many nights bring them."""
        if key not in self._retracted or self._retracted[key].files != feed["files"]:
            self._retracted[key] = snapshot = self._add(key, feed, content, moment)
            snapshot.replaced_at, snapshot.is_retracted = moment.when, True
        return self._retracted[key]

    def _add(self, key: Key, feed: SeenFeed, content: Content, moment: Moment) -> Snapshot:
        snapshot_id = files.digest(key, moment.when, feed["files"])
        while snapshot_id in self._timeline.snapshots:  # The same bytes twice under one date.
            snapshot_id = files.digest(snapshot_id)
        newest_date = freshness.newest_possible_date(content, moment.when)
        self._timeline.snapshots[snapshot_id] = Snapshot(
            snapshot_id=snapshot_id,
            source=key[0],
            feed=key[1],
            url=feed["url"],
            files=feed["files"],
            content_id=content.content_id,
            row_count=content.row_count,
            newest_date=newest_date,
            stale_on=None if moment.is_demo else freshness.stale_on(*key, newest_date),
            observed_at=moment.when,
            replaced_at=None,
            is_demo=moment.is_demo,
            is_retracted=False,
        )
        return self._timeline.snapshots[snapshot_id]
