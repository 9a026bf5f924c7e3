"""The page's views and controls, on the fictional demo."""

import re
from urllib.parse import quote

import pytest
from browsing import PHONE, edited, reading
from support import copy_home, rows, value

import evalhouse

HOSTILE = "=1+1</script><img src=x onerror=alert(1)><a href='https://example.org'>x</a>"
SCROLL_SIDEWAYS = """[...document.querySelectorAll("html, .scroller")]
    .filter((node) => node.scrollWidth > node.clientWidth + 1).length"""
OVERALL = "from standings join models using (model_id) where scope = 'overall'"


@pytest.fixture(scope="module")
def file(demo_page):
    return demo_page


@pytest.fixture(scope="module")
def views(demo_home):
    """The address of every view and tab."""
    first, second = (
        model for (model,) in rows(demo_home, f"select model_id {OVERALL} order by rank limit 2")
    )
    axis = quote(value(demo_home, "select min(axis_id) from cost_frontier"))
    scored = value(demo_home, "select arg_min(model_id, axis_id) from cost_frontier")
    records = rows(demo_home, "select min(identity_key) from modelcap_index group by is_fused")
    return [
        *(f"modelcap?record={quote(record)}" for (record,) in records),
        f"result?id={axis}&model={scored}",
        *(
            "standings",
            "standings?tab=price",
            "standings?tab=date",
            "composites",
            "composites?tab=date",
        ),
        *(f"benchmark?id={axis}&tab={tab}" for tab in ("ranking", "record", "cost")),
        *(
            f"model?id={first}",
            f"compare?pick={first}&pick={second}",
            "trends",
            "trends?tab=country",
        ),
        *("benchmarks", "arena", "changes", "sources", "modelcap"),
    ]


def test_it_opens_on_the_overall_standings_without_running_the_chart_library(
    browser, file, demo_home
):
    with reading(browser, file) as page:
        assert (
            page.open().title == "Overall standings" and page.tab.evaluate("window.Plotly") is None
        )
        assert "fictional" in page.tab.inner_text(".banner")
        columns = ("Rank", "Capability (estimated)", "Low (90%)", "High (90%)")
        saved = {row["Model"]: [float(row[name]) for name in columns] for row in page.download()}
        query = f"select name, [rank, capability, capability_low, capability_high] {OVERALL}"
        assert saved == dict(rows(demo_home, query))
        assert page.saved_as.startswith("demo-overall-standings")


@pytest.mark.parametrize(
    ("label", "typed", "condition"),
    [
        ("Max price, $/M output", " $2,5 ", "output_price_usd <= 2.5"),
        ("Max parameters", "70 b", "parameters <= 70e9"),
        ("Released since", "2025/9", "launched_on >= '2025-09-01'"),
    ],
)
def test_a_filter_hides_rows_and_changes_no_number(page, demo_home, label, typed, condition):
    everyone = page.open("standings").download()
    assert page.type(label, typed).field(label).evaluate("(field) => field.matches(':focus')")
    kept = page.download()
    assert {row.pop("Filters") for row in kept} == {f"{label}: {typed.strip()}"}
    wanted = value(demo_home, f"select list(model_id) {OVERALL} and {condition}")
    assert kept == [row for row in everyone if row["Model id"] in wanted] != everyone
    assert "Not applied" in page.type(label, "cheap").text and page.download() == everyone


def test_models_whose_fact_is_unknown_can_be_shown_too(page, demo_home):
    page.open("standings?max-parameters=70B").follow("Show them too")
    wanted = (
        f"select model_id {OVERALL} and (parameters <= 70e9) is not false order by rank, model_id"
    )
    assert [(row["Model id"],) for row in page.download()] == rows(demo_home, wanted)
    assert page.follow("Clear the filters").tab.url.endswith("#standings")


@pytest.mark.parametrize(
    "address",
    [
        "Standings?scope=Coding&weights=OPEN",
        "/standings?weights=open&scope=coding).",
        "standings?scope=coding&amp;weights=open",
        "standings%3Fscope%3Dcoding%26weights%3Dopen",
        "standings?scope=coding&weights=open&released-after=2026-02-31",
    ],
)
def test_a_mangled_address_opens_the_view_that_was_meant(page, address):
    meant = page.open("standings?scope=coding&weights=open").shown()
    assert page.open(address).shown() == meant and page.field("Weights").input_value() == "open"


def test_a_link_of_the_menu_hands_the_focus_to_its_view(page):
    page.open("standings").tab.get_by_role("link", name="Arena").press("Enter")
    assert page.drawn().tab.evaluate("document.activeElement.tagName") == "MAIN"


