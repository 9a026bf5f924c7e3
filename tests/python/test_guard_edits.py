"""Edits to price lists, model facts and boards that no single score or price gives away."""

import json
from datetime import date
from random import Random

import pytest
from guarding import Nights, board, mirror
from support import DATES

from bench.boards import csv_rows, to_csv
from evalhouse_ingest.drift import sheets
from evalhouse_ingest.land import reading

DAY = date(2026, 11, 25)
GENAI, LITELLM = ("genai_prices", "prices"), ("litellm", "prices")
IN, OUT = "input_mtok", "output_mtok"


def price_list(edit):
    sellers = {each["id"]: each for each in json.loads(mirror()[GENAI]["prices"][0])}
    edit(sellers)
    return {GENAI: {"prices": (json.dumps([*sellers.values()]).encode(),)}}


def rates(seller):
    """Those with no dates and no tiers."""
    undated = (m["prices"] for m in seller["models"] if isinstance(m["prices"], dict))
    return [r for r in undated if all(isinstance(r.get(side), int | float) for side in (IN, OUT))]


def reprice(seller, factor):
    for each in rates(seller):
        each |= {side: each[side] * factor for side in (IN, OUT)}


def a_maker_leaves(sellers):
    del sellers["anthropic"]


def a_new_shape(sellers):
    for model in sellers["anthropic"]["models"]:
        model["prices"] = {"tiers": model["prices"]}


def in_and_out_mixed_up(sellers):
    first = rates(sellers["anthropic"])[0]
    first[IN], first[OUT] = first[OUT], first[IN]


def prices_on_other_models(sellers):
    prices = [dict(each) for each in rates(sellers["openai"])]
    Random(1).shuffle(prices)
    for each, other in zip(rates(sellers["openai"]), prices, strict=True):
        each |= {side: other[side] for side in (IN, OUT)}


def a_new_model_per_thousand_tokens(sellers):
    sellers["anthropic"]["models"].append({"id": "new", "prices": {IN: 0.003, OUT: 0.015}})


def a_new_period_per_thousand_tokens(sellers):
    model = sellers["anthropic"]["models"][0]
    later = {"constraint": {"start_date": str(DAY)}, "prices": {IN: 0.008, OUT: 0.024}}
    model["prices"] = [{"prices": model["prices"]}, later]


def every_price_a_tenth(sellers):
    for seller in sellers.values():
        reprice(seller, 0.1)


def stored(nights, query):
    nights.store.raw.tables.flush()
    ids = [each.content_id for each in nights.now.current.values()]
    return set(nights.store.database.execute(f"{query} where content_id in ?", [ids]).fetchall())


@pytest.mark.parametrize(
    "edit",
    [
        *(a_maker_leaves, a_new_shape, in_and_out_mixed_up, prices_on_other_models),
        *(a_new_model_per_thousand_tokens, a_new_period_per_thousand_tokens, every_price_a_tenth),
    ],
)
def test_a_fault_in_a_price_list_changes_no_price_until_it_is_accepted(edit):
    nights = Nights({GENAI: mirror()[GENAI]})
    query = """select seller, model_label, ends_on, input_price_usd, output_price_usd
        from raw.offers natural join raw.offer_members"""
    before = stored(nights, query)
    assert nights.load(price_list(edit)) and stored(nights, query) == before
    nights.accept()
    assert stored(nights, query) != before and not nights.needs_person


def test_a_deep_cut_a_cheap_model_and_a_host_that_closes_are_no_alert():
    def news(sellers):
        reprice(sellers["anthropic"], 0.2)
        sellers["openai"]["models"].append({"id": "new", "prices": {IN: 0.02, OUT: 0.08}})
        del sellers["groq"]

    nights = Nights({GENAI: mirror()[GENAI]})
    assert not nights.load(price_list(news))
    assert {("prices", "OpenAI", "new", 0.08), ("prices", "Anthropic", "claude-2", 4.8)} <= {
        *nights.ranked
    }


def test_a_maker_that_leaves_holds_up_no_other_price():
    nights = Nights({GENAI: mirror()[GENAI]})
    before = nights.ranked
    nights.load(price_list(lambda sellers: (a_maker_leaves(sellers), reprice(sellers["groq"], 2))))
    assert nights.ranked - before and nights.ranked.total() == before.total()


def test_a_list_inside_a_further_object_is_the_same_list():
    nights = Nights({GENAI: mirror()[GENAI]})
    wrapped = b'{"providers": %b}' % mirror()[GENAI]["prices"][0]
    assert not nights.load({GENAI: {"prices": (wrapped,)}})
    assert not nights.load(price_list(lambda sellers: None))


@pytest.mark.parametrize("listing", [GENAI, LITELLM])
def test_last_months_price_list_replaces_nothing(listing):
    nights = Nights({listing: mirror()[listing]})
    before = nights.ranked
    assert nights.load({listing: mirror(DATES[2])[listing]}) and nights.ranked == before


