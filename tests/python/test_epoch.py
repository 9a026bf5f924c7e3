"""Epoch's zip and its files, on small examples."""

import asyncio

import pytest
from support import epoch_run, results

from evalhouse_ingest.demo import OPTIONS, MemoryWeb
from evalhouse_ingest.errors import Rejected, Skipped
from evalhouse_ingest.land import reading
from evalhouse_ingest.parse import formats
from evalhouse_ingest.sources import epoch as source


def epoch(file, *records):
    return results("epoch", file, formats.write_csv(list(records)))


def test_a_renamed_score_column_names_what_is_missing_and_what_was_found():
    with pytest.raises(
        Rejected, match=r"missing column 'Best score.*found Model version, accuracy"
    ):
        epoch("gpqa_diamond.csv", {"Model version": "a", "accuracy": 0.5})


@pytest.mark.parametrize("score", [85, -0.1, "nan", "inf", "1e999", "1_0", "high"])
def test_a_score_out_of_range_or_not_a_number_costs_only_its_row(score):
    [row] = epoch("gpqa_diamond.csv", epoch_run("a", 0.5), epoch_run("b", score))
    assert row["model_label"] == "a"


def test_a_file_of_mostly_unreadable_rows_is_rejected_by_line():
    with pytest.raises(Rejected, match="2 of 3 rows are unreadable; line 3"):
        epoch("gpqa_diamond.csv", epoch_run("a", 0.5), epoch_run("b", "?"), epoch_run("c", "?"))


@pytest.mark.parametrize(("fraction", "percentage"), [(0.571, 57.1), (0.9500000000000001, 95)])
def test_scaling_is_decimal(fraction, percentage):
    assert epoch("gpqa_diamond.csv", epoch_run("a", fraction))[0]["score"] == percentage


def test_rows_without_a_model_or_score_or_from_a_barred_publisher_are_counted():
    records = [epoch_run("a", 0.5), epoch_run("", 0.5), epoch_run("b", ""), epoch_run("c", 0.1)]
    sourced = [record | {"Source": ""} for record in records]
    sourced[3]["Source"] = "https://artificialanalysis.ai/models/c"
    found = reading.read("epoch", "gpqa_diamond.csv", [formats.write_csv(sourced)])
    assert found.row_count == 1
    assert [*found.left_out] == [
        "no model",
        "no score",
        "barred: Artificial Analysis",
    ]


def test_an_unknown_epoch_file_is_not_landed():
    with pytest.raises(Skipped, match="not in the epoch_files seed"):
        epoch("new_benchmark.csv", epoch_run("a", 0.5))


def test_a_file_that_outlived_its_test_is_split_by_era():
    old, new = epoch(
        "swe_bench_verified.csv",
        epoch_run("a", 0.4, "2026-01-31"),
        epoch_run("a", 0.6, "2026-02-01"),
    )
    assert (old["harness"], new["harness"]) == ("epoch-2025", "epoch")
    run = {"Model version": "a", "Agent": "", "Accuracy mean": 0.5, "Accuracy SE": 0.0196}
    [first], [second] = (
        epoch("terminalbench_external.csv", r) for r in (run, run | {"Run date": ""})
    )
    assert (first["benchmark_version"], second["benchmark_version"]) == ("1.0", "2.0")
    assert (first["harness"], round(first["stderr"], 3)) == ("undisclosed", 1)


def test_an_error_keeps_its_own_scale():
    [found] = epoch("apex_agents_external.csv", apex("a", 0.45) | {"Pass@1 Standard Error": 4.1})
    assert (found["score"], found["stderr"]) == (45, 4.1)


def test_one_version_can_be_two_releases_or_several_efforts():
    version = "gemini-3-deep-think-preview"
    names = ("Gemini 3 Deep Think (2/26)", "Gemini 3 Deep Think (120K, Low)")
    later, earlier = epoch(
        "arc_agi_2_external.csv",
        *({"Model version": version, "Name": n, "Score": 0.5} for n in names),
    )
    assert later["model_label"] != earlier["model_label"] == version
    assert earlier["effort"] == "Low"


