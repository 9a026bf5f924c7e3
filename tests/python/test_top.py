"""`top`: standings, composites, benchmarks, budgets and Arena."""

import json
from datetime import date, datetime

import pytest
from support import command, rows, value

import evalhouse


def top(home, *words):
    return json.loads(command(home, "top", *words, "--format", "json").stdout)


def text(home, *words):
    return " ".join(command(home, "top", *words).stdout.split())


@pytest.mark.parametrize(("words", "scope"), [([], "overall"), (["Coding"], "coding")])
def test_the_order_is_the_standings(demo_home, words, scope):
    query = "select rank, model_id, capability, best_rank, worst_rank from standings where scope = ? order by 1, 3 desc, 2"
    shown = [
        tuple(row[key] for key in ("rank", "model_id", "capability", "best_rank", "worst_rank"))
        for row in top(demo_home, *words)
    ]
    assert shown and shown == rows(demo_home, query, scope)


def test_a_category_has_the_newest_composite_as_data_and_points_to_it(demo_home):
    query = "select model_id, composite from composites semi join (from composite_versions where is_newest) using (version) where category = 'math'"
    shown = {
        row["model_id"]: row["composite"] for row in top(demo_home, "math") if row["composite"]
    }
    assert shown and shown.items() <= dict(rows(demo_home, query)).items()
    printed = text(demo_home, "math")
    assert "Composite" not in printed and "--version v" in printed


@pytest.mark.parametrize(
    "subject", [["overall"], ["math", "--version", "v2"], ["GPQA", "Diamond"], ["arena"]]
)
@pytest.mark.parametrize(
    ("option", "passes"),
    [
        (["--open-weights"], lambda row: row["open_weights"]),
        (["--max-price", "$2.96"], lambda row: (row["output_price_usd"] or 99) <= 2.96),
        (["--max-input-price", "0,8"], lambda row: (row["input_price_usd"] or 99) <= 0.8),
        (["--min-context", "250k"], lambda row: (row["context_tokens"] or 0) >= 250_000),
        (["--needs", "tools,images"], lambda row: row["tool_calling"] and row["image_input"]),
        (["--max-parameters", "37b"], lambda row: (row["parameters"] or 1e15) <= 37e9),
        (
            ["--released-after", "2025-09-03"],
            lambda row: (row["launched_on"] or "") >= "2025-09-03",
        ),
    ],
)
def test_a_filter_never_changes_a_number(demo_home, subject, option, passes):
    everyone, kept = top(demo_home, *subject), top(demo_home, *subject, *option)
    assert 0 < len(kept) < len(everyone) and kept == list(filter(passes, everyone))


def test_a_filter_counts_and_names_what_it_drops_for_an_unknown_fact(demo_home):
    unknown = [row["name"] for row in top(demo_home) if row["parameters"] is None]
    assert f"Dropped {len(unknown)} models whose size is unknown: {unknown[0]}," in text(
        demo_home, "--max-parameters", "35B"
    )
    # Those are all closed, and so are not dropped for their size.
    assert "Dropped" not in text(demo_home, "--max-parameters", "35B", "--open-weights")


def test_a_version_gives_the_composite_with_its_columns_and_its_rail(demo_home):
    words = ("math", "--version", "v1", "--as-of", "2026-03-01")
    query = "from {}_as_of('2026-03-01') where version = 'v1' and category = 'math'"
    shown = top(demo_home, *words)
    assert {(row["model_id"], row["composite"]) for row in shown} == set(
        rows(demo_home, "select model_id, composite " + query.format("composites"))
    )
    assert " ".join(shown[0]).startswith(
        "rank model_id composite version category benchmarks_present benchmarks_canonical coverage vendor_claims open_weights leave_one_out_low leave_one_out_high organisation"
    )
    unscored = rows(
        demo_home,
        f"select name from ({query.format('unscored')}) join models using (model_id) order by launched_on desc",
    )
    assert f"{len(unscored)} too thinly measured" in text(demo_home, *words)
    assert unscored[0][0] in text(demo_home, *words).partition("Unscored")[2]


