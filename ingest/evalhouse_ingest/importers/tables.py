"""Tables that people keep, as runs. A cell that is no figure is refused, by its place and cause."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from math import fsum

from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.importers import (
    by_question,
    columns,
    context,
    layouts,
    metrics,
    outcomes,
    scales,
    shorthand,
)
from evalhouse_ingest.importers.conditions import Cells
from evalhouse_ingest.importers.context import Scored
from evalhouse_ingest.importers.grids import BREAK, Grid
from evalhouse_ingest.importers.runs import Figure, NoResults, Run
from evalhouse_ingest.importers.tasks import Task, Tasks, versions
from evalhouse_ingest.parse import cells, spreadsheet
from evalhouse_ingest.parse.rows import UNDISCLOSED, LeftOut

TOOL = "table"
PROVENANCES = ("measured", "community_reported", "vendor_claimed", "estimated")  # Best first.

Item = Run | LeftOut | str
Guard = Callable[[str, str | None], AbstractContextManager[None]]


def read(
    grids: Sequence[Grid],
    tasks: Tasks,
    benchmark: str | None,
    scale: str | None,
    at: Guard = lambda place, model: cells.at(place),
) -> Iterator[Item]:
    """The runs, counts of what was left out, and remarks.

    `benchmark` is for a table that names none, and `scale` for one whose scale is unclear.
    Each figure is read inside `at(place, model)`, which decides what a bad one leads to.
    """
    passed_over = []
    of_figures: list[tuple[Grid, layouts.Table, list[Scored]]] = []
    for grid in grids:
        try:
            table = layouts.read(grid, tasks)
        except NoResults as cause:
            passed_over.append(cause)
            continue
        if table.ignored:
            ignored = ", ".join(table.ignored).replace(BREAK, " ")
            yield f"Columns that are not known, and so ignored: {ignored:.300}."
        reader = context.Reader(grid, table, tasks, benchmark)
        entries = [*shorthand.spelt_out(table.entries)]
        if any("question" in entry.cells for entry in entries):
            yield from _runs_by_question(grid, entries, reader, scale)
            continue
        found = [item for entry in entries for item in reader.read(entry)]
        # Among several tables, one that names no benchmark goes by its title.
        title = grid.headings[-1] if grid.headings and len(grids) > 1 else None
        for item in found:
            if not isinstance(item, Scored):
                yield replace(item, task=item.task or title) if isinstance(item, Run) else item
        of_figures.append((grid, table, [item for item in found if isinstance(item, Scored)]))
    if len(passed_over) == len(grids):
        raise passed_over[0] if passed_over else NoResults(columns.NOT_A_TABLE)
    context.doubt_splits([each for _, _, scored in of_figures for each in scored])
    for grid, table, scored in of_figures:
        yield from _ask_for_versions(scored, tasks, benchmark)
        yield from _runs(grid, table, scored, tasks, scale, at)
    yield LeftOut("tables or sheets without scores", len(passed_over))


def _ask_for_versions(scored: list[Scored], tasks: Tasks, benchmark: str | None) -> Iterator[str]:
    given = tasks.find(benchmark) if benchmark else None
    for *_, row, task, _ in scored:
        name = task.benchmark_id
        if versions(name) and not (task.version or "benchmark_version" in row):
            if given and given.benchmark_id == name and given.version:
                row["benchmark_version"] = given.version
            else:
                row["benchmark_version"] = UNDISCLOSED
                yield (
                    f"{task.benchmark.name} has several versions ({', '.join(versions(name))}), and the"
                    f" table names none. To place it, write the version after its name,"
                    f" or give --benchmark {name}@VERSION."
                )


def _runs(
    grid: Grid,
    table: layouts.Table,
    scored: list[Scored],
    tasks: Tasks,
    scale: str | None,
    at: Guard,
) -> Iterator[Item]:
    sheet = spreadsheet.Sheet([(each.line, each.cells) for each in scored], grid.separator)
    marks = spreadsheet.decimal_marks(sheet, ("score", "stderr", "cost_usd"))
    orders = spreadsheet.date_orders(row.get("evaluated_on", "") for _, row in sheet.rows)
    percentages = [(each.cells["score"], each.task) for each in scored if each.task.is_percent]
    if scale is None and scales.are_fractions(percentages, table.is_printed or grid.shows_percent):
        scale = "fraction"
        yield "The scores are fractions, and were read so; --scale percent says otherwise."
    are_percentages = scales.shown_as_percentages(percentages) if grid.header_rows else set()

    # Rows that differ only in their metric are one run.
    same_run: dict[object, list[tuple[Run, Task]]] = defaultdict(list)
    for position, (line, place, row, task, _) in enumerate(scored):
        with at(place, row.get("model")):
            is_clear = (row["score"], task.benchmark_id) in are_percentages
            figure, is_fraction = scales.figure(
                row, task, marks, scale or ("percent" if is_clear else None)
            )
            if "doubt" in row and task.is_percent and not 0 <= figure.value <= 100:
                yield LeftOut("figures in another unit")  # Such as the tokens beside a score.
                continue
            run = _run(row, figure, marks, orders)
            rest = frozenset(
                i for i in row.items() if i[0] not in ("metric", "filter", "score", "stderr")
            )
            is_rerun = any(
                run.figures.keys() == r.figures.keys() for r, _ in same_run.get(rest, ())
            )
            run = replace(
                run, is_fraction=is_fraction, is_printed=table.is_printed, line=line, place=place
            )
            same_run[position if is_rerun or run.doubt else rest].append((run, task))
    for alike in same_run.values():
        (first, task), figures = (
            alike[0],
            {k: v for run, _ in alike for k, v in run.figures.items()},
        )
        if (
            table.is_printed
            or "score" in figures
            or metrics.choose(figures, task.metrics, tasks.is_public(task))
        ):
            yield replace(first, figures=figures)
        else:  # Each metric's words were read already, so no figure is lost for its name.
            yield from (
                replace(run, figures={"score": f}) for run, _ in alike for f in run.figures.values()
            )


def _runs_by_question(
    grid: Grid, entries: list[layouts.Entry], reader: context.Reader, scale: str | None
) -> Iterator[Item]:
    sheet = spreadsheet.Sheet([(entry.line, entry.cells) for entry in entries], grid.separator)
    marks = spreadsheet.decimal_marks(sheet, ("score", "cost_usd"))
    orders = spreadsheet.date_orders({row.get("evaluated_on", "") for _, row in sheet.rows})
    for shared, rows in by_question.grouped(entries):
        for item in reader.read(shared):
            if isinstance(item, LeftOut | str):
                continue
            row = (
                item.cells if isinstance(item, Scored) else shared.cells | {"name": item.task or ""}
            )
            is_percent = not isinstance(item, Scored) or item.task.is_percent
            answers = by_question.read(rows, grid.unit, marks, is_percent)
            if not (rebuilt := outcomes.rebuild(answers)):
                yield LeftOut("empty scores")
                continue
            highest = max(answer.score or 0 for answer in answers)
            costs = [answer.cost_usd for answer in answers if answer.cost_usd is not None]
            with cells.at(item.place or ""):
                run = _run(row, Figure(rebuilt.mean), marks, orders)
            yield replace(
                run,
                is_fraction=is_percent and (scale == "fraction" if scale else highest <= 1),
                samples=rebuilt.questions,
                available=len({answer.question for answer in answers}),
                cost_usd=fsum(costs) if costs else None,
                outcomes=lambda metric, answers=answers: answers,  # type: ignore[misc]
                line=item.line,
                place=item.place,
            )


def _run(row: Cells, figure: Figure, marks: set[str], orders: set[bool]) -> Run:
    provenance = row.get("provenance", "measured")
    if spreadsheet.heading(provenance) not in PROVENANCES:
        raise Rejected(f"provenance {provenance!r:.80} is not one of {', '.join(PROVENANCES)}")
    if row.get("checkpoint", "").isdecimal() and "step" not in row:
        row = {"step" if column == "checkpoint" else column: cell for column, cell in row.items()}
    step = spreadsheet.count(row, "step")
    checkpoint = [row.get("checkpoint"), None if step is None else f"step-{step}"]
    return Run(
        model=row.get("model"),
        checkpoint="/".join(filter(None, checkpoint)) or None,
        task=row["name"] or None,
        figures={",".join(row[k] for k in ("metric", "filter") if k in row) or "score": figure},
        samples=spreadsheet.count(row, "samples"),
        limit=spreadsheet.number(row, "limit", marks) if row.get("limit") != "None" else None,
        doubt=row.get("doubt"),
        shots=spreadsheet.count(row, "shots"),
        setting=row.get("setting"),
        version=row.get("benchmark_version"),
        tools=spreadsheet.flag(row, "tools"),
        tools_stated="tools" in row,
        harness=row.get("harness"),
        effort=row.get("effort"),
        cost_usd=spreadsheet.number(row, "cost_usd", marks),
        provenance=spreadsheet.heading(provenance),
        source_url=row.get("source_url"),
        evaluated_on=spreadsheet.day(row, "evaluated_on", orders),
    )
