"""After each fault the last release is whole, the archive is intact and the next run recovers."""

import random
import resource
import shutil
import signal
import subprocess
import sys
import threading
import time

import archived
import duckdb
import pytest
from support import (
    BIN,
    WORLD,
    contents,
    copy_home,
    dbt,
    environment,
    evalhouse,
    sample_mirror,
    value,
)

from evalhouse_ingest.archive.blobs_and_runs import Archive
from evalhouse_ingest.home import Home
from evalhouse_ingest.sources import aider

RENAMED = aider.sample(WORLD)[aider.URL].replace(b"Aurora", b"Zenith")


@pytest.fixture
def home(small_home, tmp_path):
    return copy_home(small_home, tmp_path / "home")


@pytest.fixture
def refresh(tmp_path):
    """A refresh that has news."""
    return ("refresh", "--mirror", sample_mirror(tmp_path / "news", {aider.URL: RENAMED}))


def has_the_news(home):
    return value(home, "select count(*) from scores where model_label like 'Zenith%'") > 0


def assert_intact(home):
    assert Archive(home / "archive").runs()
    assert archived.blobs(home)


def start(home, *words):
    command = list(map(str, (BIN / "evalhouse", *words)))
    return subprocess.Popen(
        command, env=environment(home), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )


def wait_for(job, condition):
    while not condition():
        assert job.poll() is None, "the job ended before the moment came"
        time.sleep(0.002)


def test_sigkill_at_each_stage(home, small_home, refresh, server):
    dice, before = random.Random(3), contents(small_home)
    log, work = home / "logs" / "dbt.log", home / "work.duckdb"
    server.respond = lambda request: time.sleep(1)
    nodes = dice.randrange(10, 40)
    stages = {
        "fetching": (("refresh", "--mirror", server.url), lambda: server.requests),
        "landing": (refresh, work.exists),
        "building": (refresh, lambda: log.exists() and f" {nodes} of " in log.read_text()),
        "publishing": (refresh, lambda: list(home.glob("releases/*/.*.partial"))),
    }
    work.unlink()  # So that its return marks the start of the landing.
    for stage, (words, moment) in stages.items():
        log.unlink(missing_ok=True)
        assert not moment(), f"{stage} would be taken to have begun already"
        with start(home, *words) as job:
            wait_for(job, moment)
            time.sleep(dice.uniform(0, 0.05))
            job.kill()
        assert job.returncode == -signal.SIGKILL and contents(home) == before, stage
        assert_intact(home)
    evalhouse(home, *refresh)
    assert has_the_news(home) and not list(home.rglob(".*partial*"))


def test_a_full_disk(home, small_home, refresh):
    for allowance in (1_000, 200_000, (home / "evalhouse.duckdb").stat().st_size // 2):

        def fill_disk(allowance=allowance):
            resource.setrlimit(resource.RLIMIT_FSIZE, (allowance, allowance))

        assert "too large" in evalhouse(home, *refresh, expect=1, preexec_fn=fill_disk).output
        assert contents(home) == contents(small_home)
        assert_intact(home)
    evalhouse(home, *refresh)
    assert has_the_news(home)


def test_the_archive_alone_gives_the_same_release_through_plain_dbt(small_home, tmp_path):
    tmp_path /= "a home #1"
    shutil.copytree(small_home / "archive", tmp_path / "archive")
    (tmp_path / "work.duckdb").write_bytes(b"not a database" * 1000)
    dbt(tmp_path, "build")
    assert contents(tmp_path) == contents(small_home)
    assert "Nothing has changed" in evalhouse(tmp_path, "build").stdout
    assert (
        "Nothing has changed"
        in evalhouse(tmp_path, "refresh", "--mirror", small_home / "mirror").stdout
    )


def test_damage_inside_the_work_database_while_others_read_and_compete(home, refresh):
    with (home / "work.duckdb").open("r+b") as work:
        work.seek((home / "work.duckdb").stat().st_size // 2)
        work.write(bytes(range(256)) * 4000)
    done, answers = threading.Event(), []

    def keep_reading():
        while not done.wait(0.5):
            answers.append(
                evalhouse(home, "sql", "select count(*) from scores", expect=None).returncode
            )

    reader = threading.Thread(target=keep_reading)
    with (
        duckdb.connect(home / "evalhouse.duckdb", read_only=True) as analyst,
        start(home, *refresh) as job,
    ):
        reader.start()
        wait_for(job, lambda: len(Archive(home / "archive").runs()) > 1)
        assert "another job is running" in evalhouse(home, *refresh, expect=1).stderr
        job.wait()
        done.set()
        reader.join()
        assert analyst.sql("from scores where model_label like 'Zenith%'").fetchall() == []
    assert job.returncode == 0 and set(answers) == {0} and has_the_news(home)


ANALYST = """
import duckdb, os, signal, sys
release = duckdb.connect(sys.argv[1])
print("open", flush=True)
input()
release.execute("delete from scores")
os.kill(os.getpid(), signal.SIGKILL)
"""


def edit_and_die(home, meanwhile=lambda: None):
    """An analyst opens the release read-write, and is killed after an edit."""
    words = [sys.executable, "-c", ANALYST, home / "evalhouse.duckdb"]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as analyst:
        analyst.stdout.readline()
        meanwhile()
        analyst.communicate(b"\n")
    assert analyst.returncode == -signal.SIGKILL


def test_a_client_of_an_earlier_release_cannot_change_the_new_one(home, refresh):
    edit_and_die(home, meanwhile=lambda: evalhouse(home, *refresh))
    assert has_the_news(home) and "Nothing has changed" in evalhouse(home, *refresh).stdout
    edit_and_die(home)
    assert not has_the_news(home)
    assert "Published" in evalhouse(home, *refresh).stdout and has_the_news(home)


def test_plain_dbt_is_refused_while_a_job_runs(home):
    with Home(home).locked():
        assert "another job is running" in dbt(home, "build", expect=2).stdout


def test_an_archive_file_that_no_longer_fits_is_named_unused_and_mended(home, small_home):
    sha256 = value(home, "select sha256 from snapshots where source = 'aider'")
    (home / "archive" / "blobs" / sha256[:2] / f"{sha256}.zst").write_bytes(RENAMED)
    done = evalhouse(home, "refresh", "--source=bfcl", "--mirror", home / "mirror", expect=1)
    assert f"{sha256}.zst no longer fits its hash" in done.stderr
    assert contents(home) == contents(small_home)
    assert f"{sha256}.zst no longer fits" in dbt(home, "build", expect=2).stdout
    mended = evalhouse(home, "refresh", "--mirror", home / "mirror")
    assert sha256 in mended.stderr and "Nothing has changed" in mended.stdout
    assert_intact(home)


def test_an_edited_run_record_is_named(home):
    [record] = home.glob("archive/runs/*")
    record.write_text(record.read_text().replace("polyglot", "monoglot"))
    assert record.name in evalhouse(home, "refresh", "--mirror", home / "mirror", expect=1).stderr
