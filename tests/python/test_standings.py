"""Capability: made-up results through the fit and the release's SQL, then the real data."""

import json
from datetime import date

import duckdb
import numpy as np
import pytest
from support import command, copy_home, rows, value

import evalhouse
from evalhouse import fitted
from evalhouse.stats import difficulties, relations
from evalhouse.stats.columns import logistic

LATER = date(2100, 1, 1)


@pytest.fixture
def release(demo_home):
    with evalhouse.open(demo_home) as warehouse:
        yield warehouse.release


@pytest.fixture
def standings(release):
    """Fits {"category/benchmark" or "category/benchmark/harness": {model: percentage}}.

    Temporary tables hide the release's own from its macros. The result is {(scope, model): row}.
    """

    def fit(boards, anchors=()):
        results = [
            dict(zip(("category", "benchmark_id"), axis.split("/"), strict=False), axis_id=axis, model_id=model, score=float(score))
            for axis, scores in boards.items()
            for model, score in scores.items()
        ]  # fmt: skip
        release.database.execute(
            """create or replace temp table leaderboard_history as
            select unnest(from_json(?, '[{"category": "text", "benchmark_id": "text", "axis_id": "text",
                    "model_id": "text", "score": "double"}]'), recursive := true),
                '' as score_id, 'measured' as provenance, 'measured' as provenance_class,
                timestamp '2020-01-01' as valid_from, null::timestamp as valid_to""",
            [json.dumps(results)],
        )
        release.database.execute(
            """create or replace temp table score_history as from leaderboard_history;
            create or replace temp table arena_ratings as from evalhouse.arena_ratings limit 0;
            create or replace temp table axes as
                select distinct axis_id, benchmark_id, category, 'v1' as benchmark_version from leaderboard_history;
            create or replace temp table benchmarks as
                select distinct benchmark_id, category, 0 as lowest, 100 as highest, true as higher_is_better from axes;
            create or replace temp table anchors (model_id text, capability double)"""
        )
        for anchor in anchors:
            release.database.execute("insert into anchors values (?, ?)", anchor)
        found = fitted.standings_as_of(release, LATER).to_dicts()
        return {(row["scope"], row["model_id"]): row for row in found}

    return fit


def world(models=40, benchmarks=12, share=1.0, seed=0):
    """Model `m7` has the capability 100 + 3 * 7, and its scores scatter about that."""
    random = np.random.default_rng(seed)
    boards = {}
    for number in range(benchmarks):
        difficulty, slope = random.normal(100 + 1.5 * models, 15), random.uniform(0.015, 0.04)
        implied = 100 + 3 * np.arange(models) + random.normal(0, 10, models)
        scores = 100 * logistic(slope * (implied - difficulty))
        boards[f"c{number % 4}/b{number}"] = {
            f"m{model}": score for model, score in enumerate(scores) if random.random() < share
        }
    return boards


def like(boards, model, *numbers):
    """The scores of that model on the benchmarks with these numbers."""
    return {axis: scores[model] for axis, scores in boards.items() if int(axis[4:]) in numbers}


def add(boards, model, scores):
    for axis, score in scores.items():
        boards.setdefault(axis, {})[model] = score


ANCHORS = [(f"m{number}", 100 + 3 * number) for number in range(0, 40, 3)]


def test_anchors_recover_the_true_scale_and_the_intervals_hold_the_truth(standings):
    found = standings(world(share=0.7), ANCHORS)
    overall = [(found["overall", f"m{number}"], 100 + 3 * number) for number in range(40)]
    assert np.mean([abs(row["capability"] - truth) for row, truth in overall]) < 4
    assert sum(row["capability_low"] < truth < row["capability_high"] for row, truth in overall) >= 35  # fmt: skip


def test_a_crowd_of_weak_newcomers_moves_no_anchored_number(standings):
    boards = world()
    before = standings(boards, ANCHORS)["overall", "m38"]
    for number in range(40):
        add(boards, f"weak{number}", like(boards, f"m{number % 5}", *range(12)))
    assert standings(boards, ANCHORS)["overall", "m38"]["capability"] == pytest.approx(before["capability"], abs=2)  # fmt: skip


def test_the_size_of_a_gap_counts(standings):
    boards = world()
    for scores in boards.values():
        best = max(scores.values())
        scores |= {"second": best + 0.01, "first": (best + 200) / 3}
    found = standings(boards)
    assert found["overall", "first"]["capability"] - found["overall", "second"]["capability"] > 20


def test_a_select_board_does_not_put_a_model_behind_one_that_it_beats(standings):
    boards = world()
    mini = like(boards, "m30", *range(12))
    add(boards, "mini", mini)
    add(boards, "large", {axis: score + 2 for axis, score in mini.items()})
    boards["c0/hard"] = {"large": 10} | {f"m{number}": number - 20 for number in range(34, 40)}
    found = standings(boards)
    assert found["c0", "large"]["rank"] < found["c0", "mini"]["rank"]


