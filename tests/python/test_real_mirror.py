"""The release built from the real mirrors, against the files themselves."""

import csv
import io
import json
import zipfile

import archived
import pytest
import yaml
from support import NEWEST, contents, feeds, rows, shared, value

from evalhouse_ingest import seeds
from evalhouse_ingest.sources import aider, epoch
from evalhouse_ingest.sources.epoch import unpacking
from evalhouse_ingest.timeline import FAILURES


def mirrored(url):
    return shared(f"upstream/{NEWEST}/{url.split('://')[1]}")


def epoch_file(name):
    with zipfile.ZipFile(mirrored(epoch.URL)) as archive:
        return list(csv.DictReader(io.StringIO(archive.read(name).decode(), newline="")))


def test_the_release_is_as_broad_as_promised(november):
    [(scores, benchmarks)] = rows(
        november, "select count(*), count(distinct benchmark_id) from scores"
    )
    assert scores >= 4000 and benchmarks >= 65
    assert value(november, "select count(*) from arena_ratings where is_latest") >= 19_000
    assert value(november, "select count(distinct category) from benchmarks") == 9


@pytest.mark.parametrize(
    ("version", "least"),
    [("v1", (55, 28, 20, 12)), ("v2", (100, 42, 60, 35)), ("v3", (120, 45, 22, 42))],
)
def test_every_composite_is_filled(november, version, least):
    query = "select category, count(*) from composites where version = ? group by 1"
    scored = dict(rows(november, query, version))
    for category, expected in zip(("reasoning", "math", "coding", "agentic"), least, strict=True):
        assert scored[category] >= expected


def test_only_v1_admits_claims_and_it_counts_them(november):
    query = "select version, max(vendor_claims) > 0 from composites group by 1 order by 1"
    assert rows(november, query) == [("v1", True), ("v2", False), ("v3", False)]


def test_epoch_scores_equal_their_files(november):
    rules = list(seeds.by("epoch_files", "file").values())
    landed = {feed for (feed,) in rows(november, "select distinct feed from scores")}
    for rule in (rule for rule in rules if rule["file"] in landed):
        model, score = rule["model"].strip("{}") or "Model version", rule["score_column"]
        expected = [
            (record[model].strip(), round(float(record[score]) * float(rule["scale"]), 6))
            for record in epoch_file(rule["file"])
            if record[model].strip() and record[score]
        ]
        query = """select source_record, score from scores join snapshots using (snapshot_id)
            where scores.feed = ? and benchmark_id = ? and replaced_at is null"""
        found = rows(november, query, rule["file"], rule["benchmark_id"])
        published = []
        for record, stored in ((json.loads(text), stored) for text, stored in found):
            figure = round(float(record[score]) * float(rule["scale"]), 6)
            published.append((record[model].strip(), figure))
            # A rounded fraction is stored as the same file writes it more fully.
            assert round(stored, 6) == figure or (
                abs(stored - figure) < 0.0501 and round(stored, 6) in {s for _, s in expected}
            )
        assert sorted(expected) == sorted(published)


def test_aider_scores_equal_their_file(november):
    runs = yaml.safe_load(mirrored(aider.URL).read_bytes())
    found = rows(november, "select model_label, score, cost_usd from scores where source = 'aider'")
    assert set(found) == {
        (run["model"], run["pass_rate_2"], run.get("total_cost") or None) for run in runs
    }


def test_our_seed_agrees_with_epochs_own_metadata():
    ours = {(rule["file"], rule["score_column"]): rule for rule in seeds.rows("epoch_files")}
    units = seeds.by("benchmark_catalog", "benchmark_id")
    for theirs in epoch_file("benchmark_metadata.csv"):
        if theirs["source_file"] and not unpacking.withheld(theirs["source_file"]):
            rule = ours[theirs["source_file"], theirs["score_column"]]
            ceiling = float(units[rule["benchmark_id"]]["highest"])
            assert float(rule["scale"]) == pytest.approx(float(theirs["scale"]) * ceiling)


def test_no_barred_marker_or_contact_is_in_the_release(november):
    for table in contents(november):
        found = rf"select count(*) from {table} as r where regexp_matches(r::text, '\b(0\.123456|12\.3456)\b|contact_info|(?i)artificialanalysis\.ai|//scale\.com')"
        assert value(november, found) == 0, table


def test_barred_files_are_not_even_archived(november):
    assert feeds(november)["epoch", "hle_external.csv"]["cause"] == "barred: Scale SEAL"
    assert not [path for path, data in archived.blobs(november).items() if b"0.123456" in data]


def test_every_epoch_file_is_known(november):
    assert not [key for key, feed in feeds(november).items() if "seed" in (feed["cause"] or "")]


def test_claims_with_tools_or_on_a_subset_stay_off_the_reference_axis(november):
    query = "select axis_id from scores where benchmark_id = 'hle' and model_id = 'gpt-oss-120b' and score = 19"
    assert value(november, query) == "hle:text-only:tools"
    assert rows(november, "from scores where axis_id = 'hle:text-only:no-tools'")


def test_only_the_known_slips_fail_their_checks(november):
    query = "select check_name, count(*), count(*) filter (not passed) from checks group by 1"
    found = {name: (total, failed) for name, total, failed in rows(november, query)}
    assert found.pop("aider_pass_rate") == (69, 1)
    assert found.pop("epoch_copy_of_aider") == (72, 3)
    assert found["bfcl_overall"] == (109, 0)
    assert not any(failed for name, (_, failed) in found.items() if name.startswith("terminal"))
    assert (
        value(november, "select published from checks where source = 'aider' and not passed")
        == 61.7
    )


