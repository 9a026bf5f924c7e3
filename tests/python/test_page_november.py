"""The page on the newest real mirror, with the steps that once misled its readers."""

import re
from urllib.parse import urlsplit

import pytest
from browsing import PHONE, reading
from support import rows, value

import evalhouse

DEEPSWE_COSTS = "benchmark?id=deepswe&tab=cost"
DEEPSWE = "(select axis_id from axes where benchmark_id = 'deepswe' and is_default)"


@pytest.fixture(scope="module")
def file(november_page):
    return november_page


def test_the_page_is_at_most_4_mb(file):
    assert file.stat().st_size <= 4_000_000


def test_the_cost_chart_has_every_run_and_the_frontier_of_the_release(page, november):
    traces = page.open(DEEPSWE_COSTS).traces()
    line = traces.pop("Cost frontier")
    frontier = (
        f"select cost_usd, round(score, 6) from cost_frontier where axis_id = {DEEPSWE} order by 1"
    )
    assert list(zip(line["x"], line["y"], strict=True)) == rows(november, frontier)
    runs = f"select count(*), count(distinct model_id) from ranked_runs where axis_id = {DEEPSWE} and cost_usd > 0"
    [(run_count, model_count)] = rows(november, runs)
    assert sum(len(trace["x"]) for trace in traces.values()) == run_count > model_count
    assert "(low)" in page.tab.text_content(".chart .infolayer")


def test_a_point_shows_its_cost_and_the_axis_writes_dollars_in_full(page):
    cost = page.open(DEEPSWE_COSTS).traces()["Closed weights"]["x"][0]
    page.tab.locator(".chart").scroll_into_view_if_needed()
    page.tab.locator(".chart .point").first.hover(force=True)
    assert f"Cost ${cost:.2f} per task" in page.tab.text_content(".hovertext")
    ticks = page.tab.locator(".xtick text").all_text_contents()
    amounts = [float(re.fullmatch(r"\$([\d.]+)", tick)[1]) for tick in ticks]
    assert amounts == sorted(set(amounts)) and amounts[-1] > 10


def test_back_returns_to_the_same_menus_and_numbers(page, november):
    page.open("composites").follow("Coding").follow("v2").choose("Weights", "Open")
    before = page.shown()
    page.tab.goto("about:blank")
    assert page.back().title == "Coding composite, v2"
    assert page.field("Weights").input_value() == "open" and page.shown() == before
    query = """select rank::text from composites join models using (model_id)
        where version = 'v2' and category = 'coding' and open_weights order by composites.rank"""
    assert [(row["Rank"],) for row in before] == rows(november, query)
    assert page.back().field("Weights").input_value() == "" and page.shown()[0]["Rank"] == "1"


def test_another_ranking_starts_at_rank_1_and_back_finds_the_place_again(page):
    page.open("standings").press("Show all")
    far_down = page.table("ranking").locator("tbody tr").nth(120)
    far_down.scroll_into_view_if_needed()
    is_in_sight = "(row) => row.getBoundingClientRect().top > 0 && row.getBoundingClientRect().top < innerHeight"
    far_down.get_by_role("link").click()
    page.drawn().back()
    assert far_down.evaluate(is_in_sight)
    page.tab.evaluate("location.hash = 'benchmark?id=gpqa_diamond'")
    first = page.drawn().table("ranking").locator("tbody tr").first
    assert first.evaluate(is_in_sight) and page.shown()[0]["Rank"] == "1"


def test_a_filter_counts_the_models_whose_fact_is_unknown(page, november):
    page.open("benchmark?id=scienceqa").choose("Weights", "Open")
    query = """select count(*), first(models.name order by rank) from leaderboards
        join axes using (axis_id) join models using (model_id)
        where benchmark_id = 'scienceqa' and is_default and open_weights is null"""
    [(count, best)] = rows(november, query)
    assert re.search(
        rf"unknown openness: {count} models?, (led by )?{re.escape(best)} \(rank", page.text
    )


def test_a_choice_with_nothing_behind_it_is_not_offered_or_says_why(page):
    assert page.open("composites?category=coding&version=v2").field("Provenance").count() == 0
    page.open("benchmark?id=gpqa_diamond")
    assert "Against cost" not in page.text
    assert (
        "No source publishes what these runs cost"
        in page.open("benchmark?id=gpqa_diamond&tab=cost").text
    )
    page.open("benchmark?id=deepswe")
    assert "Maker's claim" not in page.field("Provenance").inner_text()
    page.open("benchmark?id=deepswe&tab=record&provenance=vendor_claimed")
    assert (
        "No model here passes these filters" in page.text
        and page.tab.locator(".chart").count() == 0
    )


