"""Is this the right model, and the right figure for it? On November as it is, and with a few rows added."""

import csv
import io
import shutil
import zipfile

import pytest
from compiled import Work
from support import NEWEST, contents, evalhouse, rows, shared, value

import evalhouse as api

CODE_NAME = "bluebird"
GPQA = "gpqa_diamond:original:no-tools"
# Epoch's version, its release date, its score and the day of its run.
ADDED = [
    ("claude-fable-5-2-20261020_max", "2026-11-09", 0.9, "2026-11-10"),
    ("zed-1", "2026-10-01", 0.5, "2026-10-02"),
    ("zed-1-20261003", "2026-10-03", 0.5, "2026-10-04"),
    ("zed-2", "2026-10-01", 0.5, "2026-10-02"),
    ("zed-2-1020", "2026-10-20", 0.5, "2026-10-21"),
    ("zed-3", "", 0.5, "2026-10-02"),
    ("zed-3-20260920", "2026-10-01", 0.5, "2026-10-02"),
    ("zed-4", "2026-10-01", 0.5, "2026-10-02"),
    ("zed-4-20260920", "2026-10-01", 0.5, "2026-10-02"),
    ("zed-4-20260801", "2026-08-01", 0.5, "2026-10-02"),
    ("zed-5", "2026-10-01", 0.5, "2026-10-02"),
    ("zed-5-preview-09-20", "2026-09-20", 0.5, "2026-10-02"),
    ("zed-6", "2026-01-10", 0.5, "2026-10-02"),
    ("zed-6-1220", "2026-01-10", 0.5, "2026-10-02"),
    ("zed-7", "2026-10-01", "", ""),
    ("zed-7-20260920", "2026-10-01", 0.5, "2026-10-02"),
    ("misdated-1", "2026-10-01", 0.6, "2099-01-01"),
    ("misdated-1", "2026-10-01", 0.4, "2026-10-02"),
    ("misdated-2", "2026-10-01", 0.6, "2099-01-01"),
]


def add_rows(mirror):
    path = mirror / "epoch.ai/data/benchmark_data.zip"
    with zipfile.ZipFile(path) as old:
        members = {name: old.read(name) for name in old.namelist()}
    records = list(csv.DictReader(io.StringIO(members["gpqa_diamond.csv"].decode())))
    writer = csv.DictWriter(text := io.StringIO(), list(records[0]))
    columns = ("Model version", "Release date", "Best score (across scorers)", "Started at")
    writer.writeheader()
    writer.writerows([*records, *(dict(zip(columns, row, strict=True)) for row in ADDED)])
    path.unlink()
    with zipfile.ZipFile(path, "w") as new:
        for name, data in (members | {"gpqa_diamond.csv": text.getvalue()}).items():
            new.writestr(name, data)


@pytest.fixture(scope="module")
def home(once):
    def steps(home):
        mirror = shutil.copytree(shared(f"upstream/{NEWEST}"), home / "mirror")
        for path in (mirror, *mirror.rglob("*")):
            path.chmod(0o700)
        add_rows(mirror)
        (home / "seeds").mkdir()
        (home / "seeds/aliases.csv").write_text(
            "alias,model,reason\n"
            f"{CODE_NAME},gpt-6.2-sol,Our name for it\n"
            f"{CODE_NAME}-again,{CODE_NAME},Another name for it\n"
            f"{CODE_NAME}-next,{CODE_NAME}-later,Neither is public\n"
            f"qwen3.7-max-preview,{CODE_NAME}-q,A step on the way\n"
            f"{CODE_NAME}-q,qwen3.7-max,The next step\n"
            "moonshotai.kimi-k3.1,kimi-k3.1-pro,A name that only a seller uses\n"
        )
        evalhouse(home, "refresh", "--mirror", mirror, "--observed-at", NEWEST, expect=None)

    return once("november-with-names", steps)


def model(home, name, source=None, day=None):
    query = "select model_id from resolve_model(?, from_source := ?, run_on := ?)"
    return value(home, query, name, source, day)


