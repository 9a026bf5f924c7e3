"""A board whose scores have all changed their unit, as from fractions to percentages."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from math import log10
from statistics import median

from evalhouse_ingest.drift.changes import FEW, Changes, Pair
from evalhouse_ingest.drift.ruling import Ruling
from evalhouse_ingest.drift.sheets import Line

_SCALED = ("score", "stderr", "interval_low", "interval_high")
_MOST = 0.8
_NEARLY = 0.15  # In powers of ten, so that a score may also be restated by a third.
_EXACTLY = 0.005
_LEAST_FACTOR = 5


def in_old_unit(changes: Changes, ruling: Ruling) -> list[Line] | None:
    """The board's new lines, converted if a change of unit was accepted. None while it is in doubt."""
    board = changes.board
    if not (power := _power(changes, "score")):
        return changes.new
    note = ("scale", *board[1:], power)
    if note not in ruling.remembered:
        rows = [(line, f"{line.label} at {line.score:g}") for line in changes.fresh]
        example = max(changes.moved, key=lambda pair: pair.old.score, default=rows[0][1])
        cause = (
            f"on {board}, the scores have changed scale, by {10**power:g} times ({example});"
            " accepting converts them back"
        )
        if ruling.doubt("scale", cause, rows):
            ruling.hold_board(changes)
            return None
    if board.table != "results":
        return []
    for line in changes.new:
        ruling.notes[line.feed].add(note)
    powers = {name: _power(changes, name) for name in _SCALED}
    return [_converted(line, powers, changes) for line in changes.new]


def _power(changes: Changes, name: str) -> float:
    """The power of ten by which most values have grown. With no past, 2 if most are out of range."""
    if not changes.old:
        impossible = [line for line in changes.new if not line.is_possible]
        are_percentages = changes.is_percent and all(0 < x.score <= 100**2 for x in impossible)
        return 2 * (are_percentages and len(impossible) >= max(FEW, _MOST * len(changes.new)))
    logs = list(_logs(changes.pairs, name))
    if not changes.is_percent and (power := _of_another_unit(logs)):
        return power
    near = Counter(round(log) for log in logs if abs(log - round(log)) <= _NEARLY)
    [(power, count)] = near.most_common(1) or [(0, 0)]
    return power if count >= max(FEW, _MOST * len(logs)) else 0


def _of_another_unit(logs: list[float]) -> float:
    """As a power of ten, a large whole factor that fits nearly all, such as 60 for seconds."""
    middle = median(logs or [0])
    factor = round(10 ** abs(middle))
    power = log10(factor) if middle > 0 else -log10(factor)
    fitting = sum(abs(log - power) <= _EXACTLY for log in logs)
    return power if factor >= _LEAST_FACTOR and fitting >= max(FEW, _MOST * len(logs)) else 0


def _logs(pairs: Iterable[Pair], name: str) -> Iterable[float]:
    values = ((old.values.get(name) or 0, new.values.get(name) or 0) for old, new in pairs)
    return (log10(new / old) for old, new in values if old * new > 0)


def _converted(line: Line, powers: dict[str, float], changes: Changes) -> Line:
    line = line.with_values(
        **{
            name: float(f"{line.values[name] / 10**power:.12g}")
            for name, power in powers.items()
            if power and line.values[name] is not None
        }
    )
    lowest, highest = (changes.benchmark.get(end) for end in ("lowest", "highest"))
    return replace(
        line, is_possible=float(lowest or "-inf") <= line.score <= float(highest or "inf")
    )
