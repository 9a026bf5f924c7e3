"""Is B better than A? `compare` on runs that were imported with their questions."""

import csv
import subprocess

import numpy as np
import pytest
from browsing import program
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from support import SHARED, command, copy_home, shared

import evalhouse


def write_runs(path, runs, **columns):
    """`runs` gives each question's score, by (model, benchmark)."""
    with path.open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["model", "benchmark", "question", "subject", "score", *columns])
        for (model, benchmark), scores in runs.items():
            table.writerows(
                [model, benchmark, n, ("even", "odd")[n % 2], score, *columns.values()]
                for n, score in enumerate(scores)
            )
    return path


def changed(gained, lost, questions):
    same = [n % 2 for n in range(questions - gained - lost)]
    return [0] * gained + [1] * lost + same, [1] * gained + [0] * lost + same


@pytest.fixture(scope="module")
def home(demo_home, tmp_path_factory):
    folder = tmp_path_factory.mktemp("paired")
    home, runs = copy_home(demo_home, folder / "home"), {}
    for benchmark, counts in {
        "gpqa_diamond": (14, 1, 198),
        "math_500": (1, 14, 500),
        "aime_2025": (3, 2, 30),
    }.items():
        runs["old", benchmark], runs["new", benchmark] = changed(*counts)
    runs["twin", "aime_2025"] = runs["new", "aime_2025"]
    runs["cut", "gpqa_diamond"] = runs["new", "gpqa_diamond"][:40]
    (folder / "plain.csv").write_text("model,benchmark,score\nplain,gpqa_diamond,55\n")
    command(home, "import", write_runs(folder / "runs.csv", runs), folder / "plain.csv")
    return home


def test_a_regression_is_named_first_where_the_errors_alone_show_nothing(home):
    answer = evalhouse.open(home).compare.answer("old", "new")
    rows = {row["benchmark_id"]: row for row in answer.rows.to_dicts()}
    assert {b: (r["gained"], r["lost"], r["verdict"]) for b, r in rows.items()} == {
        "gpqa_diamond": (14, 1, "better"),
        "math_500": (1, 14, "worse"),
        "aime_2025": (3, 2, "too close to tell"),
    }
    worse = rows["math_500"]
    assert worse["paired_difference"] == pytest.approx(-2.6)
    assert abs(worse["gap"]) < 1.96 * np.hypot(worse["first_stderr"], worse["second_stderr"])
    assert answer.title.startswith("Mixed: against own:old, own:new is worse on MATH-500")
    assert command(home, "compare", "old", "new").stdout.startswith("Mixed: against own:old")


def test_the_order_of_the_models_turns_the_verdict_round(home):
    assert "own:old is worse on GPQA" in evalhouse.open(home).compare.answer("new", "old").title


def test_too_close_says_what_could_have_been_detected(home):
    answer = evalhouse.open(home).compare.answer("old", "twin")
    [row] = answer.rows.to_dicts()
    assert answer.title.startswith("Too close to tell")
    assert f"about {row['detectable_difference']:.1f} points" in answer.title
    assert 20 < row["detectable_difference"] < 35


def test_a_partial_run_is_paired_on_what_both_scored(home):
    answer = evalhouse.open(home).compare.answer("old", "cut")
    [row] = answer.rows.to_dicts()
    assert (row["questions"], row["paired_difference"]) == (40, pytest.approx(32.5))
    assert "the 40 questions that both runs scored, of 198 and 40" in answer.warnings[0]


@pytest.mark.parametrize(
    ("other", "reason"),
    [("plain", "imported without its questions"), ("Aurora 4", "public results come without")],
)
def test_it_says_why_it_could_not_pair(home, other, reason):
    answer = evalhouse.open(home).compare.answer("old", other)
    assert answer.rows.filter("questions is not null").fetchall() == [] != answer.rows.fetchall()
    assert reason in " ".join(answer.warnings)


def test_one_option_lists_the_changed_questions_by_subject(home):
    printed = command(home, "compare", "old", "twin", "--questions").stdout
    lines = ("even: lost 1: 4", "even: gained 2: 0, 2", "odd: lost 1: 3", "odd: gained 1: 1")
    assert "".join(f"- {line}\n" for line in lines) in printed


