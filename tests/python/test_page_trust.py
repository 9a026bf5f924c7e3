"""A reader can find, trust and cite a number. On the newest real mirror."""

import re
from urllib.parse import quote

import pytest
from browsing import reading
from support import rows, value

from evalhouse_ingest import seeds

TERMINAL_BENCH = (
    "from axes where benchmark_id = 'terminal_bench' and not is_superseded and cohort_size > 0"
)


@pytest.fixture(scope="module")
def file(november_page):
    return november_page


def citation(page, november, condition):
    """The sentence that the page offers first for a run that meets the condition."""
    query = f"""select axis_id, coalesce(model_id, model_label), score_id[:6] from scores
        where {condition} order by score_id limit 1"""
    [found] = rows(november, query)
    address = "result?id={}&model={}&run={}".format(*map(quote, found))
    return page.open(address).tab.inner_text("blockquote")


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("provenance = 'vendor_claimed'", "is claimed to score .* maker's own material"),
        ("unranked_reason = 'partial run'", "partial run"),
        ("model_label like '%-fallback_%'", r"^\S+-fallback\S* scored .*multi-model system"),
        ("unranked_reason = 'another model ran some tasks'", "another model ran some tasks"),
        ("provenance = 'estimated'", "is estimated at .* not measured"),
        ("thinking_budget = '16k'", "thinking budget of 16k tokens"),
        ("effort = 'none'", "with reasoning off"),
        ("quantisation = 'fp8'", "fp8"),
        ("not higher_is_better", "lower is better"),
    ],
)
def test_a_citation_keeps_what_qualifies_its_run(page, november, condition, words):
    assert re.search(words, citation(page, november, condition))


def test_every_score_has_a_citation_with_its_terms(november):
    query = "select count(*) from scores left join citations() using (score_id) where contains(citation, licence) is not true"
    assert value(november, query) == 0


def test_a_score_opens_on_its_own_citation(page):
    page.open("benchmark?id=deepswe&tab=cost").press("Cost")
    cheapest = page.table("runs").locator("a.score").first
    score = cheapest.inner_text()
    cheapest.click()
    first, *others = page.drawn().tab.locator("blockquote").all_inner_texts()
    assert f"scored {score}" in first and others


@pytest.mark.parametrize(("today", "age"), [("2026-11-25", ""), ("2027-02-01", "69 days old")])
def test_the_page_says_its_age_on_the_day_that_it_is_read(browser, file, today, age):
    with reading(browser, file) as page:
        page.tab.clock.set_fixed_time(f"{today}T12:00:00Z")
        assert page.open().tab.inner_text("#dateline") == f"Data of 24 November 2026{age}"


def test_every_licence_has_a_ruling_on_commercial_use(november):
    ruled = set(value(november, "select list(licence) from licences"))
    stated = {row["licence"] for row in seeds.rows("source_catalog")}
    stated |= {row["licence"] for row in seeds.rows("board_sites") if row["reusable"] == "true"}
    assert stated | set(value(november, "select list(distinct licence) from scores")) <= ruled


def test_sources_gives_the_benchmarks_under_each_set_of_terms(page, november):
    terms = {row["Terms"]: row for row in page.open("sources").download("terms")}
    counts = rows(november, "select licence, count(*)::text from scores group by licence")
    assert [(licence, terms[licence]["Results"]) for licence, _ in counts] == counts
    arc = terms["non-commercial use only (ARC Prize)"]
    assert arc["Commercial use"] == "not allowed" and "ARC-AGI-2" in arc["Covers"]
    [epoch] = [row for row in page.shown("sources") if row["Source"].startswith("Epoch")]
    assert re.search(r"sets of terms.* of [\d,]+ results allow commercial use", epoch["Terms"])


@pytest.mark.parametrize(
    ("benchmark", "words"),
    [
        ("arc_agi_2", "Commercial use not allowed"),
        ("simplebench", "Commercial use not stated"),
        ("chess_puzzles", "Commercial use allowed"),
        ("gsm8k", "Only older models are ranked here: the newest is from"),
    ],
)
def test_a_benchmark_says_its_terms_and_age(page, benchmark, words):
    assert words in page.open(f"benchmark?id={benchmark}").text


@pytest.mark.parametrize("state", ["frozen", "stale", "undated"])
def test_a_board_that_is_not_current_says_so_there_and_under_sources(page, november, state):
    [(axis, caveat)] = rows(
        november,
        "select axis_id, caveat from axis_freshness where state = ? order by 1 limit 1",
        state,
    )
    words = re.split(r"\d", caveat)[0]  # The page writes its dates in its own way.
    assert words in page.open(f"benchmark?id={quote(axis)}").tab.inner_text(".caveat")
    feeds = [row for row in page.open("sources").download("feeds") if row["State"].lower() == state]
    assert len(feeds) == value(november, "select count(*) from feed_health where state = ?", state)


