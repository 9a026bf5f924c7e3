"""How one board's rows in a download differ from those in use."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

from evalhouse_ingest import seeds
from evalhouse_ingest.drift.sheets import Board, Line

K = TypeVar("K", bound=Hashable)

FEW = 3
ENOUGH = 5  # Fewer scores say nothing of a board's order, range or version.


class Pair(NamedTuple):
    """One row, before and after."""

    old: Line
    new: Line

    @property
    def move(self) -> float:
        return 0 if self.new.rounded == self.old.rounded else abs(self.new.score - self.old.score)

    def __str__(self) -> str:
        return f"{self.new.label} went from {self.old.score:g} to {self.new.score:g}"


@dataclass
class Changes:
    board: Board
    old: list[Line]
    new: list[Line]
    same: list[Pair]  # With the same score, if it has one, and perhaps under another name.
    moved: list[Pair]
    added: list[Line]  # A further row of a model that had one.
    came: list[Line]
    left: list[Line]

    @property
    def pairs(self) -> list[Pair]:
        return [*self.same, *self.moved]

    @property
    def renamed(self) -> list[Pair]:
        return [pair for pair in self.same if pair.old.key != pair.new.key]

    @property
    def fresh(self) -> list[Line]:
        """The download's rows whose scores have not been seen before."""
        return [*(pair.new for pair in self.moved), *self.added, *self.came]

    @property
    def has_scores(self) -> bool:
        return self.board.table in ("results", "ratings")

    @property
    def benchmark(self) -> seeds.Seed:
        return seeds.by("benchmark_catalog", "benchmark_id").get(self.board.name or "", {})

    def place(self, line: Line) -> float:
        """A key that sorts the best line first."""
        return line.score if self.benchmark.get("higher_is_better") == "false" else -line.score

    @property
    def is_percent(self) -> bool:
        return self.benchmark.get("unit") == "percent"

    @property
    def is_fitted(self) -> bool:
        """An index or a rating, whose every value moves with each release."""
        return self.board.table == "ratings" or self.benchmark.get("unit") in ("index", "rating")

    @cached_property
    def is_a_test(self) -> bool:
        """The board's own runs of one test, and not mostly claims or copies."""
        if self.is_fitted or self.board.version is None:
            return False
        runs = [
            line.values["provenance"] != "vendor_claimed" and not line.values["copy_of"]
            for line in self.new or self.old
        ]
        return 2 * runs.count(True) > len(runs)

    @cached_property
    def point(self) -> float:
        """A percentage point, or in another unit a hundredth of the largest score."""
        return 1 if self.is_percent else max(abs(line.score) for line in self.old) / 100


def by_board(old: Iterable[Line], new: Iterable[Line]) -> dict[Board, Changes]:
    before, after = grouped(old, lambda line: line.board), grouped(new, lambda line: line.board)
    return {board: between(board, before[board], after[board]) for board in [*(before | after)]}


def between(board: Board, old: list[Line], new: list[Line]) -> Changes:
    """Rows are paired by name and score, then by name, and a renamed one by its axis and score."""
    same, left, came = _paired(old, new, lambda line: (line.key, line.rounded))
    still_listed = (
        {(line.key, line.rounded) for line in new} if left and board.table == "results" else ()
    )
    left = [line for line in left if (line.key, line.rounded) not in still_listed]  # Repeats.
    left.sort(key=lambda line: -line.score)
    came.sort(key=lambda line: -line.score)
    moved, left, came = _paired(left, came, lambda line: line.key)
    renamed, left, came = _paired(
        left, came, lambda line: (line.axis, line.rounded) if line.score else line
    )
    known = {line.key for line in old} if came else set()
    added = [line for line in came if line.key in known]
    came = [line for line in came if line.key not in known]
    return Changes(board, old, new, [*same, *renamed], moved, added, came, left)


def _paired(
    old: list[Line], new: list[Line], identity: Callable[[Line], Hashable]
) -> tuple[list[Pair], list[Line], list[Line]]:
    """The pairs, and the old and the new lines that found no partner."""
    waiting = grouped(old, identity)
    pairs, unpaired = [], []
    for line in new:
        if partners := waiting.get(identity(line)):
            equal = (each for each in partners if each.values == line.values)
            partners.remove(partner := next(equal, partners[0]))
            pairs.append(Pair(partner, line))
        else:
            unpaired.append(line)
    return pairs, [line for lines in waiting.values() for line in lines], unpaired


def grouped(lines: Iterable[Line], by: Callable[[Line], K]) -> dict[K, list[Line]]:
    groups = defaultdict(list)
    for line in lines:
        groups[by(line)].append(line)
    return groups
