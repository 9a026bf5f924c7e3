"""What the private store is made from: the imports in use, and the home's seeds."""

import logging
import os
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from evalhouse.private.history import History, Import, lacks_questions
from evalhouse_ingest import files
from evalhouse_ingest.errors import Failure
from evalhouse_ingest.home import Home
from evalhouse_ingest.importers import checkpoints, private_seeds
from evalhouse_ingest.land import home_seeds
from evalhouse_ingest.timeline import OWN

log = logging.getLogger(__name__)

Row = Mapping[str, Any]


@dataclass(frozen=True)
class Inputs:
    imports: Sequence[Import] = ()
    benchmarks: Sequence[Row] = ()
    aliases: Sequence[Row] = ()
    prices: Sequence[Row] = ()
    build: str = ""  # The folder of the release, which is new for every build.

    @property
    def digest(self) -> str:
        imports = [(each.snapshot_id, each.problem) for each in self.imports]
        return files.digest(self.build, imports, self.benchmarks, self.aliases, self.prices)

    @cached_property
    def answers(self) -> dict[str, tuple[Import, str]]:
        """Where each run's answers are archived, by its score's id."""
        return {
            each.score_id(position): (each, result["answers"])
            for each in self.imports
            for position, result in enumerate(each.results)
            if "answers" in result
        }

    def private_benchmarks(self) -> list[Row]:
        """Those of the seeds, and each task that no seed names as its first import described it."""
        found = {benchmark["benchmark_id"]: benchmark for benchmark in self.benchmarks}
        for each in sorted(self.imports, key=lambda each: each.imported_at):
            for result in (result for result in each.results if "unit" in result):
                about = {key: result[key] for key in ("benchmark_id", "unit", "higher_is_better")}
                name = result.get("task", result["benchmark_id"])
                found.setdefault(
                    result["benchmark_id"], about | {"name": name, "scaffold_sensitive": False}
                )
        return [*found.values()]

    def results(self, with_answers: Container[str]) -> Iterator[Row]:
        """An own model is its label as written. Only the user joins two labels."""
        joined = {row["alias"]: row["model"] for row in self.aliases if row["source"] == OWN}
        for each in self.imports:
            for position, result in enumerate(each.results):
                label = joined.get(result["model_label"], result["model_label"])
                name = result.get("joined_to") or "@".join(
                    filter(None, (label, result.get("checkpoint")))
                )
                step, series = checkpoints.step_and_series(name)
                yield {
                    "score_id": (score_id := each.score_id(position)),
                    "import_name": each.name,
                    "snapshot_id": each.snapshot_id,
                    "model_id": f"own:{name}",
                    "step": step,
                    "series": series,
                    "questions": result["questions"] if score_id in with_answers else None,
                    "lacks_questions": lacks_questions(result),
                    "settings": _settings(result),
                    "source_record": result,
                }


def read(home: Home, imports: History) -> Inputs:
    """A fault in the user's own files is reported, and never stops a public build."""
    for each in imports.in_use.values():
        if each.problem:
            log.warning("Your import %s is left out: %s", each.name, each.problem)
    benchmarks, aliases, prices = [], [], []
    try:
        if os.access(home.archive, os.R_OK):  # Anyone but the home's owner sees empty tables.
            benchmarks = [vars(benchmark) for benchmark in private_seeds.benchmarks(home.seeds)]
            aliases = [vars(alias) for alias in home_seeds.aliases(home.seeds)]
            prices = [vars(line) for line in home_seeds.prices(home.seeds)]
    except Failure as cause:
        log.warning("%s", cause)
    build = home.release.resolve().parent.name
    return Inputs([*imports.in_use.values()], benchmarks, aliases, prices, build)


def _settings(result: Row) -> dict[str, str]:
    """All that two runs of one benchmark can differ in, other than the model."""
    metric, _, answer_filter = result.get("metric", "").partition(",")
    settings = {
        **result.get("settings", {}),
        **{key: result.get(key) for key in ("tool", "harness", "shots", "effort")},
        "variant": result.get("setting"),
        "metric": "resolved" if metric.startswith("resolved of ") else metric,
        "filter": answer_filter,
    }
    return {key: str(value) for key, value in sorted(settings.items()) if value not in (None, "")}
