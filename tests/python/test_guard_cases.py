"""Changes upstream that need more than one board's rows, each made to November's mirror."""

import json
import re
from dataclasses import replace
from datetime import date
from itertools import permutations

import pytest
from guarding import Nights, board, mirror, store
from support import DATES, NEWEST

from bench.boards import EPOCH, csv_rows, to_csv
from bench.rehearsal import Rehearsal
from evalhouse_ingest.replay import health
from evalhouse_ingest.timeline import FAILURES

DAY = date(2026, 11, 25)
LITELLM, CATALOG = ("litellm", "prices"), ("models_dev", "catalog")


def times(factor, rows, name):
    return [board(name).scored(row, board(name).score_of(row) * factor) for row in rows]


def zip_with(**changes):
    """Epoch's files, of which None drops one."""
    feeds = mirror()[EPOCH] | {f"{name}.csv": data and (data,) for name, data in changes.items()}
    return {EPOCH: {name: files for name, files in feeds.items() if files}}


def file(name):
    return mirror()[EPOCH][f"{name}.csv"][0]


def json_with(listing, edit):
    [(feed, (data,))] = mirror()[listing].items()
    edit(document := json.loads(data))
    return {listing: {feed: (json.dumps(document).encode(),)}}


def stored(nights, columns):
    nights.store.raw.tables.flush()
    ids = [each.content_id for each in nights.now.current.values()]
    query = f"select distinct {columns} where content_id in ? order by all"
    return nights.store.database.execute(query, [ids]).fetchall()


def facts(nights):
    return stored(nights, "model_label, country from raw.model_facts")


def runs(nights):
    return stored(nights, "model_label, effort, harness from raw.results natural join raw.members")


def test_the_four_mirrors_raise_no_alert_in_whatever_order_they_are_loaded():
    days, found = (*DATES, NEWEST), []
    for order in list(permutations(days))[::7]:
        rehearsal = Rehearsal(store(), Nights.FIRST)
        for day in order:
            rehearsal.day = Nights.FIRST.fromisoformat(day)
            rehearsal.night(mirror(day))
        found.append(timeline := rehearsal.timeline())
        assert [each for each in timeline.events if each.outcome in FAILURES] == []
    assert all(each.snapshots == found[0].snapshots for each in found)


def test_files_that_leave_keep_their_results_and_are_reported_with_the_unknown_one():
    gone = [name[:-4] for name in mirror()[EPOCH] if name.endswith("_external.csv")][5:15]
    rescored = to_csv(times(0.7, board("gso_external").rows, "gso_external"))
    nights = Nights(zip_with())
    before, without = (
        nights.ranked,
        zip_with(**dict.fromkeys([*gone, "gso_external"]), gso_v2_external=rescored),
    )
    alerts = nights.load(without)
    [cause] = set(alerts.values())
    assert len(alerts) == 11 and "no longer listed" in cause and "gso_v2_external.csv" in cause
    assert not nights.load(without) and nights.ranked == before and nights.needs_person
    nights.accept()
    nights.load(without)
    assert nights.ranked == before and not nights.needs_person
    assert health.of(nights.now)["epoch", "gso_external.csv"].state == "no longer listed"
    assert not nights.load(zip_with())
    assert health.of(nights.now)["epoch", "gso_external.csv"].state != "no longer listed"


def test_a_renamed_file_is_followed_once_that_is_accepted():
    nights, rows = Nights(zip_with()), csv_rows(file("vpct_external"))
    alerts = nights.load(zip_with(vpct_external=None, vpct=file("vpct_external")))
    assert "renamed vpct.csv" in alerts["vpct_external.csv"]
    nights.accept()
    assert not nights.load(
        zip_with(vpct_external=None, vpct=to_csv([*rows, rows[0] | {"Model version": "new"}]))
    )
    assert ("vpct", "original", "new") in {figure[:3] for figure in nights.ranked}


