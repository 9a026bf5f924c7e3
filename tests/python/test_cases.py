"""Faults that other aggregators have shipped, in one small warehouse with two days of history."""

import io

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from support import epoch_run, epoch_zip, evalhouse, rows, value

from evalhouse_ingest.fetch.upstreams import write_mirror
from evalhouse_ingest.parse import formats
from evalhouse_ingest.sources import aider, benchpress, lmarena


def arena(**splits):
    files, paths = {}, []
    for split, listed in splits.items():
        names = ("leaderboard_publish_date", "model_name", "rating", "rank")
        records = [dict(zip(names, row, strict=True), category="overall") for row in listed]
        pq.write_table(pa.Table.from_pylist(records), parquet := io.BytesIO())
        paths.append(f"text/{split}-00000-of-00001.parquet")
        files[f"{lmarena.FILES}/abc/{paths[-1]}"] = parquet.getvalue()
    siblings = [{"rfilename": path} for path in paths]
    return files | {lmarena.INDEX: formats.write_json({"sha": "abc", "siblings": siblings})}


def mirror(folder, renamed, restated):
    def terminal(model, agent, score):
        return {
            "Model version": model,
            "Agent": agent,
            "Accuracy mean": score,
            "Run date": "2026-01-01",
        }

    def arc(model, score, cost):
        return {"Model version": model, "Score": score, "Cost per task": cost}

    def claim(score, tools):
        return {
            **dict.fromkeys(benchpress._COLUMNS, ""),
            **{"model_id": "a", "benchmark_id": "hle", "score": score, "audit_status": "verified"},
            **{"reference_url": "https://example.org", "source_type": "model_card"},
            "reported_setting_json": f'{{"tools": "{tools}"}}',
        }

    files = epoch_zip(
        gpqa_diamond=[epoch_run(renamed, 0.5), epoch_run("b", restated), epoch_run("Twin 1", 0.2), epoch_run("twin-1", 0.3)],
        arc_agi_2_external=[arc("a_high", 0.70, 1), arc("a_max", 0.75, 5), arc("b", 0.571, 1), arc("b", 0.571, 1)],
        terminalbench_external=[terminal("a", " Terminus 2 ", 0.5), terminal("b", "terminus 2", 0.45), terminal("b", "Other", 0.6)],
        vending_bench_2_external=[{"Model version": "a", "Score": -31.5}, {"Model version": "b", "Score": 5478.16}],
        aider_polyglot_external=[{"Model version": "a", "Percent correct": 0.9, "Edit format": "diff"}],
    )  # fmt: skip
    files |= arena(
        latest=[("2026-02-01", "a", 1200.0, 1), ("2026-02-01", "a", 1200.0, 1)],
        full=[
            ("2026-02-01", "a", 1199.0, 1),
            ("2023-01-01", "a", 1100.0, 1),
            ("2023-01-01", "b", float("nan"), 2),
        ],
    )
    files[aider.URL] = (
        b"- {dirname: x, model: a, edit_format: diff-fenced, pass_rate_2: 0.9, date: 2025-01-01}"
    )
    files[f"{benchpress.ROOT}/models.csv"] = b"model_id,model_name\na,a\n"
    claims = [claim(30, "none"), claim(50, "search"), claim(40, "unknown")]
    files[f"{benchpress.ROOT}/scores_all.csv"] = formats.write_csv(claims)
    return write_mirror(folder, files)


@pytest.fixture(scope="module")
def home(once):
    sources = [f"--source={name}" for name in ("epoch", "aider", "benchpress", "lmarena")]

    def steps(home):
        first, second = (
            mirror(home / "1", "claude-opus-4-6", 0.4),
            mirror(home / "2", "Claude Opus 4.6", 0.45),
        )
        evalhouse(
            home,
            "ingest",
            *sources,
            "--mirror",
            first,
            "--observed-at=2026-03-01",
            "--arena-history",
        )
        evalhouse(home, "refresh", *sources, "--mirror", second, "--observed-at=2026-04-01")
        assert rows(home, "from oddities where kind = 'name_conflicts'")

    return once("cases", steps)


def test_own_units_are_kept_as_published(home):
    assert rows(home, "select score from scores where unit = 'usd' order by 1") == [
        (-31.5,),
        (5478.16,),
    ]


def test_a_small_number_on_a_percentage_scale_is_not_rescaled(home):
    assert rows(home, "select score from scores where benchmark_id = 'aider_polyglot'") == [
        (0.9,),
        (0.9,),
    ]


def test_a_run_listed_twice_or_copied_is_one_cohort_member(home):
    query = (
        "select model_id, provenance, cohort_size from leaderboards where axis_id like ? order by 1"
    )
    assert rows(home, query, "aider%") == [("a", "measured", 1)]
    assert [size for _, _, size in rows(home, query, "arc_agi_2%")] == [2, 2]


def test_a_cost_stays_with_its_run(home):
    query = "select score, cost_usd from {} where axis_id like 'arc_agi_2%' and model_id = 'a' order by 1"
    assert rows(home, query.format("scores")) == [(70, 1), (75, 5)]
    assert rows(home, query.format("leaderboards")) == [(75, 5)]


def test_nothing_is_compared_across_harnesses(home):
    query = "select axis_id, leader from compare_models('A', 'B') where axis_id like 'terminal%'"
    assert rows(home, query) == [("terminal_bench:2.0:tools:terminus-2", "a")]


def test_three_tools_flags_are_three_axes_and_one_feeds_v1(home):
    assert value(home, "select count(distinct axis_id) from scores where benchmark_id = 'hle'") == 3
    assert value(home, "select score from composite_components where benchmark_id = 'hle'") == 30


def test_a_restatement_is_a_change_and_a_rename_is_not(home):
    query = "select model_id, change, old_score, new_score from score_changes where changed_at > '2026-03-01'"
    assert rows(home, query) == [("b", "restated", 40, 45)]
    query = "select score from {} where benchmark_id = 'gpqa_diamond' and model_id = 'b'"
    assert value(home, query.format("scores")) == 45
    assert value(home, query.format("scores_as_of('2026-03-31')")) == 40
    assert value(home, "select count(*) from model_names where model_id = 'claude-opus-4.6'") == 2


def test_names_that_collapse_are_published_as_a_conflict(home):
    assert rows(home, "select model_labels, scores from name_conflicts") == [
        (["Twin 1", "twin-1"], [20, 30])
    ]


def test_arena_history_outlives_its_request_and_never_repeats_latest(home):
    query = "select published_on::text, rating, is_latest from arena_ratings order by 1"
    assert rows(home, query) == [("2023-01-01", 1100, False), ("2026-02-01", 1200, True)]
