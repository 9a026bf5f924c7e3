"""Judging as a whole a board whose every entry is a feed of its own, such as tau-bench."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from statistics import median

from evalhouse_ingest.timeline import Content, Contents, Move

_ENTRY_ROWS = 10  # A feed with more is a board in itself.
_ENOUGH_ENTRIES = 5

Feeds = dict[str, Content]  # By name.


@dataclass(frozen=True)
class Verdict:
    faults: dict[str, str] = field(default_factory=dict)  # By the name of each feed to refuse.
    moves: list[Move] = field(default_factory=list)  # The new versions that the scores tell.


def judge(
    old: Feeds,
    new: Feeds,
    unread: Collection[str],
    own_fault: Callable[[str], str | None],
    contents: Contents,
) -> Verdict:
    """`unread` are the feeds still listed that gave nothing this time, and are in neither."""
    changed = {name for name in old.keys() | new.keys() if old.get(name) != new.get(name)}
    if len(changed & old.keys()) < _ENOUGH_ENTRIES:
        return Verdict()
    if median(content.row_count for content in old.values()) > _ENTRY_ROWS:
        return Verdict()
    source = next(iter(old.values())).source
    found = contents.compare(source, ids(old), ids(new))
    moves = [move for move in found["moves"] if move["kind"] == "detected"]
    faulty = {name: fault for name in sorted(changed & new.keys()) if (fault := own_fault(name))}
    if faulty and (found["fault"] or not moves):
        # These are refused by themselves, and should not take the sound ones with them.
        old, new = ({n: c for n, c in each.items() if n not in faulty} for each in (old, new))
        return judge(old, new, [*unread, *faulty], own_fault, contents)
    fault = found["fault"] and f"among the board's entries, {found['fault']}"
    if moves and not fault and (stuck := [*faulty, *unread]):
        # An entry that kept its last snapshot would bring an old score to the new version.
        fault = (
            f"{moves[0]['benchmark_id']} has a new version, which waits for the entry {stuck[0]}"
            f" ({faulty.get(stuck[0], 'not read')})"
        )
    return Verdict(dict.fromkeys(changed, fault) if fault else {}, moves)


def ids(feeds: Feeds) -> list[int]:
    return sorted(content.content_id for content in feeds.values())