@pytest.mark.parametrize(
    ("column", "edit", "is_fault"),
    [
        ("Publication date", lambda row: "1970-01-01", True),
        ("Model accessibility", lambda row: "Open weights" * (row["Organization"] == "OpenAI"), True),
        ("Country (of organization)", lambda row: row["Country (of organization)"].upper(), False),
    ],
)  # fmt: skip
def test_facts_that_change_wholesale_are_held_unless_only_respelled(column, edit, is_fault):
    listing = next(key for key, feeds in mirror().items() if "all_ai_models.csv" in feeds)
    rows = csv_rows(mirror()[listing]["all_ai_models.csv"][0])
    nights = Nights({listing: mirror()[listing]})
    query = "select model_label, released_on, open_weights is true, country from raw.model_facts"
    known = stored(nights, f"{query} semi join (select 1) on open_weights is not null")
    edited = to_csv([row | {column: edit(row) or row[column]} for row in rows])
    assert bool(nights.load({listing: {"all_ai_models.csv": (edited,)}})) == is_fault
    assert (known <= stored(nights, query)) == is_fault


def newcomers(of, count, score):
    return [of.newcomer(of.rows[0], f"new {n}", score + n / 997, DAY) for n in range(count)]


FAULTS = {
    "most of the top ten leave": ("chess_puzzles", lambda b, rows: [rows[0], *rows[12:]]),
    "only strangers": ("chess_puzzles", lambda b, rows: newcomers(b, 99, 0.3003)),
    "another board's file": ("chess_puzzles", lambda b, rows: board("gpqa_diamond").rows),
    "a second run far above the first": (
        "chess_puzzles",
        lambda b, rows: [*rows, b.scored(rows[-5], 0.95) | {"id": "again"}],
    ),
    "a tenth of a low score takes the lead": (
        "vectara",
        lambda b, rows: [*rows[:4], b.scored(rows[4], b.score_of(rows[4]) / 10), *rows[5:]],
    ),
    "a rating leaps": (
        "arena",
        lambda b, rows: [*rows[1:], b.scored(rows[0], b.score_of(rows[0]) + 200)],
    ),
    "a new rating far ahead": ("arena", lambda b, rows: [*rows, rows[0] | {"model_name": "new", "rating": 2100.0}]),
    "a third tier": (
        "simplebench_external",
        lambda b, rows: [
            *(row | {"Tier": n % 2 + 2} for n, row in enumerate(rows)),
            newcomers(b, 1, 0.99)[0] | {"Tier": 1},
        ],
    ),
}  # fmt: skip


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_in_a_board_changes_nothing_on_it(fault):
    name, edit = FAULTS[fault]
    nights = Nights.of(of := board(name))
    before = nights.ranked
    assert nights.edit(edit(of, of.best_first(of.rows))) and not nights.versions
    assert nights.ranked == before


def test_weak_newcomers_do_not_make_up_for_the_leaders():
    nights = Nights.of(chess := board("chess_puzzles"))
    before = nights.ranked
    assert nights.edit([*chess.best_first(chess.rows)[5:], *newcomers(chess, 5, 0.0503)])
    assert before < nights.ranked


def test_minutes_that_become_seconds_are_converted_once_accepted():
    nights = Nights.of(metr := board("metr_time_horizons_external"))
    before = nights.ranked
    assert nights.edit([metr.scored(row, 60 * metr.score_of(row)) for row in metr.rows])
    nights.accept()
    assert nights.ranked == before and not nights.versions and not nights.needs_person


def test_a_new_column_that_only_describes_new_rows_is_no_condition():
    nights = Nights.of(simple := board("simplebench_external"))
    rows = [*simple.rows, *(row | {"Added by": "a bot"} for row in newcomers(simple, 3, 0.5))]
    assert not nights.edit(rows) and nights.ranked == nights.listed(rows)


def test_a_board_is_not_unranked_in_silence():
    nights = Nights.of(apex := board("apex_agents_external"))
    before = nights.ranked
    rows = [row | {"Notes": "Evaluated on a subset of 40 tasks"} for row in apex.rows]
    assert nights.edit(rows) and nights.ranked == before
    nights.accept()
    assert not nights.ranked


def test_a_numeric_condition_beside_a_home_sources_scores_is_seen():
    table = b"model,GPQA Diamond,Time limit,Params\nDune 5,95,120,70\nDune 4,60,,8\n"
    terms = b'{"url": "https://acme.example/b", "provenance": "measured"}'
    sheet = sheets.of(reading.read("acme", "table", [table, terms]), "table", 1)
    assert [line.unread for line in sheet.lines] == [{"time_limit": "120"}, {}]
