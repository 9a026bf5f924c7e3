"""`evalhouse model`."""

from argparse import ArgumentParser

from evalhouse.cli import model_tables, options, output
from evalhouse.warehouse import Warehouse

_DEFINITIONS = """Capability is estimated from the independent results that count, and is provisional
where they are too few for a rank. Its interval and the range of ranks hold at 90%. Without --full,
a benchmark shows one result: one that counts if there is one, on its current version, on the board
with most models. "Rivals to" dates the newest model of a board that has none from the last half
year. Prices are US dollars per million tokens, at the standard rate for short prompts. A cost is
that run's, in US dollars, per task or per run as its source counts. --format csv gives each
figure's source."""


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("name", nargs="+", metavar="NAME", help="a public or own model, or a series")
    add("--full", action="store_true", help="every run and price, the composites' parts and Arena")
    options.add_format(parser)
    parser.epilog = _DEFINITIONS


def run(warehouse: Warehouse, name: list[str], full: bool, format: str) -> None:
    is_table = format == "table"
    answer = warehouse.model.answer(" ".join(name), composite_parts=full or not is_table)
    left_out = []
    if is_table:
        output.heading(answer.title, *answer.summary)
        sections = {name: table.to_dicts() for name, table in answer.tables.items()}
        left_out = model_tables.show(sections, full)
    else:
        output.show(answer.rows, format)
    output.footer(warehouse.release, format, [*answer.warnings, *left_out])
