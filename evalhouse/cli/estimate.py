"""`evalhouse estimate MODEL`."""

from argparse import ArgumentParser
from typing import Any

from evalhouse.cli import options, output
from evalhouse.warehouse import Warehouse

Row = dict[str, Any]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="a public model, or one of your own")
    parser.add_argument(
        "--all", dest="every_axis", action="store_true", help="every version and harness"
    )
    options.add_format(parser)


def run(warehouse: Warehouse, model: str, every_axis: bool, format: str) -> None:
    answer = warehouse.estimate.answer(model)
    relation = answer.rows
    rows = relation.to_dicts()
    notes = [*([_what_to_run(rows)] if rows else []), *answer.warnings, *answer.notes]
    if format != "table":
        output.show(relation, format)
    elif rows:
        count = rows[0]["scores_used"]
        output.note(
            f"{answer.title}: estimated from {count} scores, with 90% intervals. Not measured."
        )
        output.say("")
        shown = rows if every_axis else _one_for_each_benchmark(rows)
        output.table([_for_reading(row) for row in shown], {"estimate": 1, "low": 1, "high": 1})
        if hidden := len(rows) - len(shown):
            notes.append(f"--all adds {hidden} for other versions and harnesses.")
    output.footer(warehouse.release, format, notes)


def _one_for_each_benchmark(rows: list[Row]) -> list[Row]:
    """Its default axis; failing that, the current one with most models."""
    worst_first = sorted(
        rows, key=lambda row: (row["is_default"], not row["is_superseded"], row["cohort_size"])
    )
    chosen = {row["benchmark_id"]: row for row in worst_first}
    return [row for row in rows if chosen[row["benchmark_id"]] is row]


def _for_reading(row: Row) -> Row:
    return {
        "category": row["category"],
        "benchmark": row["axis"],
        **{name: row[name] for name in ("estimate", "low", "high")},
        "unit": "%" if row["unit"] == "percent" else row["unit"],
    }


def _what_to_run(rows: list[Row]) -> str:
    """Among the benchmarks that anyone can run, if the model lacks any."""
    choices = _one_for_each_benchmark(rows)
    runnable = [row for row in choices if row["is_runnable"]] or choices
    best = sorted(runnable, key=lambda row: -row["narrows"])[:3]
    named = ", ".join(f"{row['axis']} by {row['narrows']:.1%}" for row in best)
    return f"Run next, to narrow the other intervals most: {named}."