@pytest.mark.parametrize(
    ("listing", "feed", "day"),
    [
        (EPOCH, "gpqa_diamond.csv", DATES[2]),
        (("lmarena", "latest"), "text_style_control", DATES[1]),
    ],
)
def test_an_older_copy_of_a_file_replaces_nothing(listing, feed, day):
    nights = Nights({listing: mirror()[listing]})
    before = dict(nights.now.current)
    alerts = nights.load({listing: mirror()[listing] | {feed: mirror(day)[listing][feed]}})
    assert [*alerts] == [feed] and "older than" in alerts[feed] and nights.now.current == before


@pytest.mark.parametrize("day", DATES)
def test_a_whole_older_mirror_replaces_nothing_and_the_newer_one_ends_every_alert(day):
    nights = Nights(mirror())
    before = dict(nights.now.current)
    assert nights.load(mirror(day))
    assert nights.now.current == before
    assert not nights.load(mirror()) and not nights.needs_person and nights.now.current == before


def test_a_column_of_facts_renamed_in_every_file_holds_back_only_those_facts():
    renamed = {n: (f[0].replace(b",Country,", b",Nation,", 1),) for n, f in mirror()[EPOCH].items()}
    gpqa, nights = board("gpqa_diamond"), Nights(zip_with())
    before, newcomer = facts(nights), gpqa.newcomer(gpqa.rows[0], "new", 0.5, DAY)
    alerts = nights.load({EPOCH: renamed})
    [cause] = set(alerts.values())
    assert (
        len(alerts) > 70 and "lost the column 'Country' (and gained the column 'Nation')" in cause
    )
    assert facts(nights) == before
    data = to_csv([*csv_rows(file("gpqa_diamond")), newcomer]).replace(b",Country,", b",Nation,", 1)
    assert not nights.load({EPOCH: renamed | {"gpqa_diamond.csv": (data,)}})
    assert ("gpqa_diamond", "original", "new", 50) in nights.ranked


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("tau_bench", b"retrieval_config", b"retrieval"), ("aider", b"reasoning_effort", b"effort")],
)
def test_a_lost_column_that_decides_the_axis_or_effort_moves_no_result(name, old, new):
    nights, feeds = Nights.of(board(name)), board(name).write(board(name).rows)
    before = runs(nights)
    alerts = nights.load(
        {board(name).listing: {n: (f[0].replace(old, new),) for n, f in feeds.items()}}
    )
    assert {old.decode() in cause for cause in alerts.values()} == {True} and runs(nights) == before


def test_a_harness_that_is_renamed_does_not_empty_its_axis_in_silence():
    nights = Nights.of(deepswe := board("deepswe_external"))
    before = nights.ranked
    assert nights.edit([row | {"Harness": "another"} for row in deepswe.rows])
    assert before <= nights.ranked


def test_rows_that_left_stay_however_many_new_ones_follow():
    kaggle = board("kaggle")
    nights, rows = Nights.of(kaggle), kaggle.best_first(kaggle.rows)[2:]
    before = nights.ranked
    assert "lost 2 of its 57 rows" in nights.edit(rows)["mmlu-pro"]
    nights.edit([*rows, *(kaggle.newcomer(rows[0], f"m{n}", 0.61 + n / 99, DAY) for n in range(5))])
    assert before <= nights.ranked and (nights.ranked - before).total() == 5 and nights.needs_person


def test_the_message_names_the_rows_that_left_and_not_a_column_that_left_with_them():
    weirdml = board("weirdml_external")
    nights, rows = Nights.of(weirdml), weirdml.rows
    rows = sorted(rows, key=lambda row: row["Release date"])[round(0.4 * len(rows)) :]
    [cause] = nights.edit(rows).values()
    assert re.match(r"weirdml lost \d+ of its \d+ rows", cause) and "column" not in cause


def test_relative_scores_that_drift_stay_on_one_axis():
    nights, rows = Nights.of(board("ale_bench_external")), board("ale_bench_external").rows
    for _ in range(5):
        assert not nights.edit(rows := times(0.97, rows, "ale_bench_external"))
    assert nights.ranked == nights.listed(rows) and not nights.versions


