"""Reading the page in Chromium, which is offline and opens only local files."""

import csv
import os
import shutil
from contextlib import contextmanager

import duckdb
import pytest
from playwright.sync_api import sync_playwright

import evalhouse

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}


def program(*names):
    """The first of these that is installed. CI must have one."""
    path = next(filter(None, map(shutil.which, names)), None)
    if not path and not os.environ.get("CI"):
        pytest.skip(f"needs {names[0]}")
    return path


@contextmanager
def chromium():
    path = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


def edited(home, folder, statements):
    """The page of a bare copy of a release, after some SQL."""
    path = shutil.copyfile(home / "evalhouse.duckdb", folder / "edited.duckdb")
    with duckdb.connect(path) as release:
        release.execute(statements)
    with evalhouse.open(path) as warehouse:
        return warehouse.report(folder / "edited.html")


class Reader:
    """One tab on one page. Each step waits until the view that it leads to is drawn."""

    def __init__(self, tab, file):
        self.tab, self.url = tab, file.as_uri()

    def drawn(self):
        self.tab.locator("main").evaluate(
            """async (main) => {
              const patience = AbortSignal.timeout(60_000);
              while (main.dataset.address !== location.hash || main.querySelector("[aria-busy]")) {
                patience.throwIfAborted();
                await new Promise(requestAnimationFrame);
              }
            }"""
        )
        return self

    def open(self, address=""):
        self.tab.goto(f"{self.url}#{address}")
        return self.drawn()

    def follow(self, name):
        self.tab.get_by_role("link", name=name, exact=True).first.click()
        return self.drawn()

    def press(self, name):
        self.tab.get_by_role("button", name=name).first.click()
        return self.drawn()

    def field(self, label):
        return self.tab.locator(f"[data-focus='{label}']")

    def choose(self, label, option):
        self.field(label).select_option(label=option)
        return self.drawn()

    def type(self, label, text):
        self.field(label).fill(text)
        self.field(label).press("Enter")
        return self.drawn()

    def search(self, text):
        """Type in the search box, and take the first match."""
        self.field("matches").fill(text)
        before = self.tab.url
        self.field("matches").press("Enter")
        self.tab.wait_for_url(lambda url: url != before, wait_until="commit")
        return self.drawn()

    def back(self):
        self.tab.go_back()
        return self.drawn()

    @property
    def title(self):
        return self.tab.inner_text("h1")

    @property
    def text(self):
        return self.tab.inner_text("main")

    def table(self, name):
        return self.tab.locator(f".table:has(table[aria-label='{name}'])")

    def shown(self, name="ranking"):
        """The rows on the screen, each as its cells' text by heading."""
        headings, *rows = self.table(name).evaluate(
            "(node) => [...node.querySelector('table').rows].map((row) => [...row.cells].map((cell) => cell.textContent))"
        )
        return [dict(zip(headings, row, strict=True)) for row in rows]

    def _saved(self, within, kind):
        with self.tab.expect_download() as saving:
            within.get_by_role("button", name=f"Download {kind}").first.click()
        self.saved_as = saving.value.suggested_filename
        return saving.value.path()

    def download(self, name="ranking"):
        with self._saved(self.table(name), "CSV").open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def picture(self, kind):
        """The first chart, saved as SVG or PNG."""
        return self._saved(self.tab, kind).read_bytes()

    def traces(self):
        """What the first chart draws, by the name in its legend."""
        drawn = self.tab.locator(".chart").first.evaluate("(chart) => chart.data")
        return {trace["name"]: trace for trace in drawn}


@contextmanager
def reading(browser, file, **options):
    """A reader in a new tab. A script error, a dialog or a request for anything else fails the test."""
    tab, trouble = browser.new_page(offline=True, **options), []
    tab.set_default_timeout(60_000)
    tab.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
    tab.on("pageerror", trouble.append)
    tab.on("console", lambda message: message.type == "error" and trouble.append(message.text))
    local = ("file:", "blob:", "data:")
    tab.on("request", lambda request: request.url.startswith(local) or trouble.append(request.url))
    try:
        yield Reader(tab, file)
    finally:
        tab.context.close()
    assert trouble == []
