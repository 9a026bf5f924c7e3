"""One question has one answer: from a plain DuckDB client, Python, the command line and the page."""

import json
import re
from urllib.parse import urlencode

import pytest
from browsing import PHONE, reading
from support import command, copy_home, rows

import evalhouse


@pytest.fixture(scope="module")
def file(november_page):
    return november_page


@pytest.fixture(scope="module")
def warehouse(november):
    with evalhouse.open(november) as warehouse:
        yield warehouse


def printed(home, *words):
    return " ".join(command(home, *words).stdout.split())


def compare_view(page, picks):
    return page.open("compare?" + urlencode([("pick", pick) for pick in picks]))


@pytest.mark.parametrize(
    "names",
    [
        ("Opus 4.6", "GPT-5.3 Codex"),
        ("Claude 3.5 Sonnet", "gpt-5"),
        ("Kimi K2.6", "o3-pro"),
        ("Opus 5 (low)", "gpt-5.6-luna (max)"),
    ],
)
def test_two_models_have_one_tally(november, warehouse, page, names):
    query = (
        "select distinct first_name, first_wins, second_name, second_wins from compare_models(?, ?)"
    )
    [(first, first_wins, second, second_wins)] = rows(november, query, *names)
    assert first_wins + second_wins > 0

    answer = warehouse.compare.answer(*names)
    assert answer.rows.fetchall() == rows(november, "from compare_models(?, ?)", *names)
    assert answer.tables["tally"].fetchall()[0][:4] == (first, second, first_wins, second_wins)

    text = printed(november, "compare", *names)
    assert f"{first} wins {first_wins}," in text and f"{second} wins {second_wins}," in text

    pick = "select model_id || coalesce(' (' || effort || ')', '') from find_model(?)"
    compare_view(page, [rows(november, pick, name)[0][0] for name in names])
    assert page.tab.locator(".card .figure").all_inner_texts() == [
        f"Wins {first_wins}",
        f"Wins {second_wins}",
    ]
    leads = {None: "No error given", True: "Clear", False: "Within error"}
    assert {
        row["Benchmark id"]: (row["Lead"], row["Counted"] == "true")
        for row in page.download("shared")
    } == {
        row["axis_id"]: (leads[row["exceeds_error"]] if row["leader"] else "Tie", row["is_counted"])
        for row in answer.rows.to_dicts()
    }


def test_what_measures_no_capability_is_shown_and_not_counted(warehouse):
    shown = {
        row["benchmark_id"]: row for row in warehouse.compare("Kimi K2.6", "o3-pro").to_dicts()
    }
    assert (
        shown["vectara_hallucination"]["leader"]
        and not shown["vectara_hallucination"]["is_counted"]
    )


@pytest.mark.parametrize("first_rank", [1, 35])
def test_every_pair_of_many_models_has_one_tally(november, warehouse, page, first_rank):
    ids = [row["model_id"] for row in warehouse.top().to_dicts()[first_rank - 1 :][:26]]
    query = "select distinct first_name, second_name, first_wins, second_wins from compare_models(?, ?, more := ?)"
    tally = sorted(rows(november, query, ids[0], ids[1], ids[2:]))
    assert len(tally) > 250
    assert (
        sorted(row[:4] for row in warehouse.compare.answer(ids).tables["tally"].fetchall()) == tally
    )
    as_json = json.loads(command(november, "compare", *ids, "--format", "json").stdout)
    assert (
        sorted(
            {
                (r["first_name"], r["second_name"], r["first_wins"], r["second_wins"])
                for r in as_json
            }
        )
        == tally
    )
    grid = {row["Model"]: row for row in compare_view(page, ids).download("wins")}
    assert [grid[a][f"Against {b}"] for a, b, _, _ in tally] == [
        f"{x} to {y}" for _, _, x, y in tally
    ]


