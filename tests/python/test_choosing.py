"""Which model to buy: best value, the verdict, the marks, and the same answer from SQL."""

import json
import re

import duckdb
import pytest
from markdown_it import MarkdownIt
from support import command, copy_home, rows

import evalhouse


@pytest.fixture(scope="module")
def warehouse(november):
    return evalhouse.open(november)


def text(home, *words):
    return " ".join(command(home, "top", *words).stdout.split())


def ids(found):
    return [row["model_id"] for row in found.to_dicts()]


@pytest.mark.parametrize(
    ("subject", "options", "merit"),
    [
        ("overall", {}, "capability"),
        ("coding", {"mix": "20:1", "needs": "tools", "min_context": "200k"}, "capability"),
        ("math", {"mix": "0:1", "open_weights": True}, "capability"),
        ("reasoning", {"version": "v2"}, "composite"),
        ("gpqa_diamond", {"mix": "1:1"}, "score"),
        ("arena", {}, "rating"),
    ],
)
def test_best_value_is_what_nothing_beats_for_the_price(warehouse, subject, options, merit):
    inputs, outputs = map(float, options.get("mix", "3:1").split(":"))
    on_sale = [
        (row["model_id"], round(row[merit], 6), round(cost / (inputs + outputs), 9))
        for row in warehouse.top(subject, **options).to_dicts()
        if row["input_price_usd"] and row["output_price_usd"] and not row["is_retired"]
        for cost in [inputs * row["input_price_usd"] + outputs * row["output_price_usd"]]
    ]
    unbeaten = [
        model
        for model, points, price in on_sale
        if not any(p >= points and c <= price and (p, c) != (points, price) for _, p, c in on_sale)
    ]
    assert 1 < len(unbeaten) < len(on_sale)
    assert ids(warehouse.top(subject, best_value=True, **options)) == unbeaten


def test_best_value_among_runs_goes_by_their_cost(warehouse):
    runs = warehouse.top("deepswe", max_cost=1000).to_dicts()
    best = warehouse.top("deepswe", max_cost=1000, best_value=True).to_dicts()
    assert best == [run for run in runs if run["on_frontier"]] != runs


def test_a_retired_model_is_never_the_best_value_and_puts_no_other_out(demo_home, tmp_path):
    with duckdb.connect() as release:
        release.execute(f"attach '{demo_home}/evalhouse.duckdb' as built (read_only)")
        release.execute("copy from database built to memory")
        best = "select model_id from top('overall', best_value := true)"
        before = release.execute(best).fetchall()
        release.execute(
            "update models set input_price_usd = 1e-4, output_price_usd = 1e-4, is_retired = true"
            " where model_id = (select model_id from top('overall') where rank = 1)"
        )
        after = release.execute(best).fetchall()
    assert before[0] not in after and set(before[1:]) <= set(after)


def test_a_filtered_answer_says_its_gap_to_the_leader(warehouse):
    leader = warehouse.top("coding").to_dicts()[0]
    answer = warehouse.top.answer("coding", max_price=5)
    first = answer.rows.to_dicts()[0]
    gap = leader["capability"] - first["capability"]
    assert first["behind_leader"] == pytest.approx(gap) and gap > 0
    assert first["name"] in answer.summary[0] and "$5.00" in answer.summary[0]
    assert f"{gap:.0f} points behind the leader, {leader['name']}" in answer.summary[1]


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("top('coding', max_price := 5)", "coding --max-price 5"),
        (
            "top('overall', best_value := true, mix := '20:1', needs := ['tools'], min_context := 5e5)",
            "--best-value --mix 20:1 --needs tools --min-context 500k",
        ),
        (
            "top('math', max_parameters := 35e9, provisional := true)",
            "math --max-parameters 35 --provisional",
        ),
        ("top_composite('math', 'v2', open_weights := true)", "math --version v2 --open-weights"),
        ("top_benchmark('terminal_bench')", "terminal_bench"),
        ("top_benchmark('gpqa_diamond', as_of := '2026-10-30')", "gpqa_diamond --as-of 2026/10/30"),
        ("top_runs('deepswe', max_cost := 2)", "deepswe --max-cost 2"),
        (
            "top_arena('text_style_control', 'coding', max_input_price := 1)",
            "arena text_style_control coding --max-input-price 1",
        ),
    ],
)
def test_a_plain_client_gets_the_commands_rows(november, query, words):
    printed = json.loads(command(november, "top", *words.split(), "--format", "json").stdout)
    asked = rows(november, f"select model_id, rank, behind_leader from {query}")
    assert asked == [(row["model_id"], row["rank"], row["behind_leader"]) for row in printed] != []


@pytest.mark.parametrize(
    ("query", "why"),
    [
        ("top('math', needs := ['audio'])", "needs takes"),
        ("top('math', as_of := '2026-06-01')", "fit"),
    ],
)
def test_a_macro_refuses_what_it_cannot_answer(demo_home, query, why):
    with pytest.raises(duckdb.Error, match=why):
        rows(demo_home, f"from {query}")


