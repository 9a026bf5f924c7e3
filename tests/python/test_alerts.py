"""What an operator is told, and that the advised command resolves it. The data are fictional."""

import re
from datetime import UTC, date, datetime, timedelta

import pytest
from nights import FILES, SCORE, edited_csv, edited_zip, renaming
from support import WORLD, command, copy_home, dbt, feeds, rows, sample_mirror, value
from two_days import two_days  # noqa: F401

from evalhouse_ingest.sources import aider, bfcl

# ruff: noqa: F811

SOURCES = ("--source=epoch", "--source=aider", "--source=bfcl")


class Operator:
    def __init__(self, folder):
        self.home, self.nights = folder / "home", 0
        self.fetch(expect=0)

    def fetch(self, changes=None, *words, expect=3, job="ingest"):
        self.nights += 1
        mirror = sample_mirror(self.home.parent / str(self.nights), changes)
        return command(self.home, job, *SOURCES, *words, "--mirror", mirror, expect=expect)

    def follow(self, alert, changes, expect=0):
        [advised] = re.findall("`evalhouse refresh (.*?)`", alert)
        return self.fetch(changes, *advised.split(), expect=expect)

    def problems(self):
        lines = command(self.home, "status", "--check", expect=None).stdout.splitlines()
        return [line for line in lines[1:] if "no release is built" not in line]


@pytest.fixture
def operator(tmp_path):
    return Operator(tmp_path)


def first_score(score):
    return lambda rows: [rows[0] | {SCORE: score}, *rows[1:]]


def reversed_scores(rows):
    rows.sort(key=lambda row: float(row[SCORE]))
    return [row | {SCORE: other[SCORE]} for row, other in zip(rows, rows[::-1], strict=True)]