@pytest.mark.parametrize(
    ("tab", "line", "fact"),
    [
        ("price", "Best value", "3 * input_price_usd + output_price_usd"),
        ("date", "Best so far", "launched_on"),
    ],
)
def test_a_composite_has_a_frontier(page, demo_home, tab, line, fact):
    unbeaten = f"""with points as (
            select {fact} as x, composite as y from composites join models using (model_id)
            where version = 'v1' and category = 'reasoning' and x is not null)
        select list(y order by x) from points as one where not exists (
            from points where x <= one.x and y >= one.y and (x, y) != (one.x, one.y))"""
    drawn = page.open(f"composites?category=reasoning&version=v1&tab={tab}").traces()[line]
    assert drawn["y"] == value(demo_home, unbeaten)


def test_sorting_and_picking_live_in_the_address(page):
    page.open("standings").press("Released")
    for position in range(3):
        page.table("ranking").get_by_role("checkbox").nth(position).check()
        page.drawn()
    page.tab.reload()
    saved = page.drawn().download()
    assert [row["Released"] for row in saved] == sorted(
        (row["Released"] for row in saved), reverse=True
    )
    page.follow("Compare 3 models")
    assert page.tab.locator(".chip > a:first-child").all_inner_texts() == [
        row["Model"] for row in saved[:3]
    ]


def test_the_keyboard_alone_reaches_a_model(page, demo_home):
    page.open("arena").tab.locator("main").focus()
    page.tab.keyboard.press("/")
    page.tab.keyboard.type("dune")
    second = page.tab.locator("[role=option] span").nth(1).inner_text()
    page.tab.keyboard.press("ArrowDown")
    page.tab.keyboard.press("Enter")
    page.tab.get_by_role("heading", name=second, exact=True).wait_for()
    page.tab.keyboard.press("Tab")
    page.tab.keyboard.press("Enter")
    assert "Compare 1 model" in page.drawn().tab.inner_text("#tray")


def test_a_composite_names_its_benchmarks_and_its_newest_model(page, demo_home):
    which = "version = 'v1' and composite_versions.category = 'reasoning'"
    names = value(
        demo_home,
        f"select list(name) from composite_versions join benchmarks using (benchmark_id) where {which}",
    )
    newest = """select name from composites join models using (model_id)
        where version = 'v1' and category = 'reasoning' order by launched_on desc limit 1"""
    lede = page.open("composites?category=reasoning&version=v1").tab.inner_text(".lede")
    assert (
        all(name in lede for name in names)
        and f"newest model is {value(demo_home, newest)}," in lede
    )
    unscored = "select count(*) from unscored where version = 'v1' and category = 'reasoning'"
    assert len(page.download("unscored")) == value(demo_home, unscored)


def test_no_view_speaks_the_language_of_the_database(page, demo_home, views):
    tables = value(
        demo_home,
        r"select list(table_name) from duckdb_tables() where table_name like '%\_%' escape '\'",
    )
    jargon = re.compile(rf"\b(?:ax[ie]s|supersede\w*|cohort|{'|'.join(tables)})\b", re.I)
    found = {
        address: jargon.findall(page.open(address).tab.text_content("main")) for address in views
    }
    assert {address: words for address, words in found.items() if words} == {}
    assert not [
        note
        for (note,) in rows(demo_home, "select note from benchmarks")
        if jargon.search(note or "")
    ]


def test_every_view_fits_a_phone_in_the_dark(browser, file, views):
    with reading(browser, file, color_scheme="dark", **PHONE) as phone:
        for address in views:
            text = phone.open(address).text
            assert phone.tab.evaluate(SCROLL_SIDEWAYS) == 0, address
            assert not [
                word for word in ("undefined", "null", "NaN", "false", "[object") if word in text
            ], address
        paper = "getComputedStyle(document.body).backgroundColor"
        dark = phone.tab.evaluate(paper)
        assert (dark, phone.press("light and dark").tab.evaluate(paper)) == (
            "rgb(20, 23, 27)",
            "rgb(250, 250, 248)",
        )


def test_outside_text_stays_text_in_views_charts_links_and_downloads(
    browser, demo_home, views, tmp_path
):
    text = "'" + HOSTILE.replace("'", "''") + "'"
    changes = f"""
        update models set name = {text} || name, organisation = {text};
        update trends set name = {text} || name where name in (select country from models);
        update axis_freshness set caveat = {text};
        update feed_health set caveat = {text};
        update frontiers set name = {text} || name where kind = 'country';
        update lag_over_time set name = {text} || name where kind = 'country';
        update axes set name = {text}, note = {text}, harness = {text}, unit = {text};
        update benchmarks set name = {text};
        update scores set model_label = {text}, effort = {text}, source_page_url = 'javascript:alert(2)';
        update arena_ratings set model_label = {text}, source_page_url = 'https://example.org/"onclick="alert(3)';
        update sources set name = {text}, citation = {text}, url = 'data:text/html,x';
        update modelcap_index set name = {text};
        update modelcap_observations set board = {text}, source_url = 'javascript:alert(4)'"""
    with reading(browser, edited(demo_home, tmp_path, changes)) as page:
        for address in [*views, f"standings?scope={quote(HOSTILE)}", "__proto__", "model?id=%"]:
            page.open(address)
            assert (
                page.tab.locator(
                    "img, .chart a, [onclick], a:not([href^='#'], [href^='https:'])"
                ).count()
                == 0
            )
        assert HOSTILE[:20] in page.open("standings?tab=date").tab.text_content(".chart")
        assert page.shown()[0]["Model"].startswith(HOSTILE)
        assert page.download()[0]["Maker"] == f"'{HOSTILE}"
        policy = page.tab.get_attribute("meta[http-equiv]", "content")
        assert "default-src 'none'; script-src 'sha256-" in policy and "unsafe-eval" not in policy


