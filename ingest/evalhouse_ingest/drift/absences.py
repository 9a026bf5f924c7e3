"""Absence is no retraction: which of the rows that left a board stay in use."""

from collections.abc import Mapping

from evalhouse_ingest.drift.changes import ENOUGH, Changes, grouped
from evalhouse_ingest.drift.ruling import Case, Ruling, described
from evalhouse_ingest.drift.sheets import Board, Line
from evalhouse_ingest.timeline import Doubt

MANY = 0.2  # As a share of a board. Rows that came in their place are taken off first.
MOST_OF_AN_AXIS = 0.8
_MORE_THAN_A_FEW = 4


def check(boards: Mapping[Board, Changes], settled: set[Board], case: Case, ruling: Ruling) -> None:
    """A row has not left if it is unreadable tonight, or held, or now on another version."""
    for feed, sheet in case.new.items():
        if sheet.bad_rows:
            ruling.doubts.append(Doubt(feed=feed, kind="unreadable", cause="", rows=sheet.bad_rows))
    elsewhere = {(b.name, x.label, x.score) for b, each in boards.items() for x in each.came}
    held = {(line.board, line.key) for line in ruling.held}
    has_scores = any(each.has_scores for each in boards.values())
    for board, each in boards.items():
        if board in settled or (has_scores and not each.has_scores):
            continue
        left = []
        for line in each.left:
            bad_rows = case.new[line.feed].bad_rows if line.feed in case.new else ()
            if (board, line.key) in held or any(line.label in row for row in bad_rows):
                ruling.keep(line)
            elif len(case.old) == 1 or (board.name, line.label, line.score) not in elsewhere:
                left.append(line)
        _check_board(each, left, ruling)
    kept = {line.label for line in ruling.kept}
    if about_models := boards.get(Board("model_facts")):
        ruling.keep(*(line for line in about_models.left if line.label in kept))


def _check_board(changes: Changes, left: list[Line], ruling: Ruling) -> None:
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
    is_watched = changes.board.table == "results" or changes.board.name == "overall"
    # On a small board, any row that leaves may well be the first.
    leaders = sorted(changes.old, key=changes.place)[: 1 if len(changes.old) >= 2 * ENOUGH else 2]
    if net > 0 and is_watched and len(changes.old) >= ENOUGH and {*leaders} <= {*left}:
        return left
    before, after = (grouped(lines, lambda x: x.axis) for lines in (changes.old, changes.new))
    emptied = [
        axis
        for axis, lines in grouped(left, lambda line: line.axis).items()
        if min(len(before[axis]) - len(after[axis]), len(lines))
        >= max(ENOUGH, MOST_OF_AN_AXIS * len(before[axis]))
    ]
    return [x for x, words in described(left) if x.axis in emptied or words in ruling.missing]