def test_a_failed_run_moves_a_capability_little(standings):
    boards = world()
    before = standings(boards, ANCHORS)["overall", "m35"]["capability"]
    boards["c0/b0"]["m35"] = 0
    assert standings(boards, ANCHORS)["overall", "m35"]["capability"] > before - 3


def test_a_zero_on_a_benchmark_far_too_hard_does_not_lift_a_weak_model(standings):
    boards = world()
    boards["c0/hard"] = {f"m{n}": 100 * logistic(0.05 * (3 * n - 140)) for n in range(20, 40)}
    for name in ("plain", "tried"):
        add(boards, name, like(world(), "m1", 0))
    boards["c0/hard"]["tried"] = 0
    found = standings(boards, ANCHORS)
    assert found["overall", "tried"]["capability"] < found["overall", "plain"]["capability"] + 3


def test_a_harness_with_two_models_counts_and_no_score_crosses_harnesses(standings):
    boards = world()
    boards["c0/new/one"] = {"m39": 70, "m38": 68, "m37": 66}
    boards["c0/new/two"] = {"m36": 20, "m35": 18}
    boards["c0/new/alone"] = {"m34": 50}
    boards["c0/small"] = {f"m{number}": number for number in range(30, 34)}
    found = standings(boards, ANCHORS)
    counts = [found["c0", f"m{number}"]["benchmarks"] for number in range(33, 40)]
    assert counts == [3, 3, 4, 4, 4, 4, 4]
    boards["c0/new/two"] = {"m36": 82, "m35": 80}
    easier = standings(boards, ANCHORS)["c0", "m36"]["capability"]
    assert easier == pytest.approx(found["c0", "m36"]["capability"], abs=0.1)


def test_the_gate_counts_families_and_categories_and_the_rest_are_provisional(standings):
    boards = world()
    cases = {"one": (0,), "three": (0, 1, 2), "narrow": (0, 4, 8), "enough": (0, 1, 4, 5)}
    for name, numbers in cases.items():
        add(boards, name, like(boards, "m20", *numbers))
    boards["c0/b12"] = boards["c0/b8"]
    found = standings(boards)
    one, three, narrow, enough = (found["overall", name] for name in cases)
    assert "3 of the 4" in three["reason"] and "1 of the 2 categories" in narrow["reason"]
    assert enough["rank"] and found["c0", "narrow"]["rank"] and ("c1", "one") not in found
    assert one["capability_low"] < 160 < one["capability_high"] and one["rank"] is one["standing"] is None  # fmt: skip
    assert one["capability_error"] > three["capability_error"] > found["overall", "m20"]["capability_error"]  # fmt: skip


def test_a_scope_in_which_few_models_pass_the_gate_has_no_ranks(standings):
    boards = world(models=70, benchmarks=4)
    boards["c0/few"] = {f"m{number}": 40 + number for number in range(6)}
    row = standings(boards)["c0", "m0"]
    assert "too few" in row["reason"] and row["rank"] is None and row["capability"]


def test_a_range_of_ranks_allows_for_a_rival_s_error(standings):
    boards = world(benchmarks=24)
    for name, numbers, gain in (("sure", range(24), 0.5), ("unsure", range(4), 0.4)):
        scores = like(boards, "m39", *numbers)
        add(boards, name, {axis: score + gain * (100 - score) for axis, score in scores.items()})
    found = standings(boards)
    sure, unsure = found["overall", "sure"], found["overall", "unsure"]
    assert unsure["capability"] < sure["capability_low"] < unsure["capability_high"]
    assert (sure["rank"], sure["worst_rank"], unsure["best_rank"]) == (1, 2, 1)


def test_models_on_benchmarks_that_nothing_ties_to_the_rest_get_no_number(standings):
    boards = world()
    for axis in ("c0/x", "c1/y"):
        boards[axis] = {f"apart{number}": 20 + 3 * number for number in range(20)}
    found = standings(boards, ANCHORS)
    assert found["overall", "apart10"]["benchmarks"] == 2
    assert found["overall", "apart10"]["capability"] is None


def test_a_benchmark_that_runs_backwards_never_rewards_a_lower_score(standings):
    boards = world()
    boards["c0/backwards"] = {f"m{number}": 90 - 2 * number for number in range(40)}
    for name, score in (("higher", 80), ("lower", 20)):
        add(boards, name, like(world(), "m20", *range(12)) | {"c0/backwards": score})
    found = standings(boards)
    assert 0 <= found["c0", "higher"]["capability"] - found["c0", "lower"]["capability"] < 2


@pytest.mark.parametrize("score", [0, 50, 100])
def test_nothing_but_ties_can_be_fitted(standings, score):
    tied = standings({f"c{n % 2}/b{n}": dict.fromkeys("abcde", score) for n in range(4)})
    assert {row["rank"] for row in tied.values()} == {1}


def test_one_benchmark_alone_gives_no_capability(standings):
    found = standings({"math/a": dict(zip("abcde", range(5), strict=True))})
    assert len(found) == 10 and {row["capability"] for row in found.values()} == {None}


