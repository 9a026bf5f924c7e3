"""`evalhouse estimate MODEL`."""

from argparse import ArgumentParser
from typing import Any

from evalhouse.cli import options, output
from evalhouse.warehouse import Warehouse


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="a public model, or one of your own")
    parser.add_argument(
        "--all", dest="every_axis", action="store_true", help="every version and harness"
    )
    options.add_format(parser)


def run(warehouse: Warehouse, model: str, every_axis: bool, format: str) -> None:
    answer = warehouse.estimate.answer(model)
    notes = [*answer.warnings, *answer.notes]
    if format != "table":
        output.heading(*answer.summary, format=format)
        output.show(answer.rows, format)
    elif rows := answer.rows.to_dicts():
        output.heading(*answer.summary)
        output.heading(answer.title)
        shown = [_for_reading(row) for row in rows if every_axis or row["is_main"]]
        output.table(shown, {"Estimate": 1, "Low": 1, "High": 1})
        if hidden := len(rows) - len(shown):
            notes.append(f"--all adds {hidden} for other versions and harnesses.")
    output.footer(warehouse.release, format, notes)


def _for_reading(row: dict[str, Any]) -> dict[str, Any]:
    return {
        "Category": row["category"].replace("_", " "),
        "Benchmark": row["axis"],
        **{name.capitalize(): row[name] for name in ("estimate", "low", "high")},
        "Unit": "%" if row["unit"] == "percent" else row["unit"],
        "If": row["assumes"],
    }
