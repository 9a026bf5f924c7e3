"""Estimates and surprises: the fit on made-up scores, then the release and the command."""

import json

import numpy as np
import pytest
from support import command, copy_home, rows, value

import evalhouse
from evalhouse.answers import estimate
from evalhouse.stats import estimates
from evalhouse.stats.columns import logistic, positions, where
from evalhouse.stats.transforms import Scale


def world(models=150, axes=20, seed=0):
    """Every model on every axis. Two abilities and some noise make each percentage."""
    random = np.random.default_rng(seed)
    model, axis = np.divmod(np.arange(models * axes), axes)
    general = np.linspace(-2, 2, models)
    special = np.outer(random.normal(0, 0.35, models), np.resize([1, -1], axes))
    skill = general[:, None] + special + random.normal(0, 0.5, axes)
    unknown = np.full(len(model), np.nan)
    return {
        "axis_id": np.array([f"a{number:02}" for number in axis], object),
        "model_id": np.array([f"m{number:03}" for number in model], object),
        "score": 100 * logistic(skill.ravel() + random.normal(0, 0.25, len(model))),
        "is_claim": np.zeros(len(model), bool),
        "category": np.full(len(model), "math", object),
        "family": axis,
        "lowest": np.zeros(len(model)),
        "highest": np.full(len(model), 100.0),
        "higher_is_better": np.ones(len(model), bool),
        "organisation": np.full(len(model), None),
        **dict.fromkeys(("release_year", "parameters", "open_weights"), unknown),
    }


def looked_up(fit, cells):
    found = positions(cells["axis_id"] + cells["model_id"], fit["axis_id"] + fit["model_id"])
    assert (found >= 0).mean() > 0.95
    return where(cells | where(fit, found), found >= 0)


def coin(cells, chance):
    return np.random.default_rng(1).random(len(cells["score"])) < chance


def test_hidden_scores_are_estimated_nearly_as_well_as_the_noise_allows():
    cells = world()
    known = coin(cells, 0.5)
    found = looked_up(estimates.fit(where(cells, known)), where(cells, ~known))
    inside = (found["low"] <= found["score"]) & (found["score"] <= found["high"])
    assert np.abs(found["estimate"] - found["score"]).mean() < 4.5  # The noise alone gives 3.6.
    assert 0.85 <= inside.mean() <= 0.95 and np.isnan(found["deviation"]).all()


def test_a_failed_run_is_the_first_surprise_and_is_left_out_of_its_own_expectation():
    cells = world()
    cells = where(cells, coin(cells, 0.5))
    failed = np.arange(len(cells["score"])) == np.argmin(np.abs(cells["score"] - 80))
    cells["score"][failed] = 8
    fit = estimates.fit(cells)
    surprise, unseen = (
        looked_up(one, where(cells, failed)) for one in (fit, estimates.fit(where(cells, ~failed)))
    )
    assert surprise["is_surprise"] and surprise["deviation"] == np.nanmin(fit["deviation"])
    assert surprise["estimate"] == pytest.approx(unseen["estimate"], abs=1.5)
    assert fit["is_surprise"].sum() < 8


def test_a_model_far_outside_a_cohort_gets_no_estimate_there():
    cells = world()
    fit = estimates.fit(where(cells, (cells["axis_id"] != "a00") | (cells["model_id"] >= "m120")))
    estimated = set(fit["model_id"][fit["axis_id"] == "a00"])
    assert "m118" in estimated and min(estimated) > "m050"


def test_no_estimate_falls_below_every_score_on_an_axis_with_no_stated_floor():
    cells = world()
    money = cells["axis_id"] == "a00"
    cells["lowest"][money] = cells["highest"][money] = np.nan
    known = ~money | (cells["model_id"] >= "m090")
    fit = estimates.fit(where(cells, known))
    filled = fit["estimate"][(fit["axis_id"] == "a00") & np.isnan(fit["deviation"])]
    assert len(filled) and filled.min() >= cells["score"][money & known].min()


def test_where_lower_is_better_a_strong_model_is_estimated_low():
    cells = world(models=40)
    loss = cells["axis_id"] == "a00"
    cells["score"][loss], cells["highest"][loss] = 1 / cells["score"][loss], np.nan
    cells["higher_is_better"][loss] = False
    hidden = loss & np.isin(cells["model_id"], ["m004", "m035"])
    found = looked_up(estimates.fit(where(cells, ~hidden)), where(cells, hidden))
    assert found["estimate"][0] > found["estimate"][1]
    assert (found["low"] >= 0).all() and (found["low"] < found["high"]).all()


def test_guests_do_not_meet_and_may_share_a_public_name():
    cells = world(models=40)
    first = where(cells, (cells["model_id"] == "m020") & (cells["axis_id"] < "a04"))
    crowd = where(cells, cells["axis_id"] < "a04")
    alone, together = estimates.fit(cells, first), estimates.fit(cells, crowd)
    assert set(alone["scores_used"]) == {3, 4} and len(alone["estimate"]) == 20
    assert looked_up(together, alone)["estimate"] == pytest.approx(alone["estimate"], abs=1e-3)


def test_the_benchmark_to_run_next_measures_what_the_scores_so_far_do_not():
    cells = world()
    guest = where(cells, (cells["model_id"] == "m075") & np.isin(cells["family"], [0, 2, 4]))
    fit = estimates.fit(cells, guest)
    assert int(fit["axis_id"][np.nanargmax(fit["narrows"])][1:]) % 2 == 1