def test_a_failed_check_says_what_was_checked_and_whether_a_rank_moves(page, november):
    failed = page.open("sources").download("failed checks")
    assert len(failed) == value(november, "select count(*) from checks where not passed")
    effects = {
        row["What was checked"].split(",")[0]: row["Effect on the ranking"] for row in failed
    }
    assert re.fullmatch(
        r"None: rank \d+ with either number|Ranked \d+, and would be \d+", effects["The pass rate"]
    )
    assert "margin" in effects["The 95% margin"] and "no rank" in effects["Epoch's copy of a score"]
    assert not rows(november, "from checks anti join check_kinds using (check_name)")


def test_small_boards_are_side_by_side_and_crown_nobody(page, november):
    page.open("benchmarks")
    [listed] = [row for row in page.shown("list") if row["Benchmark"].startswith("Terminal-Bench")]
    assert listed["Leader"] == "Too few models to say"
    assert "Too few models are ranked here to name a leader" in page.follow("Terminal-Bench").text
    boards = rows(november, f"select name, cohort_size {TERMINAL_BENCH}")
    assert len(boards) > 1 and [(name, len(page.shown(name))) for name, _ in boards] == boards


def test_the_list_of_benchmarks_is_saved_with_units_and_tied_leaders(page, november):
    query = """select axis_id, unit, list(models.name order by model_id) from leaderboards
        join axes using (axis_id) join models using (model_id)
        where rank = 1 and is_default and axes.cohort_size > 9 group by all having count(*) > 1"""
    saved = {row["Benchmark id"]: row for row in page.open("benchmarks").download("list")}
    tied = rows(november, query)
    assert (
        tied
        == [(axis, saved[axis]["Unit"], saved[axis]["Leader"].split("; ")) for axis, *_ in tied]
        != []
    )


def test_a_saved_chart_credits_the_source_of_its_points_with_its_terms(page):
    picture = page.open("benchmark?id=arc_agi_2&tab=cost").picture("SVG").decode()
    assert (
        "Epoch AI Benchmarking Hub (licence: non-commercial" in picture and "Vectara" not in picture
    )


def test_the_records_table_obeys_the_filters(page):
    everyone = page.open("benchmark?id=mmlu&tab=record").download("records")
    kept = page.choose("Weights", "Open").download("records")
    assert {row["Weights"] for row in kept} == {"Open"} < {row["Weights"] for row in everyone}


def test_a_carried_price_filter_leaves_the_cost_tab_whole(page):
    everyone = page.open("benchmark?id=deepswe&tab=cost").download("runs")
    page.open("benchmark?id=deepswe&max-price=0.01").follow("Against cost")
    assert (
        len(page.download("runs")) == len(everyone)
        and "list price is not applied here" in page.text
    )


def test_an_arena_board_points_to_its_newer_copy(page, november):
    leader = value(
        november,
        "select arg_max(model_label, score) from scores where benchmark_id = 'webdev_arena'",
    )
    page.open("arena?arena=webdev").follow("A newer copy of this board")
    assert leader in page.shown("not ranked")[0]["As published"]
    assert page.follow("Arena: Web development").title == "Arena: Web development"


def test_the_agent_board_is_not_described_as_votes(page):
    assert "Nobody votes" in page.open("arena?arena=agent").text
    assert "Observations" in page.shown("overall")[0] and "Votes" not in page.text


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("gpt-5-2025-08-07_high", "GPT-5"),
        ("GPT 5", "GPT-5"),
        ("gpt5", "GPT-5"),
        ("anthropic opus 4.5", "Claude Opus 4.5"),
        ("openai/gpt-5", "GPT-5"),
        ("us.anthropic.claude-sonnet-4-5-20250929-v1:0", "Claude Sonnet 4.5"),
        ("deepseek/deepseek-r1:free", "DeepSeek R1"),
        ("Qwen/Qwen3-32B-AWQ", "Qwen3 32B"),
        ("sonet 4.5", "Claude Sonnet 4.5"),
        ("sonnet 4", "Claude Sonnet 4"),
        ("opus 5.5 thinking", "Claude Opus 5.5"),
        ("claude 5.5 opus (max)", "Claude Opus 5.5"),
        ("gpt-5.4-pro-20260305", "GPT-5.4 Pro"),
        ("gpt-5.4-pro-2026-03-05", "GPT-5.4 Pro"),
        ("gemini flash", r"Gemini 3\.\d Flash"),
        ("gtp-5", "GPT-5"),
        ("gpt-5 mnii", "GPT-5 Mini"),
        ("llama 3.3 70b", "Llama 3.3 70B.*"),
        ("coding", "Coding standings"),
        ("gpqa", "GPQA Diamond.*"),
        ("hle", "Humanity's Last Exam.*"),
        ("tau bench", "τ-bench.*"),
    ],
)
def test_search_opens_what_was_meant(page, typed, title):
    assert re.fullmatch(title, page.open("sources").search(typed).title)


def test_search_finds_every_model_by_its_id_and_none_by_a_version_that_does_not_exist(
    page, november
):
    ids = value(
        november, "select list(model_id) from standings where scope = 'overall' and rank % 4 = 0"
    )
    page.open("sources")
    assert [
        model for model in ids if not page.search(model).tab.url.endswith(f"id={quote(model)}")
    ] == []
    page.field("matches").fill("gpt-5.9")
    assert page.tab.inner_text("#matches li") == "Nothing has that name."