@pytest.mark.parametrize(
    ("scope", "arguments", "options", "settings"),
    [
        ("overall", "", {}, {}),
        ("coding", ", max_price := 5", {"max_price": "$5"}, {"max-price": "$5"}),
        ("math", ", max_parameters := 35e9", {"max_parameters": "35bn"}, {"max-parameters": "35bn"}),
        ("overall", ", best_value := true, mix := '20:1'", {"best_value": True, "mix": "20:1"}, {"best-value": "yes", "mix": "20:1"}),
        ("agentic", ", needs := ['images'], min_context := 500000", {"needs": "images", "min_context": "500k"}, {"needs": "images", "min-context": "500k"}),
    ],
)  # fmt: skip
def test_a_ranking_is_the_same_under_the_same_filters(
    november, warehouse, page, scope, arguments, options, settings
):
    ranked = rows(november, f"select rank, name from top(?{arguments})", scope)
    assert len(ranked) > 3
    assert warehouse.top(scope, **options).select("rank, name").fetchall() == ranked
    words = [
        f"--{name.replace('_', '-')}{'' if value is True else f'={value}'}"
        for name, value in options.items()
    ]
    as_json = json.loads(command(november, "top", scope, *words, "--format", "json").stdout)
    assert [(row["rank"], row["name"]) for row in as_json] == ranked
    shown = page.open("standings?" + urlencode({"scope": scope} | settings)).download()
    assert [(int(row["Rank"]), row["Model"]) for row in shown] == ranked


@pytest.mark.parametrize("scope", ["overall", "math"])
def test_the_same_models_are_too_thinly_measured(november, warehouse, page, scope):
    thin = {
        model
        for (model,) in rows(
            november, "select model_id from without_standing where scope = ?", scope
        )
    }
    tables = warehouse.top.answer(scope).tables
    assert {
        row["model_id"] for name in ("provisional", "unranked") for row in tables[name].to_dicts()
    } == thin
    page.open(f"standings?scope={scope}")
    assert {
        row["Model id"] for name in ("provisional", "not ranked") for row in page.download(name)
    } == thin


def test_a_trend_has_the_same_figures(november, warehouse, page):
    stored = rows(november, "select value, low, high from trend(trend_subject := 'coding')")
    assert warehouse.trend("coding").select("value, low, high").fetchall() == stored
    as_json = json.loads(command(november, "trend", "coding", "--format", "json").stdout)
    assert [(row["value"], row["low"], row["high"]) for row in as_json] == stored
    shown = page.open("trends?scope=coding").download("figures")
    assert [
        tuple(float(row[key]) for key in ("Figure", "Low (90%)", "High (90%)")) for row in shown
    ] == stored
    gain = f"{stored[0][0]:.0f} points a year"
    assert gain in printed(november, "trend", "coding") and gain in page.tab.inner_text(".cards")
    assert f"Fitted: {gain}" in page.traces()


def test_a_phone_shows_each_lag_with_its_interval_and_last_years(browser, file, warehouse):
    [china] = warehouse.trend().filter("name = 'China'").to_dicts()
    with reading(browser, file, **PHONE) as phone:
        cards = phone.open("trends?tab=country").tab.inner_text(".cards")
    figures = [f"{china[key]:.0f}" for key in ("value", "low", "high", "year_before")]
    assert re.search(
        r"China.*?{} months.*?{} to {}.*?it was {} months".format(*figures), cards, re.S
    )


def test_own_runs_get_one_verdict_and_only_on_the_private_page(demo_home, browser, tmp_path):
    home, table = copy_home(demo_home, tmp_path / "home"), tmp_path / "runs.csv"
    scores = {"run-step-1": [1] * 12 + [0] * 186, "run-step-2": [0] * 198}
    lines = [
        f"{model},gpqa_diamond,{n},{score}\n"
        for model in scores
        for n, score in enumerate(scores[model])
    ]
    table.write_text("model,benchmark,question,score\n" + "".join(lines))
    command(home, "import", table)
    warehouse, picks = evalhouse.open(home), [f"own:{model}" for model in scores]
    [row] = warehouse.compare(*scores).to_dicts()
    assert (row["verdict"], row["lost"]) == ("worse", 12)
    assert warehouse.sql("from compare_models(?, ?)", picks).to_dicts() == [row]
    assert warehouse.sql("select verdict from own_series where step = 2").fetchall() == [("worse",)]
    assert printed(home, "compare", *scores).startswith("Worse:")
    with reading(browser, warehouse.report(own=True)) as page:
        [shown] = compare_view(page, picks).download("paired 1")
        assert "run-step-2 is worse on GPQA Diamond" in page.text
    assert (shown["Verdict"], float(shown["95% low"])) == ("worse", row["paired_low"])
    with reading(browser, warehouse.report()) as page:
        assert "This release has no model own:run-step-1" in compare_view(page, picks).text
