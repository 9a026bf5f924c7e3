"""A fictional home refreshed on two days. The second day's files hold odd rows of every kind."""

import io
import shutil
from datetime import date

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import yaml
from support import WORLD, evalhouse, sample_mirror

from evalhouse_ingest import demo
from evalhouse_ingest.fetch.upstreams import write_mirror
from evalhouse_ingest.fiction import World
from evalhouse_ingest.sources import aider

FIRST, SECOND = date(2026, 3, 1), WORLD.today


def aider_run(dirname, model, passed, day="2026-02-01", **more):
    counts = {"test_cases": 225, "total_tests": 225, "pass_num_2": passed}
    run = {"dirname": dirname, "model": model, "edit_format": "diff", "date": day}
    return run | counts | {"pass_rate_2": round(passed / 2.25, 1)} | more


def with_runs(files, *runs):
    return {aider.URL: yaml.safe_dump([*yaml.safe_load(files[aider.URL]), *runs]).encode()}


def with_a_board_of_2062(files):
    [url] = (url for url in files if url.endswith(".parquet"))
    ratings = pq.read_table(io.BytesIO(files[url])).to_pylist()
    ratings.append(
        ratings[0] | {"model_name": "Oracle 1", "leaderboard_publish_date": "2062-07-01"}
    )
    pq.write_table(pa.Table.from_pylist(ratings), parquet := io.BytesIO())
    return {url: parquet.getvalue()}


@pytest.fixture(scope="session")
def two_days(once):
    """The home. Its folder `first` has the release as it was after the first day."""

    def steps(home):
        files = demo.sample_files(World(FIRST))
        files |= with_runs(files, aider_run("twin", "Twin 1", 203), aider_run("fix", "Fixed 1", 50))
        evalhouse(
            home,
            "refresh",
            "--mirror",
            write_mirror(home / "mirror-1", files),
            "--observed-at",
            FIRST,
        )
        (home / "first").mkdir()
        shutil.copy(home / "evalhouse.duckdb", home / "first")

        files = demo.sample_files(WORLD)
        odd = with_a_board_of_2062(files) | with_runs(
            files,
            aider_run("twin", "Twin 1", 203),
            aider_run("twin", "Twin 1", 90),
            aider_run("fix", "Fixed 1", 60),
            aider_run("dated", "Early 1", 135),
            aider_run("future", "Early 1", 45, day="2062-01-01"),
            aider_run("past", "Ancient 1", 45, day="1993-01-01"),
            aider_run("unborn", "Ember 4", 45, day="2021-01-01", reasoning_effort="low"),
            aider_run("dial-1", "Dial 1", 45, reasoning_effort="0.99"),
            aider_run("dial-2", "Dial 1", 36, day="2026-03-01", reasoning_effort="0.5"),
            aider_run("pair", "Aurora 1 + Basalt 1", 220),
            aider_run("nobody", "Multiple", 221),
        )
        mirror = sample_mirror(home / "mirror-2", odd)
        # As a user's dbt project does, a client holds the release attached all through the refresh.
        with duckdb.connect() as client:
            client.execute(f"attach '{home}/evalhouse.duckdb' as held (read_only)")
            before = client.sql("from held.standings").fetchall()
            done = evalhouse(home, "refresh", "--mirror", mirror, "--observed-at", SECOND)
            assert client.sql("from held.standings").fetchall() == before
        (home / "refresh.txt").write_text(done.output)

    return once("two-days", steps)
