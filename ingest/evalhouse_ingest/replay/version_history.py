"""Each board's versions through time: their names, and when one took the place of another."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from evalhouse_ingest.timeline import Contents, Ids, Move, VersionChange

_Board = tuple[str, str | None, str, str]  # Source, feed, benchmark and the reader's version.


@dataclass(frozen=True)
class Step:
    """From some contents to the next: of one feed or, with no feed, of all a board's entries."""

    source: str
    feed: str | None
    old_ids: Ids
    new_ids: Ids
    when: datetime


class VersionHistory:
    def __init__(self, contents: Contents, changes: list[VersionChange]) -> None:
        self.changes = changes
        self._contents = contents
        self._names: dict[_Board, str] = {}
        self._last_contents: dict[_Board, dict[str, Ids]] = defaultdict(dict)

    def follow(self, move: Move, step: Step) -> str | None:
        """Record a move. Returns it in words, if it is news."""
        benchmark_id, is_detected = move["benchmark_id"], move["kind"] == "detected"
        old_key, new_key = (
            (step.source, step.feed, benchmark_id, v) for v in (move["old"], move["new"])
        )
        old_name = self._names.get(old_key, move["old"])
        is_return = move["kind"] == "back"
        if is_detected:
            earlier = self._earlier_name(old_key, step)
            is_return = earlier is not None
            self._last_contents[old_key][old_name] = step.old_ids
            self._names[old_key] = earlier or self._unused_name(old_key, step.when)
        new_name = self._names.get(new_key, move["new"])
        for change in self.changes if is_return else ():
            undone = (change.source, change.feed, change.benchmark_id, change.old_version)
            if undone == (*new_key[:3], new_name):
                change.undone_at = change.undone_at or step.when
        self.changes.append(
            VersionChange(
                number=len(self.changes),
                source=step.source,
                feed=step.feed,
                benchmark_id=benchmark_id,
                stated_version=move["old"],
                old_version=old_name,
                new_version=new_name,
                is_detected=is_detected,
                is_return=is_return,
                changed_at=step.when,
            )
        )
        if is_return:
            return f"{benchmark_id} is back on version {new_name}, and {old_name} is withdrawn"
        if move["kind"] == "more":
            return None
        reason = ", as nearly every score changed" if is_detected else ""
        return (
            f"new version: {benchmark_id} {new_name} supersedes {old_name}{reason};"
            " the old results stay, on their own axis"
        )

    def _earlier_name(self, key: _Board, step: Step) -> str | None:
        """The version whose scores have come back, as they do when a faulty upload is undone."""
        for name, content_ids in self._last_contents[key].items():
            if ["results", *key[2:]] in self._contents.steady(content_ids, step.new_ids):
                return name
        return None

    def _unused_name(self, key: _Board, when: datetime) -> str:
        name = f"{key[3]}-since-{when.date()}"
        same_day = sum(taken.startswith(name) for taken in self._last_contents[key])
        return f"{name}-{same_day + 1}" if same_day else name
