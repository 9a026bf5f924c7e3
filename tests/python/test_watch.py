"""`changes` with `top`'s subject or filters, in a home that is refreshed four times.

- On 2 July at 8:00, with no price for Ember 5.
- At 9:00, with one edit for each cause. The price lists date some of them in June.
- On 3 July, with nothing new.
- On 2 October, with nothing new, though Cirrus 5's announced rise and Aurora 2's retirement are past.
"""

import json
from datetime import datetime

import pytest
from nights import FILES, SCORE, edited_zip
from support import command, copy_home, sample_mirror

import evalhouse
from evalhouse.answers.changes import period
from evalhouse.jobs import status
from evalhouse.page import view_queries
from evalhouse_ingest.parse import formats
from evalhouse_ingest.sources import genai_prices, litellm, models_dev


def price_lists(unpriced=None, factors=(), retired=None, long_context=None):
    catalog, flat, dated = (json.loads(FILES[s.URL]) for s in (models_dev, litellm, genai_prices))
    sold = catalog["providers"]["demo"]["models"]
    sold.pop(unpriced, None)
    flat = {name: entry for name, entry in flat.items() if not name.endswith(f"/{unpriced}")}
    for provider in dated:
        provider["models"] = [model for model in provider["models"] if model["id"] != unpriced]
        for model in provider["models"]:
            if factor := dict(factors).get(model["id"]):
                rates = {name: factor * rate for name, rate in model["prices"][0]["prices"].items()}
                model["prices"].append(
                    {"constraint": {"start_date": "2026-06-20"}, "prices": rates}
                )
    for name, entry in flat.items():
        slug = name.partition("/")[2]
        for side in ("input", "output"):
            entry[f"{side}_cost_per_token"] *= dict(factors).get(slug, 1)
        if slug == retired:
            entry["deprecation_date"] = "2026-06-20"
    if long_context:
        catalog["models"][f"demo/{long_context}"]["limit"]["context"] = 1_000_000
    lists = {models_dev.URL: catalog, litellm.URL: flat, genai_prices.URL: dated}
    return {url: formats.write_json(document) for url, document in lists.items()}


def with_a_better_run(rows):
    run = next(row for row in rows if "fjord-3" in row["Model version"].lower().replace(" ", "-"))
    return [*rows, run | {SCORE: 0.9, "Started at": "2026-07-01"}]


@pytest.fixture(scope="module")
def homes(once):
    edits = price_lists(
        factors={"cirrus-4": 0.5, "aurora-4": 2}, retired="ember-4", long_context="basalt-4"
    ) | edited_zip(gpqa_diamond=with_a_better_run)
    refreshes = {
        "first": ("2026-07-02T08:00", price_lists(unpriced="ember-5")),
        "edited": ("2026-07-02T09:00", edits),
        "quiet": ("2026-07-03T09:00", edits),
        "due": ("2026-10-02T09:00", edits),
    }

    def steps(folder):
        for name, (moment, files) in refreshes.items():
            mirror = sample_mirror(folder / "mirrors" / name, files)
            job = evalhouse.open(folder / "home").refresh(mirror=mirror, observed_at=moment)
            assert not job.failures
            copy_home(folder / "home", folder / name)

    return once("watched", steps)


@pytest.fixture
def clock(monkeypatch):
    """Sets the time for the spans of --since, and for the check that the schedule still runs."""

    def set_to(moment):
        for module in (period, status):
            monkeypatch.setattr(module, "now", lambda: datetime.fromisoformat(moment))

    return set_to


def news(home, *subject, **options):
    """Each change as its kind, model and effect."""
    with evalhouse.open(home) as warehouse:
        rows = warehouse.changes(*subject, **options).to_dicts()
    return {(row["kind"], row["model_id"], row.get("effect")) for row in rows}


def test_a_first_price_that_makes_a_new_best_buy_leads_the_answer(homes):
    text = command(homes / "edited", "changes", "coding", "--max-price", "10").stdout
    assert text.split("\n\n")[1].startswith("Ember 5: now the first choice")
    assert "- Ember 5: first priced at $2.24 in, $8.96 out; entered in row 1" in text


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"max_price": 5}, ("price cut", "cirrus-4", "entered")),
        ({"max_price": 5}, ("price rise", "aurora-4", "left")),
        ({"max_price": 5}, ("retirement", "ember-4", "stayed")),
        ({"best_value": True}, ("first price", "ember-5", "entered")),
        ({"min_context": "500k"}, ("new facts", "basalt-4", "entered")),
        ({"max_price": 10, "limit": 1}, ("departure", "dune-5", "left")),
        ({"subject": "gpqa_diamond", "limit": 3}, ("new results", "fjord-3", "entered")),
        ({"subject": "gpqa_diamond", "limit": 3}, ("new first row", "fjord-3", None)),
    ],
)
def test_each_cause_is_named(homes, options, expected):
    assert expected in news(homes / "edited", **options)


