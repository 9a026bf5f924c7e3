"""`evalhouse changes`."""

import sys
from argparse import ArgumentParser
from itertools import groupby
from typing import Any

from evalhouse.cli import options, output, top
from evalhouse.warehouse import Warehouse
from evalhouse.words import listed
from evalhouse_ingest.errors import WrongCall

LINES_OF_A_KIND = 8
_NAMES_ON_A_LINE = 12
_DEFINITIONS = (
    "With a subject or a filter, this watches that answer of `top`: it says which models entered it,"
    " left it or changed in it, and why. Earlier capabilities are given on today's scale, so a new fit"
    " alone is no change. If nothing changed, nothing is printed, so cron sends nothing."
)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("subject", nargs="*", metavar="SUBJECT", help="as for `top` (default: everything)")
    add(
        "--since",
        metavar="WHEN",
        help="a day, or a span such as week or '3 days' (default: the release before;"
        " for a subject, the refresh before)",
    )
    top.add_filters(parser)
    add(
        "--limit",
        type=int,
        metavar="N",
        help=f"lines of each kind (default: {LINES_OF_A_KIND}; CSV and JSON hold all);"
        " for a subject, the rows of `top` to watch (default: 25)",
    )
    options.add_format(parser, "markdown")
    parser.epilog = _DEFINITIONS


def run(
    warehouse: Warehouse, subject: list[str], limit: int | None, format: str, **given: Any
) -> None:
    if limit is not None and limit < 0:
        raise WrongCall("--limit cannot be negative")
    answer = warehouse.changes.answer(" ".join(subject), limit=limit, **given)
    notes = [*answer.warnings, *answer.notes]
    if format in ("csv", "json"):
        output.show(answer.rows, format)
        output.footer(warehouse.release, format, [*answer.summary, *notes])
        return
    rows = answer.rows.to_dicts()
    if answer.kind == "general":
        sections = _sections(rows, LINES_OF_A_KIND if limit is None else limit)
    else:  # The verdict has told of a new first row.
        sections = _sections([row for row in rows if row["effect"]], None)
    if not rows:  # Only a person at a terminal is told so.
        for text in notes if sys.stderr.isatty() else answer.warnings:
            output.warn(text)
    elif format == "markdown":
        print(f"# {output.markdown(answer.title)}")
        if answer.summary:
            print(f"\n{output.markdown(' '.join(answer.summary))}")
        for heading, lines in sections:
            print(f"\n## {heading}\n")
            for line in lines:
                print(f"- {output.markdown(line)}")
        for note in (*notes, warehouse.release.label):
            print(f"\n{output.markdown(note)}")
    else:
        output.heading(answer.title)
        if answer.summary:
            output.heading(" ".join(answer.summary))
        for heading, lines in sections:
            output.note(heading)
            for line in lines:
                output.note(line, label="- ")
            print()
        output.footer(warehouse.release, format, notes)


def _sections(rows: list[dict[str, Any]], limit: int | None) -> list[tuple[str, list[str]]]:
    """A heading and some lines for each kind. Models or feeds of which the same is said share a line."""
    sections = []
    for kind, of_kind in groupby(rows, key=lambda row: row["kind"]):
        subjects: dict[tuple[str, str], list[str]] = {}
        for row in of_kind:
            contest = row["subject"] if kind == "new leader" else ""
            subjects.setdefault((row["summary"], contest), []).append(row["subject"])
        groups = [(summary, names) for (summary, _), names in subjects.items()]
        most = len(rows) if limit is None else _NAMES_ON_A_LINE
        lines = [f"{listed(names, most)}: {summary}" for summary, names in groups[:limit]]
        more = sum(len(names) for _, names in groups[len(lines) :])
        heading = f"{kind.capitalize().removesuffix('s')}s ({sum(map(len, subjects.values()))})"
        sections.append((heading, lines + [f"and {more} more"] * bool(more)))
    return sections
