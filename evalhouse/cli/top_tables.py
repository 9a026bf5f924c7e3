"""The tables that `evalhouse top` prints, with their cells as text."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from evalhouse.cli import cell_text, fact_cells
from evalhouse.cli.cell_text import Row
from evalhouse.warehouse import Answer

_MOST_FACTS = 4  # With so many, the columns that matter least make room.
_LEAST_NEEDED = ("Range", "Benchmarks", "Leave one out", "Votes")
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
    is_side_by_side = len({row.get("axis_id") for row in rows}) > 1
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
    if len(facts) > _MOST_FACTS:  # There is no room for a column of notes.
        cells = [row for table in tables for row in table.rows if "Note" in row]
        notes = [f"{row['Model']}: {note}." for row in cells if (note := row.pop("Note"))]
        legend = [" ".join(dict.fromkeys(notes))] * bool(notes) + legend
    return tables, legend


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
    }
    facts = [heading for heading, is_wanted in wanted.items() if is_wanted]
    is_filtered = given["max_price"] or facts != ["Price"]
    return facts + ["Open"] * (given["open_weights"] or not is_filtered)


def _cells(
    rows: list[Row], view: Callable[[Row], Row], facts: list[str], by_harness: bool
) -> list[Row]:
    dropped = _LEAST_NEEDED if len(facts) >= _MOST_FACTS or by_harness else ()
    decimals = cell_text.cost_decimals(rows)
    table = []
    for above, row in pairwise([{}, *rows]):
        cells: Row = {}
        if by_harness:
            cells["Harness"] = row["harness"] if row["axis_id"] != above.get("axis_id") else None
        cells |= view(row)
        if cells.get("Cost"):
            cells["Cost"] = f"{cells['Cost']:.{decimals}f}"
        for heading in dropped:
            cells.pop(heading, None)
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
