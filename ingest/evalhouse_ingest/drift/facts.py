"""Doubts about what rows say beside their scores: costs, prices, dates and the like."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations

from evalhouse_ingest.drift import columns, figures
from evalhouse_ingest.drift.changes import ENOUGH, FEW, Changes, Pair, grouped
from evalhouse_ingest.drift.ruling import Ruling
from evalhouse_ingest.drift.sheets import KEYS, WHOLES, Sheet, Sheets

_LASTING = ("organisation", "country", "released_on", "open_weights")
_MANY = 10
# What decides whether and where a result is ranked.
_STANDING = (*KEYS["results"], "benchmark_version", "provenance", "is_system", "unranked_reason")


def check_columns(old: Sheets, new: Sheets, boards: Sequence[Changes], ruling: Ruling) -> None:
    """A lost column holds back its facts, or the whole feed if it decides how results are ranked."""
    losses = {
        feed: gone
        for feed in sorted(old.keys() & new.keys())
        if new[feed].lines and (gone := columns.lost(old[feed].columns, new[feed].columns))
    }
    for feed, gone in losses.items():
        decides, first = _are_ranked_otherwise(old[feed], new[feed]), new[feed].lines[0]
        is_slight = len(losses) < min(FEW, len(old)) or all(map(columns.is_rare, gone))
        if is_slight and not decides:  # One entry may drop a fact.
            continue
        cause = columns.in_words(gone, old[feed].columns, new[feed].columns)
        effect = ", which decides how its results are ranked" * decides
        if ruling.doubt("columns", cause + effect, [(first, cause)]):
            ruling.notes[feed].add(("columns",))
            if decides or first.table in WHOLES:
                ruling.refused.add(feed)
            # Two facts about a model that differed only in that column now read as one.
            labels = {line.label for line in new[feed].lines}
            facts = (x for each in boards if not each.has_scores for x in each.left)
            ruling.keep(*(x for x in facts if x.feed == feed and x.label in labels))
            for pair in (pair for each in boards for pair in each.pairs if pair.new.feed == feed):
                ruling.keep_values(pair, [n for n in pair.old.values if _is_lost(pair, n)])


def _are_ranked_otherwise(old: Sheet, new: Sheet) -> bool:
    """Whether some unchanged score is now on another axis, or of another provenance or effort."""
    before = [line for line in old.lines if line.table == "results"]
    scores = {(line.label, line.score) for line in before}
    standings = {tuple(map(line.values.get, _STANDING)) for line in before}
    return any(
        (line.label, line.score) in scores
        and tuple(map(line.values.get, _STANDING)) not in standings
        for line in new.lines
        if line.table == "results"
    )


def check_values(changes: Changes, ruling: Ruling) -> None:
    """Facts that vanish, trade places or change in many rows, and single figures that are odd."""
    pairs = [p for p in changes.pairs if p.old.values != p.new.values and p.new not in ruling.held]
    pairs = [pair for pair in pairs if (pair.new.feed, "columns") not in ruling.accepted]
    if not changes.old or changes.board.table in WHOLES:
        return
    for name in changes.old[0].values:
        lost = [p for p in pairs if _is_lost(p, name) and name not in ruling.mended.get(p.new, ())]
        if len(lost) >= FEW and 3 * len(lost) >= _filled(changes, name) and name not in _STANDING:
            _doubt("columns", f"{len(lost)} rows have lost their {name}", lost, [name], ruling)
    for one, other in combinations(
        [name for name in figures.NAMES if name in changes.old[0].values], 2
    ):
        swapped = [pair for pair in pairs if figures.are_swapped(pair, one, other)]
        if len(swapped) >= FEW:
            cause = f"{one} and {other} have traded places in {len(swapped)} rows"
            _doubt("columns", cause, swapped, [one, other], ruling)
    if changes.board.table == "results":
        _check_standing(changes, pairs, ruling)
    else:
        _check_wholesale(changes, pairs, ruling)
    figures.check(changes, pairs, ruling)


def _check_standing(changes: Changes, changed: list[Pair], ruling: Ruling) -> None:
    """A reader's own reason not to rank a row is told, if it would all but empty the board."""
    name = "unranked_reason"
    ranked = [pair for pair in changes.same if not pair.old.values[name]]
    lost = [p for p in changed if not (p.move or p.old.values[name]) and p.new.values[name]]
    if len(lost) >= max(ENOUGH, 0.8 * len(ranked)):
        cause = f"on {changes.board}, {len(lost)} scores would no longer be ranked"
        _doubt("columns", f"{cause} ({lost[0].new.values[name]})", lost, [name], ruling)


def _check_wholesale(changes: Changes, changed: list[Pair], ruling: Ruling) -> None:
    """A fact that changes in much of a list, or among one maker's rows as no real change does."""
    makers = grouped(changes.old, lambda line: line.axis)
    for name in filter(changes.old[0].values.__contains__, (*figures.NAMES, *_LASTING)):
        pairs = [pair for pair in changed if _differs(pair, name, ruling)]
        if len(pairs) < _MANY or _is_respelled(pairs, changes, name):
            continue
        if 3 * len(pairs) < _filled(changes, name):
            by_maker = defaultdict(list)
            for pair in pairs:
                by_maker[pair.old.axis].append(pair)
            pairs = [
                pair
                for maker, its in by_maker.items()
                if len(its) >= _MANY and _is_unreal(its, name, len(makers[maker]))
                for pair in its
            ]
        if pairs:
            cause = f"{len(pairs)} rows have another {name} ({figures.in_words(pairs[0], name)})"
            _doubt("columns", cause, pairs, [name], ruling)


def _differs(pair: Pair, name: str, ruling: Ruling) -> bool:
    was, now = pair.old.values[name], ruling.value(pair.new, name)
    return None not in (was, now) and was != now


def _is_respelled(pairs: list[Pair], changes: Changes, name: str) -> bool:
    """Each old word has become one word, which was not in use, such as USA for United States."""
    new_words = {(pair.old.values[name], pair.new.values[name]) for pair in pairs}
    was, now = map(set, zip(*new_words, strict=True))
    in_use = {line.values[name] for line in changes.old}
    is_text = all(isinstance(word, str) for word in now)
    return is_text and len(was) == len(now) == len(new_words) and now.isdisjoint(in_use)


def _is_unreal(pairs: list[Pair], name: str, of_maker: int) -> bool:
    """The same values on other models; or most of a maker's launches or openness."""
    was, now = (Counter(pair[side].values[name] for pair in pairs) for side in (0, 1))
    risen = sum(new.values[name] > old.values[name] for old, new in pairs) / len(pairs)
    is_shuffled = 0.2 < risen < 0.8 and (was & now).total() >= 0.7 * len(pairs)
    return is_shuffled or (name in ("released_on", "open_weights") and 2 * len(pairs) > of_maker)


def _doubt(kind: str, cause: str, pairs: list[Pair], names: list[str], ruling: Ruling) -> None:
    if ruling.doubt(kind, cause, [(pair.new, pair.new.label) for pair in pairs]):
        for pair in pairs:
            ruling.keep_values(pair, names)


def _is_lost(pair: Pair, name: str) -> bool:
    return pair.old.values[name] is not None and pair.new.values[name] is None


def _filled(changes: Changes, name: str) -> int:
    return sum(pair.old.values[name] is not None for pair in changes.pairs)
