"""A declared source's table, read as an import is, as public results."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, partial

from evalhouse_ingest import seeds
from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.home_sources import rows
from evalhouse_ingest.home_sources.declared import FILE, recordable
from evalhouse_ingest.importers import columns, grids, metrics, results, tables
from evalhouse_ingest.importers.runs import Run
from evalhouse_ingest.importers.tasks import Tasks
from evalhouse_ingest.parse import cells, watching
from evalhouse_ingest.parse.rows import UNDISCLOSED, LeftOut, Result, Row

_SCALE_OPTIONS = "--scale fraction or --scale percent"
_RECORDED = ("model_label", "task", "metric", "score", "stderr", "samples", "shots", "setting")


def read(feed: str, files: Sequence[bytes]) -> Iterator[Row]:
    """`files` are the table, and the terms that its row in the seed gave on that day."""
    terms, tasks = json.loads(files[1]), Tasks()
    found = grids.from_bytes(files[0], partial(columns.is_heading, tasks=tasks))
    items = [*tables.read(found, tasks, terms.get("benchmark"), terms.get("scale"), _row_may_fail)]
    yield from (item for item in items if isinstance(item, LeftOut))
    for run, row in rows.of_runs(found, [item for item in items if isinstance(item, Run)], tasks):
        with _row_may_fail(run.place or "", run.model):
            yield row if isinstance(row, LeftOut) else _result(run, row, tasks, terms)


@contextmanager
def _row_may_fail(place: str, model: str | None) -> Iterator[None]:
    """A source has columns in the seed where an import has options."""
    with watching.row_may_fail(place, model):
        try:
            yield
        except Rejected as cause:
            cause.args = (str(cause).replace(_SCALE_OPTIONS, f"it a scale in seeds/{FILE}"),)
            raise


def _result(
    run: Run, row: cells.Record, tasks: Tasks, terms: Mapping[str, str]
) -> Result | LeftOut:
    if not run.model:
        raise Rejected("no model is named")
    if not run.task:
        raise Rejected(f"no benchmark is named; give one in the source's row of seeds/{FILE}")
    if not (task := tasks.find(run.task)):
        return LeftOut("benchmark not on the allow-list")
    if not (metric := metrics.choose(run.figures, task.metrics, True)):
        return LeftOut("none of the benchmark's usual metrics")
    own, _ = results.from_run(run, task, metric, (), tables.TOOL, "", 0)
    version, tools = _usual_axis(task.benchmark_id, own.benchmark_version)
    shots = None if own.shots is None else f"{own.shots}-shot"
    recorded = cells.Picked({k: vars(own)[k] for k in _RECORDED if vars(own)[k] is not None})
    recorded.whole = row
    return Result(
        benchmark_id=own.benchmark_id,
        benchmark_version=version,
        tools=own.tools if own.tools_stated else tools,
        harness=own.harness or terms.get("harness"),
        model_label=own.written_as[0],
        effort=own.effort,
        setting=" ".join(filter(None, (shots, own.setting))) or None,
        score=own.score,
        is_scale_proven=True,  # A table's unclear fraction is refused as it is read.
        stderr=own.stderr,
        cost_usd=own.cost_usd,
        provenance=max(own.provenance, terms["provenance"], key=tables.PROVENANCES.index),
        unranked_reason=own.unranked_reason,
        source_url=recordable(link) if (link := cells.link(own.source_url)) else terms["url"],
        evaluated_on=own.evaluated_on,
        source_record=recorded,
    )


@cache
def _usual_axis(benchmark_id: str, version: str | None) -> tuple[str, bool | None]:
    """The version and tools flag that the packaged sources give, the newest composite's first."""
    pinned = (
        row | {"version": row["benchmark_version"]} for row in seeds.rows("composite_axes")[::-1]
    )
    needs_tools = seeds.by("benchmark_catalog", "benchmark_id")[benchmark_id]["scaffold_sensitive"]
    axes = [
        # Some seed rows take the version or the flag from a column, which they name in braces.
        (
            UNDISCLOSED if "{" in row["version"] else row["version"],
            needs_tools if row["tools"] == "reported" or "{" in row["tools"] else row["tools"],
        )
        for row in (*pinned, *seeds.rows("epoch_files"), *seeds.rows("benchpress_benchmarks"))
        if row["benchmark_id"] == benchmark_id and row["version"]
    ] or [("original", needs_tools)]
    same = [axis for axis in axes if not version or _bare(axis[0]) == _bare(version)]
    usual, tools = same[0] if same else (str(version), axes[0][1])
    return usual, {"true": True, "false": False}.get(tools)


def _bare(version: str) -> str:
    """A spreadsheet saves version 2.0 as 2."""
    return seeds.letters(version.lower().removeprefix("v").removesuffix(".0"))
