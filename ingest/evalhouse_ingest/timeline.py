"""What the archive's runs amount to: snapshots, outcomes, alerts and changes of version."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple, Protocol, TypedDict

from evalhouse_ingest import files

OWN = "own"
FAILURES = ("failed", "rejected", "held", "retracted", "damaged")

Key = tuple[str, str]  # A source, and one of its feeds or listings.
Ids = Mapping[str, int]  # A content for each of some feeds.


@dataclass(frozen=True)
class Content:
    """What reading a feed's bytes came to, or what the guard let into use of that."""

    content_id: int
    source: str
    feed: str
    files: list[str]
    row_count: int = 0
    dates: list[date] = field(default_factory=list)  # Its newest few, in order.
    is_dated_whole: bool = False  # Its date is the day of publication, and not some row's.
    benchmarks: list[str] = field(default_factory=list)
    has_bad_rows: bool = False
    is_guarded: bool = False  # The guard has changed its rows.
    outcome: str | None = None  # Set where the bytes gave no rows.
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


class Doubt(TypedDict):
    feed: str
    kind: str  # As in the table `held_rows`.
    cause: str  # Empty where the rows say it all.
    rows: list[str]


class Verdict(TypedDict):
    contents: dict[str, int]  # By feed, where the rows to use are not simply the download's.
    refused: list[str]  # The feeds that stay as they were.
    doubts: list[Doubt]
    moves: list[Move]
    gained: int  # Counts of models, once for each way in which they were run.
    lost: int
    restated: int


class Question(NamedTuple):
    """What the guard is asked about a download."""

    old: Ids
    new: Ids
    earlier: Ids  # What was in use before the last acceptance, new version or surge of rows.
    accepted: Collection[tuple[str, str]]  # Each a feed, and a kind of doubt.
    missing: list[str]  # The rows whose leaving is already in doubt, in a doubt's words.
    is_whole: bool  # No entry of the board failed to come.
    is_trusted: bool  # The demo, or a run in which an earlier evalhouse was told to accept all.


class Contents(Protocol):
    """What a replay needs to know about archived bytes."""

    def content(self, source: str, feed: str, hashes: tuple[str, ...]) -> Content: ...

    def by_id(self, content_id: int) -> Content: ...

    def judge(self, question: Question) -> Verdict: ...

    def steady(self, old: Ids, new: Ids) -> list[list[str | None]]:
        """The table, benchmark and version of each board whose scores are the same in both."""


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
class Alert:
    """Doubts about one feed that are shown together, and accepted together."""

    source: str
    doubts: list[Doubt]
    cause: str
    is_lasting: bool  # It needs a person until it is mended or accepted, and not only when new.
    told_in_run: int | None = None

    @property
    def kinds(self) -> list[str]:
        return sorted({doubt["kind"] for doubt in self.doubts})

    @property
    def name(self) -> str:
        """What `--accept` takes. Feeds with one cause share it, and another fault has another."""
        return f"{self.source}:{files.digest(self.cause)[:6]}"

    @property
    def with_advice(self) -> str:
        if self.kinds == ["unreadable"]:
            return f"{self.cause}; to try again, run `evalhouse refresh --source {self.source}`"
        return f"{self.cause}; if that is right, run `evalhouse refresh --accept {self.name}`"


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
    alerts: dict[Key, list[Alert]] = field(default_factory=dict)  # About each last download.
    last_files: dict[Key, list[str]] = field(default_factory=dict)  # Empty if no longer listed.
    listed: dict[Key, set[str]] = field(default_factory=dict)  # Each listing's feeds.
    listing_of: dict[Key, Key] = field(default_factory=dict)
    version_changes: list[VersionChange] = field(default_factory=list)

    @property
    def has_real_data(self) -> bool:
        return any(not snapshot.is_demo for snapshot in self.snapshots.values())

    def note(self, outcome: Outcome, is_news: bool = False) -> None:
        key = (outcome.source, outcome.feed)
        if key in self.failing and outcome.outcome not in set(FAILURES) - {"held"}:
            self.forget(key, outcome.observed_at)
        if outcome.outcome in FAILURES:
            self.failing.setdefault(key, []).append(outcome)
        self.latest[key] = outcome
        if is_news or outcome.outcome not in ("unchanged", "left out"):
            self.events.append(outcome)

    def forget(self, key: Key, when: datetime) -> None:
        """Drop the last outcome of a feed or listing, and resolve its failures."""
        self.latest.pop(key, None)
        for failure in self.failing.pop(key, ()):
            failure.resolved_at = when

    def needs_person(self, key: Key, alert: Alert) -> bool:
        return alert.is_lasting or alert.told_in_run == self.latest[key].run_number