@pytest.mark.parametrize("score", [0, 50, 100])
def test_a_table_of_equal_scores_can_be_fitted(score):
    cells = world(models=8, axes=3)
    cells["score"][:] = score
    with np.errstate(all="raise", under="ignore"):
        fit = estimates.fit(cells)
    assert fit["estimate"] == pytest.approx(np.full(24, score)) and not fit["is_surprise"].any()


@pytest.mark.parametrize("bounds", [(0, 100), (0, np.nan), (np.nan, np.nan)])
@pytest.mark.parametrize("higher_is_better", [True, False])
def test_a_scale_leads_back_to_the_score(bounds, higher_is_better):
    scores = np.array([0, 0.5, 30, 99, 100])
    scale = Scale.of(scores, *bounds, higher_is_better)
    assert scale.back(scale.forward(scores)) == pytest.approx(scores, abs=1e-9)
    assert (np.diff(scale.forward(scores)) > 0).all() == higher_is_better


def test_the_command_shows_a_public_model_s_estimates_and_what_to_run_next(demo_home):
    model_id = value(demo_home, "select mode(model_id order by model_id) from estimates")
    shown = command(demo_home, "estimate", model_id).stdout
    assert (
        shown.startswith("Run next")
        and "fictional" in shown
        and max(map(len, shown.splitlines())) <= 100
    )
    listed = json.loads(command(demo_home, "estimate", model_id, "--format", "json").stdout)
    stored = rows(demo_home, "select axis_id, estimate from estimates where model_id = ?", model_id)
    assert sorted((row["axis_id"], row["estimate"]) for row in listed) == stored


def test_an_own_model_needs_three_scores_and_moves_no_public_estimate(demo_home, tmp_path):
    home, table = copy_home(demo_home, tmp_path / "home"), tmp_path / "runs.csv"
    boards = rows(
        home,
        """select benchmark_id || ',' || benchmark_version, median(score) from estimate_evidence join axes using (axis_id)
        where is_reference and unit = 'percent' and harness is null group by 1 order by count(*) desc, 1 limit 4""",
    )
    lines = [f"{name},{benchmark},{score}" for name, count in (("four", 4), ("two", 2)) for benchmark, score in boards[:count]]  # fmt: skip
    table.write_text("\n".join(["model,benchmark,benchmark_version,score", *lines]))
    command(home, "import", table)
    assert "estimated from 4 scores" in command(home, "estimate", "four").stdout
    assert "it has 2" in " ".join(command(home, "estimate", "two").stdout.split())
    with evalhouse.open(home) as warehouse:
        assert {row["model_id"] for row in warehouse.estimate("four").to_dicts()} == {"own:four"}
        assert "it has 2" in warehouse.estimate.answer("two").warnings[0]
        assert warehouse.sql("from estimates").fetchall() == rows(demo_home, "from estimates")


def test_own_claims_are_fitted_as_claims(demo_home):
    release = evalhouse.open(demo_home).release
    query = "select axis_id, median(score) from estimate_evidence where highest = 100 group by 1 order by count(*) desc, 1 limit 3"
    guests = [
        estimate.Guest(label, axis_id, score, label == "claimed")
        for axis_id, score in release.relation(query).fetchall()
        for label in ("claimed", "measured")
    ]
    widths = estimate.guest_estimates(release, guests).aggregate(
        "axis_id, list(high - low order by model_id)"
    )
    wider = [pair[0] > pair[1] for _, pair in widths.fetchall() if len(pair) == 2]
    assert np.mean(wider) > 0.8


def test_a_guest_s_score_on_the_wrong_scale_is_a_surprise(demo_home):
    release = evalhouse.open(demo_home).release
    query = "select 'x', axis_id, median(score) from estimate_evidence where highest = 100 group by 2 order by count(*) desc, 2 limit 6"
    usual = release.relation(query).fetchall()
    label, axis_id, score = max(usual, key=lambda guest: guest[2])
    slipped = [guest for guest in usual if guest[1] != axis_id] + [(label, axis_id, score / 100)]
    assert estimate.guest_surprises(release, usual) == []
    [surprise] = estimate.guest_surprises(release, slipped)
    assert surprise.axis_id == axis_id and surprise.low < score < surprise.high


def test_on_real_data_a_run_known_to_have_failed_is_among_the_first_surprises(november):
    first = rows(november, "select model_id, axis_id from surprises limit 10")
    assert ("qwen-3-235b-a22b-thinking-2507", "mmlu_pro:original:no-tools") in first


def test_on_real_data_a_model_is_estimated_only_where_it_may_be_run(november):
    query = "select assumes from estimates where model_id = ? and axis_id like 'mmmu:%'"
    assert rows(november, query, "gpt-oss-120b") == []
    doubts = rows(
        november,
        "select distinct image_input, assumes from estimates join models using (model_id) where axis_id like 'mmmu:%'",
    )
    assert {(True, None), (None, "it takes images")} <= {*doubts} and (False, None) not in doubts


def test_on_real_data_only_current_benchmarks_that_would_help_are_to_be_run_next(november):
    with evalhouse.open(november) as warehouse:
        old = warehouse.estimate("llama-2-7b").to_dicts()
        assert "Run next: nothing" in warehouse.estimate.answer("gpt-5").summary[0]
    advised = [row for row in old if row["run_next"]]
    assert advised and not any(row["is_superseded"] or row["assumes"] for row in advised)
    assert "math_500" in {row["benchmark_id"] for row in old if not row["run_next"]}
