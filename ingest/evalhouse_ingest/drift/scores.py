"""Doubts about a board's scores: all of them at once, or one row's."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from statistics import correlation, median

from evalhouse_ingest.drift.changes import ENOUGH, FEW, Changes, Pair, grouped
from evalhouse_ingest.drift.ruling import Ruling
from evalhouse_ingest.drift.sheets import Line

LEAST_RANK_CORRELATION = 0.5
RERUN_POINTS = 5  # tau-bench has restated 83% of a board in place, by a median of 3.
JUMP_POINTS = 20  # The largest real restatement known is of 15.
JUMP_FACTOR = 5
_WEAK = 10  # A percentage.
_ENOUGH_RATINGS = 20  # A few close ratings can change places by chance.
_LARGE_BOARD = 100


def are_on_other_models(moved: Sequence[Pair], left: Sequence[Line] = ()) -> bool:
    """The new scores are the old ones in another order, as when a column slips by a row."""
    before = Counter(line.rounded for line in (*(pair.old for pair in moved), *left))
    found = (before & Counter(pair.new.rounded for pair in moved)).total()
    # Where many scores tie, a true rerun repeats most of the old values by chance.
    share = 0.7 if len(before) >= 0.8 * before.total() else 0.95
    return found == len(moved) > 1 or found >= max(FEW, min(len(moved) - 1, share * len(moved)))


def disorder(changes: Changes) -> str | None:
    """Why the scores seem to belong to other models than they did."""
    before, after = ({pair[side].label for pair in changes.pairs} for side in (0, 1))
    if len(before) >= ENOUGH and 2 * len(after) <= len(before):
        return f"the scores of {len(before)} models are now under only {len(after)} names"
    strangers = {line.label for line in changes.came} - {line.label for line in changes.old}
    if changes.is_a_test and min(len(changes.left), len(strangers)) > max(ENOUGH, len(before)):
        return f"{len(changes.left)} of {len(changes.old)} rows have given way to other models"
    if not changes.moved:
        return None
    example = max(changes.moved, key=lambda pair: pair.move)
    if are_on_other_models(changes.moved, changes.left):
        return f"{len(changes.moved)} scores have moved to other models ({example})"
    if changes.is_fitted:
        usual = sorted(pair.old.score for pair in changes.pairs)
        jumps = sum(_has_jumped(pair, usual, changes) for pair in changes.moved)
        if jumps >= max(ENOUGH, len(usual) / 5):
            return f"{jumps} of {len(usual)} scores moved far ({example})"
    old, new = ([pair[side].score for pair in changes.pairs] for side in (0, 1))
    enough = _ENOUGH_RATINGS if changes.is_fitted else ENOUGH
    if len(old) < enough or len(changes.moved) < len(changes.same) or len(set(old)) == 1:
        return None
    agreement = correlation(_ranks(old), _ranks(new)) if len(set(new)) > 1 else 0
    if agreement >= LEAST_RANK_CORRELATION:
        return None
    return (
        f"the order of {len(old)} scores collapsed, to a correlation of {agreement:.2f} ({example})"
    )


def reruns(changes: Changes) -> list[Pair]:
    """The scores that changed or got a second row, if they are many and far from the old ones."""
    earlier = grouped(changes.old, lambda line: line.key) if changes.added else {}
    again = [
        min((Pair(old, line) for old in earlier[line.key]), key=lambda pair: pair.move)
        for line in changes.added
        if changes.is_a_test
    ]
    pairs = [pair for pair in (*changes.moved, *again) if pair.move]
    return pairs if not changes.is_fitted and are_far(pairs, changes) else []


def are_far(pairs: Sequence[Pair], changes: Changes) -> bool:
    """By a median of several points, or on a hard board of two points and a quarter of the score."""
    if len(pairs) < ENOUGH:
        return False
    move, score = median(p.move for p in pairs), median(abs(p.old.score) for p in pairs)
    return move >= min(RERUN_POINTS * changes.point, max(2 * changes.point, score / 4))


def check_rows(changes: Changes, ruling: Ruling, is_new_test: bool) -> None:
    """Doubt is as narrow as its cause: a score that cannot be believed holds back only its row."""
    usual = sorted((pair.new if is_new_test else pair.old).score for pair in changes.pairs)
    for pair in changes.moved:
        is_odd = not pair.new.is_possible or (not is_new_test and _has_jumped(pair, usual, changes))
        if is_odd and _hold(pair.new, str(pair), changes, ruling) and not is_new_test:
            ruling.keep(pair.old)
    for line in (*changes.added, *changes.came):
        if not line.is_possible or _is_outlier(line, usual, changes):
            others = f", where the others have {usual[0]:g} to {usual[-1]:g}" if usual else ""
            _hold(line, f"{line.label} has {line.score:g}{others}", changes, ruling)
    for line in changes.added if changes.is_a_test and not is_new_test else ():
        best = min((old for old in changes.old if old.key == line.key), key=changes.place)
        gain = changes.place(best) - changes.place(line)
        if line not in ruling.held and gain >= JUMP_POINTS * changes.point:
            _hold(line, f"{Pair(best, line)} in a second row", changes, ruling)


def _hold(line: Line, words: str, changes: Changes, ruling: Ruling) -> bool:
    if not line.is_possible:
        words = f"{line.label} has {line.score:g} on {changes.board}, outside the benchmark's range"
        ruling.doubt("unreadable", "", [(line, words)])
        ruling.held[line] = None
    elif ruling.doubt("row", "", [(line, f"on {changes.board}, {words}")]):
        ruling.held[line] = "held back: an unlikely score"
    return line in ruling.held


def _has_jumped(pair: Pair, usual: list[float], changes: Changes) -> bool:
    """Far from its own earlier score. A return from far outside the board is a correction."""
    if changes.is_fitted:
        share = 1 / 4 if len(usual) >= _LARGE_BOARD else 1 / 2
        reach = max(share * (usual[-1] - usual[0]), abs(pair.old.score) / 10)
        is_far = len(usual) >= ENOUGH and pair.move > reach
    else:
        small, large = sorted(abs(line.score) for line in pair)
        matters = pair.move >= RERUN_POINTS * changes.point or _leads(pair.new, changes)
        is_multiple = large >= JUMP_FACTOR * small and matters
        is_absurd = large >= 50 * small > 0 or not pair.new.score
        has_sunk = pair.new.score <= pair.old.score * 2 / 3  # Real restatements are mostly upward.
        reach = (JUMP_POINTS / 2 if has_sunk else JUMP_POINTS) * changes.point
        is_far = is_multiple or is_absurd or pair.move >= reach
    if not is_far:
        return False
    others = list(usual)
    others.remove(pair.old.score)
    return not _is_outlier(pair.old, others, changes) or _is_outlier(pair.new, others, changes)


def _leads(line: Line, changes: Changes) -> bool:
    return changes.place(line) < min(map(changes.place, changes.old))


def _is_outlier(line: Line, usual: list[float], changes: Changes) -> bool:
    """Far outside the others' range. A percentage can be too low, but any record is believed."""
    if len(usual) < ENOUGH:
        return False
    lowest, highest = usual[0], usual[-1]
    is_tiny = lowest > 0 and line.score < lowest / JUMP_FACTOR
    if changes.is_percent and changes.benchmark["higher_is_better"] == "true":
        # Real boards gain weak models at 0, so only a board without any is a sign.
        is_fraction = is_tiny and line.score <= 1 and not line.values["is_scale_proven"]
        return is_fraction and lowest >= (_WEAK / 3 if line.score else _WEAK)
    if is_tiny and (10 * line.score < lowest or _leads(line, changes)):
        return True
    span = max(highest - lowest, abs(highest) / 10)
    # A rating is relative to the others, so no record lies far above them.
    above = 1 / 2 if changes.is_fitted and len(usual) >= _LARGE_BOARD else 3
    return not lowest - 3 * span <= line.score <= highest + above * span


def _ranks(values: list[float]) -> list[float]:
    """Equal values share the middle of their places."""
    in_order = sorted(values)
    return [(bisect_left(in_order, value) + bisect_right(in_order, value)) / 2 for value in values]
