"""Which source's fact a model gets, and what the home's seeds add to it."""

import io
from datetime import date

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from support import WORLD, contents, epoch_run, epoch_zip, rows, sample_mirror, value
from support import evalhouse as run_evalhouse

import evalhouse
from evalhouse_ingest.parse import formats
from evalhouse_ingest.sources import epoch, lmarena

SECRET = "told to us in confidence"
RUNS = [  # The version, its stated release, and the day of its run.
    ("zed-1", "2026-02-01", "2026-03-01"),
    ("zed-1_high", "1993-01-01", "2026-03-01"),
    ("zed-2", "2062-01-01", "2026-03-01"),
    ("zed-3", "2026-03-10", "2026-03-01"),
    ("zed-3_high", "2026-02-01", "2026-03-01"),
    ("zed-4", "2026-03-10", "2025-03-11"),
    ("gpt-4o-2024-11-20", "2024-05-13", "2026-03-01"),
    *((name, "", "2026-03-01") for name in ("zed-5-a", "zed-5-b", "zed-6", "zed-7-pre", "zed-8")),
    *((name, "", "2026-03-01") for name in ("Multiple", "Undisclosed", "Fusion", "zed-1 + zed-2")),
]
SIZES = {
    "zed-32B": 32e9,
    "Zed-235B-A22B": 235e9,
    "zed-1.5T": 1.5e12,
    "zed-350M": 350e6,
    "zed-7B-1M": 7e9,
    "zed-8x7B": None,
    "zed-17B-16E": None,
    "zed-A13B": None,
    "zed-E4B": None,
    "zed-vit-6B-chat-13B": None,
}
HOME_SEEDS = {
    "models.csv": "model,input_price_usd,released_on,parameters\n"
    "Zed 8 (High),2.5,2026-01-15,35B\nzed-32b,,,33B\nzed-99,,,1B\n",
    "aliases.csv": "alias,model,source,reason\n"
    f"zed-7-pre,zed-7,epoch,{SECRET}\nkimi-k3-20260715,kimi-k3-20260715,,{SECRET}\n"
    f"gemini-2.5-pro,gemini-2.5-pro-preview-06-05,,{SECRET}\nour-scout,llama4:16x17b,,{SECRET}\n"
    f"our-run-1,our-run-2,own,{SECRET}\n",
    "alias.csv": "",
}


def mirror_files():
    runs = [*RUNS, *((name, "", "2026-03-01") for name in SIZES)]
    scores = [
        epoch_run(name, 0.3 + place / 100, started) | {"Release date": released}
        for place, (name, released, started) in enumerate(runs)
    ]
    blank = dict.fromkeys(("date", "organization", "country", "accessibility"), "")
    groups = {"zed-5-a": "Zed Five", "zed-5-b": "Zed Five", "zed-6": "Zed Six"}
    versions = [{"model_version": v, "model_group": g, **blank} for v, g in groups.items()]
    described = {
        "Publication date": "2026-01-05",
        "Organization": "Google DeepMind",
        "Country (of organization)": "",
        "Model accessibility": "Open weights (unrestricted)",
        "Parameters": "9e9",
    }
    database = [{"Model": group, **described} for group in ("Zed Five", "Zed Six", "Zed Unscored")]
    arena = lmarena.sample(WORLD)
    [url] = (url for url in arena if url.endswith(".parquet"))
    ratings = pq.read_table(io.BytesIO(arena[url])).to_pylist()
    ratings[0]["model_name"] = "zed-router"
    pq.write_table(pa.Table.from_pylist(ratings), parquet := io.BytesIO())
    return epoch_zip(gpqa_diamond=scores, model_metadata=versions) | {
        epoch.MODELS_URL: formats.write_csv(database),
        url: parquet.getvalue(),
    }


@pytest.fixture(scope="module")
def home(once):
    def steps(home):
        mirror = sample_mirror(home / "mirror", mirror_files())
        (home / "seeds").mkdir()
        for name, text in HOME_SEEDS.items():
            (home / "seeds" / name).write_text(text)
        done = run_evalhouse(home, "refresh", "--mirror", mirror, expect=None)
        (home / "output.txt").write_text(done.output)

    return once("facts", steps)


def facts(home, model_id, columns):
    [row] = rows(home, f"select {columns} from models where model_id = ?", model_id)
    return row


@pytest.mark.parametrize(
    ("model_id", "released_on"),
    [
        pytest.param("zed-1", date(2026, 2, 1), id="1993 decides nothing"),
        pytest.param("zed-2", None, id="2062 decides nothing"),
        pytest.param("zed-3", date(2026, 3, 1), id="not after its first run"),
        pytest.param("zed-4", date(2026, 3, 10), id="a run a year early is the wrong date"),
        pytest.param("gpt-4o-20241120", date(2024, 11, 20), id="not an earlier snapshot's"),
    ],
)
def test_a_release_date(home, model_id, released_on):
    assert facts(home, model_id, "released_on") == (released_on,)