def test_equal_models_seldom_differ_over_ten_benchmarks(demo_home, tmp_path):
    """26 models of one ability give 325 comparisons."""
    random, home = np.random.default_rng(3), copy_home(demo_home, tmp_path / "home")
    benchmarks = [f"ours_{n}" for n in range(10)]
    (home / "seeds").mkdir(exist_ok=True)
    (home / "seeds/benchmark_catalog.csv").write_text(
        "benchmark_id,name\n" + "".join(f"{b},{b}\n" for b in benchmarks)
    )
    chances = {benchmark: random.beta(2, 2, 150) for benchmark in benchmarks}
    models = [f"equal {n}x" for n in range(26)]
    runs = {(model, b): random.binomial(1, chances[b]) for model in models for b in benchmarks}
    command(home, "import", write_runs(tmp_path / "runs.csv", runs))
    compared = evalhouse.open(home).compare(models)
    by_pair = compared.aggregate(
        "bool_or(exceeds_error), min(p_value) < 0.05, count(p_value)", "first_name, second_name"
    )
    corrected, uncorrected, tests = np.array(by_pair.fetchall(), float).mean(axis=0)
    assert (len(by_pair), tests) == (325, 10)
    assert corrected <= 0.05 < uncorrected


def real_pairs():
    path = SHARED / "paired/expected.tsv"
    return list(csv.DictReader(path.open(), delimiter="\t")) if path.exists() else [None]


@pytest.mark.parametrize(
    "expected", real_pairs(), ids=lambda row: row and f"{row['tool']} {row['gained']}-{row['lost']}"
)
def test_real_runs_give_their_known_comparison(demo_home, tmp_path, expected):
    folder, warehouse = shared("paired"), evalhouse.open(copy_home(demo_home, tmp_path / "home"))
    for side in "ab":
        warehouse.import_results(folder / expected[f"file_{side}"], model=side, name=side)
    [row] = warehouse.compare("own:a", "own:b").to_dicts()
    interval, p = (
        ("tango", "mcnemar_exact_p") if expected["tango_low"] else ("paired", "paired_t_p")
    )
    names = {
        "first_paired_score": "mean_a",
        "second_paired_score": "mean_b",
        "paired_difference": "difference",
        "paired_low": f"{interval}_low",
        "paired_high": f"{interval}_high",
    }
    assert {ours: row[ours] / 100 for ours in names} == pytest.approx(
        {ours: float(expected[theirs]) for ours, theirs in names.items()}, abs=1e-6
    )
    assert row["p_value"] == pytest.approx(float(expected[p]), rel=1e-5)
    for count in ("questions", "gained", "lost"):
        assert row[count] == int(expected[count])


HOSTILE = (r"a_b & 50% #1 $x^2$ ~{\input{/x}} [7] *--* `|` <b>", "模型 é τ 🙂 \\\\")


@pytest.fixture(scope="module")
def hostile(demo_home, tmp_path_factory):
    folder = tmp_path_factory.mktemp("hostile")
    home = copy_home(demo_home, folder / "home")
    with (folder / "runs.csv").open("w", newline="", encoding="utf-8") as file:
        rows = [
            (HOSTILE[0], "gpqa_diamond", 99, 1, "measured"),
            (HOSTILE[1], "gpqa_diamond", 10, "", "vendor_claimed"),
        ]
        csv.writer(file).writerows([("model", "benchmark", "score", "stderr", "provenance"), *rows])
    command(home, "import", folder / "runs.csv")
    return home


def test_a_markdown_table_has_models_as_columns_and_a_source_for_each_figure(hostile):
    text = command(hostile, "compare", *HOSTILE, "Aurora 4", "--format", "markdown").stdout
    page = BeautifulSoup(MarkdownIt().enable("table").render(text), "html.parser")
    assert [cell.text for cell in page("th")] == [
        "Benchmark",
        *HOSTILE,
        "Aurora 4",
    ]
    _, best, claimed, public = page("td")
    assert [bold.text for bold in page("strong")] == ["99.0"] and best.text.startswith("99.0 ± 1.0")
    assert "†" in claimed.sup.text and "†" not in public.sup.text
    assert "https://" in page("li")[int(public.sup.text.split(",")[0]) - 1].text


def test_the_latex_table_compiles_with_hostile_names(hostile, tmp_path):
    table = command(hostile, "compare", *HOSTILE, "Aurora 5", "--format", "latex").stdout
    assert r"\textbf{99.0}" in table and r"\input{" not in table
    (tmp_path / "paper.tex").write_text(
        rf"\documentclass{{article}}\begin{{document}}{table}\end{{document}}"
    )
    words = [program("pdflatex"), "-halt-on-error", "-no-shell-escape", "paper.tex"]
    done = subprocess.run(
        words, cwd=tmp_path, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout
