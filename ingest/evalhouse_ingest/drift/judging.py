"""One download against the rows in use: the checks in their order, and the rows that result.

A download is one feed, or all the feeds of a board whose every entry is a feed.
docs/operations.md states the rules and their thresholds.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from evalhouse_ingest.drift import absences, changes, conditions, facts, scales, scores, versions
from evalhouse_ingest.drift.changes import Changes
from evalhouse_ingest.drift.ruling import Ruling, described
from evalhouse_ingest.drift.sheets import WHOLES, Board, Line, Sheet
from evalhouse_ingest.timeline import Doubt, Ids, Move, Question, Verdict

Sheets = Mapping[str, Sheet]  # By feed.

_NOT_RERUN = "not run again for this version"


@dataclass(frozen=True)
class Case:
    old: Sheets
    new: Sheets
    earlier: Sheets
    is_whole: bool


def judge(question: Question, sheet_of: Callable[[int], Sheet]) -> tuple[Verdict, dict[str, Sheet]]:
    """The verdict, and for each feed whose rows the guard has changed, the sheet to use."""
    old, new, earlier = (_sheets_of(ids, sheet_of) for ids in question[:3])
    case = Case(old, new, earlier, question.is_whole)
    notes = {note for sheet in old.values() for note in sheet.notes}
    ruling = Ruling(question.accepted, {*question.missing}, notes)
    boards = changes.by_board([x for x in _lines(old) if x.is_possible], _lines(new))
    if question.is_trusted or _undoes_the_last_change(case):
        ruling.moves += _told(case, boards)
        ruling.moves += (versions.detected(b) for b, c in boards.items() if _is_new_test(c, case))
        return _verdict(boards, ruling), {}
    boards, lines = _prepared(boards, ruling)
    told = _told(case, boards)
    ruling.moves += told
    has_slipped = scores.are_on_other_models([p for each in boards.values() for p in each.moved])
    settled = {Board("results", move["benchmark_id"], move["old"]) for move in told}
    for board, each in boards.items():
        if each.has_scores and _check_scores(each, case, ruling, has_slipped):
            settled.add(board)
    _check_absences(boards, settled, case, ruling)
    is_new_test = any(move["kind"] == "new" for move in told)
    kinds = {doubt["kind"] for doubt in ruling.doubts} | {kind for _, kind in question.accepted}
    if not is_new_test and "left" not in kinds:  # A column may have left with its rows.
        facts.check_columns(old, new, [*boards.values()], ruling)
    for each in boards.values() if not is_new_test else ():
        facts.check_values(each, ruling)
    sheets = _sheets(case, lines, ruling)
    ruling.refused |= {line.feed for line in ruling.kept} - new.keys()
    ruling.refused |= {
        feed for feed, sheet in sheets.items() if _has_no_result_left(new[feed], sheet)
    }
    verdict = _verdict(boards, ruling)
    return verdict, {feed: sheet for feed, sheet in sheets.items() if feed not in ruling.refused}


def steady_boards(old: Ids, new: Ids, sheet_of: Callable[[int], Sheet]) -> list[Board]:
    boards = changes.by_board(*(_lines(_sheets_of(ids, sheet_of)) for ids in (old, new)))
    boards = {b: each for b, each in boards.items() if each.has_scores} or boards
    return [board for board, each in boards.items() if versions.is_steady(each)]


def _sheets_of(ids: Ids, sheet_of: Callable[[int], Sheet]) -> Sheets:
    return {feed: sheet_of(content_id) for feed, content_id in ids.items()}


def _lines(sheets: Sheets) -> list[Line]:
    return [line for sheet in sheets.values() for line in sheet.lines]


def _told(case: Case, boards: Mapping[Board, Changes]) -> list[Move]:
    return list(versions.told(boards)) if len(case.old) == 1 else []


def _is_new_test(each: Changes, case: Case) -> bool:
    share = versions.SHARE if len(case.old) == 1 else versions.SHARE_OF_ENTRIES
    return versions.is_another_test(each, share) and not versions.has_drifted(each)


def _prepared(
    boards: dict[Board, Changes], ruling: Ruling
) -> tuple[dict[Board, Changes], list[Line]]:
    """The boards and their new lines, once conditions are set apart and units converted."""
    old, new, settled = [], [], []
    for board, each in boards.items():
        lines: list[Line] | None = each.new
        if each.has_scores:
            lines = scales.in_old_unit(each, ruling)
        if lines is None or (each.new and not lines):
            settled += each.new
            continue
        if board.table == "results":
            each = each if lines is each.new else changes.between(board, each.old, lines)
            lines = conditions.set_apart(each, ruling)
            settled += (line for line in each.new if line in ruling.held)
        old += each.old
        new += lines
    is_same = not settled and new == [line for each in boards.values() for line in each.new]
    return boards if is_same else changes.by_board(old, new), [*new, *settled]


def _check_scores(each: Changes, case: Case, ruling: Ruling, has_slipped: bool) -> bool:
    """Returns whether the whole board is settled, so that the rows that left it need no check."""
    board, is_new_test = each.board, _is_new_test(each, case)
    if each.moved and _is_return(each, case):
        ruling.moves += [versions.detected(board)] * is_new_test
        return is_new_test
    disorder = scores.disorder(each)
    if has_slipped and each.moved:
        disorder = disorder or f"scores have moved here from other rows ({each.moved[0]})"
    if disorder and ruling.doubt("order", f"on {board}, {disorder}", described(each.fresh)):
        ruling.hold_board(each)
        return True
    rerun = [] if versions.has_drifted(each) else scores.reruns(each)
    if not disorder and (not case.is_whole if is_new_test else rerun):
        is_new_test = each.is_a_test and len(each.moved) >= len(each.same)
        pairs = rerun or each.moved
        cause = (
            f"on {board}, {len(pairs)} of {len(each.old)} models seem to have been run again on"
            f" another test ({max(pairs, key=lambda pair: pair.move)}); accepting"
            f" {'starts a new version with' if is_new_test else 'ranks'} the new scores"
        )
        if ruling.doubt("rerun", cause, described(each.fresh)):
            ruling.hold_board(each, "held back: perhaps another test")
            return True
    if is_new_test:
        ruling.moves.append(versions.detected(board))
    _hold_those_not_rerun(each, ruling, is_new_test and bool(rerun))
    scores.check_rows(each, ruling, is_new_test or bool(disorder or rerun))
    return is_new_test


def _undoes_the_last_change(case: Case) -> bool:
    """The rows are just those from before the last acceptance or new version."""
    if not case.earlier or any(sheet.bad_rows for sheet in case.new.values()):
        return False
    return _are_alike(case.earlier, case.new) and not _are_alike(case.old, case.new)


def _are_alike(one: Sheets, other: Sheets) -> bool:
    """In their scores, or if they have none, in everything."""
    boards = changes.by_board(_lines(one), _lines(other)).values()
    if scored := [each for each in boards if each.has_scores]:
        return not any(each.fresh or each.left for each in scored)
    return all(
        not (b.fresh or b.left) and all(x.values == y.values for x, y in b.same) for b in boards
    )


def _is_return(each: Changes, case: Case) -> bool:
    """The scores that the board had before an acceptance or a new version always land."""
    earlier = [line for line in _lines(case.earlier) if line.board == each.board]
    back = changes.between(each.board, earlier, each.new)
    return bool(back.same) and not back.moved and all(line.is_possible for line in each.new)


def _hold_those_not_rerun(each: Changes, ruling: Ruling, begins: bool) -> None:
    """A score that stood still while the test changed is the old test's, unless it is at a limit."""
    for line in [*(pair.new for pair in each.same if begins), *each.came]:
        note = ("not rerun", *each.board[1:], *line.key, line.score)
        if line.score not in (0, 100) and (note in ruling.remembered or line not in each.came):
            ruling.held[line] = _NOT_RERUN
            ruling.notes[line.feed].add(note)