def test_a_superseded_version_keeps_an_axis_of_its_own(november):
    query = """select benchmark_version, is_superseded from axes
        where benchmark_id = 'frontier_math' and cohort_size > 0 order by 1"""
    assert rows(november, query) == [("2025-02-28", True), ("v2", False)]


def test_models_take_facts_in_one_spelling(november):
    query = """select organisation, country, released_on::text, open_weights, context_tokens, output_price_usd
        from models where model_id = 'gpt-5-20250807'"""
    assert rows(november, query) == [
        ("OpenAI", "United States of America", "2025-08-07", False, 400_000, 10)
    ]
    assert rows(
        november, "select distinct organisation from models where model_id like 'glm-%'"
    ) == [("Z.ai",)]


def test_every_table_column_and_macro_is_described(november):
    undescribed = """
        select table_name from duckdb_tables() where coalesce(comment, '') = ''
        union all select column_name from duckdb_columns() where not internal and coalesce(comment, '') = ''
        union all select function_name from duckdb_functions() where not internal and coalesce(comment, '') = ''
    """
    assert rows(november, undescribed) == []


def test_no_feed_fails(november):
    assert [key for key, feed in feeds(november).items() if feed["outcome"] in FAILURES] == []


@pytest.mark.parametrize(
    ("benchmark", "model", "expected"),
    [
        ("apex_agents", "claude-sonnet-5", {("original", 32.5), ("1.1", 54.5)}),
        ("proofbench", "claude-fable-5", {("original", 77), ("1.1", 95)}),
        ("proofbench", "claude-opus-4.8", {("original", 69)}),
        ("hle", "kimi-k2.6", {("text-only", 36.4)}),
        ("hle", "deepseek-r1", {("text-only", 8.5)}),
        ("hle", "kimi-k2.5", {("full", 30.1), ("full", 50.2)}),
    ],
)
def test_a_score_is_on_the_version_that_it_was_taken_on(november, benchmark, model, expected):
    query = "select benchmark_version, score from scores where benchmark_id = ? and model_id = ?"
    assert set(rows(november, query, benchmark, model)) == expected


def test_what_a_card_took_from_a_barred_publisher_is_left_out(november):
    query = """select distinct model_id from scores where source_url like '%/MiniMax-M2'
        and benchmark_id in ('livecodebench', 'mmlu_pro', 'tau_bench')"""
    assert rows(november, query) == [("minimax-m2",)]


def test_a_claim_with_no_edit_format_has_no_harness(november):
    query = "select harness from scores where benchmark_id = 'aider_polyglot' and score = 94.2"
    assert value(november, query) == "undisclosed"


def test_a_makers_figure_that_a_board_files_under_its_own_name_is_a_claim(november):
    query = "select distinct provenance from scores where feed like 'legacy/gemini-3-pro%'"
    assert value(november, query) == "vendor_claimed"


def test_a_copied_board_keeps_its_owners_terms(november):
    terms = value(november, "select distinct licence from scores where feed like 'arc_agi%'")
    assert "non-commercial" in terms
    assert terms in value(november, "select citation from sources where source = 'epoch'")


@pytest.mark.parametrize(
    ("name", "model", "effort"),
    [
        ("claude-4.7-opus-no-thinking", "claude-opus-4.7", "none"),
        ("nova-2-lite-v1", "nova-2-lite", None),
        ("ling-2.6-1t", "ling-2.6-1t", None),
        ("DeepSeek-V3.2", "deepseek-v3.2", None),
    ],
)
def test_the_boards_own_name_corrects_a_misfiled_run(november, name, model, effort):
    query = """select model_id, effort from scores
        where benchmark_id in ('ale_bench', 'vending_bench_2') and (source_record ->> 'Name') = ?"""
    assert rows(november, query, name) == [(model, effort)]


def test_routers_and_agents_are_no_models(november):
    query = """select model_id from scores where model_label in ('Fusion', 'Distyl ButtonAgent')
        or model_label like '%-fallback%'"""
    assert set(rows(november, query)) == {(None,)}
    assert not rows(november, "from models where model_id similar to 'fusion|distyl.*'")


def test_every_model_on_epochs_boards_has_a_date_and_a_maker(november):
    query = """select distinct model_id from leaderboards join models using (model_id)
        where regexp_matches(axis_id, '^(apex_agents|chess_puzzles|cursorbench|epoch_cap)')
            and (released_on is null or organisation is null and released_on > '2025-01-01')"""
    assert rows(november, query) == []


def test_a_makers_price_is_found_under_its_shops_id(november):
    query = "select input_price_usd from models where model_id in ('glm-5-turbo', 'qwen-3-8b')"
    assert None not in [price for (price,) in rows(november, query)]


def test_the_index_has_its_intervals(november):
    query = """select score, interval_low, interval_high from scores
        where benchmark_id = 'epoch_capabilities_index' and model_id = 'gpt-5.6-sol'"""
    assert rows(november, query) == [(161.65, 159.11, 164.85)]


def test_every_result_has_a_page_that_is_no_download(november):
    query = r"""select distinct source_page_url from scores where source_page_url is null
        or regexp_matches(source_page_url, '\.(zip|parquet|csv|yml)$|raw\.githubusercontent')"""
    assert rows(november, query) == []