def test_an_earlier_day_is_fitted_on_demand(demo_home):
    assert top(demo_home, "coding", "--as-of", "2026-07-01") == top(demo_home, "coding")
    earlier = {row["model_id"] for row in top(demo_home, "--as-of", "2026-06-30")}
    assert "aurora-4" in earlier and "aurora-5" not in earlier


def test_an_earlier_day_has_its_own_prices(demo_home):
    query = "select old_output_price_usd, output_price_usd from price_changes where model_id = 'aurora-4'"
    [(then, now)] = rows(demo_home, query)

    def price(day, limit):
        found = top(demo_home, "--as-of", day, "--max-price", str(limit))
        return [row["output_price_usd"] for row in found if row["model_id"] == "aurora-4"]

    assert price("2026-06-30", now) == [] and price("2026-06-30", then) == [then]
    assert price("2026-07-01", now) == [now]


def test_a_budget_goes_with_an_earlier_day(demo_home):
    words = ("arc_agi_2", "--max-cost", "1000")
    assert top(demo_home, *words, "--as-of", "2026-07-01") == top(demo_home, *words)
    query = "select score_id from scores_as_of('2026-03-01') where benchmark_id = 'arc_agi_2'"
    earlier = [(row["score_id"],) for row in top(demo_home, *words, "--as-of", "2026-03-01")]
    assert sorted(earlier) == sorted(rows(demo_home, query)) != []


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ({"released_after": 2026}, {"released_after": "2026-01-01"}),
        ({"released_after": "2025-09"}, {"released_after": "2025-09-01"}),
        ({"max_parameters": "37 billion"}, {"max_parameters": "37B"}),
    ],
)
def test_values_as_people_say_them(demo_home, typed, plain):
    warehouse = evalhouse.open(demo_home)
    assert warehouse.top(**typed).fetchall() == warehouse.top(**plain).fetchall() != []


@pytest.mark.parametrize(
    ("words", "version"),
    [
        (["proofbench"], "1.1"),
        (["ProofBench", "--version", "original"], "original"),
        (["ProofBench original"], "original"),
        (["proofbench", "--as-of", "2026-04-01"], "original"),
    ],
)
def test_a_benchmark_opens_its_current_version(demo_home, words, version):
    [axis_id] = {row["axis_id"] for row in top(demo_home, *words)}
    assert axis_id.startswith(f"proofbench:{version}:")
    assert {row["axis_id"] for row in top(demo_home, axis_id.upper())} == {axis_id}


def test_a_budget_ranks_runs_each_with_its_own_cost(demo_home):
    shown = top(demo_home, "ARC-AGI-2", "--max-cost", "2")
    runs = rows(
        demo_home,
        "select model_id, effort, score, cost_usd from scores where benchmark_id = 'arc_agi_2' and cost_usd <= 2",
    )
    assert sorted(
        (row["model_id"], row["effort"], row["score"], row["cost_usd"]) for row in shown
    ) == sorted(runs)
    assert (shown[0]["model_id"], shown[0]["effort"]) == ("cirrus-5", "low")
    for row in shown:
        beaten = any(
            other["cost_usd"] <= row["cost_usd"]
            and other["score"] >= row["score"]
            and (other["cost_usd"], other["score"]) != (row["cost_usd"], row["score"])
            for other in shown
        )
        assert row["on_frontier"] != beaten


@pytest.mark.parametrize(
    ("words", "category"),
    [([], "overall"), (["Coding"], "coding"), (["text_style_control", "coding"], "coding")],
)
def test_arena_shows_one_board(demo_home, words, category):
    board = rows(
        demo_home,
        "select rank, rating from arena_ratings where is_latest and category = ? order by 1, 2 desc",
        category,
    )
    assert [(row["rank"], row["rating"]) for row in top(demo_home, "arena", *words)] == board


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["--as-of", "2020-01-01"], "the history starts on 2026-03-01"),
        (["math", "--version", "v1", "--as-of", "2020-01-01"], "the history starts on 2026-03-01"),
        (["gpqa_diamond", "--as-of", "2020-01-01"], "the history starts on 2026-03-01"),
        (["arena", "--as-of", "2020-01-01"], "the history starts on 2026-03-01"),
        (["--max-price", "0"], "The filters keep 0 of"),
        (["arc_agi_2", "--max-cost", "0.00001"], "The cheapest run cost $"),
        (["gpqa_diamond", "--max-cost", "5"], "No run on this board has a cost"),
        (["preference"], "Too few models"),
    ],
)
def test_an_empty_answer_says_why(demo_home, words, why):
    assert top(demo_home, *words) == [] and why in text(demo_home, *words)


