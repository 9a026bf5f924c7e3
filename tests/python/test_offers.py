"""How list prices, their periods and retirements are decided."""

from datetime import date

import duckdb
import pytest
from support import command, contents, epoch_run, epoch_zip, rows, sample_mirror, value
from support import evalhouse as run_evalhouse

import evalhouse
from evalhouse_ingest.parse import formats
from evalhouse_ingest.sources import genai_prices, litellm

LAUNCH, FIRST, SECOND = date(2026, 1, 1), date(2026, 7, 10), date(2026, 7, 20)
NEGOTIATED = 0.31337
MODELS = ("cut", "dated", "rise", "hosted", "late", "dropped", "sunset", "forgotten", "tiered")
STEADY = {f"zed-steady-{n}": n for n in range(1, 20)}


def listed(seller, price, **more):
    rates = {"input_cost_per_token": price / 4e6, "output_cost_per_token": price / 1e6}
    return {"litellm_provider": seller, "mode": "chat", **rates, **more}


def dated(name, first, **later):
    prices = [
        {"prices": {"input_mtok": price / 4, "output_mtok": price}, "constraint": constraint}
        for price, constraint in [(first, {}), *((p, {"start_date": d}) for d, p in later.items())]
    ]
    return {"id": name, "prices": prices}


def mirror_files(day):
    """Zed's maker is OpenAI. Only LiteLLM's list changes on the second day."""
    facts = {"Release date": LAUNCH, "Organization": "OpenAI"}
    runs = [epoch_run(f"zed-{name}", 0.3 + n / 50) | facts for n, name in enumerate(MODELS)]
    today = {
        **{name: listed("openai", price) for name, price in STEADY.items()},
        "zed-cut": listed("openai", 10 if day == FIRST else 2),
        "zed-dated": listed("openai", 8, max_input_tokens=1000 * day.day),
        "zed-rise": listed("openai", 10),
        "zed-sunset": listed("openai", 3, deprecation_date="2026-09-01"),
        "zed-tiered-fast": listed("openai", 60),
        "azure/zed-dropped": listed("azure", 7, supports_vision=True),
        **{f"h{n}/zed-hosted": listed(f"h{n}", n, supports_vision=n > 1) for n in (1, 2, 9)},
    }
    if day == FIRST:
        today["zed-dropped"] = listed("openai", 5, deprecation_date="2026-07-15")
    else:
        today["zed-late"] = listed("openai", 4)
        today |= {f"h{n}/zed-hosted": listed(f"h{n}", n) for n in (11, 12)}
    history = [
        dated("zed-cut", 10),
        dated("zed-dated", 40, **{"2026-03-10": 8}),
        dated("zed-rise", 10, **{"2026-08-01": 20}),
        dated("zed-forgotten", 1),
    ]
    blank = dict.fromkeys(("model_group", "date", "organization", "country"), "")
    closed = [{"model_version": "zed-forgotten", "accessibility": "API access", **blank}]
    return epoch_zip(gpqa_diamond=runs, model_metadata=closed) | {
        litellm.URL: formats.write_json(today),
        genai_prices.URL: formats.write_json([{"id": "openai", "models": history}]),
    }


@pytest.fixture(scope="module")
def home(once):
    def steps(home):
        (home / "seeds").mkdir(parents=True)
        (home / "seeds/models.csv").write_text(
            f"model,output_price_usd,context_tokens,tool_calling\nZed Rise,{NEGOTIATED},,\n"
            "zed-late,,256K,yes\n"
        )
        for job, day in (("ingest", FIRST), ("refresh", SECOND)):
            mirror = sample_mirror(home / f"mirror-{day}", mirror_files(day))
            run_evalhouse(home, job, "--mirror", mirror, "--observed-at", day)

    return once("offers", steps)


def periods(home, model_id):
    query = """select valid_from, valid_to, output_price_usd, price_basis from list_prices
        where model_id = ? order by valid_from"""
    return rows(home, query, model_id)


def facts(home, model_id, columns):
    [row] = rows(home, f"select {columns} from models where model_id = ?", model_id)
    return row


def test_a_cut_in_one_list_beats_the_other_lists_old_price_and_the_conflict_is_a_row(home):
    assert periods(home, "zed-cut") == [(LAUNCH, SECOND, 10, "maker"), (SECOND, None, 2, "maker")]
    query = "select model_id, source, other_source, other_output_price_usd from price_conflicts"
    assert rows(home, query) == [("zed-cut", "litellm", "genai_prices", 10)]


def test_a_dated_price_gives_a_new_home_its_history(home):
    cut = date(2026, 3, 10)
    assert periods(home, "zed-dated") == [(LAUNCH, cut, 40, "maker"), (cut, None, 8, "maker")]
    query = "select output_price_usd from models_as_of(?) where model_id = 'zed-dated'"
    assert [value(home, query, day) for day in ("2025-12-31", "2026-03-09", cut)] == [None, 40, 8]


def test_an_announced_price_is_coming_until_its_day(home):
    columns = "output_price_usd, coming_output_price_usd, coming_price_on"
    assert facts(home, "zed-rise", columns) == (10, 20, date(2026, 8, 1))
    query = f"select {columns} from models_as_of('2026-08-01') where model_id = 'zed-rise'"
    assert rows(home, query) == [(20, None, None)]


