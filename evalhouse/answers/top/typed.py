"""Filter values as people type them. What cannot be read gives None.

The page reads the same values in the same way: tests/python/typed_values.tsv holds both to it.
"""

import re
from datetime import date

from evalhouse import dates
from evalhouse_ingest.errors import WrongCall
from evalhouse_ingest.seeds import letters

NEEDS = ("tools", "structured-output", "images")

_UNITS = {"k": 1e3, "m": 1e6, "b": 1e9, "t": 1e12}
_LARGEST = 1e18


def dollars(text: str) -> float | None:
    return _number(re.sub(r"^(us)?\$|(\$|usd)$", "", text.strip().lower()))


def size(text: str) -> int | None:
    """A count of parameters. No model is tiny, so a small bare number means billions."""
    number, unit = _with_unit(text)
    return _count(number, unit or (1e9 if number < 10_000 else 1))


def tokens(text: str) -> int | None:
    """A bare 128 could mean thousands, and a bare 1 a million, so neither is read."""
    number, unit = _with_unit(text.strip().lower().removesuffix("tokens"))
    return _count(number, unit or 1) if unit or number >= 1000 else None


def day(text: str) -> date | None:
    """With the year first, and perhaps a time."""
    if found := re.fullmatch(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", text.strip()):
        text = "{}-{:0>2}-{:0>2}".format(*found.groups())
    try:
        return dates.day(text)
    except WrongCall:
        return None


def first_day(text: str) -> date | None:
    """A day, or the first day of a month or a year."""
    period = re.fullmatch(r"([0-9]{4})(?:[-/.]([0-9]{1,2}))?", text.strip())
    return day(f"{period[1]}-{period[2] or 1}-1" if period else text)


def mix(text: str) -> str | None:
    """Input tokens to output tokens, as IN:OUT."""
    parts = [_number(part) for part in re.split("[:/]", text)]
    if len(parts) != 2 or None in parts or not any(parts):
        return None
    return ":".join(f"{part:.15g}" for part in parts)


def needs(text: str) -> list[str] | None:
    asked = {letters(word) for word in text.split(",")} - {""}
    known = [need for need in NEEDS if letters(need) in asked]
    return known if asked and len(known) == len(asked) else None


def _number(text: str) -> float | None:
    """Commas that set off groups of three digits mark thousands. Any other is a decimal comma."""
    text = text.strip()
    is_grouped = re.fullmatch(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]*)?", text)
    digits = text.replace(",", "" if is_grouped else ".")
    if not re.fullmatch(r"([0-9]+(\.[0-9]*)?|\.[0-9]+)(e[-+]?[0-9]+)?", digits):
        return None
    return float(digits) if float(digits) < _LARGEST else None


def _with_unit(text: str) -> tuple[float, float | None]:
    """The number, or 0 if there is none, and what its unit multiplies it by."""
    text = text.strip().lower()
    unit = re.search(r"(k|m|million|bn?|billion|tn?|trillion)$", text)
    if unit is None:
        return _number(text) or 0, None
    return _number(text[: unit.start()]) or 0, _UNITS[unit[0][0]]


def _count(number: float, unit: float) -> int | None:
    return round(number * unit) if 1 <= number * unit < _LARGEST else None
