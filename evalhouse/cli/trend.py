"""`evalhouse trend`."""

from argparse import ArgumentParser

from evalhouse.cli import options, output
from evalhouse.cli.cell_text import Row
from evalhouse.warehouse import Warehouse
from evalhouse.words import interval

_DEFINITIONS = """Growth is the least-squares slope through the models that set a record at their launch. A
group's lag on a day is the time since any model passed its best, and is averaged over the period. The
price of a level is that of the cheapest model at or above it, at three input tokens to one of output;
the levels are the records of each 1 January. Intervals are 90%, and allow for the models' errors
and for the scatter about a line."""
_MEASURES = {
    "growth": "Growth",
    "doubling_days": "Doubling",
    "lag_months": "Lag",
    "price_fall": "Price fall",
}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "subject",
        nargs="*",
        metavar="SUBJECT",
        help="overall (the default), a category or a benchmark",
    )
    add("--since", metavar="DATE", help="default: two years before the end, and for lags one")
    add("--until", metavar="DATE", help="a day, month or year; default: the newest launch")
    options.add_format(parser)
    parser.epilog = _DEFINITIONS


def run(
    warehouse: Warehouse, subject: list[str], since: str | None, until: str | None, format: str
) -> None:
    answer = warehouse.trend.answer(" ".join(subject), since=since, until=until)
    output.heading(answer.title, *answer.summary, format=format)
    if format == "table":
        output.table([_for_reading(row) for row in answer.rows.to_dicts()])
    else:
        output.show(answer.rows, format)
    output.footer(warehouse.release, format, [*answer.warnings, *answer.notes])


def _for_reading(row: Row) -> Row:
    value, ends = interval(row["value"], row["low"], row["high"], row["unit"])
    return {
        "Measure": _MEASURES[row["measure"]],
        "Of": row["name"],
        "Figure": f"{'over ' * bool(row['is_at_least'])}{value} {row['unit']}",
        "90% interval": ends or None,
        "Period": f"{row['period_start']:%Y-%m} to {row['period_end']:%Y-%m}",
    }
