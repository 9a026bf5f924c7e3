"""The tables that `evalhouse top` prints, one for each kind of answer."""

from collections.abc import Callable
from itertools import pairwise

from evalhouse.cli import cell_text, output
from evalhouse.cli.cell_text import Row
from evalhouse.warehouse import Answer
from evalhouse.words import size

UNSCORED_ROWS = 10


def show(answer: Answer, given: Row) -> list[str]:
    """Print the table, and return what explains its columns."""
    rows = answer.rows.to_dicts()
    output.heading(answer.title)
    wanted = {
        "Price": answer.kind != "runs" or given["max_price"],
        "Open": True,
        "Size": given["max_parameters"],
        "Released": given["released_after"],
    }
    facts = [heading for heading, is_wanted in wanted.items() if is_wanted]
    output.table(
        [
            _VIEWS[answer.kind](row) | {heading: _facts(row)[heading] for heading in facts}
            for row in rows
        ],
        {
            "Price": 2,
            "Standing": 1,
            "Composite": 1,
            "Percentile": 1,
            "Cost": cell_text.cost_decimals(rows),
        },
    )
    if "unscored" in answer.tables:
        _unscored_rail(answer.tables["unscored"].limit(UNSCORED_ROWS).to_dicts())
    if "other_leaders" in answer.tables:
        _other_leaders(answer.tables["other_leaders"].to_dicts())
    legend = []
    if answer.kind == "standings" and (versions := {row["version"] for row in rows} - {None}):
        legend.append(
            f"Composite is {versions.pop()}, the newest, with its coverage; - is too few benchmarks."
        )
    if "Price" in facts and any(row["output_price_usd"] is not None for row in rows):
        legend.append("Price is the list price, in US dollars per million output tokens.")
    elif "Price" in facts and rows:
        legend.append("No list price is known for any of these models.")
    if answer.kind == "benchmark" and any(row["cost_usd"] for row in rows):
        legend.append("Cost is that run's, in US dollars; --max-cost ranks the cheaper runs too.")
    return legend


def _facts(row: Row) -> Row:
    return {
        "Price": row["output_price_usd"],
        "Open": row["open_weights"],
        "Size": row["parameters"] and size(row["parameters"]),
        "Released": row["launched_on"],
    }


def _standing(row: Row) -> Row:
    return {
        "Rank": row["rank"],
        "Range": cell_text.span(row["best_rank"], row["worst_rank"]),
        "Model": row["name"],
        "Standing": row["standing"],
        "Benchmarks": row["benchmarks"],
        "Composite": row["version"] and cell_text.composite(row),
    }


def _composite(row: Row) -> Row:
    return {
        "Rank": row["rank"],
        "Model": row["name"],
        "Composite": row["composite"],
        "Coverage": cell_text.coverage(row),
        "Claims": row["vendor_claims"],
        "Leave one out": cell_text.span(row["leave_one_out_low"], row["leave_one_out_high"], ".1f"),
    }


def _score(row: Row) -> Row:
    return {
        "Rank": row["rank"],
        "Range": cell_text.span(row["best_rank"], row["worst_rank"]),
        "Model": row["name"],
        "Score": row["score"],
        "Error": row["stderr"],
        "Effort": row["effort"],
        "Cost": row["cost_usd"] or None,
        "Provenance": cell_text.provenance(row["provenance"]),
    }


def _run(row: Row) -> Row:
    return {
        "Rank": row["rank"],
        "Model": row["name"],
        "Effort": row["configuration"],
        "Score": row["score"],
        "Error": row["stderr"],
        "Cost": row["cost_usd"],
        "Frontier": "yes" if row["on_frontier"] else None,
        "Provenance": cell_text.provenance(row["provenance"]),
    }


def _rating(row: Row) -> Row:
    return {
        "Rank": row["rank"],
        "Model": row["name"],
        "Effort": row["configuration"],
        "Rating": row["rating"],
        "95% interval": cell_text.span(
            row["rating_lower"], row["rating_upper"], ".0f" if row["rating"] > 100 else ".3f"
        ),
        "Votes": row["votes"],
    }


_VIEWS: dict[str, Callable[[Row], Row]] = {
    "standings": _standing,
    "composite": _composite,
    "benchmark": _score,
    "runs": _run,
    "arena": _rating,
}


def _unscored_rail(rows: list[Row]) -> None:
    if rows:
        output.heading("Unscored, the newest first")
    output.table(
        [
            {
                "Model": row["name"],
                "Released": row["launched_on"],
                "Coverage": cell_text.coverage(row),
                "Missing": ", ".join(row["missing_benchmarks"] or ()),
            }
            for row in rows
        ]
    )


def _other_leaders(rows: list[Row]) -> None:
    if rows:
        output.heading("That axis has few models. The leaders on others, each ranked by itself:")
    output.table(
        [
            {
                "Axis": cell_text.axis(row) if row["axis_name"] != above.get("axis_name") else None,
                "Rank": cell_text.place(row),
                "Model": row["name"],
                "Score": cell_text.score(row["score"], row["unit"]),
                "Effort": row["effort"],
                "Provenance": cell_text.provenance(row["provenance"]),
            }
            for above, row in pairwise([{}, *rows])
        ]
    )
