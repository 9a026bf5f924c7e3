"""Each reader's own traps, on small files."""

import io
import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from support import WORLD, results

from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.land import reading
from evalhouse_ingest.parse import formats
from evalhouse_ingest.sources import benchpress, tau_bench


def test_an_architect_run_is_a_system_and_a_cost_of_zero_is_unknown():
    text = b"- {dirname: d, model: a, edit_format: architect, pass_rate_2: 5, date: 2025-01-01, total_cost: 0.0, commit_hash: 0123}"
    [found] = results("aider", "polyglot", text)
    assert (found["is_system"], found["cost_usd"]) == (True, None)
    assert json.loads(found["source_record"])["commit_hash"] == "0123"


@pytest.mark.parametrize(("board", "version"), [({}, "4.0"), ({"leaderboard": "4-1-0"}, "4.1")])
def test_a_terminal_bench_submission_gives_its_version(board, version):
    metadata = {
        "agent_display": {"label": "Codex"},
        "model_display": "Opus 5.5",
        "date": "2026-01-01",
    }
    submission = {
        "metadata": metadata,
        "metrics": {"accuracy": 50, "accuracy_ci95_half_width": 3.92},
        **board,
    }
    [found] = results(
        "terminal_bench", "terminal-bench/x-regrade.json", formats.write_json(submission)
    )
    assert (found["benchmark_version"], found["revision"], found["evaluated_on"]) == (
        version,
        1,
        None,
    )
    assert found["stderr"] == pytest.approx(2, abs=0.001)


def test_bfcl_columns_tell_the_version_and_the_suffix_the_harness():
    header = b"Model,Overall Acc,Multi Turn Acc"
    body = b"\na (FC thinking),70%,1%\nb (Prompt + Thinking),60%,N/A\nc,50%,1%\n"
    found = results("bfcl", "overall", header + body)
    assert [row["harness"] for row in found] == ["function-calling", "prompt", "undisclosed"]
    assert found[0]["benchmark_version"] == "v3"


def test_tau_bench_separates_its_axes_and_drops_personal_data():
    submission = json.loads(list(tau_bench.sample(WORLD).values())[1])
    submission |= {"contact_info": {"email": "x@example.org"}, "submission_type": "custom"}
    submission |= {"model_organization": "Qwen", "submitting_organization": "Alibaba"}
    [found] = results("tau_bench", "legacy/x", formats.write_json(submission))
    assert (found["benchmark_version"], found["harness"]) == (
        "banking-legacy",
        "custom/alltools/user-gpt-5.2",
    )
    assert (found["provenance"], found["is_system"]) == ("vendor_claimed", True)
    assert "example.org" not in found["source_record"]


def facts(source, feed, *files):
    return reading.read(source, feed, files).rows["model_facts"]


def test_hosts_date_a_model_only_where_they_agree_and_the_catalogue_is_silent():
    def host(**days):
        return {"models": {f"x/{name}": {"release_date": day} for name, day in days.items()}}

    hosts = [host(a="2026-01-01", b=f"2026-01-0{n}", c="2026-01-01") for n in (1, 2, 3)]
    catalog = {"models": {"x/c-0505": {}}, "providers": dict(zip("pqr", hosts, strict=True))}
    found = facts("models_dev", "catalog", formats.write_json(catalog))
    dates = {fact["model_label"]: str(fact["released_on"]) for fact in found}
    assert dates == {"a": "2026-01-01", "c-0505": "None"}


def test_benchpress_counts_parameters_in_millions():
    found = facts("benchpress", "scores", *benchpress.sample(WORLD).values())
    assert [fact["parameters"] for fact in found] == [model.parameters for model in WORLD.models]


def arena(subset="text", **changes):
    columns = {
        "model_name": ["a", "b"],
        "category": ["overall"] * 2,
        "rank": [1, 2],
        "rating": [2.0, 1.0],
    }
    columns |= {"leaderboard_publish_date": ["2026-01-01"] * 2} | changes
    pq.write_table(pa.table({k: v for k, v in columns.items() if v}), parquet := io.BytesIO())
    return reading.read("lmarena", subset, [parquet.getvalue()]).ratings[0].table.to_pylist()


def test_agent_arenas_have_their_own_scale_and_new_columns_are_kept():
    found = arena("agent_coding", rating=None, score=[0.1, -0.2], sessions=[5, 6], tags=[["a"], []])
    assert [(row["rating"], row["other_columns"]) for row in found] == [
        (0.1, {"sessions": "5"}),
        (-0.2, {"sessions": "6"}),
    ]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rating": [1.0, float("inf")]}, "row 2: 'rating' is out of range"),
        ({"rating": [float("nan")] * 2}, "no usable rows"),
        ({"rating": None}, "missing column 'rating'"),
        ({"model_name": ["a", None]}, "row 2: no model_name"),
        ({"leaderboard_publish_date": ["soon", "soon"]}, "not a date"),
    ],
)
def test_a_bad_arena_file_is_rejected(changes, cause):
    with pytest.raises(Rejected, match=cause):
        arena(**changes)