@pytest.mark.parametrize(
    ("name", "model_id"),
    [
        ("claude-fable-5-2-20261020", "claude-fable-5.2"),
        ("deepseek-v4.1-flash-1017", "deepseek-v4.1-flash-1017"),
        pytest.param("zed-1-20261003", "zed-1", id="a few days after the launch"),
        pytest.param("zed-2-1020", "zed-2-1020", id="weeks after the launch"),
        pytest.param("zed-3-20260920", "zed-3-20260920", id="no launch"),
        pytest.param("zed-4-20260920", "zed-4-20260920", id="two snapshots"),
        pytest.param("zed-5-preview-09-20", "zed-5-0920", id="a preview"),
        pytest.param("zed-6-1220", "zed-6", id="dated in the year before"),
        pytest.param("zed-7", "zed-7-20260920", id="only the dated name has results"),
    ],
)
def test_a_dated_name_is_the_undated_model_only_as_its_one_snapshot(home, name, model_id):
    stored = "select distinct model_id from model_names where starts_with(model_label, ?) and source = 'epoch'"
    assert model(home, name) == model_id
    assert rows(home, stored, name) == [(model_id,)]
    assert rows(home, "select model_id from find_model(?) where is_known", name) == [(model_id,)]


def test_a_dated_name_that_no_source_has_follows_the_same_rule(home):
    assert model(home, "anthropic/claude-opus-5.5-20260915") == "claude-opus-5.5"
    assert model(home, "claude-opus-5-5-20261101") == "claude-opus-5.5-20261101"
    assert model(home, "claude-fable-5-2-20260801") == "claude-fable-5.2-20260801"


def test_the_release_resolves_every_name_as_the_build_did(home):
    query = """select model_label from scores, resolve_model(model_label, from_source := source, run_on := evaluated_on) as again
        where scores.model_id != again.model_id
        union all select known.model_id from models as known, resolve_model(known.model_id) as again
        where known.model_id != again.model_id"""
    assert rows(home, query) == []


def test_the_launch_rule_merges_nothing_that_the_seed_keeps_apart(home, tmp_path):
    """But for one row: Epoch dates `gemini-1.5-pro-001` in May, and has a February snapshot of it."""
    with Work(home, tmp_path) as work:
        work.database.execute("""create table seeded as
            select model_label, model_id from (select distinct model_label from int_names), resolve_model(model_label);
            delete from snapshot_dates where name_id != 'gemini-1.5-pro-001'""")
        work.rebuild("model_dates")
        merged = work.database.sql("""select list(distinct seeded.model_id)
            from seeded, parse_model_name(model_label) as parsed
            where seeded.model_id in (select model_id from models)
                and model_label not in (select exact_label from model_aliases where exact_label is not null)
            group by parsed.model_id
            having count(distinct seeded.model_id) > 1 and count(distinct written_id) > 1""")
        assert merged.fetchall() == []


@pytest.mark.parametrize(
    ("name", "model_id"),
    [
        ("regional.openai.gpt-6-sol", "gpt-6-sol"),
        ("empiriolabs/glm-5-2:variant2", "glm-5.2"),
        ("hf:moonshotai/Kimi-K2.5:novita", "kimi-k2.5"),
        ("baseten/reflection/Beam-1.0", "beam-1"),
        ("together_ai/reflection/Beam-1.0-501B-A23B", "beam-1"),
        ("muse-spark-open", "muse-spark-open-816b-a42b"),
        ("mistral-3-large-2512", "mistral-large-2512"),
        ("gpt-4-turbo", "gpt-4-turbo-20240409"),
        ("ft:gpt-4o-2024-08-06", "ft-gpt-4o-20240806"),
        ("mistral/mistral-medium", "mistral-medium-latest"),
    ],
)
def test_a_hosts_name_joins_its_model_and_no_other(home, name, model_id):
    assert model(home, name) == model_id


def test_a_makers_rolling_name_moves_and_a_hosts_does_not(home):
    days = ("2026-05-01", "2026-08-01", "2026-09-11")
    found = [model(home, "deepseek-v4-flash", "maker", day) for day in days]
    assert found == ["deepseek-v4-flash", "deepseek-v4-flash-0731", "deepseek-v4.1-flash"]
    assert model(home, "deepseek-v4-flash", "litellm", days[2]) == "deepseek-v4-flash"
    assert model(home, "mistral/mistral-medium", "maker", NEWEST) == "mistral-medium-2604"


@pytest.mark.parametrize(
    ("name", "launched_on"),
    [
        ("Mistral Large 4", "2026-10-29"),
        ("Mistral Large 4 Preview", "2026-10-06"),
        ("Kimi K2.5", "2026-01-27"),
        ("gemini-3-deep-think-preview", None),
        ("Gemini 3 Deep Think (Feb 2026)", "2026-02-12"),
    ],
)
def test_a_model_has_its_own_launch(home, name, launched_on):
    query = "select launched_on::text from find_model(?) inner join models using (model_id)"
    assert value(home, query, name) == launched_on


