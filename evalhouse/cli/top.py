"""`evalhouse top`."""

from argparse import ArgumentParser
from typing import Any

from evalhouse.cli import options, output, top_tables
from evalhouse.warehouse import Warehouse

DEFAULT_ROWS = {"table": 25, "markdown": 5}
_DEFINITIONS = (
    "Capability is estimated from all of a model's independent results, and is shown with its 90%"
    " interval; Range is the ranks that the errors allow. A provisional model has too few results"
    " for a rank. A composite is the mean of a model's percentiles on its version's benchmarks, and"
    " needs half of them and at least two. Arena's ratings enter neither. Prices are list prices,"
    " in US dollars per million tokens, and a Note gives an announced price or retirement."
    " A run is on the frontier if it beats every run of its source that cost no more. Filters"
    " apply after ranking, so they move no number, and drop a model whose fact is unknown."
)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "subject",
        nargs="*",
        metavar="SUBJECT",
        help="overall (the default), a category, a benchmark, an axis id, or arena [CATEGORY]",
    )
    add_filters(parser)
    add("--as-of", metavar="DATE", help="use what had been observed by the end of that day")
    add("--own", action="store_true", help="show your own models among the public ones")
    add("--limit", type=int, metavar="N", help="default: 25 in a table, 5 in Markdown, else all")
    options.add_format(parser, "markdown")
    parser.epilog = _DEFINITIONS


def add_filters(parser: ArgumentParser) -> None:
    """The options that say which models are wanted."""
    add = parser.add_argument
    add(
        "--version",
        help="a composite (such as v3) in place of capability, or a benchmark's version",
    )
    add("--open-weights", action="store_true", help="only open models")
    add("--max-price", metavar="USD", help="list price per million output tokens")
    add("--max-input-price", metavar="USD", help="list price per million input tokens")
    add("--max-parameters", metavar="SIZE", help="total parameters, such as 35B")
    add("--min-context", metavar="TOKENS", help="context window, such as 128k")
    add("--needs", metavar="LIST", action="append", help="any of tools,structured-output,images")
    add("--released-after", metavar="DATE", help="only models released on or after that day")
    add("--max-cost", metavar="USD", help="on a benchmark, rank the runs that cost no more")
    add(
        "--best-value",
        action="store_true",
        help="only models that none beats at their price or less",
    )
    add("--mix", metavar="IN:OUT", help="the job's input to output tokens, for best value (3:1)")
    add("--provisional", action="store_true", help="make provisional models rows, with no rank")


def run(warehouse: Warehouse, subject: list[str], format: str, **given: Any) -> None:
    if given["limit"] is None:
        given["limit"] = DEFAULT_ROWS.get(format)
    answer = warehouse.top.answer(" ".join(subject), evidence=format == "markdown", **given)
    notes = [*answer.warnings, *answer.notes]
    if format == "markdown":
        from evalhouse.cli import top_markdown

        top_markdown.show(answer, given, warehouse.release.label)
    elif format == "table":
        output.heading(answer.title)
        if answer.summary:
            output.heading(" ".join(answer.summary))
        tables, legend = top_tables.drawn(answer, given)
        moved = [
            note for table in tables for note in top_tables.narrowed(table, given["open_weights"])
        ]
        notes += [" ".join(dict.fromkeys(moved))] * bool(moved)
        for table in tables:
            if table.heading:
                output.heading(table.heading)
            output.table(table.rows)
        output.footer(warehouse.release, format, [*notes, *legend])
    else:
        output.show(answer.rows, format)
        output.footer(warehouse.release, format, [*answer.summary, *notes])
