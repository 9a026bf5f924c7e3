"""Tables of a user's own results and seeds, as people really save them."""

import pytest
from own_samples import collect, workbook

from evalhouse_ingest.errors import Failure
from evalhouse_ingest.importers import private_seeds
from evalhouse_ingest.land import home_seeds

CLEAN = "model,benchmark,score,cost_usd,evaluated_on\nModèle 1,gpqa_diamond,85.5,1234.5,2026-03-25\nb,hle,30,,2026-03-04\n"
SAVED = {
    "BOM and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16 with tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".5", ",5").replace("1234", "1.234").encode(),
    "percent, currency and thousands": CLEAN.replace("85.5", "85.5 %").replace("1234.5", '"$1,234.50"').encode(),
    "other heading case": CLEAN.replace("model,benchmark,score,cost_usd", " Model ,BENCHMARK,Score (%),Cost USD").encode(),
    "a title and blank rows": f"Our results, March\n,,,,\n\n{CLEAN},,,,\n\n".encode(),
    "benchmarks by name": CLEAN.replace("gpqa_diamond", "GPQA Diamond").replace("hle", "humanity's last exam").encode(),
    "day first": CLEAN.replace("2026-03-25", "25/03/2026").replace("2026-03-04", "04/03/2026").encode(),
    "month first": CLEAN.replace("2026-03-25", "3/25/2026").replace("2026-03-04", "3/4/2026").encode(),
    "serial dates": CLEAN.replace("2026-03-25", "46106").replace("2026-03-04", "46085.5").encode(),
    "other headings": CLEAN.replace("model,benchmark,score", "Model name,Task,Accuracy").encode(),
    "Markdown": ("Our results\n\n|" + CLEAN.replace(",", " | ").replace("\n", "|\n").replace("|\n", "|\n|-|-|-|-|-|\n", 1).replace("85.5", "**85.5**")).encode(),
    "XLSX": workbook(["Our results"], CLEAN.split()[0].split(","), ["Modèle 1", "gpqa_diamond", 85.5, 1234.5, 46106], ["b", "hle", 30, None, 46085]),
    "month names": CLEAN.replace("2026-03-25", "25 March 2026").replace("2026-03-04", '"Mar 4, 2026"').encode(),
}  # fmt: skip


LAYOUTS = {
    "long": "model,benchmark,score,stderr\na,aime25,50,9\na,hle,20\nb,aime25,60\nb,hle,N/A\n",
    "wide": "Model,Params,AIME 2025,AIME 2025 stderr,HLE (0-shot),Average\na,7,50,9,20,35\nb,8,60,,,60\nAverage,,55,,20\n",
    "wide, with no heading for the models": ",aime25,hle\na,50 ± 9,20\nb,60,-\n",
    "transposed": "Benchmark,a,b\naime25,50 (±9),60\nhle,20,\n",
    "transposed, with no heading for the benchmarks": ",a,b\naime25,50±9,60\nhle,20,NaN\n",
    "transposed, as in a model card": "Category,Test (metric),a,b\nMath,AIME 2025 (Pass@1),50 ± 9,60†\n,HLE (EM),20,-\n",
    "transposed, with comparisons": "Our runs\n,a,b,Recovery,Δ,More\nAverage,35,60\naime25,50 ± 9,60 (+10),120%,10,+10\nhle,20#,/\n",
    "Markdown with links and footnotes": "| Metric | a | b |\n|-|-|-|\n| [aime25][1] | 50 ± 9 | 60<sup>2</sup> |\n| hle | 20[^1] | |",
    "transposed, with exponents and colours": ",a,b\n\x1b[1maime25\x1b[0m,5e1 ± 9,**60**\nhle,2.0E+01,pending\n",
    "merged cells": workbook(["model", "benchmark", "score"], ["a", "aime25", "50 ± 9"], [None, "hle", 20], ["b", "aime25", 60], [None, "hle"], more='<mergeCells><mergeCell ref="A2:A3"/><mergeCell ref="A4:A5"/></mergeCells>'),
}  # fmt: skip


@pytest.fixture
def own(tmp_path):
    def read(
        content,
        columns=("model_label", "benchmark_id", "score", "cost_usd", "evaluated_on"),
        **given,
    ):
        found = collect(tmp_path / "x.csv", content, **given)
        return [tuple(getattr(result, column) for column in columns) for result in found.results]

    return read


