"""Doubts about one figure beside a score or in a list: a price, a cost, an error or a size."""

from collections import defaultdict
from statistics import median

from evalhouse_ingest.drift.changes import FEW, Changes, Pair, grouped
from evalhouse_ingest.drift.ruling import Ruling
from evalhouse_ingest.drift.sheets import Line

FACTOR = 90  # Real prices have moved by 75 times in a day.
NAMES = (
    *("stderr", "cost_usd", "parameters", "context_tokens"),
    *("input_price_usd", "output_price_usd", "cached_input_price_usd"),
)
_IN_AND_OUT = ("input_price_usd", "output_price_usd")


def check(changes: Changes, pairs: list[Pair], ruling: Ruling) -> None:
    """A figure that changes a hundredfold, a new offer as far off, or in and out mixed up."""
    offers = changes.came if changes.board.table == "offers" else []
    if not (pairs or offers):
        return
    sellers = grouped(changes.old if offers else (), lambda line: line.values["seller"])
    for name in filter(changes.old[0].values.__contains__, NAMES):
        usual = sorted(filter(None, (line.values[name] for line in changes.old)))
        doubted = defaultdict(list)
        for pair in pairs:
            was, now = pair.old.values[name], ruling.value(pair.new, name)
            is_far = was and now and _ratio(was, now) >= FACTOR
            is_odd = (is_far and not _is_corrected(was, now, usual)) or (
                name in _IN_AND_OUT and was != now and _is_mixed_up(pair)
            )
            if is_odd and ruling.doubt("row", "", [(pair.new, in_words(pair, name))]):
                ruling.keep_values(pair, [name])
                doubted[pair.new.values.get("seller")].append(now)
        for line in (line for line in offers if line.values[name] and line not in ruling.held):
            value, seller = line.values[name], line.values["seller"]
            others = doubted[seller]  # Where several have changed unit, one of their size has too.
            is_alike = len(others) >= FEW and min(others) / 10 <= value <= 10 * max(others)
            if is_alike or _is_far_off(line, name, sellers[seller], usual):
                _hold_offer(line, f"the {name} of {line.title} is {value:g}", pairs, ruling)
        # A price that has become too small to store leaves the list.
        ruling.keep(*(x for x in changes.left if len(doubted[x.values.get("seller", "")]) >= FEW))


def _is_far_off(line: Line, name: str, of_seller: list[Line], usual: list[float]) -> bool:
    """From the model's last price; or at a maker, from its prices and from nearly all others."""
    if name not in _IN_AND_OUT:
        return False
    value = line.values[name]
    if earlier := [each.values[name] for each in of_seller if each.label == line.label]:
        return min(_ratio(value, each) for each in earlier) >= FACTOR
    if not line.axis or len(of_seller) < FEW:
        return False
    low, high = _range(usual)
    is_extreme = not low / 3 <= value <= 10 * high
    return is_extreme and _ratio(value, median(x.values[name] for x in of_seller)) >= FACTOR


def _hold_offer(line: Line, words: str, changed: list[Pair], ruling: Ruling) -> None:
    """The price that it would have ended goes on."""
    if ruling.doubt("row", "", [(line, words)]):
        ruling.held[line] = None
        for pair in changed:
            if pair.new.title == line.title:
                ruling.keep_values(pair, ["ends_on"])


def _is_mixed_up(pair: Pair) -> bool:
    dearer_in = pair.new.values["input_price_usd"] > pair.new.values["output_price_usd"]
    return dearer_in and are_swapped(pair, *_IN_AND_OUT)


def are_swapped(pair: Pair, one: str, other: str) -> bool:
    old, new = pair.old.values, pair.new.values
    return bool(old[one] == new[other] != old[other] == new[one])


def in_words(pair: Pair, name: str) -> str:
    was, now = (f"{x:g}" if type(x := line.values[name]) is float else x for line in pair)
    return f"the {name} of {pair.new.title} went from {was} to {now}"


def _ratio(one: float, other: float) -> float:
    return max(one / other, other / one)


def _is_corrected(was: float, now: float, usual: list[float]) -> bool:
    """It has come back among the usual values from far outside them."""
    low, high = _range(usual)
    return len(usual) >= 20 and not low / 10 <= was <= 10 * high and low <= now <= high


def _range(usual: list[float]) -> tuple[float, float]:
    """Of the middle 90%."""
    return usual[len(usual) // 20], usual[-1 - len(usual) // 20]
