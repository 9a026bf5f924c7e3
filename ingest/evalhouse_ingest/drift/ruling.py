"""What the checks have decided so far about one download."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

from evalhouse_ingest.drift.changes import Changes, Pair
from evalhouse_ingest.drift.sheets import Line, Note, Sheets
from evalhouse_ingest.timeline import Doubt, Move


@dataclass(frozen=True)
class Case:
    """The sheets that a `timeline.Question` names."""

    old: Sheets
    new: Sheets
    earlier: Sheets
    is_whole: bool


@dataclass
class Ruling:
    accepted: Collection[tuple[str, str]]  # Each a feed, and a kind of doubt.
    missing: Collection[str]
    remembered: set[Note]
    doubts: list[Doubt] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    # New lines that are not ranked, each with the reason to store it under, or None not to store it.
    held: dict[Line, str | None] = field(default_factory=dict)
    kept: dict[Line, None] = field(default_factory=dict)  # Old lines that stay in use.
    mended: dict[Line, dict[str, Any]] = field(default_factory=lambda: defaultdict(dict))
    notes: dict[str, set[Note]] = field(default_factory=lambda: defaultdict(set))  # By feed.
    refused: set[str] = field(default_factory=set)  # Feeds of which nothing may land.

    def doubt(self, kind: str, cause: str, rows: Iterable[tuple[Line, str]]) -> bool:
        """Raise a doubt about some rows, each given with its words. False if it was accepted."""
        by_feed = defaultdict(list)
        for line, words in rows:
            by_feed[line.feed].append(words)
        if any((feed, kind) in self.accepted for feed in by_feed):
            return False
        self.doubts += (Doubt(feed=f, kind=kind, cause=cause, rows=r) for f, r in by_feed.items())
        return True

    def hold_board(self, changes: Changes, reason: str | None = None) -> None:
        """Leave a board as it was."""
        changed = [*changes.moved, *changes.renamed]
        self.held |= dict.fromkeys([*changes.fresh, *(pair.new for pair in changed)], reason)
        self.keep(*(pair.old for pair in changed), *changes.left)

    def keep(self, *lines: Line) -> None:
        self.kept |= dict.fromkeys(lines)

    def keep_values(self, pair: Pair, names: Iterable[str]) -> None:
        """A cost or an error belongs to one run, so with a new score it is unknown instead."""
        for name in names:
            self.mended[pair.new][name] = None if pair.move else pair.old.values[name]

    def value(self, line: Line, name: str) -> Any:
        return self.mended.get(line, {}).get(name, line.values[name])


def described(lines: Iterable[Line]) -> list[tuple[Line, str]]:
    return [
        (line, f"{line.label} at {line.score:g}" if line.score else line.title) for line in lines
    ]
