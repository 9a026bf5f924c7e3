"""Absence is no retraction: which of the rows that left a board stay in use."""

from collections.abc import Mapping

from evalhouse_ingest.drift.changes import ENOUGH, Changes, grouped
from evalhouse_ingest.drift.ruling import Case, Ruling, described
from evalhouse_ingest.drift.sheets import Board, Line
from evalhouse_ingest.timeline import Doubt

MANY = 0.2  # As a share of a board. Rows that came in their place are taken off first.
MANY_OFFERS = 0.1  # A price list has no date, and one of a month ago lacks about a fifth.
MOST_OF_AN_AXIS = 0.8
_MORE_THAN_A_FEW = 4
_TOP = 10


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
        names = ", ".join(line.title for line in sorted(lost, key=changes.place)[:3])
        which = "the best:" if changes.has_scores else "such as"
        cause = f"{board} lost {len(lost)} of its {len(changes.old)} rows ({which} {names})"
        if ruling.doubt("left", cause, described(lost)):
            ruling.keep(*lost)
            if board.table == "offers" and _are_many(left, changes):  # Its prices may be old too.
                ruling.refused.add(left[0].feed)


def _are_many(left: list[Line], changes: Changes) -> bool:
    share = MANY_OFFERS if changes.board.table == "offers" else MANY
    return len(left) - len(changes.came) >= max(_MORE_THAN_A_FEW, share * len(changes.old))


def _are_the_leaders(left: list[Line], changes: Changes) -> bool:
    """The leader or most of the top ten, unless as many have come to the upper half."""
    is_watched = changes.board.table == "results" or changes.board.name == "overall"
    if not is_watched or len(changes.old) < ENOUGH:
        return False
    best, gone = sorted(changes.old, key=changes.place), set(left)
    top = best[:_TOP]
    # On a small board, any row that leaves may well be the first.
    has_lost_leader = {*best[: 1 if len(best) >= _TOP else 2]} <= gone
    lost = len(gone.intersection(top))
    middle = changes.place(best[len(best) // 2])
    successors = sum(changes.place(line) <= middle for line in changes.came)
    is_replaced = successors >= lost and len(changes.came) >= len(left)
    return (has_lost_leader or 2 * lost > _TOP) and not is_replaced


def _suspect(changes: Changes, left: list[Line], ruling: Ruling) -> list[Line]:
    """The rows that left, if they are many or the leader is among them, or were in doubt before."""
    if _are_many(left, changes) or _are_the_leaders(left, changes):
        return left
    before, after = (grouped(lines, lambda x: x.axis) for lines in (changes.old, changes.new))
    emptied = [
        axis
        for axis, lines in grouped(left, lambda line: line.axis).items()
        if min(len(before[axis]) - len(after[axis]), len(lines))
        >= max(ENOUGH, MOST_OF_AN_AXIS * len(before[axis]))
    ]
    return [x for x, words in described(left) if x.axis in emptied or words in ruling.missing]
