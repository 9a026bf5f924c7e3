"""The dbt-duckdb plugin through which plain `dbt build` locks the home, lands and publishes."""

import os
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import duckdb
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt.flags import get_flags
from dbt_common.exceptions import DbtRuntimeError

from evalhouse.jobs import fingerprint, last_build, publish
from evalhouse.jobs.dbt_process import PREPARED
from evalhouse_ingest.errors import Failure
from evalhouse_ingest.home import PROJECT, Home
from evalhouse_ingest.land import landing

# dbt may load a plugin again, so the lock is kept here, until the process ends.
_locks = ExitStack()
_locked: set[Path] = set()


class Plugin(BasePlugin):  # type: ignore[misc]
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        # On a busy machine, NumPy's threads wait for one another and make the fits ten times slower.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        self._home = Home()
        self._project = Path(getattr(get_flags(), "PROJECT_DIR", PROJECT))
        if PREPARED not in os.environ and self._home.path not in _locked:
            try:
                _locks.enter_context(self._home.locked())
                self._land()
            except (Failure, OSError, duckdb.Error) as error:
                raise DbtRuntimeError(str(error)) from None
            _locked.add(self._home.path)

    def _land(self) -> None:
        flags = get_flags()
        if getattr(flags, "WHICH", None) in ("build", "run") and not flags.EMPTY:
            with last_build.recording(self._home):
                landing.land(self._home, will_build=lambda inputs: True).require_data()
        else:
            landing.land(self._home, will_build=lambda inputs: True)
        fingerprint.land_method_id(self._home, self._project)

    def update_connection_config(self, credentials: Any, config: dict[str, Any]) -> None:
        # Not in the profile, where dbt would read the path as a URL and cut it at a #.
        credentials.path = str(self._home.work)

    def configure_connection(self, connection: duckdb.DuckDBPyConnection) -> None:
        self._work = connection

    def store(self, target_config: Any) -> None:
        """Called by the hook at the end of a whole build, with what to publish or what failed."""
        outcome = target_config.config
        if failed := outcome.get("failed"):
            cause = f"{', '.join(failed)} failed"
            last_build.record_failure(self._home, cause, outcome["snapshot_ids"])
            return
        try:
            with last_build.recording(self._home):
                publish.publish(
                    self._home, self._work.cursor(), outcome["relations"], self._project
                )
        except (Failure, OSError, duckdb.Error) as error:
            raise DbtRuntimeError(f"could not publish the release: {error}") from None
        last_build.forget(self._home)
