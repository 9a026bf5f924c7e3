"""Each analysis on the demo, checked by another calculation."""

import statistics
from itertools import pairwise

import pytest
from support import command, rows, value

import evalhouse
from evalhouse_ingest.home import PROJECT

GPQA = "gpqa_diamond:original:no-tools"
NAMES = sorted(path.stem for path in PROJECT.glob("models/marts/analyses/*.sql"))


@pytest.fixture
def answer(demo_home):
    def run(name, /, **wanted):
        relation = warehouse.sql(analysis=name)
        found = [dict(zip(relation.columns, row, strict=True)) for row in relation.fetchall()]
        found = [row for row in found if wanted.items() <= row.items()]
        assert found
        return found

    with evalhouse.open(demo_home) as warehouse:
        yield run


def board(home, axis_id):
    return dict(rows(home, "select model_id, score from leaderboards where axis_id = ?", axis_id))


def test_a_plain_client_and_the_api_give_the_same_rows(demo_home):
    with evalhouse.open(demo_home) as warehouse:
        # All are asked before any is fetched, as in a notebook.
        asked = {name: warehouse.sql("from analysis;", analysis=name) for name in NAMES}
        assert len(asked) == 14
        for name, relation in asked.items():
            assert relation.fetchall() == rows(demo_home, f"from {name}") != []


def test_an_unknown_analysis_lists_the_known_ones(demo_home):
    assert "saturation" in command(demo_home, "sql", "--analysis", "scores", expect=2).stderr


def test_category_leaders_follow_the_standings(answer, demo_home):
    best = rows(demo_home, "select scope, arg_max(model_id, standing) from standings group by all")
    assert {(row["category"], row["model_id"]) for row in answer("category_leaders")} == set(best)


def test_the_cost_frontier_is_the_undominated_runs(answer, demo_home):
    axis_id = "arc_agi_2:original:no-tools"
    query = "select cost_usd, score from scores where axis_id = ? and cost_usd > 0"
    runs = set(rows(demo_home, query, axis_id))
    best = {a for a in runs if not any(b != a and b[0] <= a[0] and b[1] >= a[1] for b in runs)}
    frontier = answer("cost_frontier", axis_id=axis_id)
    assert {(row["cost_usd"], row["score"]) for row in frontier} == best < runs


def test_open_weights_lag_counts_from_the_first_closed_match(answer, demo_home):
    dated = "from leaderboards join models using (model_id) where axis_id = ?"
    for lag in answer("open_weights_lag", finding="closed got there first"):
        if not value(
            demo_home, "select higher_is_better from axes where axis_id = ?", lag["axis_id"]
        ):
            continue
        best = value(demo_home, f"select max(score) {dated} and open_weights", lag["axis_id"])
        query = f"select min(launched_on) {dated} and open_weights is not true and score > ?"
        days = (lag["open_released_on"] - value(demo_home, query, lag["axis_id"], best)).days
        assert lag["lag_months"] == pytest.approx(days / 30.44, abs=0.051)


def test_lead_versus_error_agrees_with_the_comparison_macro(answer, demo_home):
    for verdict in (False, None):
        row = answer("lead_versus_error", exceeds_error=verdict)[0]
        query = "select exceeds_error from compare_model_ids(?, ?) where axis_id = ?"
        assert value(demo_home, query, row["leader"], row["runner_up"], row["axis_id"]) is verdict


def test_harness_effect_is_the_spread_between_two_boards(answer, demo_home):
    for row in answer("harness_effect", benchmark_id="aider_polyglot"):
        low, high = (
            board(demo_home, f"aider_polyglot:original:no-tools:{row[end]}")[row["model_id"]]
            for end in ("lowest_harness", "highest_harness")
        )
        assert row["spread"] == pytest.approx(high - low, abs=1e-3)


