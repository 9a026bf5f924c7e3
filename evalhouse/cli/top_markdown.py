"""`evalhouse top --format markdown`: a shortlist to paste into a proposal."""

import re

from evalhouse.cli import cell_text, layout, top_tables
from evalhouse.cli.cell_text import Row
from evalhouse.cli.output import markdown
from evalhouse.warehouse import Answer

EVIDENCE_ROWS = 10
_POINTER = re.compile(r"(.*) (`top [\w:./ -]+`\.)")  # A sentence that ends in a command to run.


def show(answer: Answer, given: Row, label: str) -> None:
    tables, legend = top_tables.drawn(answer, given)
    if "evidence" in answer.tables and answer.kind in ("standings", "composite"):
        tables.append(_evidence(answer))
    blocks = [f"## {markdown(answer.title)}", markdown(" ".join(answer.summary))]
    for table in tables:
        if table.rows:
            blocks += [table.heading and f"### {markdown(table.heading)}", _table(table.rows)]
    blocks.append(_bullets([*answer.warnings, *answer.notes, *legend, label]))
    if "credit" in answer.tables:
        credits = answer.tables["credit"].to_dicts()
        blocks += [
            "### Sources",
            _bullets([source["citation"] for source in credits]),
        ]
    print("\n\n".join(filter(None, blocks)))


def _evidence(answer: Answer) -> top_tables.Table:
    """One row for each of the benchmarks that most of the models share, and a column for each model."""
    names = {row["model_id"]: row["name"] for row in answer.rows.to_dicts()}
    benchmarks: dict[str, Row] = {}
    for score in answer.tables["evidence"].to_dicts():
        row = benchmarks.setdefault(
            score["axis_id"],
            {"Benchmark": score["benchmark"], "Unit": score["unit"]}
            | dict.fromkeys(names.values()),
        )
        claim = " (claimed)" * (score["provenance_class"] == "vendor_claimed")
        row[names[score["model_id"]]] = cell_text.score(score["score"], score["unit"]) + claim
    rows = list(benchmarks.values())
    count = f": the {EVIDENCE_ROWS} most shared of {len(rows)}" * (len(rows) > EVIDENCE_ROWS)
    return top_tables.Table(f"Results behind it{count}", rows[:EVIDENCE_ROWS])


def _bullets(lines: list[str]) -> str:
    def text(line: str) -> str:
        found = _POINTER.fullmatch(line)
        return f"{markdown(found[1])} {found[2]}" if found else markdown(line)

    return "\n".join(f"- {text(line)}" for line in lines)


def _table(rows: list[Row]) -> str:
    columns = {
        heading: layout.cells([row[heading] for row in rows], None)
        for heading in rows[0]
        if any(row[heading] not in (None, "") for row in rows)
    }
    lines = [[*map(markdown, line)] for line in (columns, *zip(*columns.values(), strict=True))]
    lines.insert(1, ["---"] * len(columns))
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
