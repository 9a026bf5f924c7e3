"""Writing the private store. It is derived wholly from the archive, the seeds and the release."""

import logging
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import duckdb

from evalhouse import earlier_versions
from evalhouse.private import history, inputs, store_file, tables
from evalhouse.private.history import Change
from evalhouse.private.inputs import Inputs
from evalhouse.quoting import literal
from evalhouse.release import Release
from evalhouse_ingest import files
from evalhouse_ingest.archive.blobs_and_runs import Archive
from evalhouse_ingest.errors import Failure
from evalhouse_ingest.home import Home

log = logging.getLogger(__name__)

MOST_RESULTS = 250_000  # So that every refresh can place them all again.
_MEMORY = "1.5GB"  # Beyond this, DuckDB works on disk.
_NO_ROOM = (duckdb.Error, MemoryError, OSError)


def place(home: Home) -> None:
    """Place every own result against the home's release. The caller holds the home's lock.

    The release is already published, so a failure here is reported and stops nothing.
    """
    try:
        given = inputs.read(home, history.read(Archive(home.archive)))
        with closing((release := Release(home.release)).database):
            if earlier_versions.is_outdated(release) or _is_current(home, release, given):
                return
            with _written(home, release, given, home.path / ".private") as path:
                _put_in_place(home, path)
    except _NO_ROOM as cause:
        log.warning("Your own results could not be placed against this release: %s", _said(cause))


def change(home: Home, wanted: Change) -> None:
    """Change the imports, whole or not at all. The caller holds the home's lock.

    The new store is written first, so the archive records only what is known to fit.
    """
    archive = Archive(home.archive)
    try:
        given = inputs.read(home, history.read(archive, wanted))
        results = sum(len(each.results) for each in given.imports)
        if results > MOST_RESULTS and any(feed.files for feed in wanted.feeds):
            raise Failure(
                f"nothing was imported: a home holds at most {MOST_RESULTS:,} own results, and this"
                f" would make {results:,}; `evalhouse imports --remove NAME` makes room"
            )
        with (
            closing((release := Release(home.release)).database),
            _written(home, release, given, home.path / ".private") as path,
        ):
            listings = wanted.store(archive)
            with _set_aside(home.private, path.with_name("before")):
                archive.record(listings, wanted.retractions, wanted.made_at)
            with suppress(OSError):  # The change stands, and the next job writes the store.
                _put_in_place(home, path)
    except _NO_ROOM as cause:
        raise Failure(f"your imports were left as they were: {_said(cause)}") from None


@contextmanager
def stand_in(home: Home, release_file: Path, imports: history.History) -> Iterator[Path]:
    """A store outside the home, for a reader who finds the home's missing or out of date."""
    with (
        tempfile.TemporaryDirectory() as folder,
        closing((release := Release(release_file)).database),
        _written(home, release, inputs.read(home, imports), Path(folder, "private")) as path,
    ):
        yield path


def _said(cause: BaseException) -> str:
    return str(cause).partition("\n")[0] or "too little memory"


@contextmanager
def _set_aside(store: Path, aside: Path) -> Iterator[None]:
    """A job that is killed in here leaves no store, and never one that the archive contradicts."""
    if store.exists():
        store.replace(aside)
    try:
        yield
    except OSError:
        if aside.exists():
            aside.replace(store)
        raise


def _put_in_place(home: Home, path: Path) -> None:
    # The log of a client that wrote to the old store would be replayed into the new one.
    home.private.with_name(f"{home.private.name}.wal").unlink(missing_ok=True)
    with files.replacing(home.private) as scratch:
        path.replace(scratch)


def _is_current(home: Home, release: Release, given: Inputs) -> bool:
    is_current = store_file.attach(release, home.private) and release.column(
        "from private.placed_from where inputs = $digest", {"digest": given.digest}
    )
    release.database.execute("detach database if exists private")
    return bool(is_current) and not home.private.stat().st_mode & 0o077


@contextmanager
def _written(home: Home, release: Release, given: Inputs, folder: Path) -> Iterator[Path]:
    """A new store. DuckDB makes its files readable by all, so it works in a closed folder."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700)
    path, database = folder / "private.duckdb", release.database
    try:
        database.execute(
            f"set temp_directory = {literal(folder / 'spilled')}; set memory_limit = '{_MEMORY}'"
        )
        if not (given.answers and _attach_copy(release, home.private, path)):
            database.execute(f"attach {literal(path)} as private (storage_version 'v1.0.0')")
        database.execute("set search_path = 'private,evalhouse'; begin")
        tables.write(release, given)
        # A detach would say nothing if the disk filled up before all was written.
        database.execute("commit; checkpoint private; use evalhouse; detach private")
        path.chmod(0o600)
        yield path
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _attach_copy(release: Release, store: Path, path: Path) -> bool:
    """Start from the store that there is, if it is sound, so that no run's answers are read twice."""
    try:
        shutil.copyfile(store, path)
        release.database.execute(
            f"attach {literal(path)} as private (type duckdb); from private.own_answers limit 0"
        )
    except (duckdb.Error, OSError):
        release.database.execute("detach database if exists private")
        path.unlink(missing_ok=True)
        return False
    return True
