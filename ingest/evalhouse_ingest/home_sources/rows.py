"""The whole row that each of a table's figures stands in, which an import would not look at."""

from collections import defaultdict
from collections.abc import Iterator

from evalhouse_ingest.importers import columns
from evalhouse_ingest.importers.grids import Grid
from evalhouse_ingest.importers.runs import Run
from evalhouse_ingest.importers.tasks import Tasks
from evalhouse_ingest.parse import barred, cells, watching
from evalhouse_ingest.parse.cells import Record
from evalhouse_ingest.parse.rows import LeftOut


def of_runs(
    found: list[Grid], runs: list[Run], tasks: Tasks
) -> Iterator[tuple[Run, Record | LeftOut]]:
    """A barred publisher in a figure's row or column bars it. Anywhere else, it bars the table."""
    by_row = defaultdict(list)
    for run in runs:
        by_row[(run.place or "").partition(", column ")[0]].append(run)
    for grid in found:
        rows = [(line, row, by_row.pop(f"{grid.unit} {line}", [])) for line, row in grid.lines]
        places = {(run.place or "").partition(", column ")[2] for *_, its in rows for run in its}
        if not places:
            continue
        around = [c for _, row, its in rows if not its for c in row if cells.shown(c) not in places]
        of_all = barred.citation(*grid.headings, *around, notes=" ".join(grid.prose))
        records = _watched(grid, tasks)
        for line, row, its in rows:
            for run in its:
                reason = of_all or barred.citation(run.place, *row, model=run.model or "")
                yield run, reason or records.get(line, {})


def _watched(grid: Grid, tasks: Tasks) -> dict[int, Record]:
    """Each row by line, so that the guard sees a column that is lost, or new and not understood.

    A column of scores is not among them: the guard misses its results.
    """
    _, (_, header), body = columns.split(grid, tasks)
    roles = columns.roles(header, [row for _, row in body], tasks)
    names = {
        position: columns.heading(header[position]) or role if role[0] == "#" else role
        for position, role in enumerate(roles)
        if role[0] != "#"
        or "score" in roles
        or (watching.names_a_condition(header[position]) and not tasks.find(header[position]))
        or not columns.holds_figures([cell for _, row in body for cell in row[position:][:1]])
    }
    records = watching.watched(
        [{name: row[n] for n, name in names.items() if n < len(row)} for _, row in body]
    )
    for role in roles if records else ():
        records[0].get(role)  # This notes that the column is in use.
    return dict(zip((line for line, _ in body), records, strict=True))
