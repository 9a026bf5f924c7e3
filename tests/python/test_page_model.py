"""The page's view of one model, on the fictional demo."""

import pytest
from browsing import PHONE, reading
from support import rows, value


@pytest.fixture(scope="module")
def file(demo_page):
    return demo_page


def test_a_card_leads_to_the_results_behind_it_and_back(page, demo_home):
    page.open("model?id=dune-5").tab.locator("a.card", has_text="Coding").click()
    query = """select count(*) from leaderboards inner join axes using (axis_id)
        where model_id = 'dune-5' and category = 'coding'"""
    categories = [row["Category"] for row in page.drawn().shown("results")]
    assert categories == ["Coding"] * value(demo_home, query)
    assert len(page.follow("All its results").shown("results")) > len(categories) > 0


def test_on_a_phone_each_result_shows_its_category(browser, file):
    with reading(browser, file, **PHONE) as phone:
        results = phone.open("model?id=dune-5").table("results").locator("tbody tr")
        categories = [row["Category"] for row in phone.shown("results")]
        texts = results.all_inner_texts()
    assert texts and all(name in text for name, text in zip(categories, texts, strict=True))


def test_it_says_which_results_do_not_count(page, demo_home):
    query = "select reason from counted_results() where model_id = 'dune-5' and not counts"
    reasons = sorted(reason for (reason,) in rows(demo_home, query))
    saved = [
        row["Why it does not count"] for row in page.open("model?id=dune-5").download("results")
    ]
    assert reasons and sorted(filter(None, map(str.lower, saved))) == reasons
    assert page.text.count("Does not count.") == len(reasons)


def test_it_lists_the_sellers_and_says_whose_price_it_shows(page, demo_home):
    query = """select seller, output_price_usd from offers
        where model_id = 'dune-5' and is_current order by output_price_usd, seller"""
    saved = page.open("model?id=dune-5").download("sellers")
    assert [(row["Seller"], float(row["Output, $/M"])) for row in saved] == rows(demo_home, query)
    assert "(median host)" in page.tab.inner_text(".facts")


@pytest.mark.parametrize(
    ("model_id", "sentence"),
    [
        ("cirrus-5", "From 1 Aug 2026 it costs"),
        ("aurora-1", "Its maker retired it on 1 Feb 2026."),
        ("aurora-2", "Its maker will retire it on 1 Oct 2026."),
    ],
)
def test_it_warns_a_buyer(page, model_id, sentence):
    text = page.open(f"model?id={model_id}").text
    assert sentence in text and "axis" not in text.lower()
