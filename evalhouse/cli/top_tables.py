"""The tables that `evalhouse top` prints, with their cells as text."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from evalhouse.cli import cell_text, fact_cells, layout
from evalhouse.cli.cell_text import Row
from evalhouse.warehouse import Answer

# Where a table is too wide for the terminal, these columns make room, in this order.
_LEAST_NEEDED = ("Open", "Range", "Frontier", "Votes", "Leave one out", "Benchmarks", "Note")
_WRAPPED = 5  # So little over the width only wraps the longest names.
_HEADINGS = {"Price": "$/M out", "Input": "$/M in", "Output": "$/M out", "Blended": "Blended"}
# The tables under the main one: each one's heading, and how many rows it shows.
_BELOW = {
    "provisional": ("Provisional, with too few results for a rank (--provisional adds them)", 5),
    "unscored": ("Unscored, the newest first", 10),
    "other_leaders": ("The leaders in other harnesses, each ranked by itself", 12),
}


class Table(NamedTuple):
    heading: str
    rows: list[Row]


def drawn(answer: Answer, given: Row) -> tuple[list[Table], list[str]]:
    """The tables, and the lines that explain their marks."""
    rows = answer.rows.to_dicts()
    facts = _facts_wanted(answer.kind, given)
    is_side_by_side = any(row.get("has_few_models") and row["harness"] for row in rows)
    tables = [Table("", _cells(rows, _VIEWS[answer.kind], facts, is_side_by_side))]
    for name in _BELOW.keys() & answer.tables.keys():
        heading, most = _BELOW[name]
        below = answer.tables[name].to_dicts()
        # Your own models show however far down they are.
        shown = [row for at, row in enumerate(below) if at < most or row["is_own"]]
        if name == "unscored":
            cells = [_unscored(row) for row in shown]
        else:
            cells = _cells(shown, _VIEWS[answer.kind], facts, name == "other_leaders")
            rows += shown
        if cells:
            count = f": {len(shown)} of {len(below)}" * (len(shown) < len(below))
            tables.append(Table(heading + count, cells))
    legend = fact_cells.legend(rows, []) if _HEADINGS.keys() & facts else []
    return tables, legend


def narrowed(table: Table, keep_open: bool) -> list[str]:
    """Drop columns until the table fits the terminal. Returns the notes, if they had to go."""
    notes = []
    for heading in _LEAST_NEEDED[keep_open:]:
        if _width(table.rows) <= layout.WIDTH + _WRAPPED:
            break
        for row in table.rows:
            if (cell := row.pop(heading, None)) and heading == "Note":
                notes.append(f"{row['Model']}: {cell}.")
    return notes


def _width(rows: list[Row]) -> int:
    columns = (
        [(name, layout.cells([row[name] for row in rows], None)) for name in rows[0]]
        if rows
        else []
    )
    return sum(max(map(len, [name, *texts])) + 2 for name, texts in columns if any(texts)) - 2


def _facts_wanted(kind: str, given: Row) -> list[str]:
    """A price, and every fact that was filtered on."""
    is_blended = given["mix"] or (given["best_value"] and kind != "runs")
    by_side = given["max_input_price"] or is_blended
    needs = ",".join(given["needs"] or ()).lower()
    wanted = {
        "Price": not by_side and (kind != "runs" or given["max_price"]),
        "Input": by_side,
        "Output": by_side,
        "Blended": is_blended,
        "Context": given["min_context"],
        "Tools": "tool" in needs,
        "JSON": "structured" in needs,
        "Images": "image" in needs,
        "Size": given["max_parameters"],
        "Released": given["released_after"],
        "Open": True,
    }
    return [heading for heading, is_wanted in wanted.items() if is_wanted]


def _cells(
    rows: list[Row], view: Callable[[Row], Row], facts: list[str], by_harness: bool
) -> list[Row]:
    decimals = cell_text.cost_decimals(rows)
    table = []
    for above, row in pairwise([{}, *rows]):
        cells: Row = {}
        if by_harness:
            cells["Harness"] = row["harness"] if row["axis_id"] != above.get("axis_id") else None
        cells |= view(row)
        if cells.get("Cost"):
            cells["Cost"] = f"{cells['Cost']:.{decimals}f}"
        known = fact_cells.facts(row)
        table.append(
            cells
            | {_HEADINGS.get(fact, fact): known[fact] for fact in facts}
            | {"Note": fact_cells.note(row)}
        )
    return table


def _standing(row: Row) -> Row:
    interval = cell_text.span(row["capability_low"], row["capability_high"], ".0f")
    return {
        "Rank": row["rank"],
        "Range": cell_text.span(row["best_rank"], row["worst_rank"]),
        "Model": row["name"],
        "Capability": f"{row['capability']:.0f} ({interval})",
        "Benchmarks": row["benchmarks"],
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


def _unscored(row: Row) -> Row:
    return {
        "Model": row["name"],
        "Released": row["launched_on"],
        "Coverage": cell_text.coverage(row),
        "Missing": ", ".join(row["missing_benchmarks"] or ()),
    }
