"""`evalhouse import`: a user's own results, and where they stand."""

from argparse import ArgumentParser
from typing import Any

import duckdb

from evalhouse.cli import import_summary, output, progress
from evalhouse.warehouse import Warehouse
from evalhouse.words import listed
from evalhouse_ingest.errors import Failure
from evalhouse_ingest.importers.scales import SCALES

SOME_FILES_REFUSED = 3
_DEFINITIONS = """A rank is the place that a result would take among the public models, which it does not
join. Of a model's runs on one benchmark, the latest of each configuration counts, and then the best;
if they are different models, import each with its own --model. Standings are estimated, and need two
benchmarks in a category, or overall four in two categories. A composite needs half of its
benchmarks, and at least two. A checkpoint's change is from the step before that was run in the same
way, with its 95% interval; it is paired question by question where both runs logged theirs."""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        metavar="PATH",
        help="a folder, or a file from lm-evaluation-harness, Inspect, lighteval, SWE-bench, Harbor"
        " or Every Eval Ever, or a table as CSV, XLSX or Markdown",
    )
    parser.add_argument("--name", help="the import's name; it replaces an import of that name")
    parser.add_argument("--model", help="the model, where a file names none or only one")
    parser.add_argument(
        "--benchmark",
        action="append",
        metavar="[TASK=]BENCHMARK",
        help="the benchmark, where a file names none, or that an unknown task stands for",
    )
    parser.add_argument(
        "--join",
        nargs=2,
        action="append",
        metavar=("LABEL", "MODEL"),
        help="count a tool's label as this model of yours; it can be repeated",
    )
    parser.add_argument("--harness", help="the scaffold, where the benchmark is sensitive to it")
    parser.add_argument(
        "--scale", choices=SCALES, type=str.lower, help="how a table writes its percentages"
    )
    parser.epilog = _DEFINITIONS


def run(
    warehouse: Warehouse, paths: list[str], join: list[tuple[str, str]] | None, **options: Any
) -> int | None:
    progress.show()
    imported = warehouse.import_results(*paths, join=dict(join or ()), **options)
    try:
        answer = warehouse.imported.answer(*imported.names)
    except (Failure, duckdb.Error, MemoryError) as cause:  # The import stands, so it is no failure.
        output.heading(f"Imported {listed(imported.names)}.", *imported.notes)
        output.warn(f"Its summary could not be made: {cause}")
    else:
        output.heading(answer.title, *answer.summary)
        left_out = import_summary.show(answer)
        notes = [*imported.notes, *answer.warnings, *answer.notes, *left_out]
        output.footer(warehouse.release, notes=notes)
    return SOME_FILES_REFUSED if imported.refused else None
