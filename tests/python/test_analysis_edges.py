"""The cases in which an analysis could mislead, made by editing a copy of the demo's tables."""

import pytest
from compiled import Work

GPQA = "gpqa_diamond:original:no-tools"
OPEN = "model_id in (select model_id from models where open_weights)"


@pytest.fixture
def after(demo_home, tmp_path):
    def answer(statement, name, **wanted):
        work.database.execute(statement)
        work.rebuild("frontiers")
        found = [row for row in work.rows(name) if wanted.items() <= row.items()]
        assert found
        return found

    with Work(demo_home, tmp_path) as work:
        yield answer


def test_an_undated_leader_keeps_its_record(after):
    leader = f"(select model_id from leaderboards where axis_id = '{GPQA}' and rank = 1)"
    edit = f"update models set launched_on = null where model_id in {leader}"
    record = after(edit, "record_progression", axis_id=GPQA)[-1]
    assert (record["released_on"], record["dated_by"]) == (None, "first run")


def test_open_weights_that_came_first_lag_by_nothing(after):
    edit = "update models set launched_on = launched_on - 900 where open_weights"
    assert {row["lag_months"] for row in after(edit, "open_weights_lag")} == {0}


def test_a_score_of_zero_has_no_lag(after):
    edit = f"update leaderboards set score = 0, rank = cohort_size where {OPEN}"
    [lag] = after(edit, "open_weights_lag", axis_id=GPQA)
    assert (lag["lag_months"], lag["finding"]) == (None, "no open model scores at all")


@pytest.mark.parametrize(
    ("effort", "same"), [("null", None), ("'thinking'", None), ("'low'", True)]
)
def test_two_unknown_efforts_are_not_the_same(after, effort, same):
    found = after(f"update leaderboards set effort = {effort}", "harness_effect")
    assert {row["same_effort"] for row in found} == {same}


@pytest.mark.parametrize(
    ("top", "is_saturated"),
    [
        ([88.1, 87.3, 87.2, 86.9, 86.5], True),  # Crowded below a ceiling of wrong answer keys.
        ([95.3, 95.3, 89.2, 89.0, 88.9], True),
        ([99.3, 91.5, 88.4, 85.4, 82.9], True),
        ([94.0, 78.5, 77.7, 77.3, 76.0], False),
    ],
)
def test_saturation(after, top, is_saturated):
    edit = f"update leaderboards set score = coalesce({top}[rank], 10)"
    [row] = after(edit, "saturation", axis_id=GPQA)
    assert row["is_saturated"] is is_saturated


def test_a_gain_in_another_unit_has_no_points(after):
    steps = after(
        f"update axes set unit = 'usd' where axis_id = '{GPQA}'", "effort_gain", axis_id=GPQA
    )
    assert {(step["unit"], step["points_gained"]) for step in steps} == {("usd", None)}


def test_a_step_in_effort_shows_the_days_between_its_runs(after):
    edit = "update ranked_runs set evaluated_on = date '2026-01-01' + 40 * (effort = 'high')::int"
    assert {step["days_apart"] for step in after(edit, "effort_gain", to_effort="high")} == {40}


def test_the_day_of_a_fetch_lengthens_no_lag(after):
    edit = """update int_runs set evaluated_on = null, valid_from = '2030-01-01';
        update models set launched_on = null where model_id = 'aurora-1'"""
    assert max(row["day"].year for row in after(edit, "lag_over_time")) == 2026
