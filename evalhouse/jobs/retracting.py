"""Taking bad snapshots out of use."""

import logging
from collections.abc import Sequence

from evalhouse.jobs import importing, last_build
from evalhouse.jobs.building import Job, build
from evalhouse.release import Release
from evalhouse_ingest.archive.blobs_and_runs import Archive, Retraction
from evalhouse_ingest.errors import WrongCall
from evalhouse_ingest.home import Home
from evalhouse_ingest.land import landing
from evalhouse_ingest.timeline import Snapshot, Timeline

log = logging.getLogger(__name__)


def retract(home: Home, snapshot_ids: Sequence[str]) -> Job:
    with home.locked():
        public_ids = [each for each in snapshot_ids if not importing.retract(home, each)]
        if not public_ids:
            return Job()
        timeline = landing.land(home).timeline
        for snapshot in _snapshots(home, timeline, public_ids):
            if not snapshot.is_retracted:
                retractions = [_record_of(snapshot)]
                Archive(home.archive).record(retractions=retractions, demo=snapshot.is_demo)
            log.info(
                "Retracted %s %s of %s; its bytes stay in the archive.",
                *(snapshot.source, snapshot.feed, snapshot.observed_at.date()),
            )
        return build(home)


def _snapshots(home: Home, timeline: Timeline, typed_ids: Sequence[str]) -> list[Snapshot]:
    """Those named. One that failed a build takes along its feed's others since the last release.

    They never passed a build either, and would otherwise come back into use one at a time.
    """
    named = []
    for typed in typed_ids:
        if (snapshot := timeline.snapshots.get(typed.strip().lower())) is None:
            raise WrongCall(f"no snapshot {typed!r}; `evalhouse status` lists those in use")
        named.append(snapshot)
    failure = last_build.failure(home)
    failing = {
        (s.source, s.feed) for s in named if failure and s.snapshot_id in failure.snapshot_ids
    }
    published = _published(home) if failing else []
    unproven = []
    for snapshot in reversed(timeline.snapshots.values()):
        feed = (snapshot.source, snapshot.feed)
        if snapshot.snapshot_id in published:
            failing.discard(feed)
        elif feed in failing and snapshot not in named:
            unproven.append(snapshot)
    return [*named, *unproven]


def _record_of(snapshot: Snapshot) -> Retraction:
    return Retraction(
        snapshot_id=snapshot.snapshot_id,
        source=snapshot.source,
        feed=snapshot.feed,
        observed_at=snapshot.observed_at.isoformat(timespec="microseconds"),
        files=snapshot.files,
    )


def _published(home: Home) -> list[str]:
    if not home.release.exists():
        return []
    return Release(home.release).column("select snapshot_id from snapshots where not is_retracted")
