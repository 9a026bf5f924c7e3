"""Odd rows in a board's data decide nothing, can be queried, and never stop the build."""

from support import rows, value
from two_days import FIRST, SECOND, two_days  # noqa: F401

# ruff: noqa: F811


def ranked(home, model_id, table="leaderboards"):
    return value(home, f"select score from {table} where model_id = ?", model_id)


def test_of_one_runs_two_scores_the_worse_is_ranked(two_days):
    assert ranked(two_days, "twin-1") == ranked(two_days, "twin-1", "ranked_runs") == 40
    query = "select run_id, scores, score_used from run_conflicts where kind = 'one run id'"
    assert rows(two_days, query) == [("twin", [40, 90.2], 40)]
    assert "one run has the scores" in (two_days / "refresh.txt").read_text()


def test_a_conflict_does_not_reach_back_before_it_arose(two_days):
    assert ranked(two_days, "twin-1", f"leaderboards_as_of('{FIRST}')") == 90.2


def test_a_restated_run_is_no_conflict(two_days):
    assert ranked(two_days, "fixed-1") == 26.7


def test_an_impossible_run_date_decides_nothing(two_days):
    assert ranked(two_days, "early-1") == 60
    query = "select score, evaluated_on from scores where run_id in ('past', 'future', 'unborn')"
    assert rows(two_days, query) == [(20, None)] * 3


def test_an_impossible_board_is_not_the_latest(two_days):
    assert (
        value(two_days, "select distinct published_on from arena_ratings where is_latest") == SECOND
    )
    assert value(two_days, "select max(published_on) from arena_ratings") == SECOND


def test_impossible_dates_are_reported(two_days):
    assert rows(two_days, "select kind, model_label, year(stated_on) from impossible_dates") == [
        ("arena board", "Oracle 1", 2062),
        ("run", "Ancient 1", 1993),
        ("run", "Early 1", 2062),
        ("run", "Ember 4", 2021),
    ]
    assert '"kind":"impossible_dates"' in (two_days / "refresh.txt").read_text()


def test_an_unknown_effort_is_no_level_and_still_keeps_runs_apart(two_days):
    query = "select effort, configuration from ranked_runs where model_id = 'dial-1' order by rank"
    assert rows(two_days, query) == [(None, "0.99"), (None, "0.5")]


def test_a_system_or_placeholder_is_stored_and_is_no_model(two_days):
    query = """select model_id, unranked_reason is not null from score_history
        where run_id in ('pair', 'nobody')"""
    assert rows(two_days, query) == [(None, True), (None, True)]
    assert not rows(two_days, "from models where model_id = 'multiple' or model_id like '%with%'")


def test_every_score_links_to_a_page(two_days):
    links = [url for (url,) in rows(two_days, "select distinct source_page_url from scores")]
    assert links and not [
        url for url in links if url.endswith((".zip", ".parquet")) or "//raw." in url
    ]
