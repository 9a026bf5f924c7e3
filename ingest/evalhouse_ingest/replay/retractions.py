"""Which downloads a retraction covers."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from evalhouse_ingest.archive.blobs_and_runs import Retraction
from evalhouse_ingest.timeline import Key, Snapshot, Timeline


@dataclass(frozen=True)
class Hold:
    """Bytes that may not be used, and the period in which a download of them is refused."""

    retracted_in_run: int
    files: list[str]
    start: datetime
    end: datetime


class Retractions:
    """Snapshots are matched by bytes and time, not by id: loading an older mirror changes ids."""

    def __init__(self, numbered: list[tuple[int, Retraction]]) -> None:
        self.holds: dict[Key, list[Hold]] = defaultdict(list)
        self._waiting = numbered

    def match(self, timeline: Timeline) -> bool:
        """Make a hold of each retraction whose snapshot is in the timeline. True if there was any."""
        waiting, self._waiting = self._waiting, []
        for number, retraction in waiting:
            if snapshot := _named_by(retraction, timeline):
                end = snapshot.replaced_at or datetime.max  # noqa: DTZ901
                hold = Hold(number, snapshot.files, snapshot.observed_at, end)
                self.holds[snapshot.source, snapshot.feed].append(hold)
            else:
                self._waiting.append((number, retraction))
        return len(self._waiting) < len(waiting)


def is_held(holds: list[Hold], files: list[str], when: datetime, accepted_in_run: int) -> bool:
    """Whether a download is retracted. If it was accepted since, its holds are removed."""
    covering = [hold for hold in holds if hold.files == files and hold.start <= when <= hold.end]
    if all(hold.retracted_in_run < accepted_in_run for hold in covering):
        holds[:] = [hold for hold in holds if hold not in covering]
        return False
    return True


def _named_by(retraction: Retraction, timeline: Timeline) -> Snapshot | None:
    when = datetime.fromisoformat(retraction["observed_at"])
    for snapshot in reversed(timeline.snapshots.values()):
        same_feed = (snapshot.source, snapshot.feed) == (retraction["source"], retraction["feed"])
        in_use = snapshot.observed_at <= when <= (snapshot.replaced_at or when)
        if same_feed and in_use and snapshot.files == retraction["files"]:
            return snapshot
    return None