def test_today_s_standings_fitted_on_demand_are_the_published_ones(release):
    again, published = fitted.standings_as_of(release, LATER), release.relation("from all_standings()")  # fmt: skip
    assert again.columns == published.columns and len(again.filter("rank = 1"))
    assert again.order("scope, model_id").fetchall() == published.order("scope, model_id").fetchall()  # fmt: skip


def test_an_earlier_day_has_its_own_standings_on_an_export_too(demo_home, tmp_path):
    first = value(demo_home, "select min(valid_from)::date from leaderboard_history")
    export = evalhouse.open(evalhouse.open(demo_home).export(tmp_path / "export")).release
    earlier = fitted.standings_as_of(export, first).fetchall()
    assert earlier and earlier != fitted.standings_as_of(export, LATER).fetchall()
    assert fitted.standings_as_of(export, date(2000, 1, 1)).fetchall() == []


def test_the_order_of_rows_changes_no_number(release):
    query = "from standing_evidence_at('2100-01-01') order by "
    first, second = (
        difficulties.fit(relations.read(release.relation(query + order)))
        for order in ("value", "hash(axis_id, model_id)")
    )
    assert first["difficulty"].tolist() == second["difficulty"].tolist()


def test_an_own_twin_gets_a_public_model_s_numbers_and_own_claims_do_not_count(demo_home, tmp_path):
    home, table = copy_home(demo_home, tmp_path / "home"), tmp_path / "twin.csv"
    model_id = value(home, "select model_id from standings where scope = 'overall' and rank = 5")
    scores = duckdb.connect(str(home / "evalhouse.duckdb"), read_only=True)
    scores.execute(
        """copy (
            select unnest(['twin', 'claimant']) as model, unnest(['measured', 'vendor_claimed']) as provenance,
                benchmark_id as benchmark, benchmark_version, tools, harness, score
            from (select axis_id, score from standing_evidence where model_id = $id and scope = 'overall')
            join axes using (axis_id)
        ) to $path""",
        {"id": model_id, "path": str(table)},
    ).close()
    command(home, "import", table)
    with evalhouse.open(home) as warehouse:
        query = "select scope, capability, capability_low, standing, rank, best_rank from all_standings() where benchmarks > 0 and model_id = '{}' order by 1"
        twin, public, claimant = (warehouse.sql(query.format(name)).fetchall() for name in ("own:twin", model_id, "own:claimant"))  # fmt: skip
        assert twin == public and not claimant
        query = "select distinct model_id, counts, reason from counted_results() where model_id like 'own:%' order by 1"
        assert warehouse.sql(query).fetchall() == [
            ("own:claimant", False, "a vendor's claim"),
            ("own:twin", True, None),
        ]


def test_the_demo_says_that_its_scale_is_its_own(demo_home):
    [(is_anchored, meaning)] = rows(demo_home, "from capability_scale")
    assert not is_anchored and "own" in meaning


def test_on_real_data_today_s_standings_fitted_on_demand_are_the_published_ones(november):
    with evalhouse.open(november) as warehouse:
        again = fitted.standings_as_of(warehouse.release, LATER).order("scope, model_id")
        assert again.fetchall() == rows(november, "from all_standings() order by scope, model_id")


def test_on_real_data_every_anchor_pins_the_scale(november):
    assert value(november, "select is_anchored from capability_scale")
    pinned = rows(november, "select anchors.capability, standings.capability from anchors left join standings on anchors.model_id = standings.model_id and scope = 'overall'")  # fmt: skip
    assert len(pinned) >= 20 and all(now == pytest.approx(then, abs=6) for then, now in pinned)


def test_on_real_data_the_results_said_to_count_are_the_evidence(november):
    counted = rows(november, "select score_id from counted_results() where counts order by 1")
    assert counted == rows(november, "select score_id from standing_evidence where scope = 'overall' order by 1")  # fmt: skip
    assert value(november, "select count(*) from standing_evidence where axis_id like 'terminal_bench:4.0:%' and scope = 'agentic'") == 5  # fmt: skip


def test_on_real_data_one_good_benchmark_places_a_model_and_one_old_one_does_not(november):
    query = "select capability from without_standing where scope = ? and model_id = ?"
    assert 180 < value(november, query, "math", "qwen-3.6-27b") < 215
    assert value(november, query, "overall", "blip-2-opt-2.7b") is None


def test_on_real_data_a_model_stands_above_its_own_smaller_sibling(november):
    ranks = rows(
        november,
        """select scope, min(rank) filter (model_id like 'gpt-5.4-2026%'), min(rank) filter (model_id like 'gpt-5.4-mini%') as mini
        from standings group by scope having mini is not null""",
    )
    assert len(ranks) >= 4 and all(large < mini for _, large, mini in ranks)
    query = "select count(*) from standings where scope in ('reasoning', 'math', 'coding', 'agentic') group by scope"
    assert [count >= 100 for (count,) in rows(november, query)] == [True] * 4
