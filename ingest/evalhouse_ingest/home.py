"""The one folder that holds all state."""

import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from evalhouse_ingest.errors import Failure, WrongCall

_SITE = Path(__file__).parent.parent
_INSTALLED = _SITE / "evalhouse" / "dbt_project"
# A wheel carries the seeds and SQL inside a package; a checkout keeps them at its top.
PROJECT = _INSTALLED if _INSTALLED.exists() else _SITE.parent

WAIT_SECONDS = 3_600


class Home:
    def __init__(self, path: str | Path | None = None) -> None:
        chosen = path or os.environ.get("EVALHOUSE_HOME") or "warehouse"
        self.path = Path(chosen).expanduser().absolute()
        self.archive = self.path / "archive"
        self.seeds = self.path / "seeds"
        self.cache = self.path / "cache"
        self.work = self.path / "work.duckdb"
        self.release = self.path / "evalhouse.duckdb"
        self.releases = self.path / "releases"
        self.private = self.path / "private.duckdb"
        self.logs = self.path / "logs"
        self.status = self.path / "status.json"
        self.last_build = self.path / "last_build.json"
        self.built_from = self.path / "built_from.json"

    @contextmanager
    def locked(self, wait: float = 0) -> Iterator[None]:
        """Be the only job in this home. It fails if another is running, but waits for an import."""
        with self._lock(".lock", seconds=wait), self.turn():
            yield

    def turn(self) -> AbstractContextManager[None]:
        """Wait until nothing else is changing this home, and keep the others waiting."""
        return self._lock(".turn", seconds=WAIT_SECONDS)

    @contextmanager
    def _lock(self, name: str, seconds: float) -> Iterator[None]:
        if sys.platform == "win32":  # A release is published as a link, and folders are flushed.
            raise Failure("Windows cannot write a home, so run this command under WSL")
        import filelock  # Costs half a DuckDB import, which the query commands cannot spare.

        if "?" in str(self.path):
            raise WrongCall(f"DuckDB cannot write under {self.path}; choose a path without '?'")
        self.path.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(self.path / name, timeout=seconds, thread_local=False)
        try:
            lock.acquire()
        except filelock.Timeout:
            raise Failure(f"another job is running in {self.path}; try again later") from None
        try:
            yield
        finally:
            lock.release()
