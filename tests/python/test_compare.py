"""`compare` and `model`, and the finding of a model by the name that a person types."""

import json

import pytest
from support import command, rows, value

import evalhouse


def as_json(home, *words):
    return json.loads(command(home, *words, "--format", "json").stdout)


@pytest.mark.parametrize(
    "names",
    [
        ("Aurora 5", "cirrus-5"),
        ("Cirrus 5 (low)", "aurora_5 (high)"),
        ("Dune 4 (low)", "Dune 4 (high)"),
    ],
)
def test_the_command_agrees_with_the_macro(demo_home, names):
    expected = evalhouse.open(demo_home).sql("from compare_models(?, ?)", names).to_dicts()
    shown = evalhouse.open(demo_home).compare(*names).to_dicts()
    shared = expected[0].keys() & shown[0].keys()
    assert {"axis_id", "first_score", "gap", "leader", "exceeds_error"} <= shared
    assert [{key: row[key] for key in shared} for row in shown] == [
        {key: row[key] for key in shared} for row in expected
    ]


def test_an_effort_changes_the_winner_and_keeps_its_own_cost(demo_home):
    def on_arc(*names):
        [row] = [
            row
            for row in as_json(demo_home, "compare", *names)
            if row["axis_id"].startswith("arc_agi_2:")
        ]
        return row

    run = "select score, cost_usd from scores where benchmark_id = 'arc_agi_2' and model_id = 'cirrus-5' and effort = 'low'"
    low = on_arc("Cirrus 5 (low)", "Aurora 5")
    assert [(low["first_score"], low["first_cost_usd"])] == rows(demo_home, run)
    assert (on_arc("Cirrus 5", "Aurora 5")["leader"], low["leader"]) == ("cirrus-5", "aurora-5")


def test_compare_opens_with_a_tally_that_counts_each_benchmark_once(demo_home):
    found = as_json(demo_home, "compare", "Cirrus 4", "Aurora 4")
    counted = [row for row in found if row["is_counted"]]
    assert sorted(row["benchmark_id"] for row in counted) == sorted(
        {row["benchmark_id"] for row in found} - {"vectara_hallucination"}
    )
    versions = {r["is_superseded"]: r for r in found if r["benchmark_id"] == "proofbench"}
    assert versions[False]["is_counted"] and not versions[True]["is_counted"]
    opening = command(demo_home, "compare", "Cirrus 4", "Aurora 4").stdout.splitlines()[0]
    for name in ("Cirrus 4", "Aurora 4"):
        assert f"{name} wins {sum(row['leader_name'] == name for row in counted)}," in opening


def test_three_models_are_their_three_pairs(demo_home):
    warehouse, (a, b, c) = evalhouse.open(demo_home), ("Dune 5", "Ember 5", "Fjord 5")
    pairs = [
        row for pair in ((a, b), (a, c), (b, c)) for row in warehouse.compare(*pair).fetchall()
    ]
    assert pairs and sorted(warehouse.compare([a, b, c]).fetchall(), key=str) == sorted(
        pairs, key=str
    )


def test_an_effort_that_was_never_run_says_which_were(demo_home):
    done = command(demo_home, "compare", "Dune 5 (max)", "Ember 5", "--format", "json")
    assert json.loads(done.stdout) == [] and "The efforts of Dune 5 are: high, low" in done.stderr


def test_november_names_the_winner_at_the_efforts_asked_for(november):
    found = as_json(november, "compare", "Opus 5 (low)", "gpt-5.6-luna (max)")
    [row] = [row for row in found if row["axis_id"].startswith("deepswe:")]
    assert (round(row["first_score"], 1), row["leader"]) == (58.1, "gpt-5.6-luna")


def test_november_counts_no_index_as_a_win(november):
    found = {row["benchmark_id"]: row for row in as_json(november, "compare", "gpt-5", "o3")}
    assert found["gpqa_diamond"]["is_counted"]
    assert not found["epoch_capabilities_index"]["is_counted"]


def test_model_opens_with_a_summary(demo_home):
    summary = command(demo_home, "model", "dune", "5").stdout.partition("\n\n")[0]
    rank = value(
        demo_home, "select rank from standings where scope = 'overall' and model_id = 'dune-5'"
    )
    assert summary.startswith("Dune 5") and len(summary.splitlines()) <= 9
    assert "open weights" in summary and f"Overall rank {rank} of" in summary


def test_model_as_data_has_every_section_and_every_run(demo_home):
    found = as_json(demo_home, "model", "Dune-5 (High)")
    assert {row["section"] for row in found} >= {
        "model",
        "composites",
        "components",
        "scores",
        "arena",
        "standings",
    }
    assert {row["model_id"] for row in found} == {"dune-5"}
    runs = rows(demo_home, "select score_id from scores where model_id = 'dune-5'")
    assert sorted((row["score_id"],) for row in found if row["section"] == "scores") == sorted(runs)
