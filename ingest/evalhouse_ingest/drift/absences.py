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
    if left and not changes.new and (len(left) >= _MORE_THAN_A_FEW or not changes.has_scores):
        note = ("unlisted", *board[1:])
        cause = f"{board} is no longer listed; its {len(left)} results stay"
        if note in ruling.remembered or not ruling.doubt("unlisted", cause, described(left)):
            for line in left:
                ruling.notes[line.feed].add(note)
        ruling.keep(*left)
    elif (loss := _loss(changes, left)) and ruling.doubt("left", loss[0], described(loss[1])):
        ruling.keep(*loss[1])


def _loss(changes: Changes, left: list[Line]) -> tuple[str, list[Line]] | None:
    """The loss in words, and its rows, if they are many or the leaders."""
    board, net = changes.board, len(left) - len(changes.came)
    if net >= max(_MORE_THAN_A_FEW, MANY * len(changes.old)):
        return f"{board} lost {len(left)} of its {len(changes.old)} rows", left
    if not left or not changes.has_scores:
        return None
    before, after = (grouped(lines, lambda x: x.axis) for lines in (changes.old, changes.new))
    for axis, lines in grouped(left, lambda line: line.axis).items():
        net_of_axis = len(before[axis]) - len(after[axis])
        if min(net_of_axis, len(lines)) >= max(ENOUGH, MOST_OF_AN_AXIS * len(before[axis])):
            return f"{board} lost {len(lines)} of its {len(before[axis])} rows on {axis[0]}", lines
    is_watched = changes.is_a_test or board.name == "overall"
    best = min if changes.benchmark.get("higher_is_better") == "false" else max
    leader = best(changes.old, key=lambda line: line.score)
    if is_watched and net > 0 and leader in left and len(changes.old) >= ENOUGH:
        others = f", and {len(left) - 1} more" * (len(left) > 1)
        return f"{board} lost its leader, {leader.label}{others}", left
    return None
