"""A board that changes its test gets a new axis, and its old results stay.

One fictional home holds four nights, loaded out of order:
- weirdml changes its test unannounced on the second night, and again on the fourth
- arc_agi_2 does so on the second, and is back to its old scores on the third
- BFCL's reader tells version 3 from version 4, which comes on the second
- gpqa_diamond changes on the second, and has a score restated on the third
- frontier_math's frozen first version is rerun on the second
- gaia, whose every entry is a feed of its own, changes on the second
"""

from datetime import date

import pytest
from nights import FILES, SCORE, Nights, edited_csv, edited_json, edited_zip, mapping, renaming
from support import command, rows, value

from evalhouse_ingest.sources import aider, bfcl, openhands

WEIRDML = "select benchmark_version, count(*) from {} where benchmark_id = 'weirdml' group by 1"


def harder(column, factor=0.8):
    """The first row keeps its score, as a few do in any real change of version."""
    return lambda rows: rows[:1] + mapping(column, lambda score: score * factor)(rows[1:])


def harder_gaia():
    def edit(runs):
        runs[-1]["score"] *= 0.8

    urls = [url for url in FILES if url.startswith(openhands.ROOT) and "scores" in url]
    return {url: edited_json(FILES[url], edit) for url in urls[1:]}


def restated(rows):
    rows = harder(SCORE)(rows)
    return [*rows[:-1], rows[-1] | {SCORE: round(float(rows[-1][SCORE]) + 0.02, 6)}]


def bfcl_v3(rows):
    rows = renaming("Web Search Acc", None)(renaming("Memory Acc", None)(rows))
    return [row | {"Overall Acc": f"{float(row['Overall Acc'][:-1]) / 2:.2f}%"} for row in rows]


@pytest.fixture(scope="module")
def home(once):
    changed = {"weirdml_external": harder("Accuracy"), "gpqa_diamond": restated}
    changed["frontiermath"] = harder(SCORE)
    mirrors = {
        1: {bfcl.URL: edited_csv(FILES[bfcl.URL], bfcl_v3)},
        2: edited_zip(**changed | {"gpqa_diamond": harder(SCORE), "arc_agi_2_external": harder("Score")})
        | {aider.URL: b"[]"},
        3: edited_zip(**changed),
        4: edited_zip(**changed | {"weirdml_external": harder("Accuracy", 0.5)}),
    }  # fmt: skip

    def steps(folder):
        nights = Nights(folder, "epoch", "bfcl", "aider", "openhands")
        for day in (3, 1, 4, 2):
            nights.load(
                mirrors[day] | (harder_gaia() if day > 1 else {}), observed_at=date(2026, 8, day)
            )
        command(nights.home, "build")

    return once("versions", steps) / "home"


def test_each_version_has_its_own_axis_and_all_stay_in_scores(home):
    counts = dict(rows(home, WEIRDML.format("scores")))
    assert counts.keys() == {"original", "original-since-2026-08-02", "original-since-2026-08-04"}
    assert len(set(counts.values())) == 1


def test_a_board_of_many_feeds_moves_whole_even_the_entry_that_did_not_change(home):
    query = "select benchmark_version, list(model_id order by model_id) from scores where benchmark_id = 'gaia' group by 1"
    models = dict(rows(home, query))
    assert models.keys() == {"original", "original-since-2026-08-02"}
    assert models["original"] == models["original-since-2026-08-02"]


def test_the_old_versions_are_marked_superseded_with_the_time(home):
    query = """select distinct benchmark_id, benchmark_version, superseded_by, day(superseded_at)
        from axes where is_superseded and benchmark_id in ('weirdml', 'bfcl', 'arc_agi_2')"""
    assert sorted(rows(home, query)) == [
        ("bfcl", "v3", "v4", 2),
        ("weirdml", "original", "original-since-2026-08-02", 2),
        ("weirdml", "original-since-2026-08-02", "original-since-2026-08-04", 4),
    ]


def test_a_rerun_of_a_superseded_version_does_not_become_the_current_one(home):
    query = "select benchmark_version, superseded_by from axes where benchmark_id = 'frontier_math'"
    rerun = "2025-02-28-since-2026-08-02"
    assert dict(rows(home, query)) == {"2025-02-28": rerun, rerun: "v2", "v2": None}


def test_an_earlier_day_knows_only_the_versions_of_that_day(home):
    for day, versions in ((1, 1), (2, 2), (3, 2), (4, 3)):
        assert len(rows(home, WEIRDML.format(f"scores_as_of('2026-08-0{day}')"))) == versions


def test_a_kept_result_names_the_last_snapshot_that_held_it(home):
    query = """select distinct benchmark_version, day(observed_at) from scores
        inner join snapshots using (snapshot_id) where benchmark_id in ('weirdml', 'bfcl')"""
    assert dict(rows(home, query)) == {
        **{"v3": 1, "v4": 2},
        **{"original": 1, "original-since-2026-08-02": 2, "original-since-2026-08-04": 4},
    }


def test_a_new_version_restates_nothing_and_moves_no_composite_that_pins_the_old(home):
    query = """select axis_id, change, round(new_score - old_score) from score_changes
        where change != 'added' and axis_id not like 'arc_agi_2:original-since%'"""
    assert rows(home, query) == [("gpqa_diamond:original-since-2026-08-02:no-tools", "restated", 2)]
    query = "select category, model_id, composite from {} where version = 'v2' order by all"
    first = rows(home, query.format("composites_as_of('2026-08-01')"))
    assert first and first == rows(home, query.format("composites"))


def test_a_board_that_goes_back_to_its_old_scores_is_on_its_old_axis_alone(home):
    query = "select benchmark_version, score_id from {} where benchmark_id = 'arc_agi_2' order by 2"
    first = rows(home, query.format("scores_as_of('2026-08-01')"))
    assert rows(home, query.format("scores")) == first
    assert len(rows(home, query.format("scores_as_of('2026-08-02')"))) == 2 * len(first)


def test_new_versions_and_broken_feeds_are_published_as_news(home):
    assert value(home, "select count(*) from feed_outcomes where cause like 'new version: %'") == 7
    query = "select feed, day(observed_at), day(resolved_at) from feed_outcomes where outcome = 'rejected'"
    assert rows(home, query) == [("polyglot", 2, 3)]


def test_columns_lost_on_the_way_back_to_an_earlier_version_are_not_forgiven(tmp_path):
    nights = Nights(tmp_path, "bfcl")
    nights.load()
    news = nights.load({bfcl.URL: edited_csv(FILES[bfcl.URL], bfcl_v3)})
    assert news["overall"].outcome == "rejected" and "'Memory Acc'" in news["overall"].cause
