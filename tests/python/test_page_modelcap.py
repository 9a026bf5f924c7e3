"""A reader follows any ModelCap record from its evidence to its rank. On the sample export."""

# ruff: noqa: RUF001 (the page writes its sums with the signs of arithmetic)

from urllib.parse import quote

import pytest
from browsing import edited, reading
from support import command, value

FABLE = "modelcap?record=anthropic/claude-fable-5.1"


@pytest.fixture(scope="module")
def file(october, tmp_path_factory):
    command(october, "report", path := tmp_path_factory.mktemp("page") / "october.html")
    return path


def worked(page):
    return page.tab.locator(".worked").all_inner_texts()


def test_a_measured_record_leads_from_its_observations_to_its_rank(page):
    page.open("modelcap").follow("Claude Fable 5.1")
    assert sorted(row["Score"] for row in page.shown("observations")) == [
        "79.8",
        "80.8",
        "81.8",
        "87.8",
        "89.8",
    ]
    general, total = worked(page)
    assert general.endswith("÷ (0.75 × 0.943 + 0.25 × 1) = 88.3223")
    assert total == "Rebuilt score = 88.3223 − 0.7827 − 0.4261 − 0.2257 = 86.8879"
    assert "Rank among current records\n4\nModelCap publishes 4" in page.text
    assert [row["Rank"] for row in page.shown("neighbours")] == list("23456")


def test_a_capped_difference_shows_before_and_after_the_cap(page):
    page.open(FABLE).choose("Record", "Gemini 3.1 Pro Preview")
    [agent] = [row for row in page.shown("steps") if row["Family"] == "Agent"]
    figures = [agent[name] for name in ("Difference", "After the cap", "Contribution")]
    assert figures == ["-49.6750", "Capped -25.0000", "-1.2500"]


def test_a_fused_record_shows_its_terms(page):
    assert page.open("modelcap").follow("LongCat 2.0").title.startswith("LongCat 2.0")
    terms = [(row["Mean"], row["Deviation (σ)"]) for row in page.shown("fusion terms")]
    assert terms == [("80.8", "6.3"), ("56.3", "23.0")] and worked(page)[0].endswith("= 79.0901")


def test_a_record_that_is_not_current_has_its_rank_among_all_versions(page, october):
    key = value(october, "select min(identity_key) from modelcap_index where not is_current")
    cards = page.open(f"modelcap?record={quote(key)}").tab.inner_text(".cards")
    assert "among all versions" in cards and "among current" not in cards


def test_an_unknown_record_gets_the_list_and_no_other_record(page, october):
    assert "no record “nobody”" in page.open("modelcap?record=nobody").text
    query = "select list(identity_key order by published_all_version_rank) from modelcap_index"
    assert [row["Identity key"] for row in page.download("records")] == value(october, query)


def test_a_record_with_withheld_evidence_shows_no_sum_that_is_wrong(browser, october, tmp_path):
    withheld = "delete from modelcap_steps where family = 'coding'"
    with reading(browser, edited(october, tmp_path, withheld)) as page:
        assert "may not be shown" in page.open(FABLE).text and "Rebuilt score =" not in page.text
