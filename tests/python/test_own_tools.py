"""The files that evaluation tools write."""

import csv
import json
import zipfile
from dataclasses import replace

import pytest
from own_samples import (
    SECRET,
    collect,
    every_eval_ever,
    harbor,
    inspect,
    lighteval,
    lm_eval,
    one_of_each,
    swe_bench,
    write,
    zipped,
)
from support import shared

from evalhouse_ingest import seeds
from evalhouse_ingest.errors import Failure, WrongCall
from evalhouse_ingest.importers import collecting, documents, results
from evalhouse_ingest.importers.tasks import Tasks, key

# Real files whose task is no public benchmark, or that name no model.
UNKNOWN_TASKS = {"popularity": "popularity", "2026-08-10": "anli:r1", "mini-swe": "swe_bench_lite"}
WITHOUT_A_SCORE = {
    "WsWKyE": "status is 'error'",
    "gold.": "no model",
    "2026-01-21": "math_perturbed",
}


def test_every_real_file_gives_its_right_figures():
    folder = shared("results")
    with (folder / "expected.tsv").open(newline="") as file:
        expected = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    assert len(expected) > 30
    for row in expected:
        path, tasks = folder / row["file"], Tasks()
        stand_in = replace(tasks.require("hle"), sizes=())
        tasks.add({task: stand_in for part, task in UNKNOWN_TASKS.items() if part in row["file"]})
        found = collecting.collect(path, tasks, collecting.Given(None if row["model"] else "named"))
        if causes := [cause for part, cause in WITHOUT_A_SCORE.items() if part in row["file"]]:
            assert all(result.unit for result in found.results)  # None is on a public benchmark.
            assert causes[0] in str([*found.remarks, *found.unknown_tasks])
            continue
        # Where the tool gave no error, one may have been worked out.
        figures = [
            (round(r.score, 4), row["stderr"] and round(r.stderr, 4), r.unranked_reason is None)
            for r in found.results
            if (r.model_label, r.benchmark_id)
            == (row["model"] or "named", row["benchmark_id"] or "hle")
        ]
        stderr = row["stderr"] and float(row["stderr"])
        assert (float(row["score"]), stderr, row["whole"] == "yes") in figures, row["file"]


def test_a_folder_is_read_by_content_and_no_secret_is_kept(tmp_path):
    for name, content in one_of_each().items():
        write(tmp_path / name, content)
    write(tmp_path / "harbor/trial/result.json", lm_eval("a trial"))
    write(tmp_path / "README.md", "| Model | HLE |\n|---|---|\n| a model card | 5 |")
    write(tmp_path / "tokenizer.json", '{"vocab": "' + "x" * documents.FIRST_BYTES)
    write(tmp_path / "cut-off.json", json.dumps(lm_eval())[:200])
    found = collect(tmp_path)
    assert {
        (r.tool, r.model_label, r.benchmark_id, r.score, r.stderr and round(r.stderr, 2))
        for r in found.results
    } == {
        ("lm-eval", "ours", "gpqa_diamond", 50, 3.5),
        ("inspect", "vllm/ours", "aime_2025", 60, 4),
        ("lighteval", "ours", "math_500", 80, 1.8),
        ("swe-bench", "ours", "swe_bench_verified", 5, 0.98),
        ("harbor", "openai/ours", "terminal_bench", 40, None),
        ("every-eval-ever", "acme/ours", "mmlu_pro", 71.5, 0.4),
        ("table", "ours", "hle", 30, 0.9),
        ("table", "ours", "hle", 30, None),
        ("table", "ours", "aime_2025", 50, None),
    }
    dated = {r.tool for r in found.results if str(r.evaluated_on) == "2026-03-01"}
    assert dated == {"lm-eval", "inspect", "lighteval", "harbor", "table"}
    assert not any(r.unranked_reason for r in found.results)
    assert len(found.refused) == 1 and "cut-off.json: malformed JSON" in found.refused[0]
    archived = results.document(found.results).decode()
    assert SECRET not in archived and tmp_path.name not in archived


