"""The reasons for which a download that its reader can read is still not accepted."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from evalhouse_ingest.archive.blobs_and_runs import SeenFeed
from evalhouse_ingest.drift.pins import Pins
from evalhouse_ingest.timeline import Comparison, Content, Contents, Key, Move

_SURGE = 3
_SURGE_IS_DOUBTED_FOR = timedelta(days=30)


class Acceptance:
    def __init__(self, contents: Contents, pins: Pins) -> None:
        self._pins = pins
        self._contents = contents
        self.in_use: dict[Key, Content] = {}
        self.last: dict[Key, Content] = {}  # Also of a withdrawn feed, which may come back.
        self._before_surge: dict[Key, tuple[int, datetime]] = {}

    def accept(self, key: Key, content: Content, when: datetime) -> None:
        last = self.last.get(key)
        if last and content.distinct_rows >= _SURGE * last.distinct_rows:
            self._before_surge[key] = (last.distinct_rows, when)
        self.in_use[key] = self.last[key] = content

    def withdraw(self, key: Key) -> None:
        del self.in_use[key]

    def moves(self, key: Key, new: Content) -> list[Move]:
        return self._compare(last, new)["moves"] if (last := self.last.get(key)) else []

    def fault(
        self, key: Key, new: Content, listed: Iterable[SeenFeed], when: datetime
    ) -> str | None:
        """Why a feed's new content should wait for a person. `listed` came with it."""
        last = self.last.get(key)
        if last:
            found = self._compare(last, new)
            if found["fault"]:
                return found["fault"]
            # A change of version loses nothing, as the old results stay.
            if not found["moves"] and (loss := self._shrinkage(key, last, new, when)):
                return loss
            if not found["moves"] and (loss := self._emptied(key, new.axes)):
                return loss
        if new.may_be_fractions and not (last and last.may_be_fractions):
            others = {content.content_id for content in self._readable(key[0], listed)}
            others |= {c.content_id for (source, _), c in self.in_use.items() if source == key[0]}
            return self._contents.fractions_among(key[0], new.content_id, sorted(others))
        return None

    def new_name(self, key: Key, unknown: list[SeenFeed]) -> SeenFeed | None:
        """The file that no reader knows and that, read as this lost feed, gives its rows."""
        last = self.in_use[key]
        for feed in unknown:
            content = self._contents.content(*key, tuple(feed["files"]))
            if not content.outcome:
                found = self._compare(last, content)
                if found["steady"] or not found["has_scores"]:
                    return feed
        return None

    def fault_of_losing(self, key: Key, new_files: list[str]) -> str | None:
        emptied = self._emptied(key, [])
        hint = f" (new and unknown: {', '.join(new_files)[:300]})" if new_files else ""
        return emptied and f"is no longer listed{hint}, and {emptied}"

    def _compare(self, old: Content, new: Content) -> Comparison:
        return self._contents.compare(old.source, [old.content_id], [new.content_id])

    def _shrinkage(self, key: Key, last: Content, new: Content, when: datetime) -> str | None:
        """Going back to its size before a recent surge is how a feed is mended."""
        size, surged_at = self._before_surge.get(key, (0, None))
        is_mended = surged_at and when - surged_at <= _SURGE_IS_DOUBTED_FOR
        if 2 * new.distinct_rows >= last.distinct_rows:
            return None
        if is_mended and new.distinct_rows >= 0.9 * size:
            return None
        return f"shrank from {last.row_count} to {new.row_count} rows"

    def _emptied(self, key: Key, still_held: list[str]) -> str | None:
        held = self.in_use[key].axes if key in self.in_use else []
        lost = self._pins.among(held) - self._pins.among(still_held)
        for other, content in self.in_use.items() if lost else ():
            if other != key and other[0] == key[0]:
                lost -= self._pins.among(content.axes)
        if not lost:
            return None
        return (
            f"would leave the source no score on {', '.join(sorted(lost))}, which a composite pins"
        )

    def _readable(self, source: str, listed: Iterable[SeenFeed]) -> list[Content]:
        contents = (
            self._contents.content(source, feed["name"], tuple(feed["files"]))
            for feed in listed
            if "files" in feed
        )
        return [content for content in contents if not content.outcome]