def _check_absences(
    boards: Mapping[Board, Changes], settled: set[Board], case: Case, ruling: Ruling
) -> None:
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
        absences.check(each, left, ruling)
    kept = {line.label for line in ruling.kept}
    if about_models := boards.get(Board("model_facts")):
        ruling.keep(*(line for line in about_models.left if line.label in kept))


def _has_no_result_left(download: Sheet, guarded: Sheet) -> bool:
    had, has = ({x.table for x in (*each.lines, *each.unranked)} for each in (download, guarded))
    return "results" in had - has


def _verdict(boards: Mapping[Board, Changes], ruling: Ruling) -> Verdict:
    scored = [each for each in boards.values() if each.has_scores] or list(boards.values())
    landing = {x.feed for each in scored for x in each.fresh if x not in ruling.held}
    wholes = {x.feed for each in scored if each.board.table in WHOLES for x in each.old}
    for doubt in ruling.doubts:
        if doubt["kind"] in ("scale", "order", "left") and doubt["feed"] not in landing - wholes:
            ruling.refused.add(doubt["feed"])
    return Verdict(
        contents={},
        refused=sorted(ruling.refused),
        doubts=ruling.doubts,
        moves=ruling.moves,
        gained=len({line.key for each in scored for line in (*each.came, *each.added)}),
        lost=len({line.key for each in scored for line in each.left}),
        restated=sum(len(each.moved) for each in scored),
    )


def _sheets(case: Case, lines: list[Line], ruling: Ruling) -> dict[str, Sheet]:
    by_feed = changes.grouped(lines, lambda line: line.feed)
    kept = changes.grouped(ruling.kept, lambda line: line.feed)
    changed = {line.feed for line in (*ruling.held, *ruling.mended, *ruling.kept)} | {*ruling.notes}
    sheets = {}
    for feed in sorted(changed & case.new.keys()):
        sheet, old = case.new[feed], case.old.get(feed)
        mended = {x: x.with_values(**ruling.mended.get(x, {})) for x in by_feed[feed]}
        sheets[feed] = replace(
            sheet,
            lines=[
                *(mended[line] for line in by_feed[feed] if line not in ruling.held),
                *(replace(x, kept_from=x.kept_from or old.content_id) for x in kept[feed] if old),
            ],
            unranked=[
                line.with_values(unranked_reason=reason)
                for line in by_feed[feed]
                if (reason := ruling.held.get(line)) and line.table == "results"
            ],
            dropped_ratings=[
                x.values["position"]
                for x in by_feed[feed]
                if x in ruling.held and x.table == "ratings"
            ],
            columns=old.columns if old and ("columns",) in ruling.notes[feed] else sheet.columns,
            notes=sorted(ruling.notes[feed], key=str),
        )
    return sheets
