"""One download against the rows in use: the checks in their order, and the rows that result.

A download is one feed, or all the feeds of a board whose every entry is a feed.
docs/operations.md states the rules and their thresholds.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace

from evalhouse_ingest.drift import (
    absences,
    board_checks,
    changes,
    conditions,
    facts,
    scales,
    scores,
    versions,
)
from evalhouse_ingest.drift.changes import Changes
from evalhouse_ingest.drift.ruling import Case, Ruling
from evalhouse_ingest.drift.sheets import WHOLES, Board, Line, Sheet, Sheets, lines_of
from evalhouse_ingest.timeline import Doubt, Ids, Move, Question, Verdict


def judge(question: Question, sheet_of: Callable[[int], Sheet]) -> tuple[Verdict, dict[str, Sheet]]:
    """The verdict, and for each feed whose rows the guard has changed, the sheet to use."""
    old, new, earlier = (_sheets_of(ids, sheet_of) for ids in question[:3])
    case = Case(old, new, earlier, question.is_whole)
    notes = {note for sheet in old.values() for note in sheet.notes}
    ruling = Ruling(question.accepted, {*question.missing}, notes)
    boards = changes.by_board([x for x in lines_of(old) if x.is_possible], lines_of(new))
    if question.is_trusted or _undoes_the_last_change(case):
        ruling.moves += _told(case, boards)
        ruling.moves += (
            versions.detected(b) for b, c in boards.items() if board_checks.is_new_test(c, case)
        )
        return _verdict(boards, ruling), {}
    boards, lines = _prepared(boards, ruling)
    told = _told(case, boards)
    ruling.moves += told
    has_slipped = scores.are_on_other_models([p for each in boards.values() for p in each.moved])
    settled = {Board("results", move["benchmark_id"], move["old"]) for move in told}
    for board, each in boards.items():
        if each.has_scores and board_checks.check(each, case, ruling, has_slipped):
            settled.add(board)
    absences.check(boards, settled, case, ruling)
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


def refusal(question: Question, cause: str) -> Verdict:
    """The verdict on a download that could not be judged."""
    feeds = sorted(
        f for f in {*question.old, *question.new} if question.old.get(f) != question.new.get(f)
    )
    doubts = [Doubt(feed=feed, kind="unreadable", cause=cause, rows=[]) for feed in feeds]
    return Verdict(
        contents={}, refused=feeds, doubts=doubts, moves=[], gained=0, lost=0, restated=0
    )


def steady_boards(old: Ids, new: Ids, sheet_of: Callable[[int], Sheet]) -> list[Board]:
    boards = changes.by_board(*(lines_of(_sheets_of(ids, sheet_of)) for ids in (old, new)))
    boards = {b: each for b, each in boards.items() if each.has_scores} or boards
    return [board for board, each in boards.items() if versions.is_steady(each)]


def _sheets_of(ids: Ids, sheet_of: Callable[[int], Sheet]) -> Sheets:
    return {feed: sheet_of(content_id) for feed, content_id in ids.items()}


def _told(case: Case, boards: Mapping[Board, Changes]) -> list[Move]:
    return list(versions.told(boards)) if len(case.old) == 1 else []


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


def _undoes_the_last_change(case: Case) -> bool:
    """The rows are just those from before the last acceptance or new version."""
    if not case.earlier or any(sheet.bad_rows for sheet in case.new.values()):
        return False
    return _are_alike(case.earlier, case.new) and not _are_alike(case.old, case.new)


def _are_alike(one: Sheets, other: Sheets) -> bool:
    """In their scores, or if they have none, in everything."""
    boards = changes.by_board(lines_of(one), lines_of(other)).values()
    if scored := [each for each in boards if each.has_scores]:
        return not any(each.fresh or each.left for each in scored)
    return all(
        not (b.fresh or b.left) and all(x.values == y.values for x, y in b.same) for b in boards
    )


def _has_no_result_left(download: Sheet, guarded: Sheet) -> bool:
    had, has = ({x.table for x in (*each.lines, *each.unranked)} for each in (download, guarded))
    return "results" in had - has


def _verdict(boards: Mapping[Board, Changes], ruling: Ruling) -> Verdict:
    scored = [each for each in boards.values() if each.has_scores] or list(boards.values())
    landing = {x.feed for each in scored for x in each.fresh if x not in ruling.held}
    landing |= {  # A list's news is also in its prices and facts.
        new.feed
        for each in scored
        for old, new in each.same
        if not each.has_scores and old.values != new.values
    }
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