def test_a_claim_stands_beside_a_measured_run(answer, demo_home):
    query = """select round(score, 4) from scores
        where axis_id = ? and model_id = ? and provenance_class = 'measured'"""
    for row in answer("claims_versus_measurements", axis_id=GPQA):
        assert (row["measured"],) in rows(demo_home, query, GPQA, row["model_id"])
        assert row["difference"] == pytest.approx(row["claimed"] - row["measured"], abs=1e-3)


def test_records_rise_to_the_best_score(answer, demo_home):
    records = answer("record_progression", axis_id=GPQA)
    assert all(
        a["score"] < b["score"] and a["record_on"] < b["record_on"] for a, b in pairwise(records)
    )
    assert records[-1]["score"] == max(board(demo_home, GPQA).values())


def test_a_step_in_effort_is_what_the_comparison_macro_gives(answer, demo_home):
    step = answer("effort_gain", axis_id=GPQA)[0]
    names = (f"{step['model_id']} ({step[end]})" for end in ("to_effort", "from_effort"))
    gap = value(demo_home, "select gap from compare_models(?, ?) where axis_id = ?", *names, GPQA)
    assert step["points_gained"] == pytest.approx(gap, abs=1e-3) and gap != 0


def test_a_country_is_behind_by_its_best_standing(answer, demo_home):
    query = """select max(capability) from standings join models using (model_id)
        where scope = 'math' and country like ?"""
    [chile] = answer("country_and_lab_gaps", category="math", name="Chile")
    behind = value(demo_home, query, "%") - value(demo_home, query, "Chile")
    assert chile["points_behind"] == pytest.approx(behind, abs=0.051)


def test_benchmark_agreement_is_spearmans(answer, demo_home):
    def midranks(scores):
        return [sum((other < one) + (other == one) / 2 for other in scores) for one in scores]

    for row in answer("benchmark_agreement", first_axis_id=GPQA):
        boards = board(demo_home, GPQA), board(demo_home, row["second_axis_id"])
        both = sorted(boards[0].keys() & boards[1].keys())
        ranks = (midranks([round(scores[model], 6) for model in both]) for scores in boards)
        assert row["shared_models"] == len(both)
        assert row["spearman"] == pytest.approx(statistics.correlation(*ranks), abs=1e-3)


def test_missing_results_are_those_of_the_newest_version(answer, demo_home):
    newest = value(demo_home, "select distinct version from composite_versions where is_newest")
    query = "select model_id from unscored where version = ? and category = ?"
    members = "select model_id from composite_components where version = ? and axis_id = ?"
    for row in answer("missing_results"):
        unscored = {model_id for (model_id,) in rows(demo_home, query, newest, row["category"])}
        measured = {model_id for (model_id,) in rows(demo_home, members, newest, row["axis_id"])}
        assert set(row["model_ids"]) <= unscored - measured
        assert (row["version"], row["models_scored"]) == (newest, len(row["model_ids"]))


@pytest.mark.parametrize(
    ("name", "members"), [("open", "open_weights"), ("Japan", "country = 'Japan'")]
)
def test_the_frontier_and_its_lag(answer, demo_home, name, members):
    query = f"""select launched_on, if(reason is null, capability, capability_low), {members}
        from all_standings() join models using (model_id) where scope = 'overall' and capability is not null"""
    models = rows(demo_home, query)
    lags = answer("lag_over_time", scope="overall", name=name)
    for lag in lags:
        out = [model for model in models if model[0] <= lag["day"]]
        best = max(standing for _, standing, is_member in out if is_member)
        passed_on = min((day for day, standing, _ in out if standing > best), default=lag["day"])
        assert lag["capability"] == best
        assert lag["lag_months"] == pytest.approx((lag["day"] - passed_on).days / 30.44, abs=0.051)
    frontier = answer("frontier_over_time", scope="overall", name=name)
    assert {lag["model_id"] for lag in lags} <= {record["model_id"] for record in frontier}
    assert any(lag["lag_months"] > 0 for lag in lags)
