"""Each question's outcome, as the five tools log it, and runs that must not be placed on a guess."""

import csv
import io
import json
import tracemalloc
from collections import defaultdict
from statistics import fmean

import pyarrow
import pytest
from own_samples import SECRET, STAMP, collect, inspect, lighteval, logged_run, write, zipped
from pyarrow import parquet
from support import shared

from evalhouse_ingest.errors import Failure
from evalhouse_ingest.importers import detecting, json_stream, lm_eval_samples, results


def answers(result, *columns):
    found = json.loads(result.answers)
    return [*zip(*(found[column] for column in columns), strict=True)]


def means(result):
    attempts = defaultdict(list)
    for question, score in answers(result, "question", "score"):
        attempts[question].append(score / 100)
    return {question: fmean(scores) for question, scores in attempts.items()}


def test_real_runs_give_the_right_outcomes():
    folder = shared("paired")
    with (folder / "expected.tsv").open(newline="") as file:
        expected = [*csv.DictReader(file, delimiter="\t")]
    assert {row["tool"] for row in expected} == {"lm-eval", "inspect", "swe-bench", "harbor"}
    for row in expected:
        sides = []
        for path in (folder / row["file_a"], folder / row["file_b"]):
            if path.suffix == ".jsonl":
                path = path.with_name(f"results_{path.stem.rpartition('_')[2]}.json")
            [result] = collect(path).results
            sides.append(means(result))
        both = sides[0].keys() & sides[1].keys()
        found = [len(both), *(fmean(side[question] for question in both) for side in sides)]
        assert found == pytest.approx(
            [float(row[key]) for key in ("questions", "mean_a", "mean_b")]
        )


@pytest.mark.parametrize("names_filter", [True, False])
def test_the_answers_are_those_of_the_filter_taken(tmp_path, names_filter):
    logged_run(tmp_path, "ours", [1, 0, 1, 1], names_filter=names_filter)
    found = collect(tmp_path)
    [result] = found.results
    assert answers(result, "question", "score") == [("0", 100), ("1", 0), ("2", 100), ("3", 100)]
    assert (result.metric, result.stderr, found.remarks) == ("exact_match,flexible-extract", 25, {})
    assert SECRET.encode() not in b"".join(results.files_of([result]))


def test_answers_that_do_not_give_the_score_are_reported(tmp_path):
    samples = logged_run(tmp_path, "ours", [1, 0, 1, 1])
    write(samples, "".join(samples.read_text().splitlines(keepends=True)[:-2]))
    found = collect(tmp_path)
    assert (found.results[0].score, found.results[0].stderr) == (75, None)
    assert "reports 75 on gpqa_diamond_cot_zeroshot, but its 2 logged questions give 50" in str(found.remarks)  # fmt: skip


def test_a_samples_file_that_was_cut_off_costs_only_the_questions(tmp_path):
    samples = logged_run(tmp_path, "ours", [1, 0])
    write(samples, samples.read_text()[:-9])
    found = collect(tmp_path)
    assert (found.results[0].score, found.results[0].questions) == (50, None)
    assert f"{samples.name}: line 4 is cut off" in str(found.remarks)
    assert "read with its results file" in str(collect(samples).remarks)


@pytest.mark.parametrize("names_filter", [True, False])
def test_a_huge_line_is_never_held_whole(tmp_path, monkeypatch, names_filter):
    logged_run(tmp_path / "short", "ours", [1, 0], names_filter=names_filter)
    text = '"filter": "x", "doc_hash": "y" ' * 100_000
    logged_run(tmp_path / "long", "ours", [1, 0], text=text, names_filter=names_filter)
    monkeypatch.setattr(lm_eval_samples, "LINE_BYTES", 10_000)
    [short] = collect(tmp_path / "short").results
    tracemalloc.start()
    [long] = collect(tmp_path / "long").results
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert long.answers == short.answers and peak < len(text) / 2


