"""What all the commands that read a release share: their errors, their width and their safety."""

import csv
import io
import json
import shutil
import sys

import duckdb
import pytest
from support import command, run, value

import evalhouse
from evalhouse.cli import output

ANSWERS = [
    ["top"],
    ["top", "coding", "--max-parameters", "2T", "--released-after", "2020-01-01"],
    ["top", "coding", "--version", "v1"],
    ["top", "arc_agi_2", "--max-cost", "2"],
    ["top", "tau bench"],
    ["top", "arena", "coding"],
    ["changes"],
]


def about_models(home):
    names = value(
        home,
        "select list(name order by rank) from standings join models using (model_id) where scope = 'overall'",
    )
    return [
        ["model", names[0]],
        ["model", names[0], "--full"],
        ["compare", *names[:2]],
        ["compare", *names[:8]],
    ]


@pytest.mark.parametrize("fixture", ["demo_home", "november"])
def test_every_answer_fits_100_columns_and_gives_the_date(request, fixture):
    home = request.getfixturevalue(fixture)
    day = value(home, "select last_changed_at::date from release")
    for words in ANSWERS + about_models(home):
        shown = command(home, *words).stdout
        assert max(map(len, shown.splitlines())) <= 100 and f"Data of {day}" in shown, words


def test_an_export_and_a_bare_file_give_the_same_answers(demo_home, tmp_path):
    export = evalhouse.open(demo_home).export(tmp_path / "export")
    bare = shutil.copy(demo_home / "evalhouse.duckdb", tmp_path / "bare.duckdb")
    for words in [*ANSWERS, *about_models(demo_home), ["model", "dune_5"]]:
        expected = command(demo_home, *words).stdout
        assert command(export, *words).stdout == command(bare, *words).stdout == expected
    assert "needs a home" in command(bare, "top", "--own", expect=2).stderr


def test_a_release_of_an_earlier_version_names_the_way_forward(tmp_path):
    with duckdb.connect(tmp_path / "old.duckdb") as old:
        old.execute(
            "create table release as select 'a' as release_id, false as is_demo, now()::timestamp as last_changed_at"
        )
    for words in (["top"], ["model", "x"], ["compare", "x", "y"], ["changes"]):
        assert "evalhouse build" in command(tmp_path / "old.duckdb", *words, expect=1).stderr


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["model", "auroa 3"], 1, "did you mean aurora-3"),
        (["model", "aurora"], 1, "did you mean aurora-5, aurora-4"),
        (["model", "x" * 10_000], 2, "1 to 300 characters"),
        (["model", "caf\udce9"], 1, "UTF-8"),
        (["compare", "aurora-3", "'; drop table scores; --"], 1, "no model"),
        (["compare", "aurora-3"], 2, "2 to 26 models"),
        (["compare", "aurora-3", "Aurora 3"], 2, "named twice"),
        (["top", "gpqa"], 2, "gpqa_diamond"),
        (["top", "codng"], 2, "did you mean coding"),
        (["top", "arena", "codng"], 2, "did you mean coding"),
        (["top", "proofbench", "--version", "9"], 2, "proofbench:1.1"),
        (["top", "math", "--version", "v9"], 2, "choose from v1, v2"),
        (["top", "math", "--version", "v\udce9"], 2, "choose from v1, v2"),
        (["top", "--version", "v1"], 2, "overall has no composite"),
        (["top", "math", "--as-of", "03/04/2026"], 2, "YYYY-MM-DD"),
        (["top", "math", "--max-cost", "2"], 2, "needs a benchmark"),
        (["top", "--max-parameters", "35GB"], 2, "such as 35B"),
        (["top", "--max-price", "nan"], 2, "US dollars"),
        (["top", "--limit", "-1"], 2, "negative"),
        (["changes", "--since", "lately"], 2, "YYYY-MM-DD"),
        (["sql"], 2, "QUERY or --analysis"),
        (["sql", "--analysis", "../x"], 2, "category_leaders"),
        (["sql", "drop table scores"], 1, "read-only"),
        (["sql", "copy scores to 'leak.csv'"], 1, "disabled"),
        (["refresh", "--source", "nope", "--mirror", "."], 2, "choose from"),
        (["refresh", "--mirror", "no-such-folder"], 2, "neither a folder"),
        (["refresh", "--mirror", ".", "--observed-at", "2999-01-01"], 2, "in the future"),
    ],
)
def test_a_mistake_gets_a_message(demo_home, tmp_path, monkeypatch, words, status, message):
    monkeypatch.chdir(tmp_path)
    assert message in command(demo_home, *words, expect=status).stderr
    assert not list(tmp_path.iterdir())


def test_a_missing_home_is_not_made(tmp_path):
    assert "evalhouse refresh" in command(tmp_path / "none", "top", expect=1).stderr
    assert not list(tmp_path.iterdir())


def test_a_query_can_narrow_an_analysis(demo_home):
    query = "select distinct category from analysis where category = 'math'"
    done = command(demo_home, "sql", "--analysis", "category_leaders", query, "--format", "json")
    assert json.loads(done.stdout) == [{"category": "math"}]


def test_demo_output_is_marked_without_spoiling_json(demo_home):
    done = command(demo_home, "top", "math", "--format", "json")
    assert json.loads(done.stdout) and "demo data" in done.stderr
    assert "demo data" in command(demo_home, "model", "Dune 2").stdout


def test_outside_text_stays_text(demo_home, capsys):
    control = "\x1b[2J\x9b\r\u202e"
    query = f"select '=1+1' as formula, -1 as number, '{control}' as \"{control}\", 'nan'::double as odd, 1.5 as exact"
    table, as_csv, as_json = (
        command(demo_home, "sql", query, "--format", format).stdout
        for format in ("table", "csv", "json")
    )
    output.table([{control: control}])
    assert not set("\x1b\x9b\r\u202e") & set(table + as_csv + as_json + capsys.readouterr().out)
    [row] = csv.DictReader(io.StringIO(as_csv))
    assert (row["formula"], row["number"]) == ("'=1+1", "-1")
    assert json.loads(as_json) == [
        {"formula": "=1+1", "number": -1, control: control, "odd": None, "exact": 1.5}
    ]


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("GPT-5.5 (high): 1.5", "GPT-5.5 (high): 1.5"),
        ("![a](b) <b>*c*</b> `d`", r"\!\[a\](b) \<b\>\*c\*\</b\> \`d\`"),
        ("# a\n- b", r"\# a\\n- b"),
        ("1. a", r"1\. a"),
        ("ask @everyone at https://a.example/x_y", "ask `@everyone` at `https://a.example/x_y`"),
        ("`@a`<b>", "`'@a'%3Cb>`"),
    ],
)
def test_markdown_keeps_outside_text_as_text(text, written):
    assert output.markdown(text) == written


def test_answers_start_without_any_heavy_import(demo_home):
    calls = [*ANSWERS[:-1], *about_models(demo_home), ["model", "dune_5", "--format", "csv"]]
    script = f"import sys; from evalhouse.cli.main import main; assert not any(map(main, {calls})); print(*sys.modules)"
    modules = run([sys.executable, "-c", script], demo_home).stdout.split()
    assert "duckdb" in modules and not {"dbt", "pyarrow", "numpy", "pandas", "httpx"} & set(modules)
