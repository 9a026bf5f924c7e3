"""A download that its reader can read is still compared with the feed's last snapshot."""

import asyncio
import io
import json
import random
import re
from datetime import date

import pyarrow.parquet as pq
import pytest
import yaml
from nights import FILES, SCORE, Nights, edited_csv, edited_json, edited_zip, mapping, renaming
from support import WORLD

from evalhouse_ingest import sources
from evalhouse_ingest.demo import MemoryWeb
from evalhouse_ingest.drift import comparison, profiles
from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.feeds import Options
from evalhouse_ingest.land import feed_status, reading
from evalhouse_ingest.observe import fetch
from evalhouse_ingest.parse import formats
from evalhouse_ingest.sources import aider, benchpress, bfcl, epoch, lmarena, models_dev, tau_bench

MANIFEST, SUBMISSION, OTHER_SUBMISSION, *_ = tau_bench.sample(WORLD)
SHARD = list(lmarena.sample(WORLD))[1]
CELLS = f"{benchpress.ROOT}/scores_all.csv"


def shuffled(rows):
    scores = random.Random(1).sample([row[SCORE] for row in rows], len(rows))
    return [row | {SCORE: score} for row, score in zip(rows, scores, strict=True)]


def as_fraction(submission):
    submission["results"]["banking_knowledge"]["pass_1"] /= 100


def swap_prices(catalog):
    for offer in catalog["providers"]["demo"]["models"].values():
        offer["cost"] = {"input": offer["cost"]["output"], "output": offer["cost"]["input"]}


def edited_parquet(edit):
    pq.write_table(edit(pq.read_table(io.BytesIO(FILES[SHARD]))), parquet := io.BytesIO())
    return {SHARD: parquet.getvalue()}


def feed_of(url):
    return url.split("/")[-2]


FAULTS = {
    "gpqa_diamond.csv": r"order of \d+ scores collapsed",
    "otis_mock_aime_2024_2025.csv": r"lost the column 'stderr'.*gained the column 'SE'",
    "arc_agi_2_external.csv": "no value left in the column 'Cost per task'",
    "weirdml_external.csv": "changed scale",
    "terminalbench_external.csv": "no score on terminal_bench 2.0 terminus-2, which a composite pins",
    "frontiermath.csv": "frontiermath.csv seems to have been renamed frontiermath_v1.csv",
    "frontiermath_tiers_1_3_v2.csv": "no longer listed.*frontier_math v2, which a composite pins",
    "chess_puzzles.csv": r"\d+ errors changed scale",
    "simplebench_external.csv": r"\d+ values left in the column 'Score",
    "frontiermath_tier_4_v2.csv": "3 of .* scores fell to 0",
    "catalog": "'providers.*input', 'providers.*output' have swapped their values",
    "polyglot": "costs changed scale",
    "overall": r"lost the column 'Total Cost \(\$\)'",
    "text_style_control": "lost the column 'variance'",
    feed_of(SUBMISSION): "1 of 1 scores changed scale",
    feed_of(OTHER_SUBMISSION): r"lost the column 'results\.\*\.retrieval_config'",
    "newcomer": "no score is over 1",
}


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    """A good night, then one with a fault in each of many feeds: twice, and a third time accepted."""
    changes = edited_zip(
        gpqa_diamond=shuffled,
        otis_mock_aime_2024_2025=renaming("stderr", "SE"),
        arc_agi_2_external=lambda rows: [row | {"Cost per task": ""} for row in rows],
        weirdml_external=mapping("Accuracy", lambda score: score / 100),
        terminalbench_external=lambda rows: [row | {"Agent": "Terminus II"} for row in rows],
        chess_puzzles=mapping("stderr", lambda error: error * 100),
        simplebench_external=lambda rows: (
            rows[::2] + [r | {"Score (AVG@5)": ""} for r in rows[1::2]]
        ),
        frontiermath_tier_4_v2=lambda rows: [row | {SCORE: 0} for row in rows[:3]] + rows[3:],
        frontiermath="frontiermath_v1.csv",
        frontiermath_tiers_1_3_v2=None,
    )
    changes |= edited_parquet(lambda table: table.drop_columns("variance"))
    changes |= {
        aider.URL: re.sub(rb"(total_cost: \d+)\.", rb"\1", FILES[aider.URL]),
        models_dev.URL: edited_json(FILES[models_dev.URL], swap_prices),
        bfcl.URL: edited_csv(FILES[bfcl.URL], renaming("Total Cost ($)", None)),
        SUBMISSION: edited_json(FILES[SUBMISSION], as_fraction),
        OTHER_SUBMISSION: FILES[OTHER_SUBMISSION].replace(b"retrieval_config", b"retrieval"),
        MANIFEST: edited_json(FILES[MANIFEST], lambda m: m["submissions"].append("newcomer")),
        f"{tau_bench.ROOT}/newcomer/submission.json": edited_json(FILES[SUBMISSION], as_fraction),
    }
    nights = Nights(tmp_path_factory.mktemp("faulty"))
    nights.load()
    news = {"first": nights.load(changes), "again": nights.load(changes)}
    news["status"] = {
        row["feed"].rpartition("/")[2]: row for row in feed_status.read(nights.warehouse.home)
    }
    news["accepted"] = nights.load(changes, accept=sources.names())
    news["after"] = nights.load(changes)
    changes |= edited_zip(changes, frontiermath_v1=lambda rows: rows[1:])
    return news | {"renamed file changes": nights.load(changes)}


