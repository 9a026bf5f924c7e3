"""`trend`: its arithmetic done again day by day, its intervals, and the published figures."""

import re
from datetime import date, timedelta

import numpy as np
import pytest
from compiled import Work
from support import command, rows

import evalhouse


def figures(home, subject="", **period):
    found = evalhouse.open(home).trend(subject, **period).to_dicts()
    return {(row["measure"], row["name"]): row for row in found}


def days(row):
    count = (row["period_end"] - row["period_start"]).days + 1
    return [row["period_start"] + timedelta(n) for n in range(count)]


@pytest.fixture(scope="module")
def models(november):
    query = """select launched_on, if(reason is null, capability, capability_low), open_weights, country, model_id
        from all_standings() join models using (model_id)
        where scope = 'overall' and capability is not null and launched_on is not null order by 1, 2 desc"""
    return rows(november, query)


def test_growth_is_the_slope_through_the_records_at_launch(november, models):
    growth = figures(november, since="2024-09")["growth", "frontier"]
    records = [m for n, m in enumerate(models) if all(m[1] > other[1] for other in models[:n])]
    years, values = zip(
        *((m[0].toordinal() / 365.25, m[1]) for m in records if m[0] >= date(2024, 9, 1)),
        strict=True,
    )
    assert growth["value"] == pytest.approx(np.polyfit(years, values, 1)[0], abs=1e-3)
    assert (
        growth["models"] == len(values)
        and 40 < growth["low"] < growth["value"] < growth["high"] < 60
    )
    assert growth["period_end"] == date(2026, 11, 17)  # GPT-6.2 Astra's launch, not its first run.


@pytest.mark.parametrize(("name", "column", "member"), [("open", 2, True), ("France", 3, "France")])
def test_a_lag_is_the_mean_over_each_day(november, models, name, column, member):
    lag, lags = figures(november)["lag_months", name], []
    for day in days(lag):
        out = [model for model in models if model[0] <= day]
        best = max(model[1] for model in out if model[column] == member)
        lags.append((day - min((model[0] for model in out if model[1] > best), default=day)).days)
    assert len(lags) == 365 and lag["value"] == pytest.approx(np.mean(lags) / 30.44, abs=1e-3)
    assert lag["low"] < lag["value"] < lag["high"]


def test_the_price_of_a_level_is_the_cheapest_on_each_day(november, models):
    fall = figures(november)["price_fall", "o1"]
    launches = {model[4]: model[0] for model in models if model[1] >= fall["level"]}
    query = "select model_id, valid_from, valid_to, (3 * input_price_usd + output_price_usd) / 4 from list_prices"
    offers = [offer for offer in rows(november, query) if offer[0] in launches]
    prices = [
        min(
            price
            for model, start, end, price in offers
            if max(start, launches[model]) <= day < (end or date.max)
        )
        for day in days(fall)
    ]
    slope = np.polyfit(np.arange(len(prices)) / 365.25, np.log(prices), 1)[0]
    assert fall["value"] == pytest.approx(np.exp(-slope), rel=1e-4) and fall["low"] > 1


def test_the_published_figures_lie_within_our_intervals(november):
    metr = figures(november, "METR Time Horizon", since=2023)["doubling_days", "frontier"]
    index = "Epoch Capabilities Index"
    growth = figures(november, index, since="2024-09")["growth", "frontier"]
    lag = figures(november, index, since="2026-01", until="2026-05-31")["lag_months", "open"]
    for row, published in ((metr, 131), (growth, 14), (lag, 6)):
        assert row["low"] < published < row["high"] < 2 * published


def test_a_country_counts_its_provisional_models(november):
    france = figures(november, "agentic")["lag_months", "France"]
    [(year,)] = rows(
        november, "select year(launched_on) from models where model_id = ?", france["model_id"]
    )
    assert year == 2026 and france["value"] < 30 and not france["is_at_least"]


def test_the_stored_trends_are_the_macros(november):
    for (scope,) in rows(november, "select distinct subject from trends"):
        stored = rows(november, "from trends where subject = ?", scope)
        assert stored == rows(november, "from trend(trend_subject := ?)", scope)


def test_the_interval_of_growth_holds_the_true_rate(demo_home, tmp_path):
    """300 simulated fields, whose best model gains 50 points a year, measured with errors."""
    random, start = np.random.default_rng(5), date(2024, 1, 1)
    with Work(demo_home, tmp_path) as work:
        records = []
        for field in range(300):
            launches = np.sort(random.choice(730, 25, replace=False))
            values = 50 * launches / 365.25 + random.normal(0, 6, 25) + random.normal(0, 4, 25)
            is_record = values >= np.maximum.accumulate(values)
            records += [
                {
                    "subject": str(field),
                    "record_on": start + timedelta(int(day)),
                    "height": float(value),
                }
                for day, value in zip(launches[is_record], values[is_record], strict=True)
            ]
        work.database.execute(
            """insert into frontiers by name
            select unnest($records, max_depth := 2), 'all' as kind, 'release' as dated_by, 4 as height_error,
                1 as direction, false as is_logarithmic, 'points' as unit, date '2025-12-31' as newest_on, true as is_scope""",
            {"records": records},
        )
        found = [row for row in work.rows("trends") if row["subject"].isdigit()]
    assert (
        len(found) == 300
        and 0.85 <= np.mean([row["low"] < 50 < row["high"] for row in found]) <= 0.98
    )


def test_an_empty_or_backward_period_says_why(demo_home):
    assert "needs three records" in command(demo_home, "trend", "--since", "2030").stdout
    assert (
        "after --until"
        in command(demo_home, "trend", "--since", "2026", "--until", "2025-01-01", expect=2).stderr
    )
    assert "takes a date" in command(demo_home, "trend", "--until", "soon", expect=2).stderr


def test_the_quoted_fall_in_price_rests_on_a_whole_year(november):
    answer = evalhouse.open(november).trend.answer()
    falls = [row for row in answer.rows.to_dicts() if row["measure"] == "price_fall"]
    assert len(days(falls[0])) > 365 > len(days(max(falls, key=lambda row: row["value"])))
    assert "The price of matching o1 falls by a factor of" in answer.summary[-1]


def test_no_interval_is_absurdly_wide_or_falsely_exact(november):
    answer = evalhouse.open(november).trend.answer("gsm8k")
    falls = [row for row in answer.rows.to_dicts() if row["measure"] == "price_fall"]
    assert falls and all(row["high"] < 1000 * row["low"] for row in falls)
    assert re.search(r"Open weights lag by \d+ months, on average", answer.summary[1])
    assert "These scores state no error, so the lags have no interval." in answer.warnings


@pytest.mark.parametrize(("until", "end"), [("2025", "2025-12-31"), ("2024-02", "2024-02-29")])
def test_a_period_runs_to_the_end_of_a_month_or_year(november, until, end):
    assert str(figures(november, until=until)["lag_months", "open"]["period_end"]) == end


def test_a_trend_says_when_lower_is_better(november):
    assert "lower is better" in evalhouse.open(november).trend.answer("vectara_hallucination").title
