"""The tables in a CSV, Markdown or XLSX file, as rows of text."""

import io
import re
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from typing import NamedTuple

from evalhouse_ingest import limits
from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.parse import formats, spreadsheet

WORKBOOK_CELLS = 5_000_000
COLUMNS = 2_000
BREAK = "<br>"  # Between the lines of one cell.

_CELL_ADDRESS = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]*)(\d{1,12})""")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # In a table that was copied from a terminal.
_IS_MARKUP = re.compile(r"<t[dh][\s>]|^(?=.*\|)(?=.*(?:--|:-|-:|\|-\|))[-|:> \t]+$", re.I | re.M)
_PERCENT_STYLE = re.compile(rb'numFmtId="(?:9|10)"')
_CUSTOM_PERCENT = re.compile(rb'formatCode="[#0.,]+%"')

Line = tuple[int, list[str]]


class Grid(NamedTuple):
    lines: list[Line]  # Blank ones are left out.
    separator: str = ","
    unit: str = "line"  # What stands before a line's number in a message.
    header_rows: int = 0  # As markup gives them. Without it, a title may come first.
    shows_percent: bool = False  # A workbook stores a cell that shows 85% as 0.85.
    headings: tuple[str, ...] = ()  # The page's titles over the table, the widest first.
    prose: tuple[str, ...] = ()  # The other lines of its section.
    notes: tuple[str, ...] = ()  # Where its footnotes may be, the likeliest line first.


def from_bytes(data: bytes, is_heading: Callable[[str], bool]) -> list[Grid]:
    return [
        *(from_workbook(data) if data.startswith(b"PK\x03\x04") else from_text(data, is_heading))
    ]


def from_text(data: bytes, is_heading: Callable[[str], bool]) -> Iterator[Grid]:
    text = _COLOUR.sub("", spreadsheet.decode(data))
    lines = text.splitlines()
    limits.enforce(len(lines), limits.TEXT_ROWS, "rows")
    if _IS_MARKUP.search("\n".join(lines)):
        from evalhouse_ingest.importers import cards  # Its parsers are slow to load.

        for card in cards.tables("\n".join(lines), BREAK):
            yield Grid(**card._asdict())
        return

    def headings(choice: tuple[int, str]) -> tuple[int, int, int]:
        cells = lines[choice[0]].split(choice[1], COLUMNS)
        known = sum(is_heading(cell.strip('" ')) for cell in cells) if len(cells) > 1 else 0
        return min(known, 2), -choice[0], len(cells)

    first_lines = range(min(len(lines), spreadsheet.TITLE_ROWS))
    choices = [
        (number, separator) for number in first_lines for separator in spreadsheet.SEPARATORS
    ]
    if choices and headings(best := max(choices, key=headings))[0]:
        number, separator = best
        # Where the first known word is a row's benchmark, the header is among the lines above.
        above = [(n + 1, lines[n].replace('"', "").split(separator)) for n in range(number)]
        rows = [*above, *spreadsheet.lines_after(text, number, separator)]
        yield Grid(rows, separator, notes=_notes(rows))


def _notes(lines: list[Line]) -> tuple[str, ...]:
    """A sheet's footnotes stand alone in its last rows."""
    return tuple(row[0].strip() for _, row in lines[-20:] if row and row[0] and not any(row[1:]))


def from_workbook(data: bytes) -> Iterator[Grid]:
    import python_calamine

    members = formats.zip_members(data, lambda name: True)
    _check_size(members)
    shows_percent = _has_percent_style(members.get("xl/styles.xml", b""))
    try:
        workbook = python_calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        for name in workbook.sheet_names:
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
            rows = [[*map(_as_text, row)] for row in sheet.to_python(skip_empty_area=False)]
            for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
                for row in rows[top + 1 : bottom + 1]:  # A name that spans several rows.
                    row[column : column + 1] = rows[top][column : column + 1]
            lines = [(number, row) for number, row in enumerate(rows, 1) if any(row)]
            unit = f"sheet {name!r}, row"
            yield Grid(
                lines, unit=unit, shows_percent=shows_percent, headings=(name,), notes=_notes(lines)
            )
    except python_calamine.CalamineError as error:
        raise Rejected(f"not a readable workbook ({error})") from None


def _has_percent_style(styles: bytes) -> bool:
    """Styles 9 and 10 are the built-in ones. The list of named styles has them even if unused."""
    in_use = styles.partition(b"<cellXfs")[2].partition(b"</cellXfs>")[0]
    return bool(_PERCENT_STYLE.search(in_use) or _CUSTOM_PERCENT.search(styles))


def _check_size(members: Mapping[str, bytes]) -> None:
    """A sheet is loaded as a full rectangle, so one far cell in a small file can fill memory."""
    limits.enforce(sum(map(len, members.values())), limits.TEXT_BYTES, "bytes when expanded")
    if "xl/workbook.xml" not in members:
        raise Rejected("this zip file is neither an XLSX workbook nor an Inspect log")
    area = 0
    for xml in members.values():
        addresses = _CELL_ADDRESS.findall(xml) if b"sheetData" in xml else []
        letters = max(
            (column.upper() for column, _ in addresses), key=lambda c: (len(c), c), default=b""
        )
        width = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters[:8])))
        area += width * max((int(row) for column, row in addresses if column), default=0)
    limits.enforce(area, WORKBOOK_CELLS, "cells in a workbook")


def _as_text(value: object) -> str:
    if isinstance(value, float):
        text = f"{value:.15g}"
        # A trailing zero says that the point in 1.234 marks decimals.
        return f"{text}0" if re.fullmatch(r"-?[1-9]\d*\.\d{3}", text) else text
    return value.isoformat()[:10] if isinstance(value, date) else str(value)
