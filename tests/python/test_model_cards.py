"""Model cards and other tables with words around their figures. Nothing is placed on a guess.

The cards in tests/fixtures/cards are invented, in the layouts that model makers use. Beside each,
a `.txt` file lists what a careful reader takes from it.
"""

import json

import pytest
from own_samples import collect, every_eval_ever
from support import shared

from evalhouse_ingest.errors import Failure
from evalhouse_ingest.home import PROJECT

CARDS = PROJECT / "tests/fixtures/cards"
SETTINGS = ("benchmark_version", "tools", "harness", "shots")


def told(result):
    """As "hle 40 tools=True", with "unplaced" or "claim" at the end."""
    stated = (
        f"{name}={value}" for name in SETTINGS if (value := getattr(result, name)) is not None
    )
    flags = ["claim"] * (result.provenance != "measured") + ["unplaced"] * bool(
        result.unranked_reason
    )
    line = " ".join((result.benchmark_id, f"{result.score:g}", *stated, *flags))
    return line.replace("benchmark_version", "version")


def listing(found):
    lines = [f"{result.model_label}: {told(result)}" for result in found.results]
    return [*lines, *(f"unknown: {name}" for name in found.unknown_tasks)]


@pytest.mark.parametrize("card", sorted(CARDS.glob("*.md")), ids=lambda card: card.stem)
def test_a_card_gives_what_a_careful_reader_takes_from_it(card):
    assert listing(collect(card)) == card.with_suffix(".txt").read_text("utf-8").splitlines()


RESCALED = ["ifeval 60 shots=0", "bbh 30 shots=3 unplaced", "math_level_5 10 shots=4", "mmlu_pro 40 shots=5 unplaced"]  # fmt: skip
CASES = {
    "footnote.md": ["hle 30", "hle 41 version=text-only", "aime_2025 80", "aime_2025 99 tools=True"],
    "heading-tools.md": ["hle 40 tools=True", "aime_2025 99 tools=True"],
    "section-tools.md": ["gpqa_diamond 70 tools=False", "simpleqa 95 tools=True", "hle 40 tools=True"],
    "setting-column.md": ["hle 20 tools=False", "hle 40 tools=True", "mmlu 80 shots=5"],
    "html.md": ["mmlu 80"],
    "sub.md": ["mmlu 80", "aime_2025 60"],
    "model-corner.md": ["mmlu 80", "mmlu 81", "gsm8k 90", "gsm8k 91"],
    "text-column.md": ["mmlu 80 shots=5"],
    "stacked.md": ["aime_2024 80", "aime_2025 70", "gsm8k 90"],
    "normalised.md": RESCALED,
    "normalised-benchmark-heading.md": RESCALED,
    "ticked.md": ["gsm8k 80.06"],
    "unstated-version.md": ["terminal_bench 37 version=undisclosed"],
    "pending.csv": ["mmlu 80"],
    "ten-questions.csv": ["gpqa_diamond 90 unplaced"],
    "names.csv": [
        "terminal_bench 50 version=2.0 harness=terminus 2", "tau_bench 80 version=telecom", "tau_bench 60 version=airline",
        "livecodebench 70", "livecodebench 71", "aime_2024 72", "hle 20 version=text-only",
        "swe_bench_verified 65 harness=openhands", "simpleqa 95 tools=True", "aime_2025 99 tools=True", "hle 50 unplaced",
    ],
    "eee-two-figures.json": ["aime_2025 25 unplaced", "aime_2025 100 unplaced"],
    "eee-scaffold.json": ["gaia 55 harness=OpenHands"],
    "eee-list-subset.json": ["gsm8k 65"],
}  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_a_known_case_is_read_rightly(name):
    given = {"model": "Ours"} if name.startswith(("normalised", "ticked")) else {}
    assert [*map(told, collect(shared(f"cases/imports/{name}"), **given).results)] == CASES[name]


def test_digits_on_two_lines_are_refused_by_place():
    with pytest.raises(Failure, match=r"line 3, column 'Ours A'.*7<br>3"):
        collect(shared("cases/imports/joined-digits.md"))


def test_a_version_is_asked_for_where_several_are_in_use_and_can_be_given():
    card = shared("cases/imports/unstated-version.md")
    assert "--benchmark terminal_bench@VERSION" in " ".join(collect(card).remarks)
    found = collect(card, benchmark="terminal_bench@2.1", harness="terminus-2")
    assert [*map(told, found.results)] == ["terminal_bench 37 version=2.1 harness=terminus-2"]
    assert not found.remarks