@pytest.mark.parametrize("feed", FAULTS)
def test_a_fault_is_rejected_every_night_with_its_cause_and_one_command(faulty, feed):
    for outcome in (faulty["first"][feed], faulty["again"][feed]):
        assert outcome.outcome == "rejected" and re.search(FAULTS[feed], outcome.cause)
    status = faulty["status"][feed]
    assert re.findall("`(.*?)`", status["cause"]) == [
        f"evalhouse refresh --accept {outcome.source}"
    ]
    assert status["failing_since"] == "2026-08-02T00:00:00"
    assert status["rows"] or feed == "newcomer"


def test_nothing_else_is_rejected_and_accepting_once_settles_all(faulty):
    assert faulty["first"].keys() == FAULTS.keys()
    assert {outcome.outcome for outcome in faulty["accepted"].values()} == {"landed", "withdrawn"}
    assert faulty["after"] == {}


def test_an_accepted_renaming_is_followed(faulty):
    assert "frontiermath.csv" not in faulty["accepted"]
    assert faulty["renamed file changes"]["frontiermath.csv"].outcome == "landed"


def test_ordinary_changes_land_without_a_word(tmp_path):
    def one_restated(rows):
        rows[0][SCORE] = 0.009

    def with_a_column(rows):
        return [row | {"Comment": "unread"} for row in rows]

    def moved(table):
        ratings = [[rating + 40 for rating in table["rating"].to_pylist()]]
        return table.set_column(table.column_names.index("rating"), "rating", ratings)

    nights = Nights(tmp_path, "epoch", "lmarena", "tau_bench")
    nights.load(edited_zip(weirdml_external=with_a_column))
    changes = edited_zip(
        gpqa_diamond=one_restated,
        otis_mock_aime_2024_2025=mapping(SCORE, lambda score: round(score, 2)),
        arc_agi_2_external=mapping("Score", lambda score: score + 0.004),
        frontiermath=lambda rows: rows[::-1][4:],
    )
    changes[SUBMISSION] = edited_json(
        FILES[SUBMISSION], lambda s: s["results"]["banking_knowledge"].update(pass_1=80)
    )
    news = nights.load(changes | edited_parquet(moved))
    assert [(outcome.outcome, outcome.cause) for outcome in news.values()] == [("landed", None)] * 7


def without(node, name):
    if isinstance(node, dict):
        return {key: without(value, name) for key, value in node.items() if key != name}
    return [without(item, name) for item in node] if isinstance(node, list) else node


def each_field_dropped(data):
    """The file without one field at a time, in whichever of the upstreams' formats it is."""
    if data.startswith(b"PAR1"):
        table = pq.read_table(io.BytesIO(data))
        for name in table.column_names:
            pq.write_table(table.drop_columns(name), parquet := io.BytesIO())
            yield name, parquet.getvalue()
    elif data.startswith((b"{", b"[", b"- ")):
        document = yaml.load(data, yaml.CSafeLoader)
        for name in set(re.findall(r'"(\w+)":', json.dumps(document))) - {"demo"}:  # A maker.
            yield name, formats.write_json(without(document, name))
    elif not data.startswith(b"#"):
        for name in next(formats.csv_lines(data.decode()))[1]:
            yield name, edited_csv(data, renaming(name, None))


def published(found):
    rows = [*found.rows["results"], *found.rows["model_facts"]]
    columns = [ratings.table.column_names for ratings in found.ratings]
    return [row | {"source_record": None, "result_id": None} for row in rows], columns


