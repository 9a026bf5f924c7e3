"""Writing the private store. It is derived wholly from the archive, the seeds and the release."""

import json
import logging
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb

from evalhouse import earlier_versions
from evalhouse.private import history, store_file
from evalhouse.private.history import Import
from evalhouse.quoting import literal, rows_query
from evalhouse.release import Release
from evalhouse_ingest import files
from evalhouse_ingest.archive.blobs_and_runs import Archive
from evalhouse_ingest.errors import Failure
from evalhouse_ingest.home import Home
from evalhouse_ingest.importers import checkpoints, private_seeds
from evalhouse_ingest.land import home_seeds
from evalhouse_ingest.timeline import OWN

log = logging.getLogger(__name__)

# Claims and estimates take no part in a standing, nor in a surprise.
GUESTS = """select model_id, axis_id, score from private.own_leaderboards
    where not is_private_benchmark and provenance_class in ('measured', 'community_reported')"""
_IMPORTS = {
    "name": "text",
    "snapshot_id": "text",
    "imported_at": "timestamp",
    "tools": ["text"],
    "files": "bigint",
    "results": "bigint",
    "models": "bigint",
    "problem": "text",
}


@dataclass(frozen=True)
class _Inputs:
    imports: Sequence[Import] = ()
    benchmarks: Sequence[Mapping[str, Any]] = ()
    aliases: Sequence[Mapping[str, Any]] = ()
    build: str = ""  # The folder of the release, which is new for every build.

    @property
    def digest(self) -> str:
        imports = [(each.snapshot_id, each.problem) for each in self.imports]
        return files.digest(self.build, imports, self.benchmarks, self.aliases)


def place(home: Home) -> None:
    """Place every own result against the home's release. The caller holds the home's lock."""
    inputs = _read(home)
    with closing((release := Release(home.release)).database):
        if earlier_versions.is_outdated(release) or _is_current(home, release, inputs):
            return
        with _written(release, inputs, home.path / ".private") as path:
            # The log of a client that wrote to the old store would be replayed into the new one.
            home.private.with_name(f"{home.private.name}.wal").unlink(missing_ok=True)
            with files.replacing(home.private) as scratch:
                path.replace(scratch)


@contextmanager
def placing_afterwards(home: Home) -> Iterator[None]:
    """Around a change to the imports. A job that is killed leaves no store, never an outdated one."""
    home.private.unlink(missing_ok=True)
    yield
    place(home)


@contextmanager
def stand_in(home: Home, release_file: Path) -> Iterator[Path]:
    """A store outside the home, for a reader who finds the home's missing or out of date."""
    # Anyone but the home's owner sees empty tables.
    inputs = _read(home) if os.access(home.archive, os.R_OK) else _Inputs()
    release = Release(release_file)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(release.database),
        _written(release, inputs, Path(folder, "private")) as path,
    ):
        yield path


def listing(
    database: duckdb.DuckDBPyConnection, imports: Iterable[Import]
) -> duckdb.DuckDBPyRelation:
    rows = [
        {
            "name": each.name,
            "snapshot_id": each.snapshot_id,
            "imported_at": each.imported_at.isoformat(timespec="seconds"),
            "tools": sorted({result["tool"] for result in each.results}),
            "files": len({result["file"] for result in each.results}),
            "results": len(each.results),
            "models": len({(r["model_label"], r.get("checkpoint")) for r in each.results}),
            "problem": each.problem,
        }
        for each in imports
    ]
    return database.sql(rows_query(rows, _IMPORTS))


def _read(home: Home) -> _Inputs:
    """A fault in the user's own files is reported, and never stops a public build."""
    imports = [*history.read(Archive(home.archive)).in_use.values()]
    for each in imports:
        if each.problem:
            log.warning("Your import %s is left out: %s", each.name, each.problem)
    benchmarks, aliases = [], []
    try:
        benchmarks = [vars(benchmark) for benchmark in private_seeds.benchmarks(home.seeds)]
        aliases = [vars(alias) for alias in home_seeds.aliases(home.seeds)]
    except Failure as cause:
        log.warning("%s", cause)
    return _Inputs(imports, benchmarks, aliases, home.release.resolve().parent.name)


def _is_current(home: Home, release: Release, inputs: _Inputs) -> bool:
    is_current = store_file.attach(release, home.private)
    is_current = is_current and release.column("select inputs from private.placed_from") == [
        inputs.digest
    ]
    release.database.execute("detach database if exists private")
    return is_current and not home.private.stat().st_mode & 0o077


@contextmanager
def _written(release: Release, inputs: _Inputs, folder: Path) -> Iterator[Path]:
    """A new store. DuckDB makes its files readable by all, so it works in a closed folder."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700)
    path, database = folder / "private.duckdb", release.database
    try:
        database.execute(f"set temp_directory = {literal(folder / 'spilled')}")
        database.execute(f"attach {literal(path)} as private (storage_version 'v1.0.0'); begin")
        database.execute(
            "create temp table inputs as select ? as results, ? as benchmarks, ? as aliases",
            [
                json.dumps(rows, default=str)
                for rows in ([*_results(inputs)], inputs.benchmarks, inputs.aliases)
            ],
        )
        database.execute(Path(__file__).with_name("tables.sql").read_text(encoding="utf-8"))
        _standings(release).create("private.main.own_standings")
        database.execute("set search_path = 'private,evalhouse'")
        database.execute(Path(__file__).with_name("together.sql").read_text(encoding="utf-8"))
        listing(database, inputs.imports).create("private.main.own_imports")
        database.execute(
            "create table private.placed_from as select ? as release_id, ? as inputs",
            [release.id, inputs.digest],
        )
        database.execute("commit; use evalhouse; detach private")
        path.chmod(0o600)
        yield path
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _standings(release: Release) -> duckdb.DuckDBPyRelation:
    """The import is already archived, so a fit that fails on it would stop every later build."""
    from evalhouse import fitted

    try:
        return fitted.guest_standings(release, release.database.execute(GUESTS).fetchall())
    except ArithmeticError as cause:
        log.warning("Your own models have no standings: %s", cause)
        return fitted.guest_standings(release, [])


def _results(inputs: _Inputs) -> Iterator[dict[str, Any]]:
    """An own model is its label as written. Only the user's own alias joins two labels."""
    joined = {alias["alias"]: alias["model"] for alias in inputs.aliases if alias["source"] == OWN}
    for each in inputs.imports:
        snapshot_id = each.snapshot_id
        for position, result in enumerate(each.results):
            label = result["model_label"]
            name = "@".join(filter(None, (joined.get(label, label), result.get("checkpoint"))))
            step, series = checkpoints.step_and_series(name)
            yield result | {
                "score_id": files.digest(snapshot_id, position),
                "import_name": each.name,
                "snapshot_id": snapshot_id,
                "model_id": f"own:{name}",
                "step": step,
                "series": series,
                "source_record": result,
            }
