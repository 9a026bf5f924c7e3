"""The page's What changed."""

import shutil

import duckdb
import pytest
from browsing import PHONE, reading
from support import rows

import evalhouse
from evalhouse.answers.changes import general, windows


@pytest.fixture(scope="module")
def release(demo_home, tmp_path_factory):
    """The demo, as if its news had come on 1 July and one file without any had landed on the 20th."""
    path = tmp_path_factory.mktemp("changes") / "release.duckdb"
    shutil.copyfile(demo_home / "evalhouse.duckdb", path)
    with duckdb.connect(path) as edited:
        edited.execute(
            """insert into snapshots select * replace (
                'later' as snapshot_id, timestamp '2026-07-20' as observed_at, null as replaced_at
            ) from snapshots where source = 'aider' limit 1;
            update release set last_changed_at = '2026-07-20'"""
        )
    return path


@pytest.fixture(scope="module")
def file(release):
    return evalhouse.open(release).report(release.with_name("page.html"))


def test_a_refresh_without_news_leaves_the_months_in_view(page, release):
    expected = evalhouse.open(release).changes(since="2026-06-20").to_dicts()
    new = [row["subject"] for row in expected if row["kind"] == "new model"]
    assert new and [row["What"] for row in page.open("changes").download("new models")] == new
    assert "Aurora 5 took the lead" in page.tab.inner_text(".lede")
    assert "From 1 Mar 2026 to 20 Jul 2026" in page.text


@pytest.mark.parametrize(
    ("window", "has_news"), [("Last release", False), ("Week", False), ("Quarter", True)]
)
def test_each_period_names_todays_leaders(page, demo_home, window, has_news):
    page.open("changes").follow(window)
    assert ("New models (" in page.text, "Nothing changed." in page.text) == (
        has_news,
        not has_news,
    )
    leaders = rows(
        demo_home, "select name from standings join models using (model_id) where rank = 1"
    )
    assert sorted((row["Leader"],) for row in page.shown("leaders")) == sorted(leaders)


def test_a_change_leads_to_its_ranking(page):
    assert "#standings?scope=coding" in page.open("changes").follow("Coding, by capability").tab.url


def test_it_fits_a_phone_and_speaks_plainly(browser, file):
    with reading(browser, file, **PHONE) as page:
        text = page.open("changes?all=new+leaders").text
        periods = page.tab.get_by_role("navigation", name="Period")
        assert periods.evaluate("(tabs) => tabs.scrollWidth <= tabs.clientWidth")
        assert page.tab.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert "it replaces the first version" in text
    assert not any(word in text for word in ("axis", "axes", "supersedes", "_"))


def test_windows_with_one_start_are_worked_out_once(release, monkeypatch):
    periods, changes = [], general.changes
    monkeypatch.setattr(general, "changes", lambda r, p: periods.append(p) or changes(r, p))
    tables = windows.tables(evalhouse.open(release).release)
    assert len(tables["change_windows"].fetchall()) == 4 and len(periods) == 2