def test_a_release_with_only_arena_says_what_it_lacks(browser, demo_home, views, tmp_path):
    kept = (
        "release",
        "release_contents",
        "snapshots",
        "models",
        "model_names",
        "arena_ratings",
        "sources",
        "axes",
        "benchmarks",
        "composite_versions",
    )
    tables = [
        name
        for (name,) in rows(demo_home, "select table_name from duckdb_tables()")
        if name not in kept
    ]
    emptied = "".join(f"delete from {name};" for name in tables)
    with reading(browser, edited(demo_home, tmp_path, emptied)) as page:
        for address in views:
            assert page.open(address).tab.locator("main .empty").count() or address in (
                "arena",
                "changes",
            ), address
        assert page.open("standings").follow("Arena").shown("overall")


def test_a_private_page_places_own_models_among_the_public_ones(browser, demo_home, tmp_path):
    home = copy_home(demo_home, tmp_path / "home")
    query = """select axis_id, benchmark_id, benchmark_version, harness, coalesce(tools::text, 'undisclosed') as tools,
        unnest([100, 200]) as step, unnest([40, 55]) as score, 1.5 as stderr, 'Ours' as model
        from axes where is_default and unit = 'percent' and cohort_size > 8"""
    with evalhouse.open(home) as warehouse:
        table = warehouse.sql(
            f"select * exclude (axis_id) rename (benchmark_id as benchmark) from ({query})"
        )
        lines = [table.columns, *table.fetchall()]
        (tmp_path / "ours.csv").write_text(
            "\n".join(",".join(str(cell or "") for cell in line) for line in lines)
        )
        warehouse.import_results(tmp_path / "ours.csv")
        own = warehouse.sql(
            "select model_id, rank::text from own_standings where scope = 'overall' order by capability desc"
        ).fetchall()
        [(series, first_axis)] = warehouse.sql(
            "select min(series), min(axis_id) from own_series"
        ).fetchall()
        file = warehouse.report(own=True)
    with reading(browser, file) as page:
        saved = page.open().download()
        assert "Private" in page.tab.inner_text(".banner.private") and "private" in page.tab.title()
        assert page.saved_as.startswith("private-")
        assert [
            (row["Model id"], row["Rank"]) for row in saved if row["Model id"].startswith("own:")
        ] == own
        public = [
            (row["Model id"], int(row["Rank"]))
            for row in saved
            if not row["Model id"].startswith("own:")
        ]
        assert public == rows(home, f"select model_id, rank {OVERALL} order by rank, model_id")
        steps = page.follow("Your models").traces().popitem()[1]
        assert (steps["x"], steps["y"]) == ([100, 200], [40, 55])
        assert (
            "+15.0" in page.text
            and "Better" in page.text
            and "Your import" in page.search("ours 200").text
        )
        [(nearest,)] = rows(
            home,
            "select round(score, 1) from leaderboards where axis_id = ? order by abs(score - 40) limit 1",
            first_axis,
        )
        assert (
            page.follow("Your models")
            .shown(series)[0]["Nearest public model"]
            .endswith(f"at {nearest}%")
        )
        composites = page.open("composites?category=reasoning").download()
        ours = next(row for row in composites if row["Model id"].startswith("own:"))
        parts = [float(cell) for name, cell in ours.items() if name.endswith("percentile") and cell]
        assert sum(parts) / len(parts) == pytest.approx(float(ours["Composite"]))
        page.open("compare?" + "&".join(f"pick={quote(model)}" for model, _ in own))
        assert {row["Lead"] for row in page.download("shared")} == {"Clear"}


def test_an_old_browser_and_one_without_scripts_get_a_message(browser, file):
    with reading(browser, file, java_script_enabled=False) as page:
        page.tab.goto(page.url)
        assert "needs JavaScript" in page.text and "too old" not in page.text
    with reading(browser, file) as page:
        page.tab.add_init_script("delete Map.groupBy")
        page.tab.goto(page.url)
        assert "too old" in page.text and "needs JavaScript" not in page.text