def card(*rows, above="", below=""):
    lines = [f"|{row}|" for row in rows]
    lines.insert(1, "|---" * (rows[0].count("|") + 1) + "|")
    return "\n".join((above, *lines, below))


KINDS = {
    "a note without a blank line": (card("Benchmark|a", "HLE|40*", below="* with search"), ["hle 40 tools=True"]),
    "a numbered note": (card("Benchmark|a", "HLE|40[^1]", below="\n[^1]: Text-only subset."), ["hle 40 version=text-only"]),
    "a raised number": (card("Benchmark|a", "HLE|40.0²", below="\n² With tools"), ["hle 40 tools=True"]),
    "a mark with no note": (card("Benchmark|a|b", "MMLU|80<sup>a</sup>|70"), ["mmlu 80 unplaced", "mmlu 70"]),
    "a mark on a model": (card("Benchmark|a†", "MMLU|80", below="\n† On 100 questions"), ["mmlu 80 unplaced"]),
    "two stars are not one": (card("Benchmark|a", r"HLE|40\*\*", below="\n\\* With tools"), ["hle 40 unplaced"]),
    "words in the cell": (card("Benchmark|a|b|c", "HLE|40 (w/ tools)|~30|~~20~~"), ["hle 40 tools=True", "hle 30 unplaced", "hle 20 unplaced"]),
    "tools in a model's name": (card("Benchmark|a|a (with tools)", "HLE|20|40"), ["hle 20", "hle 40 tools=True"]),
    "a row that states tools": (card("Benchmark|a|b", "Tools|no|yes", "HLE|20|40"), ["hle 20 tools=False", "hle 40 tools=True"]),
    "a row under a name": (card("Benchmark|a", "HLE|20", "w/ tools|40"), ["hle 20", "hle 40 tools=True"]),
    "a figure in brackets": (card("Benchmark|a|b", "MMLU|(80.1)|70 (71.5)"), ["mmlu 80.1 unplaced", "mmlu 70 unplaced"]),
    "small percentages": (card("Benchmark|a|b", "ArcAGI V2|1.45|0.87"), ["arc_agi_2 1.45", "arc_agi_2 0.87"]),
    "a section's mode": (card("Benchmark|a", "Reasoning Mode w/o Tool Use|", "HLE|20"), ["hle 20 tools=False"]),
    "few known names under Model": (card("Model|a", "MMLU|80", "BBH|70", *(f"Own {n}|9" for n in "ABCDEFGH")), ["mmlu 80", "bbh 70"]),
    "a model called as a benchmark is": ("model,score,benchmark\nGaia,80,mmlu", ["mmlu 80"]),
    "a category's own figures": (card("Skill|Benchmark|a", "Math|GSM8K|90", "Safety||60"), ["gsm8k 90"]),
    "a caption": (card("Benchmark|a", "HLE|40", above="**With tools**\n"), ["hle 40 tools=True"]),
    "a sentence above": (card("Benchmark|a", "HLE|40", "HLE (no tools)|20", above="We let it work with a browser.\n"), ["hle 40 unplaced", "hle 20 tools=False"]),
    "a sentence below": (card("Benchmark|a", "MMLU|80", "GSM8K|90", below="\nMMLU is of the first 500 questions."), ["mmlu 80 unplaced", "gsm8k 90"]),
    "a title ends at the next": ("## With tools\n\n## Results\n" + card("Benchmark|a", "HLE|20"), ["hle 20"]),
    "a title names the benchmark": (card("Model|Score", "a|40", above="### HLE (with tools)"), ["hle 40 tools=True"]),
    "a section of agents": (card("Benchmark|a", "Agentic Search|", "HLE|40"), ["hle 40 unplaced"]),
    "a subject in brackets": (card("Benchmark|a", "MMLU (STEM)|80", "LiveBench (Coding)|70"), ["mmlu 80 unplaced", "livebench 70 unplaced"]),
    "one label under two titles": (card("Benchmark|a", "MMLU|70", above="# Base") + card("Benchmark|a", "MMLU|80", above="\n# Instruct"), ["mmlu 70 unplaced", "mmlu 80 unplaced"]),
    "a table as code": ("```\n" + card("Benchmark|a", "MMLU|80") + "\n```", ["mmlu 80"]),
    "a table straight after a div": (card("Benchmark|a", "MMLU|80", above="<div>", below="</div>"), ["mmlu 80"]),
    "a table in a comment": ("<!--\n" + card("Benchmark|a", "HLE|9") + "\n-->\n" + card("Benchmark|a", "MMLU|80"), ["mmlu 80"]),
    "cells left open": ("<table><tr><th>Benchmark<th>a<tr><td>MMLU<td>80<tr><td>HLE<td>9</table>", ["mmlu 80", "hle 9"]),
    "a column that splits rows": ("model,mmlu,hle,variant\na,80,,x\na,90,,y\nb,70,,x", ["mmlu 80 unplaced", "mmlu 90 unplaced", "mmlu 70"]),
    "a number that splits rows": ("model,temperature,mmlu\na,0,80\na,1,90", ["mmlu 80 unplaced", "mmlu 90 unplaced"]),
    "a column of notes": ("model,benchmark,score,notes\na,hle,40,with tools\na,mmlu,80,only a subset\na,gsm8k,90,nice", ["hle 40 tools=True", "mmlu 80 unplaced", "gsm8k 90"]),
    "another metric": ("model,benchmark,metric,score\na,aime25,pass@1,50\na,aime25,pass@8,80", ["aime_2025 50", "aime_2025 80 unplaced"]),
    "metrics across": ("model,benchmark,pass@1,pass@8\na,aime25,50,80", ["aime_2025 50", "aime_2025 80 unplaced"]),
    "a sentence that ends in its mark": (card("Benchmark|a|b", "HLE|30|20†", below="\nB saw the text-only subset (marked with †). A saw all."), ["hle 30", "hle 20 unplaced"]),
    "a mark explained in brackets": (card("Benchmark|a", "HLE|30*", below="\nRun on Monday (those marked with * are with tools), in Oslo."), ["hle 30 tools=True"]),
    "a note in a numbered list": (card("Benchmark|a", "HLE|30*", below='\n1. Bold is best.\n2. "*" means with tools'), ["hle 30 tools=True"]),
    "a mark that is a link": (card("Benchmark|a", "HLE|30.5<sup><a href='#n'>1</a></sup>", below="\n[1] With tools"), ["hle 30.5 tools=True"]),
    "a mark on a section": (card("Benchmark|a", "Reasoning†|", "HLE|30", below="\n† With tools"), ["hle 30 tools=True"]),
    "a note in italics": (card("Benchmark|a", "HLE|30", below="\n*Scores are with Python.*"), ["hle 30 unplaced"]),
    "a note on the row with tools": (card("Benchmark|a", "HLE|20", "HLE (w/ tools)|40", below="\nHLE with tools had a long context."), ["hle 20", "hle 40 tools=True"]),
    "a note on two benchmarks": (card("Benchmark|a", "BrowseComp|20", "GAIA|40", below="\nBrowseComp, GAIA: One agent ran both. We took a subset of GAIA."), ["browsecomp 20", "gaia 40 unplaced"]),
    "a sentence on the metric": (card("Benchmark|a", "AIME 2025|80", "AIME 2024 (pass@1)|70", "MMLU|60", below="\nOn AIME, we take the majority vote of many samples from each model."), ["aime_2025 80 unplaced", "aime_2024 70", "mmlu 60"]),
    "a sentence on whose figures they are": (card("Benchmark|Wren|Wren 2", "HLE|20|30", below="\nThe scores of Wren 2 are from its maker's report."), ["hle 20", "hle 30 claim"]),
    "a cloze form": (card("Benchmark|a", "MMLU|70", "MMLU-CF|40", "MMLU (CF)|41"), ["mmlu 70", "mmlu 41 unplaced"]),
    "a bound": (card("Benchmark|a|b", "HLE|40+|Its context is 8K"), ["hle 40 unplaced"]),
    "a small score among large ones": (card("Benchmark|a|b", "AIME25|13.33|0.42"), ["aime_2025 13.33", "aime_2025 0.42"]),
    "tokens beside a score": (card("Model|AIME25|AIME25 (tokens)", "a|50|8000"), ["aime_2025 50"]),
    "titles as benchmarks": ("# Own test\n" + card("Model|Score", "a|7") + "\n# HLE\n" + card("Model|Score", "a|20"), ["hle 20"]),
    "only the title is known": (card("Method|pass@1", "b|50", above="# AIME25"), ["aime_2025 50"]),
    "one label in two modes": (card("Benchmark|a", "MMLU|80", above="# 8B Reasoning Mode") + card("Benchmark|a", "MMLU|70", above="\n# 8B Non-Reasoning Mode"), ["mmlu 80", "mmlu 70"]),
    "a version in other words": ("model,BFCL 4,Terminal-Bench (v2),FrontierMath v2 (Tiers 1-3),osworld@original\na,60,50,20,30", ["bfcl 60 version=v4", "terminal_bench 50 version=2.0", "frontier_math 20 version=v2", "osworld 30 version=original"]),
    "seeds are reruns": ("model,seed,mmlu\na,1,80\na,2,81", ["mmlu 80", "mmlu 81"]),
    "a sheet's title and note": ("Results with tools\nmodel,hle\na,40*\n* text only", ["hle 40 version=text-only tools=True"]),
}  # fmt: skip