def test_without_the_makers_offer_the_median_hosts_counts(home):
    assert periods(home, "zed-hosted") == [
        (LAUNCH, SECOND, 2, "median host"),
        (SECOND, None, 9, "median host"),
    ]


def test_a_first_price_starts_when_it_is_first_listed(home):
    assert periods(home, "zed-late") == [(SECOND, None, 4, "maker")]


def test_only_a_sellers_new_price_is_a_change(home):
    query = """select model_id, changed_at::date, old_output_price_usd, output_price_usd
        from price_changes where model_id ^@ 'zed'"""
    assert rows(home, query) == [("zed-dated", date(2026, 3, 10), 40, 8), ("zed-cut", SECOND, 10, 2)]  # fmt: skip


def test_a_faster_service_does_not_price_the_model(home):
    assert periods(home, "zed-tiered") == []


def test_a_retirement_outlives_the_lists_entry_and_ends_the_makers_offer(home):
    columns = "retires_on, is_retired, output_price_usd, price_seller"
    assert facts(home, "zed-dropped", columns) == (date(2026, 7, 15), True, 7, "Microsoft")
    assert facts(home, "zed-sunset", columns) == (date(2026, 9, 1), False, 3, "OpenAI")
    query = "select is_retired from models_as_of('2026-07-14') where model_id = 'zed-dropped'"
    assert value(home, query) is False


def test_an_old_model_that_no_current_list_has_is_retired_without_a_date(home):
    assert facts(home, "zed-forgotten", "retires_on, is_retired") == (None, True)
    assert facts(home, "zed-cut", "is_retired") == (False,)


def test_sellers_give_the_facts_that_catalogues_lack(home):
    assert facts(home, "zed-dated", "context_tokens, image_input") == (20_000, None)
    assert facts(home, "zed-hosted", "image_input") == (True,)
    assert facts(home, "zed-late", "context_tokens, tool_calling") == (256_000, True)


def test_an_unchanged_offer_is_stored_once(home):
    with duckdb.connect(home / "work.duckdb", read_only=True) as work:
        query = "select count(*) from raw.offers where model_label = 'zed-steady-1'"
        assert work.execute(query).fetchall() == [(1,)]


def test_the_homes_own_answers_use_its_price_and_mark_it(home):
    query = """select input_price_usd, output_price_usd, price_basis, coming_price_on from {}
        where model_id = 'zed-rise'"""
    for relation in ("all_models()", "models_as_of('2026-09-01')"):
        found = evalhouse.open(home).sql(query.format(relation)).fetchall()
        assert found == [(2.5, NEGOTIATED, "yours", None)]
    assert "Your price: $2.50 input, $0.31 output" in command(home, "model", "zed-rise").stdout


def test_the_homes_price_is_in_neither_the_release_nor_an_export(home, tmp_path):
    everything = "".join(str(rows(home, f"select t::text from {t} as t")) for t in contents(home))
    assert str(NEGOTIATED) not in everything
    assert facts(home, "zed-rise", "has_users_facts") == (False,)
    evalhouse.open(home).export(tmp_path / "export")
    query = "select output_price_usd from all_models() where model_id = 'zed-rise'"
    assert evalhouse.open(tmp_path / "export").sql(query).fetchall() == [(10,)]


def test_most_of_novembers_leaders_have_a_price(november):
    query = """select count(output_price_usd) from standings inner join models using (model_id)
        where scope = 'overall' and rank <= ?"""
    assert value(november, query, 50) >= 48
    assert value(november, query, 100) >= 90


@pytest.mark.parametrize(
    ("model_id", "day", "price", "basis"),
    [
        ("o3-20250416", "2025-06-09", 40, "maker"),
        ("o3-20250416", "2025-06-10", 8, "maker"),
        ("gemini-4-carbon", "2026-11-30", 10, "maker"),
        ("gemini-4-carbon", "2026-12-01", 20, "maker"),
        ("gpt-5.6-luna", "2026-11-24", 1.2, "maker"),
        ("deepseek-v4-pro", "2026-07-15", 0.87, "maker"),
        ("deepseek-v4-pro-0813", "2026-11-24", 3.96, "maker"),
        ("mistral-large-4", "2026-11-24", 2.1, "maker"),
        ("muse-spark-1.3", "2026-11-24", 4.25, "maker"),
        ("minimax-m2.5", "2026-11-24", 1.2, "maker"),
        ("gpt-4o-20240806", "2026-11-24", 10, "maker"),
    ],
)
def test_a_real_price(november, model_id, day, price, basis):
    query = "select output_price_usd, price_basis from models_as_of(?) where model_id = ?"
    assert rows(november, query, day, model_id) == [(price, basis)]


def test_a_makers_name_that_moved_on_no_longer_prices_the_old_weights(november):
    query = """select model_id from offers where is_maker and is_current
        and model_label in ('deepseek-v4-pro', 'deepseek-chat', 'deepseek-reasoner')"""
    assert rows(november, query) == [("deepseek-v4-pro-0813",)]


def test_a_maker_that_resells_a_model_is_not_its_maker(november):
    query = "select distinct seller from offers where is_maker and model_id ^@ 'claude'"
    assert rows(november, query) == [("Anthropic",)]
    assert facts(november, "gpt-oss-120b", "price_basis") == ("median host",)
