"""A connection to one release for each thread, as a DuckDB connection serves one call at a time."""

import copy
import threading

import duckdb

from evalhouse.release import Release


class Connections:
    """Answers that one thread asks for share a connection, so that they can be joined."""

    def __init__(self, release: Release) -> None:
        self._opened = release
        [self._search_path] = release.column("select current_setting('search_path')")
        self._threads = threading.local()
        self._threads.release = release
        self._spare = release.connection.cursor()  # Never busy, so it can always open another.
        self._opening = threading.Lock()

    def release(self) -> Release:
        """The release, on a connection that this thread can use now."""
        release: Release | None = getattr(self._threads, "release", None)
        if release is None or _is_busy(release):
            release = self._threads.release = copy.copy(self._opened)
            with self._opening:
                release.connection = self._spare.cursor()
            release.connection.execute("set search_path = ?", [self._search_path])
        return release

    def close(self) -> None:
        self._opened.connection.close()


def _is_busy(release: Release) -> bool:
    """An Arrow reader holds its connection until it is read, and a notebook may keep one for good."""
    try:
        release.connection.sql("select 1").fetchall()
    except duckdb.ResourceInUseException:
        return True
    return False
