"""What happened between the real mirrors."""

import duckdb
from support import DATES, NEWEST, rows, shared

import evalhouse

RERUN = (
    "apex_agents",
    "chess_puzzles",
    "cursorbench",
    "frontierswe",
    "posttrainbench",
    "proofbench",
)


def test_the_three_earlier_mirrors_raise_no_alarm(october):
    query = "select feed, cause from feed_outcomes where outcome in ('rejected', 'held') or cause like 'new version%'"
    assert rows(october, query) == []


def test_november_brings_six_new_versions_and_no_failure(november):
    news = rows(november, "select outcome, cause from feed_outcomes where observed_at = ?", NEWEST)
    assert {outcome for outcome, _ in news} == {"landed"}
    assert [c.split()[2] for _, c in news if (c or "").startswith("new version")] == list(RERUN)


def test_every_october_score_of_those_boards_stays_and_is_marked_superseded(november):
    query = """select distinct axis_id, model_id, score from {}
        inner join axes using (axis_id) where axes.benchmark_id in ? and is_superseded order by all"""
    before = rows(november, query.format(f"scores_as_of('{DATES[-1]}')"), RERUN)
    assert len(before) > 300 and rows(november, query.format("scores"), RERUN) == before


def test_november_alone_is_no_failure_and_names_the_same_versions(november, tmp_path):
    warehouse = evalhouse.open(tmp_path)
    assert not warehouse.ingest(mirror=shared(f"upstream/{NEWEST}"), source="epoch").failures
    query = "select distinct benchmark_id, benchmark_version from {} order by all"
    with duckdb.connect(warehouse.home.work) as work:
        alone = work.sql(query.format("raw.results")).fetchall()
    after_october = rows(november, query.format("scores"))
    assert {each for each in alone if each[0] in RERUN} <= set(after_october)