FAULTS = {
    "a zero": edited_zip(gpqa_diamond=first_score(0)),
    "an unreadable cell": edited_zip(gpqa_diamond=first_score("pending")),
    "a scramble": edited_zip(gpqa_diamond=reversed_scores),
    "a short file": edited_zip(gpqa_diamond=lambda rows: rows[::2]),
    "files that left": edited_zip(gpqa_diamond=None, chess_puzzles=None),
    "a renamed file": edited_zip(frontiermath="frontiermath_v1.csv"),
    "a renamed column": edited_zip(
        **dict.fromkeys(("gpqa_diamond", "chess_puzzles"), renaming("stderr", "SE"))
    ),
    "a lost column": {bfcl.URL: edited_csv(FILES[bfcl.URL], renaming("Total Cost ($)", None))},
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_one_alert_whose_command_resolves_it(operator, fault):
    [told] = operator.fetch(FAULTS[fault]).stderr.splitlines()
    assert operator.problems() == [f"- {told}"]
    assert not operator.follow(told, FAULTS[fault]).stderr
    assert not operator.problems() and not operator.fetch(FAULTS[fault], expect=0).stderr


def test_a_held_row_is_told_once_and_can_be_accepted_later(operator):
    told = operator.fetch(FAULTS["a zero"]).stderr
    assert not operator.fetch(FAULTS["a zero"], expect=0).stderr and not operator.problems()
    assert (
        "Nothing was accepted"
        in operator.fetch(FAULTS["a zero"], "--accept=epoch", expect=0).stderr
    )
    assert "to 0" in command(operator.home, "status").stdout
    operator.follow(told, FAULTS["a zero"])
    assert not feeds(operator.home)["epoch", "gpqa_diamond.csv"]["held"]


@pytest.mark.parametrize("is_named", [True, False])
def test_advice_about_one_fault_accepts_no_later_one(operator, is_named):
    one = edited_zip(chess_puzzles=renaming("stderr", "SE"))
    told = operator.fetch(one).stderr
    both = edited_zip(one, gpqa_diamond=reversed_scores)
    done = operator.follow(told if is_named else "`evalhouse refresh --accept epoch`", both, 3)
    assert re.fullmatch("epoch gpqa_diamond.csv rejected: .*\n", done.stderr)
    assert not operator.fetch(one, expect=0).stderr and not operator.problems()


def test_a_retracted_download_can_be_accepted_again(operator, monkeypatch):
    monkeypatch.setattr("evalhouse.jobs.retracting.build", lambda home: None)
    news = edited_zip(gpqa_diamond=lambda rows: rows[:-1])
    operator.fetch(news, expect=0)
    command(
        operator.home, "retract", feeds(operator.home)["epoch", "gpqa_diamond.csv"]["snapshot_id"]
    )
    told = operator.fetch(news).stderr
    assert "still the retracted" in told and not operator.follow(told, news).stderr


@pytest.mark.parametrize(("days", "has_stopped"), [(7, False), (39, True)])
def test_a_schedule_that_has_stopped_is_a_problem_until_the_next_fetch(tmp_path, days, has_stopped):
    fetch = ("ingest", "--source=aider", "--mirror", sample_mirror(tmp_path / "mirror"))
    command(tmp_path, *fetch, "--observed-at", datetime.now(UTC).date() - timedelta(days))
    assert (f"{days} days ago" in command(tmp_path, "status").stdout) == has_stopped
    command(tmp_path, *fetch)
    assert "schedule" not in command(tmp_path, "status").stdout


@pytest.fixture(scope="module")
def home(once):
    """A sound night, one with three doubts, and one on which a feed fails and nothing lands."""

    def steps(folder):
        doubts = edited_zip(
            gpqa_diamond=first_score(0), chess_puzzles=None, frontiermath=reversed_scores
        )
        for day, (job, changes) in enumerate(
            [("ingest", {}), ("refresh", doubts), ("refresh", doubts | {aider.URL: b"<html>"})]
        ):
            mirror = sample_mirror(folder / str(day), changes)
            when = WORLD.today + timedelta(day)
            done = command(
                folder, job, "--mirror", mirror, "--observed-at", when, expect=3 * (day > 0)
            )
            assert "WARN" not in done.output

    return once("alerts", steps)


def test_status_and_the_release_give_one_account_after_a_night_of_only_failures(home):
    published = rows(home, "select source, feed, state, caveat from feed_health")
    listed = feeds(home)
    assert published == [
        (*key, listed[key]["state"], listed[key]["caveat"])
        for key in sorted(row[:2] for row in published)
    ]
    assert listed["aider", "polyglot"]["state"] == "rejected"


def test_each_axis_has_its_own_feeds_state_and_date(home):
    query = """select state, data_date, caveat from axis_freshness inner join axes using (axis_id)
        where benchmark_id = ? and is_reference and source != 'benchpress'"""
    for benchmark, expected in {
        "aider_polyglot": "rejected",
        "chess_puzzles": "no longer listed",
    }.items():
        [(state, day, caveat)] = rows(home, query, benchmark)
        assert (state, day) == (expected, date(2026, 7, 1)) and "2026-07-01" in caveat
    states = [rows(home, query, each)[0][0] for each in ("gpqa_diamond", "bfcl", "simplebench")]
    assert states == ["held", "undated", "current"]


def test_a_held_score_is_stored_unranked_and_the_one_in_use_cites_the_snapshot_that_had_it(home):
    label = value(home, "select model_label from scores where unranked_reason like 'held back%'")
    query = """select score > 0, unranked_reason is null, day(observed_at) from scores
        inner join snapshots using (snapshot_id)
        where model_label = ? and benchmark_id = 'gpqa_diamond' order by score"""
    assert rows(home, query, label) == [(False, False, 2), (True, True, 1)]
    assert label in value(home, "select subject from held_rows where kind = 'row'")


def test_plain_dbt_names_no_known_oddity(two_days, tmp_path):
    home = copy_home(two_days, tmp_path / "home")
    assert value(home, "select count(*) from oddities") >= 5
    assert "WARN=0" in dbt(home, "test", "--select", "no_oddity_is_new").stdout