@pytest.mark.parametrize("source", [name for name in sources.names() if name != "modelcap"])
def test_no_field_that_a_reader_uses_can_vanish_unnoticed(source):
    listings = asyncio.run(fetch(MemoryWeb(FILES), [source], Options()))
    feeds = [feed for _, listing in listings for feed in listing.feeds]
    for feed in feeds if source == "epoch" else feeds[:1]:
        whole = reading.read(source, feed.name, feed.files)
        for position, data in enumerate(feed.files):
            for name, changed in each_field_dropped(data):
                files = [*feed.files[:position], changed, *feed.files[position + 1 :]]
                try:
                    found = reading.read(source, feed.name, files)
                except Rejected:
                    continue
                fault = comparison.compare([profiles.of(whole)], [profiles.of(found)])["fault"]
                assert fault or published(found) == published(whole), (feed.name, name)


@pytest.mark.parametrize("is_renamed", [False, True])
def test_a_file_that_swells_for_a_night_lands_when_mended(tmp_path, is_renamed):
    def ten_times(rows):
        copies = [f"{n} " if is_renamed else "" for n in range(10)]
        return [row | {"Model": copy + row["Model"]} for copy in copies for row in rows]

    nights = Nights(tmp_path, "bfcl")
    nights.load()
    nights.load({bfcl.URL: edited_csv(FILES[bfcl.URL], ten_times)})
    assert nights.load()["overall"].outcome == "landed"
    cut = edited_csv(FILES[bfcl.URL], lambda rows: rows[:5])
    assert "shrank" in nights.load({bfcl.URL: cut})["overall"].cause


@pytest.mark.parametrize("score", ["850", "n/a"])
def test_one_bad_cell_of_many_is_left_out_and_counted_but_many_reject_the_feed(tmp_path, score):
    def spoiling(count):
        def edit(rows):
            return [row | {"score": score} for row in rows[:count]] + rows[count:]

        return {CELLS: edited_csv(FILES[CELLS], edit)}

    nights = Nights(tmp_path, "benchpress")
    nights.load()
    [whole] = feed_status.read(nights.warehouse.home)
    assert nights.load(spoiling(1))["scores"].outcome == "landed"
    [status] = feed_status.read(nights.warehouse.home)
    [(reason, count)] = status["left_out"].items() - whole["left_out"].items()
    assert "line 2" in reason and count == 1 and status["rows"] == whole["rows"] - 1
    assert re.search(
        r"9 of \d+ rows are unreadable.*line 2", nights.load(spoiling(9))["scores"].cause
    )


def test_an_impossible_date_is_reported_and_does_not_decide_freshness(tmp_path):
    def from_the_future(table):
        column = "leaderboard_publish_date"
        days = [["2062-07-01", *table[column].to_pylist()[1:]]]
        return table.set_column(table.column_names.index(column), column, days)

    nights = Nights(tmp_path, "lmarena")
    assert "2062-07-01" in nights.load(edited_parquet(from_the_future))["text_style_control"].cause
    [status] = feed_status.read(nights.warehouse.home)
    assert date.fromisoformat(status["newest_date"]) == WORLD.today


def test_an_unpinned_file_that_leaves_is_withdrawn_and_is_compared_when_it_returns(tmp_path):
    def with_vpct(factor):
        rows = [{"Model version": f"m{n}", "Correct": factor * n / 10} for n in range(1, 9)]
        members = formats.zip_members(FILES[epoch.URL], bool)
        return {
            epoch.URL: formats.write_zip(members | {"vpct_external.csv": formats.write_csv(rows)})
        }

    nights = Nights(tmp_path, "epoch")
    nights.load(with_vpct(1))
    assert nights.load()["vpct_external.csv"].outcome == "withdrawn"
    assert "changed scale" in nights.load(with_vpct(0.01))["vpct_external.csv"].cause


def test_an_axis_that_only_the_home_pins_does_not_empty_in_silence(tmp_path):
    nights = Nights(tmp_path, "bfcl")
    nights.load()
    (nights.home / "seeds").mkdir()
    (nights.home / "seeds/composite_axes.csv").write_text(
        "version,category,benchmark_id,benchmark_version,tools,harness,admits_vendor_claims\n"
        "ours,agentic,bfcl,v4,true,prompt,false\nours,agentic,gaia,original,true,openhands,false\n"
    )
    news = nights.load({bfcl.URL: FILES[bfcl.URL].replace(b"(Prompt)", b"(Text)")})
    assert "no score on bfcl v4 prompt, which a composite pins" in news["overall"].cause


def test_a_feed_that_comes_to_cite_a_barred_publisher_is_withdrawn(tmp_path):
    nights = Nights(tmp_path, "tau_bench")
    nights.load()
    cited = FILES[SUBMISSION].replace(b'"Sierra"', b'"Artificial Analysis"')
    [outcome] = nights.load({SUBMISSION: cited}).values()
    assert outcome.outcome == "withdrawn" and "barred" in outcome.cause