@pytest.mark.parametrize("name", ["deepswe_external", "bfcl", "openhands"])
def test_a_rerun_over_two_nights_becomes_one_new_version_without_those_not_rerun(name):
    nights, rows = Nights.of(board(name)), board(name).best_first(board(name).rows)
    half = len(rows) // 2
    assert nights.edit([*rows[:half], *times(0.55, rows[half:], name)])
    assert not nights.edit(rerun := [rows[0], *times(0.55, rows[1:], name)])
    assert len(nights.versions) == 1 and nights.ranked == nights.listed(rerun[1:])
    assert not nights.edit(rerun[:-1])
    assert nights.ranked == nights.listed(rerun[1:-1])


def test_an_accepted_rerun_of_most_rows_starts_a_version_of_only_those():
    nights, rows = Nights.of(board(name := "deepswe_external")), board(name).rows
    nights.edit([*rows[:20], *(rerun := times(0.55, rows[20:], name))])
    nights.accept()
    assert len(nights.versions) == 1 and nights.ranked == nights.listed(rerun)


def test_reruns_that_are_added_beside_the_old_rows_are_held():
    nights, rows = Nights.of(board(name := "gpqa_diamond")), board(name).rows
    before = nights.ranked
    assert nights.edit(
        [*rows, *(r | {"Started at": str(DAY)} for r in times(0.55, rows[:40], name))]
    )
    assert nights.ranked == before


@pytest.mark.parametrize(
    ("name", "factor"), [("simplebench_external", 100), ("kaggle", 100), ("aider", 0.01)]
)
def test_a_change_of_unit_is_accepted_once_and_converted_from_then_on(name, factor):
    nights, rows = Nights.of(board(name)), board(name).rows
    assert "changed scale" in "".join(nights.edit(times(factor, rows, name)).values())
    nights.accept()
    rows = [*rows, board(name).newcomer(rows[0], "new", board(name).highest / 2, DAY)]
    assert not nights.edit(times(factor, rows, name))
    assert nights.ranked == nights.listed(rows) and not nights.versions
    assert not nights.edit(rows) and nights.ranked == nights.listed(rows)


def test_a_new_home_can_accept_a_board_that_is_already_in_percentages():
    simple = board(name := "simplebench_external")
    nights = Nights.of(replace(simple, rows=times(100, simple.rows, name)))
    assert not nights.ranked and nights.needs_person
    nights.accept()
    assert nights.ranked == nights.listed(simple.rows)


def test_a_condition_holds_back_later_rows_too_and_once_accepted_has_its_own_axis():
    nights = Nights.of(simple := board("simplebench_external"))
    before = nights.ranked
    easier = [row | {"Tier": "easy"} for row in times(1.1, simple.rows[-30:], simple.name)]
    nights.edit([*simple.rows, *easier])
    nights.edit([*simple.rows, *easier, simple.newcomer(easier[0], "new", 0.99, DAY)])
    assert nights.ranked == before
    nights.accept()
    assert {figure[1] for figure in nights.ranked - before} == {"original-tier-easy"}


def test_one_entry_with_a_longer_time_limit_is_held():
    terminal = board("terminal_bench")
    nights, rows = Nights.of(terminal), terminal.rows
    before = nights.ranked
    assert nights.edit(
        [*rows, terminal.newcomer(rows[0], "new", 95, DAY) | {"timeout_multiplier": 4}]
    )
    assert nights.ranked == before


def test_a_name_with_a_footnote_mark_is_not_ranked():
    bfcl = board("bfcl")
    nights, rows = Nights.of(bfcl), bfcl.rows
    before = nights.ranked
    nights.edit([*rows, bfcl.newcomer(rows[0], "New* (FC)", 95, DAY)])
    assert (
        nights.ranked == before and nights.now.current["bfcl", "overall"].row_count == len(rows) + 1
    )


def repriced(factor):
    def in_litellm(entries):
        for entry in entries.values():
            for price in ("input_cost_per_token", "output_cost_per_token"):
                if entry.get("litellm_provider") == "anthropic" and price in entry:
                    entry[price] *= factor

    def in_the_catalog(catalog):
        for offer in catalog["providers"]["anthropic"]["models"].values():
            offer["cost"] |= {side: offer["cost"][side] * factor for side in ("input", "output")}

    return json_with(LITELLM, in_litellm) | json_with(CATALOG, in_the_catalog)


