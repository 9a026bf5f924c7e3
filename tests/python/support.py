"""Running the product as a user does, and the small inputs that tests feed it."""

import io
import json
import os
import shutil
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from datetime import date
from pathlib import Path

import duckdb
import pytest

from evalhouse.cli.main import main
from evalhouse_ingest import demo
from evalhouse_ingest.fetch.upstreams import write_mirror
from evalhouse_ingest.fiction import World
from evalhouse_ingest.home import PROJECT
from evalhouse_ingest.land import reading
from evalhouse_ingest.parse import formats
from evalhouse_ingest.sources import epoch

BIN = Path(sys.executable).parent
SHARED = PROJECT.parent / "shared"
DATES = ("2026-05-28", "2026-08-18", "2026-10-21")
NEWEST = "2026-11-24"
WORLD = World(date(2026, 7, 1))


def shared(path):
    """A file of the real mirrors, which live beside the checkout. CI must have them."""
    if not SHARED.exists() and not os.environ.get("CI"):
        pytest.skip("needs the real mirrors in ../shared")
    return SHARED / path


def environment(home, **variables):
    ours = ("EVALHOUSE_", "MODELCAP_", "DBT_", "GITHUB_TOKEN", "HF_TOKEN")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    extra = {"EVALHOUSE_HOME": home, "NO_PROXY": "127.0.0.1", **variables}
    return kept | {name: str(value) for name, value in extra.items()}


def run(command, home, expect=0, env=None, **options):
    done = subprocess.run(
        list(map(str, command)),
        env=environment(home, **env or {}),
        capture_output=True,
        text=True,
        **options,
    )
    done.output = done.stdout + done.stderr
    assert "Traceback" not in done.output, done.output
    assert expect is None or done.returncode == expect, done.output
    return done


def evalhouse(home, *words, **options):
    return run([BIN / "evalhouse", *words], home, **options)


def command(home, *words, expect=0):
    """As `evalhouse`, but in this process, which is much quicker."""
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        status = main([*map(str, words), "--home", str(home)])
    done = subprocess.CompletedProcess(words, status, out.getvalue(), err.getvalue())
    done.output = done.stdout + done.stderr
    assert expect is None or status == expect, done.output
    return done


def dbt(home, *words, project=PROJECT, **options):
    paths = ("--target-path", home / "plain-target", "--log-path", home / "logs")
    return run([BIN / "dbt", *words, *paths, "--no-use-colors"], home, cwd=project, **options)


def rows(home, query, *values):
    with duckdb.connect(home / "evalhouse.duckdb", read_only=True) as release:
        return release.execute(query, values).fetchall()


def value(home, query, *values):
    [(only,)] = rows(home, query, *values)
    return only


def contents(home):
    """A digest of every table of the release, whatever the order of its rows."""
    with duckdb.connect(home / "evalhouse.duckdb", read_only=True) as release:
        tables = [name for (name,) in release.execute("show tables").fetchall()]
        digest = "select count(*), sum(hash(row_::text)) from {} as row_"
        return {table: release.execute(digest.format(table)).fetchall() for table in tables}


def feeds(home):
    listed = json.loads(evalhouse(home, "status", "--format", "json").stdout)
    return {(feed["source"], feed["feed"]): feed for feed in listed}


def copy_home(home, destination):
    return Path(shutil.copytree(home, destination, symlinks=True))


def sample_mirror(folder, changes=None):
    """The demo's files as a mirror, through which they count as real."""
    return write_mirror(folder, demo.sample_files(WORLD) | (changes or {}))


def epoch_zip(**files):
    """An Epoch zip, from lists of records by file name."""
    members = {f"{name}.csv": formats.write_csv(records) for name, records in files.items()}
    return {epoch.URL: formats.write_zip(members)}


def epoch_run(model, score, started="2026-03-01"):
    return {"Model version": model, "Best score (across scorers)": score, "Started at": started}


def results(source, feed, *files):
    """What a reader lands from some bytes."""
    return reading.read(source, feed, files).rows["results"]
