"""Printing. Outside text passes through here, so that no terminal ever obeys it."""

import io
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import redirect_stdout

from duckdb import DuckDBPyRelation as Relation

from evalhouse.cli import layout
from evalhouse.quoting import as_json, spreadsheet_safe
from evalhouse.release import DEMO_MARK, Release

# Control characters, and the marks that end a line or reverse the text after them.
_CONTROLS = r"\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069"


def printable(text: object, keep_layout: bool = False) -> str:
    """Text with its control characters spelled out. `keep_layout` spares tabs and newlines."""
    pattern = f"[{_CONTROLS}]" if keep_layout else f"[\t\n{_CONTROLS}]"
    return re.sub(pattern, lambda found: repr(found[0])[1:-1], str(text))


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr)


def say(text: str, format: str = "table") -> None:
    """One line, which stays out of the way of CSV and JSON."""
    print(printable(text), file=sys.stdout if format == "table" else sys.stderr)


def note(text: str, format: str = "table", *, label: str = "") -> None:
    """As `say`, but wrapped to fit. Later lines are indented to clear the label."""
    for line in layout.wrapped(printable(text), layout.WIDTH - len(label)):
        say(label + line, format)
        label = " " * len(label)


def heading(*lines: str, format: str = "table") -> None:
    for line in lines:
        note(line, format)
    if format == "table":
        print()


def markdown(text: str) -> str:
    """One line that stays plain text in Markdown: no markup, link, image, HTML or mention."""
    escaped = re.sub(
        r"[\\`*_\[\]<>&|~$#!]|^[-+=]|(?<=\d)[.)](?= )", r"\\\g<0>", printable(text).strip()
    )
    # Chat and issue trackers link addresses and call @names whatever is escaped, but not in code.
    # The punctuation after an address is no part of it.
    word = r"\S*(://|www\.|@)\S*?(?=(,|;|\\?\.)?(\s|$))"
    return re.sub(word, lambda found: f"`{_bare(found[0])}`", escaped)


def _bare(escaped: str) -> str:
    return re.sub(r"\\(.)", r"\1", escaped).replace("`", "'").replace("<", "%3C")


def footer(release: Release, format: str = "table", notes: Iterable[str] = ()) -> None:
    """An answer's notes, then the data's date and, on the demo, the warning that it is fiction."""
    for text in (*notes, " ".join(filter(None, (release.label, release.age_warning)))):
        note(text, format)


def mark_demo(release: Release, format: str) -> None:
    if release.is_demo:
        say(DEMO_MARK, format)


def table(rows: Sequence[Mapping[str, object]], decimals: Mapping[str, int] | None = None) -> None:
    """A table for reading, headed by the rows' keys. A column with no value is left out."""
    columns = {
        printable(heading): [
            printable(row[heading]) if isinstance(row[heading], str) else row[heading]
            for row in rows
        ]
        for heading in (rows[0] if rows else ())
        if any(row[heading] not in (None, "") for row in rows)
    }
    if columns:
        print(layout.table(columns, decimals or {}), end="\n\n")


def show(rows: Relation, format: str) -> None:
    """Every column at full precision: as CSV, as JSON, or in DuckDB's own table."""
    if format == "json":
        print(re.sub(f"[{_CONTROLS}]", lambda found: f"\\u{ord(found[0]):04x}", as_json(rows)))
        return
    text = io.StringIO()
    if format == "csv":
        import csv

        safe = spreadsheet_safe(rows)
        csv.writer(text, lineterminator="\n").writerows([safe.columns, *safe.fetchall()])
    else:
        # Off a terminal there is no width to fit, and a hidden column would be lost for good.
        width = {} if sys.stdout.isatty() else {"max_width": 100_000}
        with redirect_stdout(text):
            rows.show(max_rows=10_000, max_col_width=60, null_value="", **width)
    print(printable(text.getvalue(), keep_layout=True), end="")
