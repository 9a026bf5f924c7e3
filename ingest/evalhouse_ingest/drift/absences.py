"""Absence is no retraction: which of the rows that left a board stay in use."""

from evalhouse_ingest.drift.changes import ENOUGH, Changes, grouped
from evalhouse_ingest.drift.ruling import Ruling, described
from evalhouse_ingest.drift.sheets import Line

MANY = 0.2  # As a share of a board. Rows that came in their place are taken off first.
MOST_OF_AN_AXIS = 0.8
_MORE_THAN_A_FEW = 4


def check(changes: Changes, left: list[Line], ruling: Ruling) -> None:
    """`left` are the board's rows whose absence nothing else explains."""
    board = changes.board
    if not left:
        return
    if not changes.new and (len(left) >= _MORE_THAN_A_FEW or not changes.has_scores):
        note = ("unlisted", *board[1:])
        cause = f"{board} is no longer listed; its {len(left)} results stay"
        if note in ruling.remembered or not ruling.doubt("unlisted", cause, described(left)):
            for line in left:
                ruling.notes[line.feed].add(note)
        ruling.keep(*left)
    elif lost := _suspect(changes, left, ruling):
        names = ", ".join(line.label for line in sorted(lost, key=changes.place)[:3])
        cause = f"{board} lost {len(lost)} of its {len(changes.old)} rows (the best: {names})"
        if ruling.doubt(
            "left", cause if changes.has_scores else cause.partition(" (")[0], described(lost)
        ):
            ruling.keep(*lost)


def _suspect(changes: Changes, left: list[Line], ruling: Ruling) -> list[Line]:
    """The rows that left, if they are many or the leader is among them, or were in doubt before."""
    net = len(left) - len(changes.came)
    if net >= max(_MORE_THAN_A_FEW, MANY * len(changes.old)):
        return left
    is_watched = changes.is_a_test or changes.board.name == "overall"
    if (
        net > 0
        and is_watched
        and len(changes.old) >= ENOUGH
        and min(changes.old, key=changes.place) in left
    ):
        return left
    before, after = (grouped(lines, lambda x: x.axis) for lines in (changes.old, changes.new))
    emptied = [
        axis
        for axis, lines in grouped(left, lambda line: line.axis).items()
        if min(len(before[axis]) - len(after[axis]), len(lines))
        >= max(ENOUGH, MOST_OF_AN_AXIS * len(before[axis]))
    ]
    return [x for x, words in described(left) if x.axis in emptied or words in ruling.missing]