@pytest.mark.parametrize("name", SAVED)
def test_a_saved_file_equals_the_clean_one(own, name):
    assert own(SAVED[name]) == own(CLEAN)
    assert own(SAVED[name])[0][:4] == ("Modèle 1", "gpqa_diamond", 85.5, 1234.5)


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_gives_the_same_results_and_counts_the_empty_score(tmp_path, name):
    found = collect(tmp_path / "x", LAYOUTS[name])
    assert {(r.model_label, r.benchmark_id, r.score, r.stderr) for r in found.results} == {
        ("a", "aime_2025", 50, 9),
        ("a", "hle", 20, None),
        ("b", "aime_2025", 60, None),
    }
    assert found.left_out["empty scores"] == 1 and not found.unknown_tasks


def test_a_short_name_in_chinese_is_not_taken_for_windows_text(own):
    assert own("model,hle\n惫咀昆鳞惫咀昆鳞,5\nOurs B,6", ["model_label"])[0] == (
        "惫咀昆鳞惫咀昆鳞",
    )


@pytest.mark.parametrize("label", ["a_b [7] *--* `|` <b>", "**a**", "a†"])
def test_a_label_in_a_sheet_stays_as_written(own, label):
    for table in (f"model,hle\n{label},5", f"benchmark,{label}\nhle,5"):
        assert own(table, ("model_label", "unranked_reason")) == [(label, None)]


def test_the_table_that_lm_eval_prints(own):
    printed = """|  Tasks  |Version|     Filter     |n-shot|  Metric   |   |Value |   |Stderr|
|---------|------:|----------------|-----:|-----------|---|-----:|---|-----:|
|gsm8k    |      3|flexible-extract|     5|exact_match|↑  |0.7513|±  |0.0119|
|         |       |strict-match    |     5|exact_match|↑  |0.7362|±  |0.0121|
|hellaswag|      1|none            |     0|acc        |↑  |0.6012|±  |0.0049|
|         |       |none            |     0|acc_norm   |↑  |0.7886|±  |0.0041|"""
    assert own(printed, ("benchmark_id", "score", "stderr", "shots"), model="ours") == [
        ("gsm8k", 73.62, 1.21, 5),
        ("hellaswag", 78.86, 0.41, 0),
    ]


def test_a_printed_error_gives_away_a_limited_run(own):
    printed = """|Tasks|Version|Metric|Value|Stderr|
|-|-|-|-|-|
|arc_challenge|1|acc_norm|0.3810|0.0154|
|lambada_openai|1|acc|0.3256|0.0065|
|||perplexity|40.0554|1.4787|"""
    assert own(printed, ("score", "unranked_reason"), model="ours") == [
        (38.1, "partial run: its error implies about 995 of 1,172 questions"),
        (32.56, None),
    ]


def test_rows_about_the_models_never_name_them(own):
    card = "|Category|Benchmark (Metric)|a|b|\n|-|-|-|-|\n||# Params|7B|7B|\n|Math|AIME 2025|50|60|"
    sections = ",a,b\nMath,,\nAIME 2025,50,60"
    for table in (card, sections):
        assert own(table, ("model_label", "score")) == [("a", 50), ("b", 60)]


def test_one_name_in_two_sizes_is_two_models(own):
    table = "model,size,hle\na,7B,5\na,70B,9\nb,7B,4"
    assert own(table, ["model_label"]) == [("a 7B",), ("a 70B",), ("b",)]


def test_a_workbook_that_shows_percentages_stores_fractions(own):
    sheet = (["Model", "HLE"], ["a", 0.85])
    styles = '<styleSheet><cellXfs><xf numFmtId="10"/></cellXfs></styleSheet>'
    assert own(workbook(*sheet, styles=styles), ["score"]) == [(85,)]
    with pytest.raises(Failure, match="ambiguous"):
        own(workbook(*sheet))


def test_a_heading_can_say_who_ran_it_and_how(own):
    table = "Model,HLE (with tools),HLE (no tools),HLE (Acme reported)\na,40,20,25"
    assert own(table, ("score", "tools", "provenance")) == [
        (40, True, "measured"),
        (20, False, "measured"),
        (25, None, "vendor_claimed"),
    ]


