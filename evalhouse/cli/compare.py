"""`evalhouse compare`."""

from argparse import ArgumentParser

from evalhouse.cli import compare_tables, options, output
from evalhouse.warehouse import Warehouse

_DEFINITIONS = """Your own runs are paired question by question wherever their outcomes were imported. The
difference is then the second model less the first, with its 95% interval, and the verdict allows
for the number of benchmarks tested. Other results are compared by score: each benchmark counts
once in the tally, by its current version, then independent results, then the board with most
models. What measures no capability is shown and not counted. A name with an effort stands only for
the runs that state it. Prices are US dollars per million tokens; a cost is that run's, per task or
per run as its source counts."""


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "models",
        nargs="+",
        metavar="MODEL",
        help='two or more, the baseline first, each with an effort if you like: "Opus 5 (low)"',
    )
    add("--questions", action="store_true", help="list the questions that changed, by subject")
    options.add_format(parser, "markdown", "latex")
    parser.epilog = _DEFINITIONS


def run(warehouse: Warehouse, models: list[str], questions: bool, format: str) -> None:
    answer = warehouse.compare.answer(models, questions=questions)
    output.heading(answer.title, *answer.summary, format=format)
    legend = []
    if format == "table":
        legend = compare_tables.show(answer)
    elif format in ("markdown", "latex"):
        from evalhouse.cli import compare_paper

        compare_paper.show(answer, format, warehouse.release.label)
    else:
        output.show(answer.tables.get("changed_questions", answer.rows), format)
    output.footer(warehouse.release, format, [*answer.warnings, *answer.notes, *legend])