def test_a_swipe_over_a_chart_scrolls_the_page(browser, file):
    with reading(browser, file, **PHONE) as phone:
        chart = phone.open(DEEPSWE_COSTS).tab.locator(".chart")
        ticks = chart.locator(".xtick, .ytick").all_text_contents()
        start = chart.bounding_box()["y"] + 200
        touch = phone.tab.context.new_cdp_session(phone.tab)
        for step, kind in enumerate(["touchStart", *["touchMove"] * 8]):
            point = {"x": 200 + step, "y": start - 20 * step}
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        assert phone.tab.evaluate("scrollY") > 50
        assert chart.locator(".xtick, .ytick").all_text_contents() == ticks


def test_a_source_link_leads_to_a_page_and_never_to_a_download(page, november):
    download = re.compile(
        r"^(?!.*/blob/).*\.(zip|parquet|csv|json|ya?ml)$"
    )  # GitHub shows a blob as a page.
    for address in (
        "model?id=gpt-5-20250807",
        "benchmark?id=bfcl",
        "benchmark?id=gpqa_diamond",
        "arena",
        "sources",
    ):
        links = page.open(address).tab.eval_on_selector_all(
            "a.outside", "(all) => all.map((a) => a.href)"
        )
        assert links and not [link for link in links if download.search(urlsplit(link).path)]
    every_link = "select list(distinct source_page_url) from scores"
    assert not [
        link for link in value(november, every_link) if download.search(urlsplit(link).path)
    ]


def test_a_model_shows_its_launch_and_not_an_earlier_run(page, november):
    query = "select model_id, strftime(launched_on, '%-d %b %Y') from models where launched_on > released_on"
    model, launch = min(rows(november, query))
    assert launch in page.open(f"model?id={model}").tab.inner_text(".facts")


def test_a_board_of_few_models_points_to_the_fullest(page, november):
    query = "select arg_min(axis_id, cohort_size), max(cohort_size) from axes where benchmark_id = 'terminal_bench' and cohort_size > 0"
    [(axis, most)] = rows(november, query)
    assert f"has {most}." in page.open(f"benchmark?id={axis}").text


def test_an_address_with_a_name_for_an_id_offers_the_model(page):
    assert page.open("model?id=openai/gpt-5").title == "No such model"
    assert page.follow("GPT-5").title == "GPT-5"


def test_search_opens_the_version_that_was_typed(page):
    assert "Version 2.0" in page.open("sources").search("terminal bench 2.0").text
    assert "Version 2.0" not in page.search("terminal bench").tab.inner_text(".lede")


def test_a_model_shows_every_result_and_keeps_its_estimates_apart(page, november):
    query = "select min(model_id) from scores semi join leaderboards using (model_id) semi join estimates using (model_id) where unranked_reason like 'copy%'"
    model = value(november, query)
    page.open(f"model?id={model}")
    ranked, others, estimates = map(page.download, ("results", "not ranked", "estimates"))
    scores = rows(november, "select axis_id, round(score, 6) from scores where model_id = ?", model)
    assert sorted((row["Benchmark id"], float(row["Score"])) for row in ranked + others) == sorted(
        scores
    )
    assert all(row["Why not"] for row in others) and "A copy of" in str(others)
    assert {row["Benchmark id"] for row in estimates}.isdisjoint(
        row["Benchmark id"] for row in ranked
    )
    assert (
        page.tab.locator(".estimates table").count() == 1 and "Estimates, not results" in page.text
    )


def test_a_score_leads_to_where_it_came_from(page, november):
    page.open("benchmark?id=deepswe").tab.locator("a.score").first.click()
    query = f"""select model_label, feed, licence, source_page_url, (select release_id from release)
        from scores semi join (from leaderboards where axis_id = {DEEPSWE} and rank = 1) using (score_id)"""
    [facts] = rows(november, query)
    first_run = page.drawn().tab.inner_text("main section")
    assert [fact for fact in facts if fact not in first_run] == []


def test_what_changed_is_what_the_api_says(page, november):
    with evalhouse.open(november) as warehouse:
        new = [
            row["subject"] for row in warehouse.changes().to_dicts() if row["kind"] == "new model"
        ]
    assert new and [row["What"] for row in page.open("changes").download("new models")] == new