@pytest.mark.parametrize("kind", KINDS)
def test_understood_words_move_a_figure_and_others_keep_it_unplaced(tmp_path, kind):
    content, expected = KINDS[kind]
    assert [*map(told, collect(tmp_path / "x", content).results)] == expected


@pytest.mark.parametrize(
    ("content", "labels"),
    [
        (card("Model|MMLU", "a|60", "+ RL|70", "b|50", "+ RL|55"), ["a", "a + RL", "b", "b + RL"]),
        (card("Model|Mode|MMLU", "a|Thinking|70", " |Non-thinking|60"), ["a", "a"]),
        (card("Data|Method|MMLU", "x|a|70", "y|a|70"), ["a", "a"]),
        (card("Mode|Weights|MMLU", "Thinking|b|70", "Non-thinking|b|60"), ["b", "b"]),
        (card("Benchmark|a (32K context)|Temperature", "MMLU|70|0.6"), ["a (32K context)"]),
        ("model,mmlu\na*,60\n+ RL,70\n**b**,50", ["a*", "+ RL", "**b**"]),
    ],
    ids=range(6),
)
def test_a_figure_goes_under_the_model_that_a_reader_would_name(tmp_path, content, labels):
    assert [each.model_label for each in collect(tmp_path / "x", content).results] == labels