def test_one_makers_prices_in_another_unit_are_held_back_and_a_real_cut_lands():
    nights = Nights({listing: mirror()[listing] for listing in (LITELLM, CATALOG)})
    before = nights.ranked
    alerts = nights.load(repriced(0.001))
    assert len(alerts) == 2 and all("anthropic" in cause.lower() for cause in alerts.values())
    assert nights.ranked == before
    assert not nights.load(repriced(0.1))
    assert {figure[1].lower() for figure in nights.ranked - before} == {"anthropic"}


def swap_prices(catalog):
    for offer in catalog["providers"]["openai"]["models"].values():
        if cost := offer.get("cost"):
            cost["input"], cost["output"] = cost["output"], cost["input"]


def drop_most_sellers(catalog):
    catalog["providers"] = dict(list(catalog["providers"].items())[::2])


def rename_prices(catalog):
    for provider in catalog["providers"].values():
        for offer in provider["models"].values():
            offer["pricing"] = offer.pop("cost", None)


@pytest.mark.parametrize("edit", [swap_prices, drop_most_sellers, rename_prices])
def test_a_fault_in_a_catalogue_costs_no_price(edit):
    nights = Nights({CATALOG: mirror()[CATALOG]})
    before = nights.ranked
    assert nights.load(json_with(CATALOG, edit)) and nights.ranked == before


def test_a_benchmark_that_leaves_a_feed_of_many_keeps_its_results_even_once_accepted():
    listing = ("benchpress", "scores")
    cells, models = mirror()[listing]["scores"]
    fewer = to_csv([row for row in csv_rows(cells) if row["benchmark_id"] != "mmlu_pro"])
    nights = Nights({listing: mirror()[listing]})
    before = nights.ranked
    assert (
        "mmlu_pro is no longer listed"
        in nights.load({listing: {"scores": (fewer, models)}})["scores"]
    )
    nights.accept()
    assert not nights.load({listing: {"scores": (fewer + b"\n", models)}})
    assert nights.ranked == before and not nights.needs_person


@pytest.mark.parametrize("is_renamed", [False, True])
def test_a_file_that_swells_for_a_night_lands_when_mended(is_renamed):
    nights, rows = Nights.of(board("bfcl")), board("bfcl").rows
    before = nights.ranked
    nights.edit(
        [
            *rows,
            *(
                row | {"Model": f"{n} " * is_renamed + row["Model"]}
                for n in range(4)
                for row in rows
            ),
        ]
    )
    assert not nights.edit(rows) and nights.ranked == before


def test_a_rerun_that_comes_two_rows_a_night_is_held_from_the_first():
    nights, rows = (
        Nights.of(board("tau_bench")),
        board("tau_bench").best_first(board("tau_bench").rows),
    )
    before = nights.ranked
    for count in (2, 4, 6):
        assert nights.edit([*times(0.55, rows[:count], "tau_bench"), *rows[count:]])
        assert nights.ranked == before


def test_a_new_offer_is_held_with_its_sellers_other_prices():
    def with_a_new_model(catalog):
        offers = catalog["providers"]["anthropic"]["models"]
        offers["claude-new"] = next(iter(offers.values()))

    nights = Nights({CATALOG: mirror()[CATALOG]})
    before, document = nights.ranked, json.loads(repriced(0.001)[CATALOG]["catalog"][0])
    with_a_new_model(document)
    nights.load({CATALOG: {"catalog": (json.dumps(document).encode(),)}})
    assert nights.ranked == before


def test_a_bug_in_the_guard_stops_only_the_feed_that_met_it(monkeypatch):
    nights = Nights.of(board("bfcl"))
    before = nights.ranked
    monkeypatch.setattr("evalhouse_ingest.drift.judging.judge", lambda *arguments: 1 / 0)
    alerts = nights.edit([row | {"Met only here": 1} for row in board("bfcl").rows[1:]])
    assert "a bug in evalhouse" in alerts["overall"] and nights.ranked == before
