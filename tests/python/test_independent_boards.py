"""The traps of Kaggle's, OpenHands' and Vectara's boards."""

import json

import pytest
from support import results, rows, value

from evalhouse_ingest.errors import Rejected


def encoded(*documents):
    return [json.dumps(document).encode() for document in documents]


def kaggle_row(slug, **result):
    return {
        "modelVersionName": "Wrong",
        "modelVersionSlug": slug,
        "taskResults": [{"result": result}],
    }


def test_kaggle_is_named_by_slug_and_gives_fractions_with_a_half_width():
    figures = {"value": 0.571, "confidenceInterval": 0.01959964}
    board = [kaggle_row("dune-2-default", numericResult=figures), kaggle_row("not-run")]
    [run] = results("kaggle", "mmlu-pro", *encoded({"rows": board}))
    assert (run["model_label"], run["score"], run["evaluated_on"]) == ("dune-2", 57.1, None)
    assert run["stderr"] == pytest.approx(1)
    # The scale is never guessed. A score out of range is left to the guard, and lands no row.
    as_percent = [kaggle_row("dune-2", numericResult={"value": 57.1})]
    assert results("kaggle", "mmlu-pro", *encoded({"rows": as_percent})) == []


def test_openhands_takes_its_harness_from_the_folder_and_keeps_the_subset_apart():
    runs = [
        {"benchmark": "swe-bench", "metric": "accuracy", "score": 70, "agent_version": "v1.2", "cost_per_instance": 2},
        {"benchmark": "swe-bench-multimodal", "metric": "solveable_accuracy", "score": 30},
        {"benchmark": "swe-bench-multimodal", "metric": "combined_accuracy", "score": 20},
    ]  # fmt: skip
    files = encoded(runs, {"model": "Dune 2"})
    verified, subset = results("openhands", "results/dune", *files)
    assert (verified["benchmark_id"], verified["harness"]) == ("swe_bench_verified", "OpenHands")
    assert (verified["setting"], verified["cost_usd"], verified["cost_basis"]) == (
        "v1.2",
        2,
        "task",
    )
    assert (subset["benchmark_version"], subset["score"]) == ("solvable-subset", 30)
    assert results("openhands", "alternative_agents/acp-x/dune", *files)[0]["harness"] == "acp-x"


README = """# Board
|Model|Score|
|--|--|
|not/this|9 %|
<!-- LEADERBOARD_START -->
Last updated on March 10, 2026
|Model|Answer Rate|Hallucination Rate|Factual Consistency Rate|
|----|----:|----:|----:|
|lab/dune-2-high|63.0 %|1.8 %|98.2 %|
<!-- LEADERBOARD_END -->
"""


def test_vectara_reads_only_the_marked_table_and_refuses_half_of_it():
    [run] = results("vectara", "leaderboard", README.encode())
    assert (run["model_label"], run["score"]) == ("lab/dune-2-high", 1.8)
    with pytest.raises(Rejected, match="no table between"):
        results("vectara", "leaderboard", README[:-30].encode())
    with pytest.raises(
        Rejected, match=r"line 9 \(lab/dune-2-high\): 'Hallucination Rate' is 'low'"
    ):
        results("vectara", "leaderboard", README.replace("1.8 %", "low").encode())


def test_the_real_boards_land_and_rebuild(november):
    counts = """select source, count(*) from scores
        where source in ('kaggle', 'openhands', 'vectara') group by 1 order by 1"""
    assert rows(november, counts) == [("kaggle", 57), ("openhands", 215), ("vectara", 109)]
    missed = """select check_name, count(*) from checks
        where source in ('kaggle', 'openhands', 'vectara') and not passed group by 1"""
    assert rows(november, missed) == [("kaggle_interval", 6)]
    leader = "select score from leaderboards where axis_id like 'vectara%' and rank = 1"
    assert value(november, leader) == 1.8