def apex(model, score, released="2026-06-01"):
    return {"Model version": model, "Pass@1 score": score, "Release date": released}


def proof(note, released="2026-06-01"):
    return {"Model version": "a", "Accuracy": 0.5, "Release date": released, "Notes": note}


OLD_NOTE = "ProofBench v1.0-era value; absent from the v1.1 board"
OLD_APEX = [apex("claude-fable-5", 0.45), apex("gpt-oss-120b", 0.047)]


@pytest.mark.parametrize(
    ("file", "records", "versions"),
    [
        ("frontierswe_external", [{"Model version": "a", "Harness": "x", "Dominance": 0.5}], ["original"]),
        ("frontierswe_external", [{"Model version": "a", "Harness": "x", "Score": 0.5}], ["v2"]),
        ("proofbench_external", [proof("")], ["original"]),
        ("proofbench_external", [proof("", "2026-09-01")], ["1.1"]),
        ("proofbench_external", [proof(OLD_NOTE), proof(""), proof(f"Was a {OLD_NOTE}")], ["original", "1.1", "1.1"]),
        ("chess_puzzles", [epoch_run("a", 0.1, day) for day in ("2026-10-12", "2026-10-13", "")], ["original", "2026-10", None]),
        ("simpleqa_verified", [epoch_run("a", 0.1, day) for day in ("2026-08-09", "2026-08-10")], ["original", "2026-08"]),
        ("ebr_bench", [epoch_run("a", 0.1, day) for day in ("2026-09-21", "2026-09-22")], ["original", "v4"]),
        ("apex_agents_external", [apex("a", 0.3, "2026-07-24")], ["original"]),
        ("apex_agents_external", [apex("a", 0.3), apex("b", 0.4, "2026-07-25")], ["1.1"] * 2),
        ("apex_agents_external", [*OLD_APEX, apex("b", 0.4, "2026-09-01")], ["original"] * 3),
    ],
)  # fmt: skip
def test_a_version_is_told_by_content(file, records, versions):
    assert [row["benchmark_version"] for row in epoch(f"{file}.csv", *records)] == versions


@pytest.mark.parametrize(
    ("file", "record", "column"),
    [
        ("swe_bench_verified", epoch_run("a", 0.5), "Started at"),
        ("apex_agents_external", apex("a", 0.5), "Release date"),
    ],
)
def test_a_file_that_lacks_the_column_that_tells_its_version_is_rejected(file, record, column):
    with pytest.raises(Rejected, match=f"missing column '{column}'"):
        epoch(f"{file}.csv", {key: value for key, value in record.items() if key != column})


@pytest.mark.parametrize(
    ("cited", "version", "copy_of"),
    [
        ("Terminal-Bench v2 Leaderboard", "2.0", None),
        ("Terminal-Bench 4.0", "4.0", "terminal_bench"),
        ("Terminal-Bench v4 Leaderboard", "4.0", "terminal_bench"),
        ("https://www.tbench.ai/leaderboard/terminal-bench/2.1", "2.1", "terminal_bench"),
    ],
)
def test_a_terminal_bench_row_is_on_the_version_that_it_cites(cited, version, copy_of):
    run = {
        "Model version": "a",
        "Agent": "x",
        "Accuracy mean": 0.5,
        "Run date": "",
        "Source": cited,
    }
    link = {"Source Link": "https://www.tbench.ai/leaderboard/terminal-bench/2.0"}
    [found] = epoch("terminalbench_external.csv", link | run)
    assert (found["benchmark_version"], found["copy_of"]) == (version, copy_of)