@pytest.mark.parametrize(
    "options",
    [
        {"max_price": 5},
        {"subject": "math", "best_value": True},
        {"subject": "gpqa_diamond", "limit": 4},
        {"subject": "arena", "max_input_price": 1.2},
        {"subject": "coding", "version": "v1", "max_price": 5},
    ],
)
def test_who_came_and_went_is_the_difference_of_what_top_said(homes, options):
    options = {"limit": 25} | options
    then, now = (
        {row["model_id"] for row in evalhouse.open(homes / name).top(**options).to_dicts()}
        for name in ("first", "edited")
    )
    found = news(homes / "edited", **options)
    assert then != now
    assert {model for _, model, effect in found if effect == "entered"} == now - then
    assert {model for _, model, effect in found if effect == "left"} == then - now


def test_in_general_the_same_changes_are_told_though_the_lists_date_them_earlier(homes):
    assert {
        ("first price", "ember-5", None),
        ("price change", "cirrus-4", None),
        ("price change", "aurora-4", None),
        ("retirement", "ember-4", None),
    } == {found for found in news(homes / "edited") if found[0] != "new leader"}


def test_a_new_fit_alone_is_no_news(homes, clock):
    clock("2026-07-02T10:00")
    options = {"open_weights": True, "released_after": "2026-04-01"}
    then, now = (
        [row["capability"] for row in evalhouse.open(homes / name).top(**options).to_dicts()]
        for name in ("first", "edited")
    )
    assert then != now
    for format in ("table", "markdown"):
        words = ("--open-weights", "--released-after", "2026-04-01", "--format", format)
        assert command(homes / "edited", "changes", *words).output == ""


def test_a_quiet_night_repeats_nothing(homes, clock):
    clock("2026-07-03T10:00")
    assert command(homes / "quiet", "changes", "--max-price", "5").output == ""
    assert command(homes / "quiet", "changes", "--best-value", "--format", "json").stdout == "[]\n"


def test_a_job_with_a_span_sees_each_change_once(homes, clock):
    clock("2026-07-09T08:30")
    week = news(homes / "quiet", max_price=5, since="7 days")
    assert week == news(homes / "edited", max_price=5) != set()
    clock("2026-07-09T09:30")
    assert news(homes / "quiet", max_price=5, since="week") == set()


def test_a_date_that_passes_is_a_change_though_no_file_changed(homes):
    assert news(homes / "due", max_price=30) >= {
        ("price rise", "cirrus-5", "left"),
        ("retirement", "aurora-2", "stayed"),
    }
    assert ("price cut", "cirrus-4", "stayed") not in news(homes / "due", max_price=30)
    assert news(homes / "due", max_price=30, since="2026-10-02") == set()


def test_a_stopped_schedule_is_not_mistaken_for_no_news(homes, clock):
    clock("2026-08-01T10:00")
    done = command(homes / "quiet", "changes", "coding")
    assert done.stdout == "" and "the schedule has stopped" in done.stderr


def test_your_own_price_informs_your_watch_and_never_the_page(homes, tmp_path):
    home = copy_home(homes / "edited", tmp_path / "home")
    (home / "seeds").mkdir(exist_ok=True)
    (home / "seeds/models.csv").write_text(
        "model,input_price_usd,output_price_usd\nCirrus 4,0.37,1.37\n"
    )
    evalhouse.open(home).build()
    assert "cirrus-4" not in {model for _, model, _ in news(home, max_price=5)}
    public = dict(view_queries.read(evalhouse.open(home).release, own=False))["changes"]
    assert "cut from $2.17 in" in public and "1.37" not in public


def test_new_models_enter_every_form_of_answer(demo_home):
    for subject in ("overall", "gpqa_diamond", "arena"):
        found = news(demo_home, subject, limit=3)
        assert {kind for kind, _, effect in found if effect == "entered"} == {"new model"}
        assert "new first row" in {kind for kind, _, _ in found}


@pytest.mark.parametrize(
    "words", [["codng"], ["--max-price", "cheap"], ["coding", "--since", "soon"]]
)
def test_a_mistyped_watch_fails_even_when_nothing_changed(small_home, words):
    command(small_home, "changes", *words, expect=2)