@pytest.mark.parametrize(
    ("name", "benchmark", "version"),
    [
        ("aime25", "aime_2025", None),
        ("AIME'24", "aime_2024", None),
        ("Terminal-Bench 2.0", "terminal_bench", "2.0"),
        ("terminal-bench@2.0", "terminal_bench", "2.0"),
        ("terminal-bench@4.0", "terminal_bench", "4.0"),
        ("gpqa_diamond_cot_zeroshot", "gpqa_diamond", None),
        ("gpqa_main", "gpqa_main", None),
        ("MMLU (5-shot, CoT)", "mmlu", None),
        ("hellaswag/acc_norm", "hellaswag", None),
        ("HLE (text-only)", "hle", "text-only"),
    ],
)
def test_a_task_name_is_known(name, benchmark, version):
    task = Tasks().find(name)
    assert (task.benchmark_id, task.version) == (benchmark, version)


@pytest.mark.parametrize(
    "name",
    ["GPQA", "MATH", "HumanEval+", "MMLU-Pro (Biology)", "AIME 2024 (cons@64)", "AIME 2025 I", "gsm8k_platinum", "anli:r1"],
)  # fmt: skip
def test_a_look_alike_is_unknown(name):
    assert Tasks().find(name) is None


def test_no_task_name_means_two_things():
    names = [key(name) for row in seeds.rows("tasks") for name in row["tasks"].split("|") if name]
    catalogued = {
        key(row[c]) for row in seeds.rows("benchmark_catalog") for c in ("benchmark_id", "name")
    }
    assert len(names) == len(set(names)) and not catalogued & set(names)


def inspect_on(task, samples, **arguments):
    log = inspect(total_samples=samples * 4, completed_samples=samples * 4)
    log["eval"] |= {"task": task, "dataset": {"samples": samples}, "task_args": arguments}
    return log


def subjects(count, key):
    return {key.format(n): {"acc": n % 2 / 2, "acc_stderr": 0.03} for n in range(count)}


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (lm_eval(samples=197, limit=197), "partial run: 197 of 198 questions"),
        (lm_eval(limit=1000), None),
        (lm_eval(limit=0.5) | {"n-samples": {}}, "partial run: limited to 0.5"),
        (lm_eval(samples=448), "another test set: 448 questions, not 198"),
        (inspect("cancelled"), "cancelled run"),
        (inspect(completed_samples=100), "partial run: 100 of 120 samples completed"),
        (swe_bench(submitted=100), "partial run: 100 of 500 questions"),
        (swe_bench(submitted=499), "partial run: 499 of 500 questions"),
        (inspect(completed_samples=119), "partial run: 119 of 120 samples completed"),
        (inspect(scores=[{"unscored_samples": 2, "metrics": {"mean": {"value": 1}}}]), "partial run: 2 samples have no score"),
        (inspect_on("mmlu_0_shot", 13937), None),
        (inspect_on("mmlu_0_shot", 14000), "partial run: 14,000 of 14,042 questions"),
        (inspect_on("hle", 2158, include_multi_modal=False), None),
        (inspect_on("theagentcompany", 39), "partial run: 39 of 175 questions"),
        (inspect_on("simplebench", 10), "unknown test set: 10 questions; map the task if it is the public one"),
        (harbor()[0] | {"finished_at": None}, "unfinished run"),
        (
            lighteval(subjects(5, "mmlu:s{}|5") | {"mmlu:_average|5": {}}),
            "partial run: 5 of 57 subjects",
        ),
    ],
)  # fmt: skip
def test_only_a_whole_run_can_be_placed(tmp_path, content, reason):
    [result] = collect(tmp_path / "ours.1.json", content).results
    assert result.unranked_reason == reason


@pytest.mark.parametrize(
    "content",
    [
        {"results": subjects(57, "hendrycksTest-s{}"), "config": {"model_args": "pretrained=ours"}},
        lighteval(subjects(57, "harness|hendrycksTest-s{}|5")),
        lighteval(subjects(57, "helm|mmlu:s{}|5") | {"helm|mmlu:_average|5": {"acc_stderr": 0.03}}),
    ],
)
def test_subjects_without_a_total_are_averaged(tmp_path, content):
    found = collect(tmp_path / "x.json", content)
    [result] = found.results
    assert (result.benchmark_id, result.unranked_reason, found.unknown_tasks) == ("mmlu", None, {})
    assert (result.score, result.stderr) == pytest.approx((50 * 28 / 57, 3 / 57**0.5))