def epochs_log(values):
    """Two epochs of an Inspect task, with the later one first."""
    log = inspect(scores=[{"name": "judge", "scorer": "judge", "metrics": {"accuracy": {"value": 0.625}}}])  # fmt: skip
    log["samples"] = [
        {
            "id": number, "epoch": epoch, "target": SECRET, "metadata": {"subject": "law", "n": number},
            "input": [{"id": f"{epoch}", "role": "user", "content": SECRET}],
            "scores": {"other": {"value": "I"}, "judge": {"value": pair[epoch - 1]}},
            "model_usage": {"vllm/ours": {"total_tokens": 7, "total_cost": 0.5}, "grader": {"total_tokens": 900}},
        }
        for epoch in (2, 1)
        for number, pair in enumerate(values)
    ]  # fmt: skip
    return log


@pytest.mark.parametrize("form", ["json", "summaries", "samples"])
def test_inspects_epochs_are_attempts_in_every_form_of_log(tmp_path, form):
    log = epochs_log([("C", "P"), (False, 1), (float("nan"), float("nan"))])
    samples, header = log["samples"], log | {"samples": None}
    members = {f"samples/{n}.json": sample for n, sample in enumerate(samples)}
    content = zipped({"header.json": header} | ({"summaries.json": samples} if form == "summaries" else members))  # fmt: skip
    found = collect(tmp_path / "log", log if form == "json" else content)
    [result] = found.results
    assert sorted(answers(result, "question", "attempt", "score")) == [
        ("0", 1, 100), ("0", 2, 50), ("1", 1, 0), ("1", 2, 100), ("2", 1, None), ("2", 2, None),
    ]  # fmt: skip
    assert set(answers(result, "subject", "tokens", "cost_usd")) == {("law", 7, 0.5)}
    assert len(set(answers(result, "content_hash"))) == 3 and not found.remarks
    assert SECRET.encode() not in b"".join(results.files_of([result]))


def test_of_a_score_in_parts_the_one_that_gives_the_figure_is_taken(tmp_path):
    parts = [({"loose": 1, "strict": a}, {"loose": 1, "strict": b}) for a, b in ((1, 0.5), (0, 1))]
    [result] = collect(tmp_path / "log.json", epochs_log(parts)).results
    assert means(result) == {"0": 0.75, "1": 0.5}


def test_a_stream_gives_the_same_values_wherever_its_pieces_end(monkeypatch):
    values = [12345, 'a "] b', {"k": [1, {}]}, [], None, 0.5]
    for size in range(1, 9):
        monkeypatch.setattr(json_stream, "_PIECE", size)
        text = io.StringIO(json.dumps(values, indent=2))
        assert [*json_stream.JsonStream(text).items()] == values


@pytest.mark.parametrize("is_old", [False, True])
def test_lightevals_details_are_found_beside_its_results(tmp_path, is_old):
    scores = {"mmlu:law|5": [1.0, 0.0], "mmlu:art|5": [1.0, 1.0, 1.0]}
    figures = {task: {"acc": fmean(scores[task])} for task in scores} | {"mmlu:_average|5": {}}
    write(tmp_path / f"results/acme/ours/results_{STAMP}.json", lighteval(figures))
    for task, each in scores.items():
        rows = [
            {"example": f"{SECRET}{n}", "choices": ["a"], "metrics": str({"acc": score})}
            if is_old
            else {
                "doc": {"id": str(n), "query": SECRET, "choices": ["a"], "gold_index": 0},
                "metric": {"acc": score},
                "model_response": {"text": [SECRET], "input_tokens": [1, 2], "output_tokens": [[3], [4, 5]]},
            }
            for n, score in enumerate(each)
        ]  # fmt: skip
        path = write(tmp_path / f"details/acme/ours/{STAMP}/details_{task}_{STAMP}.parquet", "")
        parquet.write_table(pyarrow.Table.from_pylist(rows), path)
        assert detecting.results_for(path).name == f"results_{STAMP}.json"
    found = collect(tmp_path)
    [result] = found.results
    assert (result.score, result.questions, found.remarks) == (75, 5, {})
    assert answers(result, "subject", "score")[:2] == [("mmlu:law", 100), ("mmlu:law", 0)]
    assert is_old or answers(result, "question", "tokens")[0] == ("mmlu:law/0", 5)
    assert SECRET.encode() not in result.answers


