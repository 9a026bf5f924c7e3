"""Edits to November's mirror, each loaded after it, in memory and without dbt."""

from datetime import datetime
from functools import cache

from support import NEWEST, shared

from bench import boards
from bench.rehearsal import Rehearsal, Store, mirror_of, saved_files
from evalhouse_ingest.replay import health
from evalhouse_ingest.timeline import FAILURES

EPOCH_BOARDS = (
    "gpqa_diamond",
    "simplebench_external",
    "vending_bench_2_external",
    "deepswe_external",
)
OTHER_BOARDS = (
    *("aider", "bfcl", "kaggle", "vectara", "arena", "benchpress"),
    *("tau_bench", "terminal_bench", "openhands"),
)

store = cache(Store)


@cache
def mirror(day=NEWEST):
    return mirror_of(saved_files(shared(f"upstream/{day}")))


@cache
def board(name):
    if name not in OTHER_BOARDS:
        return boards.epoch(mirror(), name)
    return _others()[name]


@cache
def _others():
    return {each.name: each for each in boards.others(mirror())}


class Nights(Rehearsal):
    FIRST = datetime.fromisoformat(NEWEST)

    def __init__(self, first):
        super().__init__(store(), self.FIRST)
        self.load(first)

    @classmethod
    def of(cls, board):
        nights = cls({board.listing: board.write(board.rows)})
        nights.board = board
        return nights

    def load(self, mirror):
        """The causes of the night's alerts, by feed."""
        self.night(mirror)
        self.now = self.timeline()
        self.news = [each for each in self.now.events if each.observed_at == self.day]
        return {each.feed: each.cause for each in self.news if each.outcome in FAILURES}

    def edit(self, rows):
        return self.load({self.board.listing: self.board.write(rows)})

    def accept(self):
        """Every open alert."""
        self.record(
            acceptances=[
                {"source": s, "feed": f, "files": self.now.last_files[s, f], "kinds": alert.kinds}
                for (s, f), alerts in self.now.alerts.items()
                for alert in alerts
            ]
        )
        self.now = self.timeline()

    @property
    def ranked(self):
        return self.store.figures(each.content_id for each in self.now.current.values())

    def listed(self, rows):
        """What would be ranked of some rows if there were no guard."""
        return self.store.figures(
            self.store.contents(self.board.listing[0], self.board.write(rows))
        )

    @property
    def needs_person(self):
        return any(feed.needs_person for feed in health.of(self.now).values())

    @property
    def versions(self):
        return [each.new_version for each in self.now.version_changes]
