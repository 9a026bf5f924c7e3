"""Bringing the work database in line with the archive.

It holds nothing that the archive does not, so a damaged or outdated one is deleted and made again.
"""

import gc
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import duckdb

from evalhouse_ingest import files, fingerprint, seeds
from evalhouse_ingest.archive.blobs_and_runs import Archive, Damaged
from evalhouse_ingest.errors import Failure
from evalhouse_ingest.home import Home
from evalhouse_ingest.home_sources import declared
from evalhouse_ingest.land import feed_status, home_seeds, raw, tables
from evalhouse_ingest.replay import health
from evalhouse_ingest.replay.runs import UNKNOWN_SOURCE, replay
from evalhouse_ingest.timeline import Timeline

SETTINGS: dict[str, str | bool | int | float | list[str]] = {
    "memory_limit": "1GB",
    "autoinstall_known_extensions": False,
}


@dataclass(frozen=True)
class Landed:
    timeline: Timeline
    needs_build: bool

    def require_data(self) -> None:
        """A build without a feed's newest snapshot would publish wrong cohorts, so none may run."""
        for (source, feed), last in self.timeline.latest.items():
            if last.outcome == "damaged":
                raise Failure(
                    f"{source} {feed}: {last.cause}; restore it from a backup, or fetch it again"
                    f" with `evalhouse refresh --source {source}`"
                )
        if not self.timeline.snapshots:
            raise Failure("nothing is landed yet: run `evalhouse refresh`, or `evalhouse demo`")


class _Outdated(Exception):
    """The work database holds rows that today's readers and archive would not give."""


def land(home: Home, will_build: Callable[[str], bool] = lambda inputs: False) -> Landed:
    """`will_build` gets a fingerprint of the readers, the snapshots and the home's seeds.

    If it says that a build follows, all that the build will read is checked first.
    """
    for folder in (home.archive, home.cache):
        files.make_private(folder)
    try:
        landed = _land(home, will_build)
    except (duckdb.Error, Damaged, _Outdated):
        for path in (home.work.with_suffix(".duckdb.wal"), home.work):
            path.unlink(missing_ok=True)
        landed = _land(home, will_build)
    latest = landed.timeline.latest.values()
    for source in sorted({last.source for last in latest if last.cause == UNKNOWN_SOURCE}):
        logging.warning("Skipped %s: %s.", source, UNKNOWN_SOURCE)
    return landed


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """Rows and run records are many and hold no cycles, so looking for any only costs time."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@_collecting_seldom()
def _land(home: Home, will_build: Callable[[str], bool]) -> Landed:
    archive, readers = Archive(home.archive), fingerprint.of_method()
    of_the_home = declared.read(home.seeds)
    runs = declared.without_removed(archive.runs(), of_the_home)
    seed_rows = home_seeds.read(home.seeds)
    is_new = not home.work.exists()
    with _connect(home) as database:
        database.begin()
        if is_new:
            tables.create(database)
        before = database.execute("select readers, inputs, log from raw.landing").fetchone()
        if not is_new and (not before or before[0] != readers):
            raise _Outdated
        contents = raw.Raw(database, archive, home.logs)
        timeline = replay(runs, contents, {*seeds.by("source_catalog", "source"), *of_the_home})
        contents.tables.flush()

        derived: dict[str, Sequence[object]] = {
            "snapshots": [*timeline.snapshots.values()],
            "version_changes": timeline.version_changes,
            "feed_health": [*health.of(timeline).values()],
            "held_rows": health.held_rows(timeline),
        }
        inputs = files.digest(readers, seed_rows, *map(_values, derived.values()))
        log = files.digest(_values(timeline.events))
        if before != (readers, inputs, log):
            for table, rows in (derived | seed_rows | {"outcomes": timeline.events}).items():
                contents.tables.overwrite(table, rows)
            database.execute("delete from raw.landing")
            database.execute("insert into raw.landing values (?, ?, ?)", [readers, inputs, log])
        needs_build = will_build(inputs)
        if not is_new:
            _check_archive(archive, timeline, everything=needs_build)
            if needs_build:
                _read_every_block(database)
                _remember_oddities(database)
        left_out = database.execute("select content_id, reason, count from raw.left_out").fetchall()
        database.commit()
    feed_status.write(home, timeline, left_out)
    return Landed(timeline, needs_build)


def _values(rows: Sequence[object]) -> list[list[object]]:
    return [[*vars(row).values()] for row in rows]


def _connect(home: Home) -> duckdb.DuckDBPyConnection:
    try:
        database = duckdb.connect(home.work, config=SETTINGS)
    except duckdb.Error as error:
        # A client in another process holds a lock; one in this process has other settings.
        if "set lock" in str(error) or isinstance(error, duckdb.ConnectionException):
            raise Failure(
                f"{home.work} is open in another program; close it there, and run `evalhouse build`."
                f" The file to query is {home.release.name}"
            ) from None
        raise
    files.make_private(home.work)
    return database


def _check_archive(archive: Archive, timeline: Timeline, everything: bool) -> None:
    """Rows whose bytes are damaged could not be rebuilt from a backup, so they may not stay."""
    snapshots = timeline.snapshots if everything else timeline.current
    try:
        for sha256 in {sha256 for snapshot in snapshots.values() for sha256 in snapshot.files}:
            archive.blob(sha256)
    except Damaged:
        raise _Outdated from None


def _remember_oddities(database: duckdb.DuckDBPyConnection) -> None:
    """Keep the last build's, so that the next names only new ones. The empty row marks a build."""
    if database.execute("from duckdb_tables() where table_name = 'oddities'").fetchall():
        database.execute(
            """create or replace table raw.known_oddities as
            select kind, subject from main.oddities union all select '', ''"""
        )


def _read_every_block(database: duckdb.DuckDBPyConnection) -> None:
    """DuckDB notices a damaged block only on reading it. Do so now, while starting over is easy."""
    tables = database.execute(
        """select format('"{}"."{}"', schema_name, table_name) from duckdb_tables()"""
    ).fetchall()
    for (table,) in tables:
        database.execute(f"select bit_xor(hash(*columns(*))) from {table}")
