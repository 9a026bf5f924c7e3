"""What an import tells its caller: what it left out, and what it replaced."""

import json
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from evalhouse.private.history import Import
from evalhouse.words import listed
from evalhouse_ingest import files
from evalhouse_ingest.home import Home
from evalhouse_ingest.importers.collecting import Collected
from evalhouse_ingest.importers.private_seeds import CATALOG, TASKS
from evalhouse_ingest.importers.tasks import Tasks
from evalhouse_ingest.land import home_seeds


def on_reading(found: Collection[Collected], tasks: Tasks, home: Home) -> list[str]:
    remarks = [*dict.fromkeys(remark for each in found for remark in each.remarks)]
    notes = remarks[:10] + [f"And {len(remarks) - 10:,} more such remarks."] * (len(remarks) > 10)
    if left_out := sum((each.left_out for each in found), Counter[str]()):
        counts = "; ".join(f"{reason}: {count:,}" for reason, count in left_out.items())
        notes.append(f"Left out: {counts}.")
    private = {result.task for each in found for result in each.results if result.unit}
    unknown = dict.fromkeys(task for each in found for task in each.unknown_tasks)
    mapping = f"with --benchmark TASK=BENCHMARK, or in {home.seeds / TASKS}"
    if kept := [task for task in unknown if task in private]:
        notes.append(
            f"Kept as private benchmarks: {_hinted(kept, tasks)}. Map a public one {mapping}."
        )
    if left := [task for task in unknown if task not in private]:
        notes.append(
            f"Unknown tasks, which were not imported: {_hinted(left, tasks)}. Map one {mapping};"
            f" a private benchmark needs a row of benchmark_id,name in {home.seeds / CATALOG}."
        )
    return notes + home_seeds.unknown_files(home.seeds)


def _hinted(unknown: Sequence[str], tasks: Tasks) -> str:
    return listed([*(_with_nearest(task, tasks) for task in unknown[:40]), *unknown[40:]], 40)


def _with_nearest(task: str, tasks: Tasks) -> str:
    """Only a likely slip of the keys gets a hint. A look-alike is another benchmark."""
    nearest = tasks.nearest(task, cutoff=0.9)
    return f"{task} (nearest: {nearest[0]})" if nearest else task


def on_replacing(replaced: Sequence[tuple[Import, bytes]]) -> Iterator[str]:
    """`replaced` pairs each earlier import with the document that takes its place."""
    same = [earlier.name for earlier, data in replaced if earlier.sha256 == files.sha256(data)]
    if same:
        yield f"Already imported, with the same results: {listed(same, 5)}."
    for earlier, data in replaced:
        if earlier.sha256 != files.sha256(data):
            kept = {*map(_described, json.loads(data)["results"])}
            removed = [text for text in map(_described, earlier.results) if text not in kept]
            what = (
                f"{len(removed):,} of its {len(earlier.results):,} results"
                if removed
                else "none of its results"
            )
            named = f": {listed(removed, 10)}" if removed else ""
            yield f"Replaced the import {earlier.name} of {earlier.imported_at.date()}, which removed {what}{named}."


def _described(result: dict[str, Any]) -> str:
    name = "@".join(filter(None, (result["model_label"], result.get("checkpoint"))))
    return f"{name} on {result['benchmark_id']} ({result['score']:g})"
