"""Clocks for whole processes and for queries."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import duckdb


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def process(*command: object, home: Path | None = None) -> Cost:
    """Wall time, and the peak memory of the process or its largest child."""
    environment = os.environ | {"EVALHOUSE_HOME": str(home)}
    # GNU time, because a child forked from here would inherit this process's own peak.
    measured = ["time", "--format=%M", *map(str, command)]
    start = time.perf_counter()
    done = subprocess.run(
        measured, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    )
    seconds = time.perf_counter() - start
    if done.returncode not in (0, 3):  # 3 is a release in which some feed is held back.
        raise SystemExit(f"{command} failed:\n{done.stderr}")
    return Cost(seconds, int(done.stderr.split()[-1]) / 1024)


def medians(runs: Sequence[Callable[[], float]], repeats: int) -> list[float]:
    """The runs take turns, so that a slow spell of the machine falls on all alike."""
    rounds = [[run() for run in runs] for _ in range(repeats)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def query(release: duckdb.DuckDBPyConnection, sql: str) -> float:
    return timed(lambda: release.execute(sql).fetchall())