def test_an_unknown_benchmark_or_a_subset_does_not_stop_the_known_ones(tmp_path):
    table = "model,benchmark,subset,score\na,mmlu,biology,90\na,GPQA,diamond,50\na,ours,,junk"
    found = collect(tmp_path / "x.csv", table)
    assert [(r.benchmark_id, r.score) for r in found.results] == [("gpqa_diamond", 50)]
    assert [*found.unknown_tasks] == ["mmlu biology", "ours"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("a,gpqa_diamond,0.85", r"ambiguous.*write 85 or 0\.85%.*--scale"),
        ("a,gpqa_diamond,101", "outside the range 0 to 100"),
        ("a,gpqa_diamond,8²", "'8²', which is not a usable number"),
        ("a,gpqa_diamond,61.1,,,0.0347", r"too small.*write 3\.47 or 0\.0347%"),
        ("a,gpqa_diamond,61.1% ± 0.0347", "too small"),
        ("a,metr_time_horizon,50%", "not a number in this benchmark's unit"),
        ('a,metr_time_horizon,"1,234"', "may mark thousands or decimals"),
        (",hle,50", "give it with --model"),
        ("a,,50", "give it with --benchmark"),
        ("a,hle,50,03/04/2026", "day or month may come first"),
        ("a,hle,50,March 2026", "not a whole date"),
        ("a,hle,50,,maybe", "write true, false or undisclosed"),
        ("a,hle,50,,,,x", "7 cells under 6 headings"),
    ],
)
def test_one_bad_row_refuses_the_file_by_line_and_cause(own, row, cause):
    with pytest.raises(Failure, match=f"x.csv: line 4: .*{cause}"):
        own(f"Title\nmodel,benchmark,score,evaluated_on,tools,stderr\nok,hle,5\n{row}\n")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("model;benchmark;score\na;metr_time_horizon;1.234", r"write 1234 or 1\.2340"),
        ("model,benchmark,score,version\na,hle,5", "rename it to 'benchmark_version'"),
        ("model,benchmark,score,score\na,hle,5,6", "'score' appears twice"),
        ("model,hle,aime25\na,0.853 ± 2.1,0.433333333333", "cannot be a fraction"),
        ("benchmark,a,b\nhle,#DIV/0!,5\naime25,50,60", "line 2, column 'a'"),
        (workbook(["Model", "HLE"], ["a", 20], ["b", "?"]), "sheet 'Runs', row 3, column 'HLE'"),
        (workbook(["a"] * 20, first_row=1_000_000), "over the limit of 5,000,000 cells"),
    ],
    ids=range(7),
)
def test_an_unclear_table_is_refused_by_place(own, content, cause):
    with pytest.raises(Failure, match=cause):
        own(content)


@pytest.mark.parametrize(
    ("scores", "scale", "read"),
    [
        ("0.852,0.433333333333", None, [85.2, 43.3333333333]),  # 13 of 30 questions.
        ("0.852,0.833333333333", None, None),  # Also 1 of 120 tries, as a percentage.
        ("0.852,0.4\nb,0.3,0.6\nc,0.2,0.7", None, None),
        ("0.85%,0", None, [0.85, 0]),
        ("0.85,0.5", "fraction", [85, 50]),
        ("0.852,0.5", "percent", [0.852, 0.5]),
        ("0.85,0.5", None, None),
        ("0.852,50", None, None),
    ],
)
def test_fractions_are_read_only_where_the_table_shows_them(own, scores, scale, read):
    table = f"model,hle,aime25\na,{scores}"
    if read:
        assert [score for (score,) in own(table, ["score"], scale=scale)] == read
    else:
        with pytest.raises(Failure, match="ambiguous"):
            own(table)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("ours,Ours\nOURS,Other", "line 3: line 2 has the same id or name"),
        ("ours,GPQA Diamond", "line 2: gpqa_diamond is a public benchmark"),
        ("hle,,false", "line 2: hle is a public benchmark"),
    ],
)
def test_a_private_benchmark_cannot_pass_for_another(tmp_path, rows, cause):
    (tmp_path / "benchmark_catalog.csv").write_text(f"benchmark_id,name,higher_is_better\n{rows}")
    with pytest.raises(Failure, match=f"benchmark_catalog.csv: {cause}"):
        private_seeds.tasks(tmp_path)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("v1,math,aime_2026,original,false", "never edited"),
        ("mine,math,webdev_arena,original,", "never enter a composite"),
        ("mine,coding,deepswe,original,true", "'harness'"),
    ],
)
def test_a_users_composite_keeps_to_the_rules(tmp_path, row, cause):
    (tmp_path / "composite_axes.csv").write_text(
        f"version,category,benchmark_id,benchmark_version,tools\n{row}"
    )
    with pytest.raises(Failure, match=f"composite_axes.csv: line 2: .*{cause}"):
        home_seeds.read(tmp_path)
