"""Counts, lists, prices and sizes, as every message and answer writes them."""

from collections.abc import Sequence


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], most: int = 5) -> str:
    more = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(items[:most]) + more


def dollars(amount: float) -> str:
    """To the cent, or to two significant figures where that is finer."""
    return f"${amount:.2g}" if 0 < amount < 0.1 else f"${amount:,.2f}"


def size(parameters: int) -> str:
    scale, unit = (
        (1e12, "T") if parameters >= 1e12 else (1e9, "B") if parameters >= 1e9 else (1e6, "M")
    )
    return f"{parameters / scale:.3g}{unit}"


def interval(value: float, low: float, high: float | None, unit: str) -> tuple[str, str]:
    """A figure and its interval, with no more decimals than the interval's width supports.

    An interval of no width is left empty, as it would claim that the figure is exact.
    """
    width = 10 if high is None else (high - low) or 10
    decimals = 0 if width >= 3 else 1 if width >= 0.3 or unit == "months" else 2 + (width < 0.03)
    text = [
        f"{each:z,.{1 if 0 < abs(each) < 1 and not decimals else decimals}f}"
        for each in (value, low, high or 0)
    ]
    if high is None:
        return text[0], f"{text[1]} or more"
    return text[0], f"{text[1]} to {text[2]}" * (text[1] != text[2])
