"""The page keeps what a reader types, clicks and saves. On the fictional demo."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from browsing import PHONE, reading
from support import rows, value

from evalhouse.page.report import PAGE

PRICE = "Max price, $/M output"
FOCUSED = "document.activeElement.textContent"
READERS = {
    "dollars": "readAmount",
    "size": "readSize",
    "tokens": "readTokens",
    "date": "readDate",
    "mix": "(text) => readMix(text)?.join(':')",
    "needs": "(text) => readNeeds(text)?.join()",
}


@pytest.fixture(scope="module")
def file(demo_page):
    return demo_page


def slow_click(page, target):
    """As a hand does it: the view has time to change between the press and the release."""
    target.click(delay=150)
    return page.drawn()


def test_the_page_reads_typed_values_as_the_command_line_does(browser):
    _, *lines = Path(__file__).with_name("typed_values.tsv").read_text("utf-8").splitlines()
    cases = [line.split("\t") for line in lines]
    code = (PAGE / "shell/typed.js").read_text("utf-8").replace("export ", "")
    readers = ", ".join(f"{kind}: {reader}" for kind, reader in READERS.items())
    with browser.new_context(offline=True) as context:
        read = context.new_page().evaluate(
            f"""(cases) => {{ {code}; const readers = {{{readers}}};
                return cases.map(([kind, typed]) => [kind, typed, String(readers[kind](typed) ?? "refused")]) }}""",
            cases,
        )
    assert read == cases


def test_a_typed_filter_and_the_click_that_follows_both_count(page):
    def typed():
        page.open("sources").open("composites").field(PRICE).press_sequentially("2.5")
        return page.drawn()

    everyone = len(page.open("composites").download())
    slow_click(page, typed().tab.get_by_role("link", name="Against release date"))
    assert "max-price=2.5" in page.tab.url and "tab=date" in page.tab.url
    slow_click(page, typed().tab.get_by_role("button", name="Model", exact=True).first)
    assert "max-price=2.5" in page.tab.url and "sort=" in page.tab.url
    saved = typed().download()
    assert 0 < len(saved) < everyone and saved[0]["Filters"] == f"{PRICE}: 2.5"
    assert page.back().tab.url.endswith("#composites")  # One edit is one step.


def test_a_half_typed_value_gets_no_complaint_until_it_is_entered(page):
    field = page.open("composites").field("Released since")
    field.press_sequentially("2026-")
    assert "Not applied" not in page.drawn().text
    field.press("Enter")
    assert "Not applied" in page.drawn().text


def test_ticking_a_model_on_a_phone_leaves_the_filters_open(browser, file):
    with reading(browser, file, **PHONE) as phone:
        phone.open("composites").press("Filters").table("ranking").get_by_role(
            "checkbox"
        ).first.check()
        assert "pick=" in phone.drawn().tab.url and phone.field("Weights").is_visible()


def test_a_phone_shows_the_facts_that_are_filtered_on(browser, file):
    with reading(browser, file, **PHONE) as phone:
        phone.open("composites?max-price=99&min-context=1k&weights=open")
        first = phone.table("ranking").locator("tbody tr").first.inner_text()
        assert all(fact in first for fact in ("/M output", " context", "Open weights"))


def test_back_returns_the_focus_to_the_link_that_was_followed(page):
    link = page.open("composites").table("ranking").locator("td.main a").nth(4)
    name = link.inner_text()
    link.press("Enter")
    assert page.drawn().title == name
    assert page.back().tab.evaluate(FOCUSED) == name


def test_show_all_hands_the_focus_to_the_first_new_row(page):
    before = len(page.open("sources").shown("feeds"))
    page.table("feeds").get_by_role("button", name="Show all").press("Enter")
    first_new = page.drawn().shown("feeds")[before]
    assert page.tab.evaluate(FOCUSED) == "".join(first_new.values())


@pytest.mark.parametrize("higher_is_better", [True, False])
def test_the_first_click_on_score_puts_the_best_first(page, demo_home, higher_is_better):
    query = "select arg_max(axis_id, cohort_size) from axes where higher_is_better = ?"
    page.open(f"benchmark?id={value(demo_home, query, higher_is_better)}")
    assert page.press("Score").shown()[0]["Rank"] == "1"
    assert page.press("Score").shown()[0]["Rank"] != "1"


def test_a_table_is_saved_with_its_subject_units_and_release(page, demo_home):
    row = page.open("arena").download("overall")[0]
    assert row["From"] == page.title and "Price (USD per million output tokens)" in row
    assert row["Release"] == value(demo_home, "select release_id from release")


def test_a_chart_is_saved_with_its_title_date_and_credit(page, demo_home):
    page.open("composites?tab=date&weights=open")
    words = " ".join(ElementTree.fromstring(page.picture("SVG")).itertext())
    query = (
        "select last_changed_at::date::text, strftime(last_changed_at, '%-d %B %Y') from release"
    )
    [(date, in_words)] = rows(demo_home, query)
    wanted = (
        page.title,
        "Weights: open",
        in_words,
        "Derived by evalhouse",
        "fictional",
        "Open weights",
    )
    assert [text for text in wanted if text not in words] == []
    assert page.picture("PNG").startswith(b"\x89PNG")
    assert re.fullmatch(rf"demo-.*composite.*-{date}\.png", page.saved_as)
