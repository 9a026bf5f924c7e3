"""Doubts about what rows say beside their scores: costs, prices, dates and the like."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations

from evalhouse_ingest.drift import columns
from evalhouse_ingest.drift.changes import FEW, Changes, Pair
from evalhouse_ingest.drift.ruling import Ruling
from evalhouse_ingest.drift.sheets import KEYS, WHOLES, Sheet, Sheets

FACTOR = 90  # Real prices have moved by 75 times in a day.
_FIGURES = (
    *("stderr", "cost_usd", "parameters", "context_tokens"),
    *("input_price_usd", "output_price_usd", "cached_input_price_usd"),
)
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
                _keep_values(pair, [n for n in pair.old.values if _is_lost(pair, n)], ruling)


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
    """Facts that vanish or trade places in many rows, and any figure that changes a hundredfold."""
    pairs = [p for p in changes.pairs if p.old.values != p.new.values and p.new not in ruling.held]
    pairs = [pair for pair in pairs if (pair.new.feed, "columns") not in ruling.accepted]
    if not pairs or changes.board.table in WHOLES:
        return
    for name in pairs[0].old.values:
        lost = [p for p in pairs if _is_lost(p, name) and name not in ruling.mended.get(p.new, ())]
        if len(lost) >= FEW and 3 * len(lost) >= _filled(changes, name) and name not in _STANDING:
            _doubt("columns", f"{len(lost)} rows have lost their {name}", lost, [name], ruling)
    figures = [name for name in _FIGURES if name in pairs[0].old.values]
    for one, other in combinations(figures, 2):
        swapped = [pair for pair in pairs if _are_swapped(pair, one, other)]
        if len(swapped) >= FEW:
            cause = f"{one} and {other} have traded places in {len(swapped)} rows"
            _doubt("columns", cause, swapped, [one, other], ruling)
    for name in figures:
        sellers = defaultdict(list)
        usual = sorted(filter(None, (line.values[name] for line in changes.old)))
        for pair in pairs:
            was, now = (
                pair.old.values[name],
                (pair.new.values | ruling.mended.get(pair.new, {}))[name],
            )
            if was and now and _ratio(was, now) >= FACTOR and not _is_corrected(was, now, usual):
                whose = " at ".join(filter(None, (pair.new.label, pair.new.values.get("seller"))))
                words = f"the {name} of {whose} went from {was:g} to {now:g}"
                if ruling.doubt("row", "", [(pair.new, words)]):
                    _keep_values(pair, [name], ruling)
                    sellers[pair.new.values.get("seller")].append(now)
        _hold_new_offers(changes, name, sellers, ruling)


def _hold_new_offers(
    changes: Changes, name: str, doubted: Mapping[str | None, list[float]], ruling: Ruling
) -> None:
    """Where several of a seller's figures have changed unit, a new one of their size has too."""
    for line in changes.came:
        others, value = doubted.get(line.values.get("seller", ""), []), line.values[name]
        if value and len(others) >= FEW and min(others) / 10 <= value <= 10 * max(others):
            words = f"the {name} of {line.label} at {line.values['seller']} is {value:g}"
            if ruling.doubt("row", "", [(line, words)]):
                ruling.held[line] = None


def _doubt(kind: str, cause: str, pairs: list[Pair], names: list[str], ruling: Ruling) -> None:
    if ruling.doubt(kind, cause, [(pair.new, pair.new.label) for pair in pairs]):
        for pair in pairs:
            _keep_values(pair, names, ruling)


def _keep_values(pair: Pair, names: Sequence[str], ruling: Ruling) -> None:
    """A cost or an error belongs to one run, so with a new score it is unknown instead."""
    for name in names:
        ruling.mended[pair.new][name] = None if pair.move else pair.old.values[name]


def _is_lost(pair: Pair, name: str) -> bool:
    return pair.old.values[name] is not None and pair.new.values[name] is None


def _filled(changes: Changes, name: str) -> int:
    return sum(pair.old.values[name] is not None for pair in changes.pairs)


def _are_swapped(pair: Pair, one: str, other: str) -> bool:
    old, new = pair.old.values, pair.new.values
    return bool(old[one] == new[other] != old[other] == new[one])


def _ratio(one: float, other: float) -> float:
    return max(one / other, other / one)


def _is_corrected(was: float, now: float, usual: list[float]) -> bool:
    """It has come back among the usual values from far outside them."""
    low, high = usual[len(usual) // 20], usual[-1 - len(usual) // 20]
    return len(usual) >= 20 and not low / 10 <= was <= 10 * high and low <= now <= high
