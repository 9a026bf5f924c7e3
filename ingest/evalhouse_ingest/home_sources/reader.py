"""A declared source's table, read as an import is, as public results."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from evalhouse_ingest import seeds
from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.home_sources.declared import PROVENANCES, recordable
from evalhouse_ingest.importers import grids, layouts, metrics, results, tables
from evalhouse_ingest.importers.runs import Run
from evalhouse_ingest.importers.tasks import Tasks
from evalhouse_ingest.parse import barred, cells, watching
from evalhouse_ingest.parse.rows import LeftOut, Result, Row

_RECORDED = ("model_label", "task", "metric", "score", "stderr", "samples", "shots")


def read(feed: str, files: Sequence[bytes]) -> Iterator[Row]:
    """`files` are the table, and the terms that its row in the seed gave on that day."""
    data, terms, tasks = files[0], json.loads(files[1]), Tasks()
    found = grids.from_bytes(data, lambda cell: layouts.is_heading(cell, tasks))
    read = [*tables.read(found, tasks, terms.get("benchmark"), terms.get("scale"))]
    for item in read:
        if isinstance(item, Run):
            with watching.row_may_fail(item.place or "the table"):
                yield _result(item, tasks, terms)
        elif isinstance(item, LeftOut):
            yield item


def _result(run: Run, tasks: Tasks, terms: Mapping[str, str]) -> Result | LeftOut:
    if not (run.task and run.model):
        raise Rejected("no model is named" if run.task else "no benchmark is named")
    if not (task := tasks.find(run.task)):
        return barred.dataset(run.task.lower()) or LeftOut("benchmark not on the allow-list")
    if not (metric := metrics.choose(run.figures, task.metrics, True)):
        return LeftOut("none of the benchmark's usual metrics")
    own = results.from_run(run, task, metric, tables.TOOL, "", 0)
    version, tools = _usual_axis(task.benchmark_id, own.benchmark_version)
    return Result(
        benchmark_id=own.benchmark_id,
        benchmark_version=version,
        tools=own.tools if own.tools_stated else tools,
        harness=own.harness or terms.get("harness"),
        model_label="@".join(filter(None, (own.model_label, own.checkpoint))),
        effort=own.effort,
        setting=" ".join(
            filter(None, (None if own.shots is None else f"{own.shots}-shot", own.setting))
        )
        or None,
        score=own.score,
        is_scale_proven=True,  # A table's unclear fraction is refused as it is read.
        stderr=own.stderr,
        cost_usd=own.cost_usd,
        provenance=max(own.provenance, terms["provenance"], key=PROVENANCES.index),
        unranked_reason=own.unranked_reason,
        source_url=recordable(link) if (link := cells.link(own.source_url)) else terms["url"],
        evaluated_on=own.evaluated_on,
        source_record={
            name: getattr(own, name) for name in _RECORDED if getattr(own, name) is not None
        },
    )


@cache
def _usual_axis(benchmark_id: str, version: str | None) -> tuple[str, bool | None]:
    """The version and tools flag that the packaged sources give, the newest composite's first."""
    axes = [
        (row.get("benchmark_version") or row["version"], row["tools"])
        for name in ("composite_axes", "epoch_files", "benchpress_benchmarks")
        for row in (seeds.rows(name)[::-1] if name == "composite_axes" else seeds.rows(name))
        if row["benchmark_id"] == benchmark_id and (row.get("benchmark_version") or row["version"])
    ]
    plain = seeds.by("benchmark_catalog", "benchmark_id")[benchmark_id]["scaffold_sensitive"]
    axes.append(("original", plain))
    same = [axis for axis in axes if version and _bare(axis[0]) == _bare(version)]
    usual, tools = (same or axes)[0]
    flags = {"true": True, "false": False, "reported": plain == "true"}
    return (version if version and not same else usual), flags.get(tools)


def _bare(version: str) -> str:
    """A spreadsheet saves version 2.0 as 2."""
    return seeds.letters(version.lower().removeprefix("v").removesuffix(".0"))
