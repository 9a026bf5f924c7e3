"""What the archive's runs amount to: snapshots, outcomes and changes of version."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Protocol, TypedDict

OWN = "own"
FAILURES = ("failed", "rejected", "retracted", "damaged")

Key = tuple[str, str]  # A source, and one of its feeds or listings.


@dataclass(frozen=True)
class Content:
    """What reading a feed's bytes came to. `outcome` is set when they gave no rows."""

    content_id: int
    source: str
    row_count: int = 0
    distinct_rows: int = 0
    newest_date: date | None = None
    axes: list[str] = field(default_factory=list)  # On which it has a score to rank.
    may_be_fractions: bool = False  # On some benchmark in percent, no score is over 1.
    outcome: str | None = None
    cause: str | None = None


class Move(TypedDict):
    """A board's scores went from one version to another, each as the reader names it.

    `kind` is one of:
    - new: the reader tells a new version, with new scores
    - renamed: the reader tells a later version, though the scores are the same
    - more: more models moved to a later version that the feed already held
    - back: the reader tells an earlier version
    - detected: the reader tells no difference, but nearly every score changed
    """

    benchmark_id: str
    old: str
    new: str
    kind: str


class Comparison(TypedDict):
    fault: str | None
    moves: list[Move]
    steady: list[str]  # Each benchmark and version on which most scores are unchanged.
    has_scores: bool


class Contents(Protocol):
    """The questions that a replay asks about archived bytes."""

    def content(self, source: str, feed: str, hashes: tuple[str, ...]) -> Content: ...

    def compare(
        self, source: str, old_ids: Sequence[int], new_ids: Sequence[int]
    ) -> Comparison: ...

    def fractions_among(self, source: str, new_id: int, others: Sequence[int]) -> str | None: ...

    def dates_in(self, source: str, content_id: int) -> list[date]: ...


@dataclass
class Snapshot:
    snapshot_id: str
    source: str
    feed: str
    url: str
    files: list[str]
    content_id: int
    row_count: int
    newest_date: date | None
    stale_on: date | None
    observed_at: datetime
    replaced_at: datetime | None
    is_demo: bool
    is_retracted: bool


@dataclass
class Outcome:
    run_number: int
    source: str
    feed: str
    observed_at: datetime
    outcome: str
    cause: str | None
    resolved_at: datetime | None = None  # For a failure, when the feed was next in order.


@dataclass
class VersionChange:
    number: int
    source: str
    feed: str | None  # None where the board's every entry is a feed.
    benchmark_id: str
    stated_version: str  # The old version as the reader names it.
    old_version: str
    new_version: str
    is_detected: bool
    is_return: bool  # To an earlier version, which withdraws the later one.
    changed_at: datetime
    undone_at: datetime | None = None


@dataclass
class Timeline:
    snapshots: dict[str, Snapshot] = field(default_factory=dict)
    current: dict[Key, Snapshot] = field(default_factory=dict)
    events: list[Outcome] = field(default_factory=list)  # Every outcome that is news.
    latest: dict[Key, Outcome] = field(default_factory=dict)
    failing: dict[Key, list[Outcome]] = field(default_factory=dict)  # Failures not yet resolved.
    listing_of: dict[Key, Key] = field(default_factory=dict)
    version_changes: list[VersionChange] = field(default_factory=list)

    @property
    def has_real_data(self) -> bool:
        return any(not snapshot.is_demo for snapshot in self.snapshots.values())

    def note(self, outcome: Outcome) -> None:
        key = (outcome.source, outcome.feed)
        if outcome.outcome in FAILURES:
            self.failing.setdefault(key, []).append(outcome)
        elif key in self.failing:
            self.forget(key, outcome.observed_at)
        self.latest[key] = outcome
        if outcome.outcome not in ("unchanged", "left out"):
            self.events.append(outcome)

    def forget(self, key: Key, when: datetime) -> None:
        """Drop the last outcome of a feed or listing, and resolve its failures."""
        self.latest.pop(key, None)
        for failure in self.failing.pop(key, ()):
            failure.resolved_at = when
