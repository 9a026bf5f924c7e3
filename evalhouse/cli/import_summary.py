"""The tables that `evalhouse import` prints: the places, each series, the standings and composites."""

from itertools import groupby
from typing import TYPE_CHECKING, Any

from evalhouse.cli import output

if TYPE_CHECKING:
    from evalhouse.warehouse import Answer

Row = dict[str, Any]

_ROWS, _STEPS, _SERIES = 40, 4, 8


def show(answer: "Answer") -> list[str]:
    """Print the tables, and return a note if they leave rows out."""
    places, steps = answer.rows.to_dicts(), answer.tables["series"].to_dicts()
    output.table([*map(_place, places[:_ROWS], [{}, *places])], {"percentile": 1})
    series = [[*rows] for _, rows in groupby(steps, lambda row: row["series"])]
    for rows in series[:_SERIES]:
        _show_series(rows)
    standings, composites = (
        answer.tables[t].to_dicts()[:_ROWS] for t in ("standings", "composites")
    )
    output.table([*map(_standing, standings)], {"capability": 0})
    output.table([*map(_composite, composites)], {"composite": 1})
    is_cut = len(places) > _ROWS or len(series) > _SERIES
    return ["Not every result is shown; `sql 'from own_scores'` has them all."] * is_cut


def _place(row: Row, above: Row) -> Row:
    rank = f"{row['rank']} among {row['cohort_size']}" + " own" * row["is_private_benchmark"]
    if row["unranked_reason"] or not row["rank"]:
        rank = "not placed" if row["unranked_reason"] else "no cohort"
    elif not row["is_chosen"]:
        rank = "another run counts"
    return {
        "model": "" if above.get("model_id") == row["model_id"] else row["name"],
        "benchmark": row["axis_name"],
        **{column: row[column] for column in ("score", "stderr", "questions", "percentile")},
        "rank": rank,
    }


def _show_series(rows: list[Row]) -> None:
    """A row for each benchmark and way of running it, and a column for each of the last steps."""
    steps = sorted({row["step"] for row in rows})
    ways = [
        [*way]
        for _, way in groupby(
            rows, lambda r: (r["axis_id"], r["configuration"], r["settings"], r["unranked_reason"])
        )
    ]
    part = f"the last {_STEPS} of " if len(steps) > _STEPS else ""
    output.note(f"{rows[0]['series']}: {part}{len(steps)} steps")
    table = []
    for way in ways[:_ROWS]:
        last, scores = way[-1], {row["step"]: row["score"] for row in way}
        others = [each[0]["settings"] for each in ways if each[0]["axis_id"] == last["axis_id"]]
        differing = [
            f"{name} {value}"
            for name, value in last["settings"].items()
            if any(other.get(name) != value for other in others)
        ]
        table.append(
            {
                "benchmark": ", ".join([last["axis_name"], *differing]),
                **{str(step): scores.get(step) for step in steps[-_STEPS:]},
                "last change": _change(last),
                "verdict": last["verdict"],
                "nearest public model": last["nearest_name"]
                and f"{last['nearest_name']} ({last['nearest_score']:.1f})",
            }
        )
    output.table(table, dict.fromkeys(map(str, steps), 1))


def _change(step: Row) -> str:
    if step["paired_difference"] is not None:
        interval = f"{step['paired_low']:.1f} to {step['paired_high']:.1f}"
        return f"{step['paired_difference']:+.1f} ({interval}, paired)"
    error = "" if step["change_error"] is None else f" ± {step['change_error']:.1f}"
    return f"{step['change']:+.1f}{error}"


def _standing(row: Row) -> Row:
    return {
        "model": row["name"],
        "scope": row["scope"],
        "capability": row["capability"],
        "90% interval": f"{row['capability_low']:.0f} to {row['capability_high']:.0f}",
        "rank": row["rank"],
        "nearest public models": ", ".join(row["nearest"]),
    }


def _composite(row: Row) -> Row:
    return {
        "model": row["name"],
        **{column: row[column] for column in ("version", "category", "composite", "rank")},
        "coverage": f"{row['benchmarks_present']}/{row['benchmarks_canonical']}",
    }