def test_the_api_takes_python_values_and_logs_what_it_drops(demo_home, caplog):
    warehouse = evalhouse.open(demo_home)
    found = warehouse.top(
        "coding",
        max_parameters=37e9,
        max_price=3,
        released_after=date(2025, 1, 1),
        as_of=datetime.fromisoformat("2026-07-01 09:00"),
        limit=2,
    )
    warehouse.top("math").fetchall()
    del warehouse
    words = (
        "coding",
        "--max-parameters",
        "37B",
        "--max-price",
        "3",
        "--released-after",
        "2025-01-01",
        "--limit",
        "2",
    )
    assert (
        found.arrow().read_all()["model_id"].to_pylist()
        == [row["model_id"] for row in top(demo_home, *words)]
        != []
    )
    assert "whose size is unknown" in caplog.text
    with pytest.raises(TypeError, match="max_price"):
        evalhouse.open(demo_home).top(maxprice=3)


def test_november_counts_the_models_with_no_rank_as_the_release_does(november):
    unranked = evalhouse.open(november).top.answer().tables["unranked"].to_dicts()
    stored = rows(november, "select model_id from without_standing where scope = 'overall'")
    assert sorted((row["model_id"],) for row in unranked) == sorted(stored)
    said = f"{len(stored)} too thinly measured (newest: {unranked[0]['name']})"
    assert said in text(november)


def test_november_ranks_small_harnesses_side_by_side_and_crowns_none(november):
    shown = [(row["harness"], row["rank"]) for row in top(november, "terminal_bench")]
    assert shown == [("codex-cli", 1), ("codex-cli", 2), ("claude-code", 1)]
    assert "No leader can be named" in text(november, "terminal_bench")
    assert "codex-cli 2 " in text(november, "terminal_bench", "--max-price", "10")
    one = text(november, "terminal_bench:4.1:tools:codex-cli")
    assert "too few to name a leader" in one and "claude-code 1" not in one


def test_november_says_that_a_full_board_is_one_harness_among_others(november):
    assert {row["harness"] for row in top(november, "swe_bench_verified")} == {"epoch"}
    printed = text(november, "swe_bench_verified")
    assert "run in the harness epoch" in printed
    assert "openhands 1" in printed.partition("other harnesses")[2]
    assert "harness" not in text(november, "gpqa_diamond")


def test_november_dates_a_board_of_old_models_and_a_frozen_one(november):
    newest = max(row["launched_on"] or "" for row in top(november, "gsm8k"))
    assert f"the newest was released on {newest}" in text(november, "gsm8k")
    assert "older models" not in text(november, "gpqa_diamond")
    query = "select caveat from axis_freshness where axis_id = 'bfcl:v4:tools:function-calling'"
    assert value(november, query) in text(november, "bfcl")


def test_november_does_not_hide_a_small_model_behind_the_gate(november):
    words = ("math", "--open-weights", "--max-parameters", "35B")
    first = top(november, *words, "--provisional")[0]
    assert first["rank"] is None and first["capability"] > top(november, *words)[0]["capability"]
    assert f"parameters: probably {first['name']}," in text(november, *words)


def test_november_dates_a_model_by_its_launch_and_not_its_first_run(november):
    [astra] = (
        row
        for row in top(november, "--released-after", "2026-11")
        if row["model_id"] == "gpt-6.2-astra"
    )
    assert astra["released_on"] < "2026-11-01" < astra["launched_on"]


def test_november_says_when_arenas_lead_is_within_the_error(november):
    first, second, *_ = top(november, "arena")
    assert second["rating_upper"] > first["rating"]
    assert f"Within the error, {second['name']}" in text(november, "arena")


def test_a_wide_table_sheds_columns_and_keeps_its_notes(november):
    words = ("--best-value", "--min-context", "500k", "--needs", "tools,structured-output")
    printed = command(november, "top", *words).stdout
    assert "Range" not in printed and "Gemini 4 Carbon: $20 from 2026-12-01." in printed
