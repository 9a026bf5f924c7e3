"""The page's Rankings view, held to the command's answers on November."""

import pytest
from browsing import PHONE, reading

import evalhouse


@pytest.fixture(scope="module")
def warehouse(november):
    return evalhouse.open(november)


@pytest.fixture(scope="module")
def file(warehouse, tmp_path_factory):
    return warehouse.report(tmp_path_factory.mktemp("rankings") / "report.html")


def ids(found):
    return [row["model_id"] for row in found.to_dicts()]


@pytest.mark.parametrize(
    ("address", "subject", "options"),
    [
        ("scope=coding&max-price=5", "coding", {"max_price": 5}),
        ("best-value=yes", "overall", {"best_value": True}),
        (
            "best-value=yes&mix=20:1&min-context=500k&needs=tools,structured-output",
            "overall",
            {
                "best_value": True,
                "mix": "20:1",
                "min_context": "500k",
                "needs": "tools,structured-output",
            },
        ),
        (
            "scope=math&weights=open&max-parameters=35&provisional=yes",
            "math",
            {"open_weights": True, "max_parameters": "35", "provisional": True},
        ),
        (
            "scope=math&max-input-price=1&best-value=yes&provisional=yes",
            "math",
            {"max_input_price": 1, "best_value": True, "provisional": True},
        ),
    ],
)
def test_the_page_gives_the_commands_rows_and_verdict(page, warehouse, address, subject, options):
    answer = warehouse.top.answer(subject, **options)
    page.open(f"standings?{address}")
    assert [row["Model id"] for row in page.download()] == ids(answer.rows)
    *_, chosen = named = page.tab.locator(".gap strong").all_inner_texts()
    assert named[0] in answer.summary[0].partition(", at")[0]
    assert chosen in answer.summary[len(named) - 1].partition(", at")[0]
    [gap] = (row["behind_leader"] for row in answer.rows.to_dicts() if row["name"] == chosen)
    assert (f"{gap:.{int(gap < 10)}f} points behind" if gap else "no model is ahead") in page.text
    assert "24 Nov 2026" in page.tab.inner_text(".gap").partition("Prices are those of")[2]


def test_capability_comes_with_its_interval_and_its_meaning(page, warehouse):
    first = warehouse.top().to_dicts()[0]
    figure = "{capability:.0f}{capability_low:.0f}\N{EN DASH}{capability_high:.0f}".format_map(
        first
    )
    assert page.open("standings").shown()[0]["Capability"] == figure
    assert warehouse.sql("select meaning from capability_scale").fetchall()[0][0] in page.text


def test_provisional_models_are_named_over_the_ranking_and_listed_under_it(page, warehouse):
    answer = warehouse.top.answer("math", open_weights=True, max_parameters="35B")
    page.open("standings?scope=math&weights=open&max-parameters=35B")
    expected = answer.tables["provisional"]
    assert [row["Model id"] for row in page.download("provisional")] == ids(expected)
    assert expected.to_dicts()[0]["name"] in page.tab.inner_text(".contenders")


def test_the_best_value_line_is_one_click_away(page, warehouse):
    line = page.open("standings").follow("Against price").traces()["Best value"]
    best = warehouse.top(best_value=True).to_dicts()[::-1]
    assert line["x"] == pytest.approx([row["blended_price_usd"] for row in best])
    assert line["y"] == pytest.approx([row["capability"] for row in best])


@pytest.mark.parametrize(("weights", "is_open"), [("open", True), ("closed", False)])
def test_every_card_obeys_the_readers_filters(page, warehouse, weights, is_open):
    page.open(f"standings?weights={weights}")
    named = page.tab.locator(".shortcuts strong").all_inner_texts()
    allowed = warehouse.sql("select name from models where open_weights = ?", [is_open]).fetchall()
    assert len(named) > 1 and {(name,) for name in named} <= set(allowed)


def test_a_filtered_ranking_fits_a_phone(browser, file):
    with reading(browser, file, **PHONE) as phone:
        phone.open("standings?max-input-price=1&min-context=200k&provisional=yes")
        assert phone.tab.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert "context" in phone.table("ranking").locator("tbody tr").first.inner_text()
        assert phone.table("ranking").get_by_text("Provisional", exact=True).first.is_visible()