@pytest.mark.parametrize(
    ("version", "name", "effort"),
    [
        ("claude-opus-4-7", "claude-4.7-opus-no-thinking", "none"),
        ("gpt-5.1-codex-max", "gpt-5.1-codex-max-high", "high"),
        ("claude-opus-4-8_unknown", "Claude Opus 4.8 - High", "high"),
        ("qwen3.7-max", "Qwen 3.7 Max", None),
        ("gpt-5_high", "gpt-5-thinking", None),
    ],
)
def test_the_name_gives_an_effort_that_the_version_lacks(version, name, effort):
    run = {"Model version": version, "Name": name, "Performance": 900}
    assert epoch("ale_bench_external.csv", run)[0]["effort"] == effort


def test_a_benchmark_row_gives_facts_about_its_model():
    run = apex("a", 0.5) | {"Organization": "Lead,Partner", "Country": "Kenya,Chile"}
    found = reading.read("epoch", "apex_agents_external.csv", [formats.write_csv([run, run])])
    [fact] = found.rows["model_facts"]
    assert (fact["organisation"], fact["country"], str(fact["released_on"])) == (
        "Lead",
        "Kenya",
        "2026-06-01",
    )


def test_unknown_access_is_neither_open_nor_closed():
    model = {"model_version": "a", "model_group": "", "date": "", "organization": "", "country": ""}
    kinds = ("Open weights (unrestricted)", "API access", "Unknown", "")
    data = formats.write_csv([model | {"accessibility": kind} for kind in kinds])
    facts = reading.read("epoch", "model_metadata.csv", [data]).rows["model_facts"]
    assert [fact["open_weights"] for fact in facts] == [True, False, None, None]


@pytest.mark.parametrize(
    ("access", "confidence", "parameters"),
    [
        ("Open weights", "Likely", 2e12),
        ("API access", "Confident", None),
        ("API access", "Likely", None),
    ],
)
def test_a_guessed_size_is_no_fact(access, confidence, parameters):
    model = dict.fromkeys(("Publication date", "Organization", "Country (of organization)"), "")
    model |= {"Model": "a", "Parameters": "2000000000000.0", "Confidence": confidence}
    data = formats.write_csv([model | {"Model accessibility": access}])
    [fact] = reading.read("epoch", "all_ai_models.csv", [data]).rows["model_facts"]
    assert fact["parameters"] == parameters


def archived(members):
    web = MemoryWeb({source.URL: formats.write_zip(members)})
    return {feed.name: feed for feed in asyncio.run(source.fetch(web, OPTIONS))[0].feeds}


def test_no_barred_figure_reaches_the_archive():
    notes = ("", "From the SEAL board.", "Replaces a prior 0.123456 from AA.")
    scores = (0.5, 0.123456, 0.6)
    runs = [
        epoch_run("a", score) | {"Notes": note} for score, note in zip(scores, notes, strict=True)
    ]
    untouched = b"Model version,Notes\na,fine\n"
    found = archived(
        {
            "gpqa_diamond.csv": formats.write_csv(runs),
            "unknown.csv": formats.write_csv(runs),
            "plain.csv": untouched,
            "hle_external.csv": b"0.123456",
            "labour_external.csv": b"Model version,Score,Name,Notes,id\na,0.123456,A,,1\n",
            "new_external.csv": b"Model version,Score,Who\na,0.123456,Artificial Analysis\n",
            "long_table.csv": b"model,benchmark,performance\na,HLE,0.123456\n",
            "vpct_external.csv": b"Model version,Correct,Evaluator\na,0.123456,Scale AI\n",
            "epoch_capabilities_index/processed_data_for_eci.csv": b"0.123456",
            "epoch_capabilities_index/renamed.csv": b"0.123456",
        }
    )
    assert not [name for name, feed in found.items() if b"0.123456" in b"".join(feed.files)]
    assert found["plain.csv"].files == (untouched,)
    assert "barred" in found["labour_external.csv"].withheld
    read = reading.read("epoch", "gpqa_diamond.csv", found["gpqa_diamond.csv"].files)
    assert [row["score"] for row in read.rows["results"]] == [50, 60]
    assert read.left_out == {"barred: Scale SEAL": 1}
