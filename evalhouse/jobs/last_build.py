"""The record of a failed build. It stands until a later build succeeds."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass

import duckdb

from evalhouse_ingest import files
from evalhouse_ingest.archive.blobs_and_runs import now
from evalhouse_ingest.errors import Failure
from evalhouse_ingest.home import Home


@dataclass(frozen=True)
class FailedBuild:
    failed_at: str
    cause: str
    snapshot_ids: Sequence[str]  # Those that the failing rows came from, where a test knows.

    @property
    def advice(self) -> str:
        if self.snapshot_ids:
            return f"if that data is bad, run `evalhouse retract {' '.join(self.snapshot_ids)}`"
        return "once that is mended, run `evalhouse build`"


def record_failure(home: Home, cause: str, snapshot_ids: Sequence[str] = ()) -> None:
    failed = FailedBuild(now().isoformat(), cause, snapshot_ids)
    files.write(home.last_build, json.dumps(asdict(failed)).encode())


def forget(home: Home) -> None:
    home.last_build.unlink(missing_ok=True)


def failure(home: Home) -> FailedBuild | None:
    try:
        return FailedBuild(**json.loads(home.last_build.read_bytes()))
    except FileNotFoundError:
        return None


@contextmanager
def recording(home: Home) -> Iterator[None]:
    """Record whatever stops a build from starting, or from being published."""
    try:
        yield
    except (Failure, OSError, duckdb.Error) as error:
        with suppress(OSError):  # The disk may be full.
            record_failure(home, str(error))
        raise