def test_one_fraction_ties_however_it_is_rounded(home):
    query = "select rank from leaderboards where axis_id like 'frontier_math_erdos:%' and score between 2.8 and 3"
    assert rows(home, query) == [(3,)] * 4


def test_close_figures_that_are_no_fractions_stay_as_published(home):
    query = """select distinct round(score, 2) from scores
        where (benchmark_id = 'weirdml' and score between 43.69 and 43.72)
            or (benchmark_id = 'winogrande' and score between 60.69 and 60.81)"""
    assert sorted(rows(home, query)) == [(43.7,), (43.71,), (60.7,), (60.8,)]


def test_a_row_whose_name_and_id_disagree_is_unranked_or_ruled_on(home):
    query = """select model_id, unranked_reason from scores
        where benchmark_id = ? and (source_record ->> 'Name') = ? and effort in ('max', 'thinking')"""
    assert ("gpt-5.6-sol-pro", "name and id disagree") in rows(
        home, query, "apex_agents", "GPT-5.6 Sol"
    )
    assert rows(home, query, "cl_bench", "DeepSeek V3.2 Thinking") == [("deepseek-v3.2", None)]


def test_a_name_that_only_leaves_out_the_date_is_ranked(home):
    query = "select model_id, unranked_reason from scores where (source_record ->> 'Name') = 'Command R'"
    assert rows(home, query) == [("command-r-2408", None)]


def test_an_impossible_date_gives_way_to_any_other_run(home):
    for table in ("leaderboards", "ranked_runs"):
        query = f"select model_id, score from {table} where model_id like 'misdated%' order by 1"
        assert rows(home, query) == [("misdated-1", 40), ("misdated-2", 60)]


def test_a_board_that_a_maker_publishes_is_its_claim(home):
    query = "select distinct provenance from scores where benchmark_id = ? and model_id like ?"
    assert rows(home, query, "gdpval", "%") == [("vendor_claimed",)]
    assert rows(home, query, "cursorbench", "composer%") == [("vendor_claimed",)]
    assert rows(home, query, "cursorbench", "claude%") == [("community_reported",)]


def test_a_stated_thinking_budget_is_kept(home):
    query = """select distinct effort, thinking_budget, configuration from scores
        where source = 'benchpress' and contains(source_record ->> 'reported_setting_json', ?)"""
    assert rows(home, query, '"32K thinking"') == [("thinking", "32k", "thinking 32k")]
    assert rows(home, query, "max (120K)") == [("max", "120k", "max 120k")]
    assert rows(home, query, "compaction at 50k") == [("none", None, "none")]


def test_a_claim_names_its_claimant_and_meets_the_best_run(home):
    query = """select claimant, is_by_its_maker, exceeds_error from claims_versus_measurements
        where axis_id = ? and model_id = ?"""
    assert ("DeepSeek", False, True) in rows(home, query, GPQA, "claude-3.5-sonnet-20241022")
    assert rows(home, query, GPQA, "claude-sonnet-4.6") == [("Anthropic", True, False)]
    unlike = """from claims_versus_measurements inner join leaderboards using (axis_id, model_id)
        where abs(measured - score) > 1e-4 or claimant is null"""
    assert rows(home, unlike) == []


def test_a_code_name_is_in_no_file_that_can_be_handed_on(home, tmp_path):
    tables = [f"select t::text from {table} as t" for table in contents(home)]
    catalogue = [f"select t::text from duckdb_{kind}() as t" for kind in ("tables", "columns")]
    macros = "select macro_definition from duckdb_functions() where not internal"
    assert CODE_NAME not in str([rows(home, query) for query in [*tables, *catalogue, macros]])
    api.open(home).export(tmp_path / "export", format="csv")
    evalhouse(home, "report", tmp_path / "page.html")
    written = [path.read_text() for path in tmp_path.rglob("*") if path.is_file()]
    assert len(written) > 20 and not any(CODE_NAME in text for text in written)


def test_the_homes_alias_of_a_public_name_holds_in_the_release(home):
    assert model(home, "qwen3.7-max-preview") == "qwen-3.7-max"
    assert model(home, "us.moonshotai.kimi-k3.1") == "kimi-k3.1-pro"


def test_the_homes_own_answers_know_a_code_name(home):
    for name in (CODE_NAME, "Bluebird (High)", f"{CODE_NAME}-again"):
        found = api.open(home).sql(f"select model_id from find_model('{name}')")
        assert found.fetchall() == [("gpt-6.2-sol",)]
    assert "GPT-6.2 Sol" in evalhouse(home, "model", CODE_NAME).stdout