def test_a_group_without_a_score_is_the_mean_over_its_questions(tmp_path):
    sizes = {"a": 1000, "b": 324}
    content = {
        "results": {"math_hard": {" ": " "}, "a": {"acc,none": 0.5}, "b": {"acc,none": 0.25}},
        "group_subtasks": {"math_hard": ["a", "b"]},
        "n-samples": {task: {"original": n, "effective": n} for task, n in sizes.items()},
        "config": {"model_args": "pretrained=ours"},
    }
    found = collect(tmp_path / "x.json", content)
    [result] = found.results
    assert result.score == pytest.approx(100 * 581 / 1324)
    assert not result.unranked_reason and not found.unknown_tasks


def test_the_inflated_error_of_an_early_group_is_not_kept(tmp_path):
    group = {"mmlu": {"acc,none": 0.5, "acc_stderr,none": 0.11, "alias": "mmlu"}}
    subtask = {"mmlu_law": {"acc,none": 0.4, "alias": "  - law"}}
    content = {"results": group | subtask, "groups": group, "config": {"model_args": "model=m"}}
    found = collect(tmp_path / "x.json", content)
    assert [(r.score, r.stderr) for r in found.results] == [(50, None)] and not found.unknown_tasks


def test_an_error_is_found_under_its_metrics_own_name(tmp_path):
    values = {"prompt_strict_acc": 0.72, "prompt_strict_stderr": 0.019, "final_stderr": 0.5}
    log = inspect_on("ifeval", 541)
    log["results"]["scores"] = [{"metrics": {k: {"value": v} for k, v in values.items()}}]
    assert [(r.score, r.stderr) for r in collect(tmp_path / "x.json", log).results] == [(72, 1.9)]


@pytest.mark.parametrize("written", [1772323200500, "Sun Mar 1 10:00:00 2026", "2026/03/01", None])
def test_a_date_is_read_in_any_style_that_has_one_reading(tmp_path, written):
    name = "x.json" if written else "results_2026-03-01T10-00-00.json"
    [result] = collect(tmp_path / name, lm_eval() | {"date": written}).results
    assert str(result.evaluated_on) == "2026-03-01"


def test_an_unclear_date_is_reported_and_costs_no_result(tmp_path):
    found = collect(tmp_path / "x.json", lm_eval() | {"date": "03/04/2026"})
    assert found.results[0].evaluated_on is None and "is ambiguous" in str(found.remarks)


def test_a_label_keeps_no_key_and_still_tells_models_apart(tmp_path):
    labels = [
        "/home/a/run",
        "/home/b/run",
        f"https://me:{SECRET}@host/run?api_key={SECRET}",
        "base,lora_local_path=/adapters/a",
        "base,lora_local_path=/adapters/b",
        "base,gguf_file=q4.gguf",
    ]
    for number, label in enumerate(labels):
        write(tmp_path / f"{number}.json", lm_eval(label))
    found = collect(tmp_path).results
    assert len({(result.model_label, result.checkpoint) for result in found}) == len(labels)
    assert SECRET not in results.document(found).decode()


def test_harbors_own_version_of_a_dataset_is_not_the_benchmarks(tmp_path):
    result, config = (
        json.dumps(each).replace("terminal-bench", "swebench-verified") for each in harbor()
    )
    write(tmp_path / "config.json", config)
    [found] = collect(tmp_path / "result.json", result).results
    assert (found.benchmark_id, found.benchmark_version) == ("swe_bench_verified", None)
    assert found.unranked_reason == "partial run: 89 of 500 questions"


def test_a_leaderboards_part_of_a_benchmark_has_its_own_version(tmp_path):
    record = every_eval_ever() | {"evaluation_id": "hfopenllm_v2/ours/1"}
    text = json.dumps(record).replace("MMLU-Pro", "BBH").replace("12032", "null")
    assert collect(tmp_path / "x.json", text).results[0].benchmark_version == "24-tasks"


def test_a_solver_that_is_given_tools_puts_the_run_on_their_axis(tmp_path):
    log = inspect() | {
        "plan": {"steps": [{"solver": "our_agent", "params": {"tools": ["python"]}}]}
    }
    [result] = collect(tmp_path / "x.json", log).results
    assert (result.tools, result.tools_stated) == (True, True)


