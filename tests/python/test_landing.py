"""Landing after the code has changed, and in homes where something is in the way."""

import subprocess
import sys
from datetime import timedelta

import duckdb
import pytest
from nights import FILES, Nights

from evalhouse_ingest import fingerprint
from evalhouse_ingest.archive import blobs_and_runs
from evalhouse_ingest.errors import Failure
from evalhouse_ingest.feeds import Feed, Listing
from evalhouse_ingest.land import feed_status, landing
from evalhouse_ingest.sources import aider

RENAMED = {aider.URL: FILES[aider.URL].replace(b"Aurora", b"Zenith")}


@pytest.fixture
def nights(tmp_path):
    return Nights(tmp_path / "a #1 'home' & 100% é", "aider", "bfcl", "epoch")


def test_a_bug_in_a_reader_is_told_as_one_and_the_feed_is_read_again_once_it_is_mended(
    nights, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(aider, "read", lambda feed, files: undefined)  # noqa: F821
        news = nights.load()
    assert news["polyglot"].outcome == "failed" and "bug in evalhouse" in news["polyglot"].cause
    assert news["overall"].outcome == "landed"
    log = (nights.home / "logs/readers.log").read_text()
    assert "aider polyglot\nTraceback" in log and "NameError" in log
    monkeypatch.setattr(fingerprint, "of_method", lambda: "mended")
    assert (
        landing.land(nights.warehouse.home).timeline.latest["aider", "polyglot"].outcome == "landed"
    )


def test_a_bug_in_fetching_one_source_spares_the_others_and_is_forgotten_when_mended(
    nights, monkeypatch
):
    nights.load()
    nights.load()
    with monkeypatch.context() as patch:
        patch.setattr(aider, "fetch", lambda web, options: 1 / 0)
        [failure] = nights.load().values()
    assert failure.source == "aider" and "ZeroDivisionError" in failure.cause
    nights.load()
    assert not landing.land(nights.warehouse.home).timeline.failing


def test_a_work_database_that_a_client_holds_is_refused_and_left_alone(nights):
    nights.load()
    work = nights.home / "work.duckdb"
    program = "import duckdb, sys; held = duckdb.connect(sys.argv[1]); print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with duckdb.connect(work) as here:
        here.execute("create table mine as select 1")
        with pytest.raises(Failure, match="open in another program"):
            nights.load()
    with subprocess.Popen([sys.executable, "-c", program, work], **pipes) as client:
        client.stdout.readline()
        with pytest.raises(Failure, match="open in another program"):
            nights.load(RENAMED)
        client.communicate(b"\n")
    assert (
        landing.land(nights.warehouse.home).timeline.latest["aider", "polyglot"].outcome == "landed"
    )
    with duckdb.connect(work) as here:
        assert here.sql("from mine").fetchall() == [(1,)]


def test_a_source_that_the_code_no_longer_has_is_skipped_and_named(nights, caplog):
    archive = blobs_and_runs.Archive(nights.home / "archive")
    archive.record([archive.store("gone", Listing("all", "", [Feed("board", "", (b"x",))]))])
    assert {outcome.outcome for outcome in nights.load().values()} == {"landed"}
    assert "Skipped gone" in caplog.text
    [row] = [row for row in feed_status.read(nights.warehouse.home) if row["source"] == "gone"]
    assert row["outcome"] == "left out"


def test_an_own_import_changes_nothing_public_even_if_it_is_damaged(nights):
    def inputs():
        landing.land(nights.warehouse.home, lambda found: seen.append(found) or True).require_data()
        seen.append(nights.warehouse.home.status.read_bytes())

    nights.load()
    archive, seen = blobs_and_runs.Archive(nights.home / "archive"), []
    inputs()
    listing = archive.store("own", Listing("ours", "", [Feed("ours", "", (b"private",))]), True)
    archive.record([listing])
    next(nights.home.glob(f"archive/blobs/*/{listing['feeds'][0]['files'][0]}.zst")).unlink()
    inputs()
    assert seen[:2] == seen[2:]


def test_later_runs_count_after_one_whose_clock_was_ten_years_ahead(nights, monkeypatch):
    nights.load(observed_at=None)
    with monkeypatch.context() as patch:
        ahead = blobs_and_runs.now() + timedelta(days=3652)
        patch.setattr(blobs_and_runs, "now", lambda: ahead)
        nights.load(observed_at=None)
    assert nights.load(RENAMED, observed_at=None)["polyglot"].outcome == "landed"
    timeline = landing.land(nights.warehouse.home).timeline
    assert timeline.latest["aider", "polyglot"].run_number == 3
    assert max(outcome.observed_at for outcome in timeline.latest.values()) <= blobs_and_runs.now()


def test_a_failure_is_forgotten_once_its_feed_is_no_longer_asked_for(nights):
    def failing():
        return set(landing.land(nights.warehouse.home).timeline.failing)

    nights.load(source=None, arena_history=True, modelcap_evidence=nights.folder / "absent.json")
    nights.load(source="aider")
    assert failing() == {("lmarena", "full"), ("modelcap", "evidence")}
    nights.load(source=None)
    assert failing() == set()
