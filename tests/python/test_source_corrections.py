"""What Terminal-Bench's and Arena's files mean, where they do not say so."""

import json

import pytest
from support import results, value

from evalhouse_ingest.errors import Skipped
from evalhouse_ingest.land import home_seeds, reading
from evalhouse_ingest.sources import lmarena

LEFT_OUT = ["text_to_image", "image_edit", "text_to_video", "image_to_video", "video_edit", "agent_bash_recovery_steps"]  # fmt: skip


@pytest.mark.parametrize(
    ("shown", "was_set", "effort"),
    [("none", None, None), ("none", "none", "none"), ("high", None, "high")],
)
def test_terminal_benchs_effort_none_counts_only_if_it_was_set(shown, was_set, effort):
    submission = {
        "metadata": {"agent_display": "Codex", "model_display": "GPT-9", "reasoning_effort": shown},
        "source_filter": {"reasoning_effort": was_set},
        "metrics": {"accuracy": 50},
    }
    [result] = results("terminal_bench", "terminal-bench/a.json", json.dumps(submission).encode())
    assert result["effort"] == effort


@pytest.mark.parametrize("label", ["Fusion", "Copilot Fusion", "Fusion 2 (High)"])
def test_terminal_benchs_router_is_no_model(demo_home, label):
    assert value(demo_home, "select is_system from resolve_model(?)", label)


def test_only_arenas_boards_of_language_models_are_fetched():
    kept = ["text", "vision", "image_to_webdev", "agent"]
    siblings = [{"rfilename": f"{name}/latest-00000-of-00001.parquet"} for name in kept + LEFT_OUT]
    listing = json.dumps({"sha": "a", "siblings": siblings}).encode()
    assert list(lmarena._subsets("latest", listing)) == kept


@pytest.mark.parametrize("feed", [*LEFT_OUT, "text_to_image/full"])
def test_one_that_is_already_archived_is_left_out_with_a_reason(feed):
    with pytest.raises(Skipped, match=r"no language models|retired"):
        reading.read("lmarena", feed, [b""])


def test_no_advice_about_a_misnamed_seed_would_lose_rows(tmp_path):
    for name in ("source_catalog.csv", "aliases.csv", "alias.csv", "model.csv", "Models.xlsx"):
        (tmp_path / name).touch()
    advice = [line for line in home_seeds.unknown_files(tmp_path) if "save it as" in line]
    assert advice == [f"{tmp_path / 'Models.xlsx'} is not read; save it as models.csv."]