def test_the_provisional_models_listed_are_those_that_would_enter_the_rows(warehouse):
    options = {"open_weights": True, "max_parameters": "130B"}
    answer = warehouse.top.answer("math", limit=3, **options)
    merged = warehouse.top("math", provisional=True, **options).to_dicts()
    above = merged[: [row["model_id"] for row in merged].index(ids(answer.rows)[-1])]
    expected = [row["model_id"] for row in above if row["rank"] is None]
    assert ids(answer.tables["provisional"]) == expected != []
    assert len(expected) < sum(row["rank"] is None for row in merged)


@pytest.mark.parametrize(
    ("condition", "mark"),
    [
        ("coming_price_on is not null", "$"),
        ("is_retired", "retired"),
        ("retires_on is not null and not is_retired", "retires"),
        ("price_basis = 'median host'", "*"),
    ],
)
def test_a_table_marks_the_prices_that_need_care(november, condition, mark):
    lines = command(november, "top", "--limit", "999").stdout.splitlines()
    ranked = rows(november, f"select name, ({condition}) is true from top('overall')")
    table = [line for line in lines if re.match(r" *\d+ .*\(\d+-\d+\)", line)]
    assert [mark in line for line in table] == [holds for _, holds in ranked]
    assert any(holds for _, holds in ranked)


def test_no_answer_denies_the_provisional_model_that_it_has_just_named(november):
    summary = " ".join(evalhouse.open(november).top.answer("multimodal").summary)
    assert "probably GPT-6.2 Astra" in summary and "is ahead" not in summary


def test_the_best_place_is_a_first_where_there_is_one(november):
    [line] = [
        s
        for s in evalhouse.open(november).model.answer("Gemini 4 Carbon").summary
        if "Best placed" in s
    ]
    assert "(1 of " in line.partition("worst")[0]


def test_the_facts_filtered_on_are_shown(november):
    words = "--max-input-price 1 --min-context 200k --needs tools --needs structured-output"
    assert "$/M in $/M out Context Tools JSON" in text(november, *words.split())


def test_a_budget_points_to_a_benchmark_with_the_costs_of_those_models(november, warehouse):
    pointer = text(november, "coding", "--max-price", "5").partition("not a job's cost")[2]
    _, benchmark, _, budget = pointer.split("`")[1].split()
    priced = ids(warehouse.top("coding", max_price=5, limit=10))
    assert len(set(priced) & set(ids(warehouse.top(benchmark, max_cost=budget)))) > 1
    assert "a job's cost" not in text(november, "coding")


def test_a_shortlist_in_markdown_has_its_evidence_date_and_credit(november, warehouse):
    printed = command(november, "top", "coding", "--max-price", "5", "--format", "markdown")
    page = MarkdownIt().enable("table").render(printed.stdout)
    first = warehouse.top("coding", max_price=5).to_dicts()[0]
    evidence = page.partition("Results behind it")[2].partition("</table>")[0]
    assert f"<td>{first['name']}</td>" in page and f"<th>{first['name']}</th>" in evidence
    scores = rows(
        november,
        "select score from standing_evidence where scope = 'coding' and model_id = ?",
        first["model_id"],
    )
    assert any(f"<td>{score:.1f}</td>" in evidence for (score,) in scores)
    assert "Data of 2026-11-24" in page and not printed.stderr
    assert "Epoch AI" in page.partition("Sources")[2] and "Arena" not in page


def test_a_home_chooses_by_its_own_prices_and_among_its_own_runs(demo_home, tmp_path):
    home = copy_home(demo_home, tmp_path / "home")
    priced = "select model_id, output_price_usd from top('overall') where price_basis = 'maker'"
    by_price = sorted(rows(home, priced), key=lambda row: row[1])
    (cheap, price), (dear, _) = by_price[0], by_price[-1]
    home.joinpath("seeds").mkdir(exist_ok=True)
    home.joinpath("seeds/benchmark_catalog.csv").write_text(
        "benchmark_id,name,category,unit,lowest,highest,higher_is_better,scaffold_sensitive\n"
        "triage,Triage,reasoning,percent,0,100,true,false\n"
    )
    runs = tmp_path / "runs.csv"
    runs.write_text(f"model,benchmark,score\n{dear},triage,90\n{cheap},triage,80\nours,triage,70\n")
    warehouse = evalhouse.open(home)
    warehouse.import_results(runs)
    answer = warehouse.top.answer("triage", max_price=price)
    assert [row["name"] for row in answer.rows.to_dicts()] == [cheap, "ours"]
    assert f"10 points behind the leader, {dear}" in answer.summary[1]

    home.joinpath("seeds/models.csv").write_text(
        f"model,input_price_usd,output_price_usd\n{dear},0.001,0.001\n"
    )
    warehouse.build()
    assert ids(warehouse.top(max_price=0.001)) == [dear]
    assert "your price" in text(home, "--max-price", "0.001")
    assert rows(home, "from top('overall', max_price := 0.001)") == []