def test_a_model_that_was_tested_early_keeps_the_day_of_its_launch(home):
    first_run, launch = facts(home, "zed-3", "released_on, launched_on")
    assert first_run < launch == date(2026, 3, 10)


def test_impossible_dates_are_reported(home):
    reported = rows(home, "select year(stated_on) from impossible_dates where model_label ^@ 'zed'")
    assert set(reported) == {(1993,), (2062,), (2025,)}


def test_a_groups_facts_reach_its_members_and_its_date_an_only_member(home):
    columns = "organisation, open_weights, parameters, released_on"
    assert facts(home, "zed-5-b", columns) == ("Google", True, 9e9, None)
    assert facts(home, "zed-6", columns) == ("Google", True, 9e9, date(2026, 1, 5))
    assert not rows(home, "from models where model_id = 'zed-unscored'")


def test_a_name_gives_a_size_only_if_it_states_the_total(home):
    query = "select parameters from find_model(?) inner join models using (model_id)"
    assert {name: value(home, query, name) for name in SIZES} == SIZES | {"zed-32B": 33e9}


def test_placeholders_and_systems_are_no_models(home):
    no_models = {"Multiple", "Undisclosed", "Fusion", "zed-1 + zed-2", "zed-router"}
    query = """select model_label from scores where model_id is null
        union select model_label from arena_ratings where model_id is null"""
    assert no_models <= {label for (label,) in rows(home, query)}
    assert not any(value(home, "select is_known from find_model(?)", name) for name in no_models)


def test_the_home_adds_and_corrects_facts(home):
    columns = "input_price_usd, released_on, parameters, has_users_facts"
    assert facts(home, "zed-8", columns) == (None, date(2026, 1, 15), 35e9, True)
    assert facts(home, "zed-1", "has_users_facts") == (False,)


def test_home_seeds_that_change_nothing_are_reported(home):
    output = " ".join((home / "output.txt").read_text().split())
    assert "your_model_facts_name_models_that_exist" in output
    assert "alias.csv is not read; seeds are aliases.csv" in output


def test_an_alias_to_itself_keeps_a_dated_name_apart(home):
    query, warehouse = "select model_id from resolve_model(?)", evalhouse.open(home)
    assert warehouse.sql(query, ["Kimi K3 (2026-07-15)"]).fetchall() == [("kimi-k3-20260715",)]
    assert warehouse.sql(query, ["kimi-k3-20260716"]).fetchall() == [("kimi-k3",)]


def test_an_alias_may_reverse_a_packaged_one_or_lead_through_several(home):
    query = "select model_id from resolve_model(?)"
    assert value(home, query, "Gemini 2.5 Pro") == "gemini-2.5-pro-0605"
    assert value(home, query, "gemini-2.5-pro-preview-06-05") == "gemini-2.5-pro-0605"
    found = evalhouse.open(home).sql("select model_id from resolve_model('our-scout')")
    assert found.fetchall() == [("llama-4-scout-17b-16e-instruct",)]


def test_the_homes_reasons_and_own_labels_are_not_in_the_release(home):
    everything = "".join(str(rows(home, f"select t::text from {t} as t")) for t in contents(home))
    assert "zed-7-pre" in everything
    assert SECRET not in everything and "our-run" not in everything


def test_an_export_finds_a_spelling_that_only_the_homes_alias_resolved(home, tmp_path):
    evalhouse.open(home).export(tmp_path / "export")
    export = evalhouse.open(tmp_path / "export")
    found = export.sql("select model_id, name, effort from find_model('Zed 7 Pre (low)')")
    assert found.fetchall() == [("zed-7", "Zed 7", "low")]
    assert export.sql("from model_aliases where is_users").fetchall() == []


def test_each_name_leads_back_to_its_model_alone(november):
    query = """select known.name from models as known, resolve_model(known.name) as resolved
        where resolved.model_id != known.model_id"""
    assert rows(november, query) == []
    names = dict(rows(november, "select model_id, name from models"))
    assert names["claude-opus-4.5-20251101"] == "Claude Opus 4.5"
    assert names["gpt-4o-20240806"] == "GPT-4o (2024-08-06)"
    assert names["mistral-large-2512"] == "Mistral Large 3"


def test_no_real_model_is_dated_after_its_first_run(november):
    query = "from models inner join scores using (model_id) where evaluated_on < released_on"
    assert rows(november, query) == []


def test_epochs_index_lands_on_models_that_have_other_results(november):
    query = """select model_id from scores where model_id is not null
        group by model_id having bool_and(provenance = 'estimated')"""
    assert rows(november, query) == []