def test_harbors_lists_give_the_same_scores_as_its_trials(tmp_path):
    job = shared("paired/harbor/tmax/tmax-9b/terminal-bench-2-0")
    for name in ("result.json", "config.json"):
        write(tmp_path / name, (job / name).read_bytes())
    [whole], [listed] = collect(job).results, collect(tmp_path).results
    assert sorted(means(whole).values()) == sorted(means(listed).values())
    assert len(answers(listed, "score")) == 445 and whole.stderr == pytest.approx(4.27, abs=0.01)


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ({"acc,none": 0.4, "acc_norm,none": 0.5}, (40, "percent", True)),
        ({"word_perplexity,none": 0.9, "bits_per_byte,none": 0.1}, (0.9, "score", False)),
        ({"bleu,none": 31.5}, (31.5, "score", True)),
    ],
)
def test_an_unknown_task_is_a_private_benchmark(tmp_path, scores, expected):
    content = {"results": {"Our Tickets": scores}, "config": {"model_args": "model=ours"}}
    [result] = collect(tmp_path / "x.json", content).results
    assert (result.score, result.unit, result.higher_is_better) == expected
    assert (result.benchmark_id, result.unranked_reason) == ("our_tickets", None)


@pytest.mark.parametrize(
    ("name", "score", "reason", "said"),
    [
        ("harbor-0.26-errors", 20.22, "69 of 89 tasks have no score", "345 of 445 trials"),
        ("harbor-stopped", 44.94, "30 of 89 tasks have no score", ""),
        ("harbor-outage", 10.11, "79 of 89 tasks have no score", ""),
        ("harbor-long-clock", 67.42, "agent time multiplier 4, cpus 32", ""),
        ("harbor-4.0", 50, None, ""),
        ("acme.docker-down.json", 30, None, "290 of 500 instances ended in an error"),
        ("lighteval-halving", 50, None, ""),
        ("evalchemy.json", 50, None, ""),
    ],
)
def test_nothing_is_placed_on_a_guess(name, score, reason, said):
    found = collect(shared("cases/imports") / name)
    [result] = found.results
    assert round(result.score, 2) == score and said in str(found.remarks) and not result.unit
    assert reason in result.unranked_reason if reason else result.unranked_reason is None


def test_a_version_has_its_own_size_however_it_is_named(tmp_path):
    job = shared("cases/imports/harbor-4.0")
    write(tmp_path / "result.json", (job / "result.json").read_bytes())
    for found in (collect(job), collect(tmp_path, benchmark="terminal_bench@4.0")):
        assert [(r.benchmark_version, r.unranked_reason) for r in found.results] == [("4.0", None)]


def test_a_git_lfs_pointer_is_named_as_one():
    with pytest.raises(Failure, match="Git LFS pointer"):
        collect(shared("cases/imports/pointer.eval"))


@pytest.mark.parametrize(
    ("task", "size", "version"), [("hle", 668, "verified"), ("cybench", 39, None)]
)
def test_the_defaults_of_inspect_evals_are_whole(tmp_path, task, size, version):
    log = inspect(total_samples=size * 4, completed_samples=size * 4)
    log["eval"] |= {"task": f"inspect_evals/{task}", "dataset": {"samples": size}}
    [result] = collect(tmp_path / "log.json", log).results
    assert (result.benchmark_id, result.benchmark_version, result.unranked_reason) == (
        task,
        version,
        None,
    )


def report(*instances):
    return {"total_instances": 300, "resolved_instances": 1, "submitted_ids": instances}


def test_a_swe_bench_edition_is_told_by_its_instances(tmp_path):
    for instance, edition in (("django__django-1", "lite"), ("tokio-rs__axum-1", "multilingual")):
        [result] = collect(tmp_path / "ours.1.json", report(instance)).results
        assert result.benchmark_id == f"swe_bench_{edition}"
    for unclear in (report(), report("acme__shop-1")):
        with pytest.raises(Failure, match="give it with --benchmark"):
            collect(tmp_path / "ours.1.json", unclear)


@pytest.mark.parametrize(
    ("name", "label"),
    [("gpt-4.1.first", "gpt-4.1"), ("ours-v.exp-v1.2", "ours-v.exp-v1.2"), ("a.b.c", "a.b.c"), ("gpt-4.1", "gpt-4.1")],
)  # fmt: skip
def test_a_swe_bench_label_is_cut_only_where_that_is_clear(tmp_path, name, label):
    [result] = collect(tmp_path / f"{name}.json", report("django__django-1")).results
    assert result.model_label == label
