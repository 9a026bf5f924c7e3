"""One board's scores: first the doubts about all of them, then those about single rows."""

from evalhouse_ingest.drift import changes, scores, versions
from evalhouse_ingest.drift.changes import Changes
from evalhouse_ingest.drift.ruling import Case, Ruling, described
from evalhouse_ingest.drift.sheets import lines_of

_NOT_RERUN = "not run again for this version"


def check(each: Changes, case: Case, ruling: Ruling, has_slipped: bool) -> bool:
    """Returns whether the whole board is settled, so that the rows that left it need no check."""
    board, begins_version = each.board, is_new_test(each, case)
    if each.moved and _is_return(each, case):
        ruling.moves += [versions.detected(board)] * begins_version
        return begins_version
    disorder = scores.disorder(each)
    if has_slipped and each.moved:
        disorder = disorder or f"scores have moved here from other rows ({each.moved[0]})"
    changed = [*each.fresh, *(pair.new for pair in each.renamed)]
    if disorder and ruling.doubt("order", f"on {board}, {disorder}", described(changed)):
        ruling.hold_board(each)
        return True
    rerun = [] if versions.has_drifted(each) else scores.reruns(each)
    # A new test is run on some of the old models. With many more, this may be another board's file.
    is_foreign = begins_version and len(lines_of(case.new)) > 1.5 * len(lines_of(case.old))
    if not disorder and (is_foreign or not case.is_whole if begins_version else rerun):
        begins_version = each.is_a_test and len(each.moved) >= len(each.same)
        pairs = rerun or each.moved
        cause = (
            f"on {board}, {len(pairs)} of {len(each.old)} models seem to have been run again on"
            f" another test ({max(pairs, key=lambda pair: pair.move)}); accepting"
            f" {'starts a new version with' if begins_version else 'ranks'} the new scores"
        )
        if ruling.doubt("rerun", cause, described(each.fresh)):
            ruling.hold_board(each, "held back: perhaps another test")
            ruling.refused.update(line.feed for line in each.fresh if is_foreign)
            return True
    if begins_version:
        ruling.moves.append(versions.detected(board))
    _hold_those_not_rerun(each, ruling, begins_version and bool(rerun))
    scores.check_rows(each, ruling, begins_version or bool(disorder or rerun))
    return begins_version


def is_new_test(each: Changes, case: Case) -> bool:
    share = versions.SHARE if len(case.old) == 1 else versions.SHARE_OF_ENTRIES
    return versions.is_another_test(each, share) and not versions.has_drifted(each)


def _is_return(each: Changes, case: Case) -> bool:
    """The scores that the board had before an acceptance or a new version always land."""
    earlier = [line for line in lines_of(case.earlier) if line.board == each.board]
    back = changes.between(each.board, earlier, each.new)
    return bool(back.same) and not back.moved and all(line.is_possible for line in each.new)


def _hold_those_not_rerun(each: Changes, ruling: Ruling, begins: bool) -> None:
    """A score that stood still while the test changed is the old test's, unless it is at a limit."""
    for line in [*(pair.new for pair in each.same if begins), *each.came]:
        note = ("not rerun", *each.board[1:], *line.key, line.score)
        if line.score not in (0, 100) and (note in ruling.remembered or line not in each.came):
            ruling.held[line] = _NOT_RERUN
            ruling.notes[line.feed].add(note)