def test_the_mean_of_several_tries_is_taken(tmp_path):
    content = lighteval({"aime24_avg|0": {"avg@n:n=64": 0.45}})
    assert collect(tmp_path / "x.json", content).results[0].score == 45


def test_pass_at_1_with_the_most_samples_is_taken_and_never_the_best_of_several(tmp_path):
    scores = {"pass@k:k=1&n=1": 0.5, "pass@k:k=1&n=16": 0.45, "pass@k:k=16&n=16": 0.9}
    [result] = collect(tmp_path / "x.json", lighteval({"aime24|0": scores})).results
    assert (result.metric, result.score) == ("pass@k:k=1&n=16", 45)
    votes = lm_eval(task="gsm8k") | {"results": {"gsm8k": {"exact_match,maj@64": 0.9}}}
    best = lighteval({"aime24|0": {"pass@k:k=16&n=16": 0.9}})
    for content in (votes, best, inspect(reducer="max")):
        found = collect(tmp_path / "x.json", content)
        assert not found.results and "none of the usual metrics" in str(found.remarks)


def test_what_a_file_leaves_out_comes_from_the_option_that_the_message_names(tmp_path):
    report = write(tmp_path / "report.json", swe_bench(50, 50))
    with pytest.raises(Failure, match="give it with --benchmark"):
        collect(report)
    with pytest.raises(Failure, match="give it with --model"):
        collect(report, benchmark="SWE-bench Verified")
    [result] = collect(report, benchmark="SWE-bench Verified", model="m", harness="h").results
    assert (result.model_label, result.harness, result.score) == ("m", "h", 50)
    assert result.unranked_reason == "partial run: 50 of 500 questions"

    record = write(tmp_path / "record.json", every_eval_ever(highest=None))
    with pytest.raises(Failure, match="give --scale"):
        collect(record)
    assert collect(record, scale="percent").results[0].score == 71.5

    job = write(tmp_path / "job/result.json", harbor()[0])
    assert collect(job).results[0].benchmark_version == "undisclosed"
    assert collect(job, benchmark="terminal-bench@2.1").results[0].benchmark_version == "2.1"

    custom = write(tmp_path / "custom.json", lm_eval(task="our_prompt"))
    assert [*collect(custom).unknown_tasks] == ["our_prompt"]
    assert collect(custom, benchmark="gpqa_diamond").results[0].score == 50


def test_an_option_never_merges_two_models(tmp_path):
    write(tmp_path / "a.json", lm_eval("a"))
    assert collect(tmp_path, model="ours").results[0].model_label == "ours"
    write(tmp_path / "b.json", lm_eval("b"))
    with pytest.raises(WrongCall, match="--model would merge 2 different ones"):
        collect(tmp_path, model="ours")


def test_checkpoints_under_one_name_stay_apart(tmp_path):
    for run in ("a", "b"):
        write(tmp_path / run / "saved/step-500/out/results.json", lm_eval("served"))
    write(tmp_path / "c.json", lm_eval("served,revision=step3000"))
    found = {result.checkpoint for result in collect(tmp_path).results}
    assert found == {"a/saved/step-500", "b/saved/step-500", "step3000"}


def test_only_the_header_of_a_large_log_is_read(tmp_path):
    path = write(tmp_path / "log.json", json.dumps(inspect())[:-10])
    with path.open("ab") as file:
        file.truncate(10**10)  # A sparse file, which takes no room.
    assert collect(path).results[0].score == 60


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({"header.json": " " * (documents.HEADER_BYTES + 1)}), "bytes in a log's header"),
        (zipped({"header.json": inspect()}, zipfile.ZIP_BZIP2), "not compressed as Inspect"),
        (zipped({"header.json": inspect()})[:-30], "not a readable zip"),
        (zipped({"notes.txt": ""}), "neither an XLSX workbook nor an Inspect log"),
        ('{"results": ' + "[" * 100_000, "malformed JSON"),
        (lm_eval(score=55), "outside the range 0 to 100"),
        (lm_eval(model="x" * 301), "over the limit of 300 characters"),
    ],
    ids=range(7),
)
def test_a_faulty_file_is_refused_by_name_and_cause(tmp_path, content, cause):
    with pytest.raises(Failure, match=f"faulty: .*{cause}"):
        collect(tmp_path / "faulty", content)
