"""Fitting tables and remarks into 100 columns."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from unicodedata import east_asian_width

WIDTH = 100
_GAP = 2
_FILLER = "\0"  # Outside text has none left by the time it is laid out.
_MOST_LINES_IN_A_CELL = 4
_FIGURES = re.compile(r"([-*\d./()]| (?=\()|\d[MBT]| of )*")


def wrapped(text: str, room: int) -> list[str]:
    return [line.replace(_FILLER, "") for line in _lines(_filled(text), room)]


def table(columns: Mapping[str, Sequence[object]], decimals: Mapping[str, int]) -> str:
    """Numbers keep one precision to a column. The widest text wraps until the table fits."""
    import tabulate

    tabulate.MIN_PADDING = 0
    texts = [
        [_filled(text) for text in (name, *cells(values, decimals.get(name)))]
        for name, values in columns.items()
    ]
    widths = [min(max(map(len, column)), WIDTH) for column in texts]
    for _ in range(sum(widths) + _GAP * (len(widths) - 1) - WIDTH):
        widths[widths.index(max(widths))] -= 1
    fitted = [
        ["\n".join(_lines(text, room, _MOST_LINES_IN_A_CELL, indent=" ")) for text in column]
        for column, room in zip(texts, widths, strict=True)
    ]
    headings, *rows = zip(*fitted, strict=True)
    alignment = ["right" if all(map(_FIGURES.fullmatch, body)) else "left" for _, *body in texts]
    drawn = tabulate.tabulate(rows, headings, disable_numparse=True, colalign=alignment)
    return drawn.replace(_FILLER, "")


def _filled(text: str) -> str:
    """A Chinese character or an emoji takes two columns. With a filler each, `len` counts them."""
    if text.isascii():
        return text
    return "".join(letter + _FILLER * (east_asian_width(letter) in "WF") for letter in text)


def _lines(text: str, room: int, most: int | None = None, indent: str = "") -> list[str]:
    if len(text) <= room:
        return [text]
    import textwrap

    # A break may part a character from its filler.
    room -= _FILLER in text
    lines = textwrap.wrap(
        text,
        max(room, 4),
        subsequent_indent=indent,
        break_on_hyphens=False,
        max_lines=most,
        placeholder="…",
    )
    return [_filled(line.replace(_FILLER, "")) for line in lines]


def cells(values: Sequence[object], decimals: int | None) -> list[str]:
    if decimals is None:
        largest = max((abs(float(v)) for v in values if isinstance(v, float | Decimal)), default=0)
        decimals = 1 if largest >= 10 else 2 if largest >= 1 else 3
    return [_cell(value, decimals) for value in values]


def _cell(value: object, decimals: int) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float | Decimal):
        return f"{value:z.{decimals}f}"
    return "" if value is None else str(value)