def test_an_option_does_not_replace_the_benchmark_that_a_title_names(tmp_path):
    page = "".join(card("Model|Score", "a|20", above=f"\n# {name}") for name in ("HLE", "Results"))
    found = collect(tmp_path / "x.md", page, benchmark="mmlu")
    assert [*map(told, found.results)] == ["hle 20", "mmlu 20"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (card("Benchmark|a", "MMLU|80|81"), "line 4: 3 cells under 2 headings"),
        (card("Benchmark|a", "MMLU|80", below="\n|HLE|20|"), "line 6: a row stands apart"),
        ("|Benchmark|a|b|\n|---|---|\n|MMLU|80|81|", "line 1: the header and the line under it"),
        (card("Benchmark|a", "MMLU<br>HLE<br>BBH|80<br>20"), "line 4, column 'a'"),
        (
            "<table>" + "<tr><td colspan=9999 rowspan=9999></td></tr>" * 200,
            "over the limit of 500,000 cells",
        ),
        (card("Benchmark|a", "MMLU|80") + "x" * 2_000_000, "over the limit of 2,000,000 char"),
        ("<table><tr>" + "<td>a" * 2_000, "over the limit of 400 tags left open, at line 1"),
        (card("Benchmark|a|b", "MMLU|80.1|0.85"), "column 'b': score 0.85 is ambiguous"),
    ],
    ids=range(8),
)
def test_a_broken_table_is_refused_by_place(tmp_path, content, cause):
    with pytest.raises(Failure, match=cause):
        collect(tmp_path / "x.md", content)


def test_an_unknown_columns_text_is_not_kept_in_the_reason(tmp_path):
    [result] = collect(tmp_path / "x", "model,mmlu,notes\na,80,ask Zebulon for the subset").results
    assert result.unranked_reason == "the column 'notes' says 'subset'"
    assert "Zebulon" not in repr(result)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"evaluation_name": "MMLU-Pro (with tools)"}, "mmlu_pro 71.5 tools=True"),
        ({"generation_config": {"additional_details": {"subset": ["law"]}}}, "mmlu_pro 71.5 unplaced"),
        ({"generation_config": {"generation_args": {"agentic_eval_config": {"available_tools": [{"name": "bash"}]}}}}, "mmlu_pro 71.5 tools=True"),
    ],
)  # fmt: skip
def test_a_records_settings_are_read_as_a_tables_are(tmp_path, change, expected):
    record = every_eval_ever()
    record["evaluation_results"][0] |= change
    assert [*map(told, collect(tmp_path / "x.json", json.dumps(record)).results)] == [expected]
