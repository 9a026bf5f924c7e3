"""`evalhouse changes`."""

from argparse import ArgumentParser
from itertools import groupby

from evalhouse.cli import options, output
from evalhouse.warehouse import Answer, Warehouse
from evalhouse_ingest.errors import WrongCall

LINES_OF_A_KIND = 8


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--since", metavar="DATE", help="after that day (default: since the release before)")
    add(
        "--limit",
        type=int,
        metavar="N",
        default=LINES_OF_A_KIND,
        help=f"lines of each kind (default: {LINES_OF_A_KIND}); CSV and JSON hold all",
    )
    options.add_format(parser, "markdown")


def run(warehouse: Warehouse, since: str | None, limit: int, format: str) -> None:
    if limit < 0:
        raise WrongCall("--limit cannot be negative")
    answer = warehouse.changes.answer(since)
    notes = [*answer.warnings, *answer.notes]
    if format == "markdown":
        print(f"# {answer.title}")
        for heading, lines in _sections(answer, limit):
            print(f"\n## {heading}\n")
            for line in lines:
                print(f"- {output.markdown(line)}")
        for note in (*notes, warehouse.release.label):
            print(f"\n{output.markdown(note)}")
        return
    if format == "table":
        output.heading(answer.title)
        for heading, lines in _sections(answer, limit):
            output.note(heading)
            for line in lines:
                output.note(line, label="- ")
            print()
    else:
        output.show(answer.rows, format)
    output.footer(warehouse.release, format, notes)


def _sections(answer: Answer, limit: int) -> list[tuple[str, list[str]]]:
    sections = []
    for kind, rows in groupby(answer.rows.to_dicts(), key=lambda row: row["kind"]):
        lines = [f"{row['subject']}: {row['summary']}" for row in rows]
        more = [f"and {len(lines) - limit} more"] if len(lines) > limit else []
        sections.append((f"{kind.capitalize()}s ({len(lines)})", lines[:limit] + more))
    return sections
