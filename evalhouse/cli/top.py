"""`evalhouse top`."""

from argparse import ArgumentParser
from typing import Any

from evalhouse.cli import options, output, top_tables
from evalhouse.warehouse import Answer, Warehouse
from evalhouse.words import listed

TABLE_ROWS = 25
UNRANKED_NAMES = 5


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "subject",
        nargs="*",
        metavar="SUBJECT",
        help="overall (the default), a category, a benchmark, an axis id, or arena [CATEGORY]",
    )
    add(
        "--version", help="a composite (such as v3) in place of standings, or a benchmark's version"
    )
    add("--as-of", metavar="DATE", help="use what had been observed by the end of that day")
    add("--open-weights", action="store_true", help="only open models")
    add("--max-price", metavar="USD", help="list price per million output tokens")
    add("--max-parameters", metavar="SIZE", help="total parameters, such as 35B")
    add("--released-after", metavar="DATE", help="only models released on or after that day")
    add("--max-cost", metavar="USD", help="on a benchmark, rank the runs that cost no more")
    add("--own", action="store_true", help="show your own models among the public ones")
    add("--limit", type=int, metavar="N", help=f"default: {TABLE_ROWS} in a table, otherwise all")
    options.add_format(parser)
    parser.epilog = "Filters apply after ranking, so they move no number."


def run(warehouse: Warehouse, subject: list[str], format: str, **given: Any) -> None:
    if format == "table" and given["limit"] is None:
        given["limit"] = TABLE_ROWS
    answer = warehouse.top.answer(" ".join(subject), **given)
    legend = []
    if format == "table":
        legend = top_tables.show(answer, given)
    else:
        output.show(answer.rows, format)
    notes = [*answer.warnings, *_too_thinly_measured(answer), *answer.notes, *legend]
    output.footer(warehouse.release, format, notes)


def _too_thinly_measured(answer: Answer) -> list[str]:
    if answer.kind != "standings":
        return []
    rows = answer.tables["unranked"].to_dicts()
    public = [
        row["name"] + f" ({row['launched_on']})" * bool(row["launched_on"])
        for row in rows
        if not row["is_own"]
    ]
    own = [row["name"] for row in rows if row["is_own"]]
    groups = {
        "Too thinly measured to rank, the newest first": public,
        "Yours, too thinly measured to rank": own,
    }
    return [
        f"{words}: {listed(names, UNRANKED_NAMES)}." for words, names in groups.items() if names
    ]
