"""The standings: the fit on made-up results, then the release's tables and what is fitted on demand."""

from datetime import date

import numpy as np
import pytest
from support import rows, value

import evalhouse
from bench import simulation
from evalhouse import fitted
from evalhouse.stats import bradley_terry, relations, standings
from evalhouse.stats.columns import where
from evalhouse.stats.standings import Shrinking

COLUMNS = ("scope", "model_id", "category", "family", "axis_id", "wins", "weight")


def evidence(boards):
    """From {"category/family": {model: score}}, with one axis to a family."""
    found = [
        (scope, model, *axis.split("/"), axis, sum(np.sign(score - other) + 1 for other in scores.values()) / 2 - 0.5, 1 / len(scores))
        for axis, scores in boards.items()
        for model, score in scores.items()
        for scope in ("overall", axis.split("/")[0])
    ]  # fmt: skip
    return {
        name: np.array([row[place] for row in found], float if place > 4 else object)
        for place, name in enumerate(COLUMNS)
    }


def by_model(fit, scope, column="standing"):
    chosen = where(fit, fit["scope"] == scope)
    return dict(zip(chosen["model_id"], chosen[column], strict=True))


def noisy_boards(seed, models=60, families=16, share=1.0):
    random = np.random.default_rng(seed)
    ability = random.normal(0, 2, models)
    chance = np.broadcast_to(share, models)
    return {
        f"c{family % 4}/f{family}": {
            f"m{model}": round(ability[model] + random.normal(), 1)
            for model in range(models)
            if random.random() < chance[model]
        }
        for family in range(families)
    }


@pytest.mark.parametrize("seed", range(3))
def test_with_complete_data_and_no_shrinking_a_standing_is_the_composite(seed):
    boards = noisy_boards(seed, models=25)
    fit = standings.fit(evidence(boards), Shrinking(1e-9, 1e-9))
    for scope in ("overall", "c1"):
        tables_ = [scores for axis, scores in boards.items() if scope in ("overall", axis[:2])]
        composites = {
            model: np.mean(
                [50 + 50 * np.sign(scores[model] - np.array([*scores.values()])).mean() for scores in tables_]
            )
            for model in tables_[0]
        }  # fmt: skip
        assert by_model(fit, scope) == pytest.approx(composites, abs=1e-4)


def test_being_run_on_a_select_board_does_not_put_a_model_behind_one_that_it_beats():
    field = {f"m{number}": number for number in range(20)} | {"mini": 14.2, "large": 14.6}
    select = {"large": 0} | {f"m{number}": number for number in range(15, 20)}
    fit = standings.fit(evidence({"coding/a": field, "coding/b": field, "coding/hard": select}))
    ranks = by_model(fit, "coding", "rank")
    assert ranks["large"] < ranks["mini"]


def test_two_lucky_wins_do_not_put_a_model_first():
    field = {f"m{number}": number for number in range(30)}
    weak = {f"m{number}": number for number in range(6)} | {"lucky": 99}
    boards = {f"coding/{name}": field for name in "abcdef"} | {"coding/x": weak, "coding/y": weak}
    assert by_model(standings.fit(evidence(boards)), "coding", "rank")["lucky"] > 5


def test_intervals_and_ranges_of_ranks_widen_as_evidence_thins():
    boards = noisy_boards(0)
    for number, scores in enumerate(boards.values()):
        middle = np.median([*scores.values()])
        scores |= {f"has{count}": middle for count in (8, 12, 16) if number < count}
    fit = standings.fit(evidence(boards))
    for scope in ("overall", "c0"):
        for low, high in (("standing_low", "standing_high"), ("best_rank", "worst_rank")):
            lows, highs = by_model(fit, scope, low), by_model(fit, scope, high)
            thin, more, most = (highs[f"has{n}"] - lows[f"has{n}"] for n in (8, 12, 16))
            assert thin >= more >= most and thin > most


def test_nine_intervals_in_ten_hold_the_truth_for_thinly_measured_models_too():
    thinned = noisy_boards(1, models=120, share=np.linspace(0.2, 0.9, 120))
    shares = simulation.coverage(evidence(thinned), worlds=12)
    assert len(shares) == 8 and all(0.85 <= share <= 0.95 for share in shares.values()), shares


def test_the_gate_counts_families_and_categories():
    boards = noisy_boards(0, models=10)
    for name, axes in {"three": (0, 1, 2), "narrow": (0, 4, 8, 12), "enough": (0, 1, 4, 5)}.items():
        for axis in axes:
            boards[f"c{axis % 4}/f{axis}"][name] = 0
    fit = standings.fit(evidence(boards))
    overall, category = by_model(fit, "overall", "reason"), by_model(fit, "c0", "reason")
    assert "3 of the 4" in overall["three"] and "1 category" in overall["narrow"]
    assert overall["enough"] is category["narrow"] is None and category["three"]
    assert np.isnan(by_model(fit, "overall")["three"])


def test_a_scope_in_which_few_models_pass_the_gate_has_no_standings():
    crowd = {f"m{number}": number for number in range(100)}
    fit = standings.fit(evidence({"math/a": crowd, "math/b": {f"m{n}": n for n in range(6)}}))
    assert np.isnan(fit["standing"]).all() and "too few" in by_model(fit, "math", "reason")["m0"]


@pytest.mark.parametrize("boards", [{}, {"math/a": dict.fromkeys("abcde", 1)}])
def test_nothing_or_nothing_but_ties_can_be_fitted(boards):
    fit = standings.fit(evidence(boards))
    assert not fit["strength"].any() and np.isnan(fit["standing"]).all()
    usual = standings.fit(evidence(noisy_boards(0, models=6)))
    assert [column.dtype for column in fit.values()] == [column.dtype for column in usual.values()]


def test_boards_that_never_disagree_still_converge():
    ladder = {f"m{number:03}": number for number in range(150)}
    fit = standings.fit(evidence({f"c{number % 2}/f{number}": ladder for number in range(40)}))
    assert list(by_model(fit, "overall", "rank").values()) == list(range(150, 0, -1))


@pytest.fixture
def release(demo_home):
    with evalhouse.open(demo_home) as warehouse:
        yield warehouse.release


def test_today_s_standings_fitted_on_demand_are_the_published_ones(release, demo_home):
    again = fitted.standings_as_of(release, date(2100, 1, 1))
    published = rows(demo_home, "from standings")
    assert (
        published and [row[:-1] for row in again.filter("reason is null").fetchall()] == published
    )
    assert len(again.filter("reason is not null")) == len(rows(demo_home, "from without_standing"))


def test_an_earlier_day_has_its_own_standings_on_an_export_too(demo_home, tmp_path):
    first = value(demo_home, "select min(valid_from)::date from leaderboard_history")
    export = evalhouse.open(evalhouse.open(demo_home).export(tmp_path / "export")).release
    earlier = fitted.standings_as_of(export, first).fetchall()
    assert earlier and earlier != fitted.standings_as_of(export, date(2100, 1, 1)).fetchall()
    assert fitted.standings_as_of(export, date(2000, 1, 1)).fetchall() == []


def test_a_guest_with_a_public_model_s_scores_gets_its_standing_whoever_else_is_placed(release):
    model_id = release.column("select model_id from standings where scope = 'overall'")[7]
    query = "select 'twin', axis_id, score from standing_evidence where model_id = $id and scope = 'overall'"
    twin = release.relation(query, {"id": model_id}).fetchall()
    others = [
        (f"step{step}", axis, score * step / 20) for _, axis, score in twin for step in range(20)
    ]
    query = "select scope, standing, rank from standings where model_id = $id"
    public = release.relation(query, {"id": model_id}).fetchall()
    for guests in (twin, [*twin, *others, ("twin", "no such axis", 1)]):
        placed = fitted.guest_standings(release, guests).filter(
            "model_id = 'twin' and reason is null"
        )
        assert placed.project("scope, standing, rank").fetchall() == [
            (scope, pytest.approx(standing, abs=1e-5), rank) for scope, standing, rank in public
        ]


def test_a_crowd_of_guests_converges_though_some_win_or_lose_everything():
    random = np.random.default_rng(3)  # Full Newton steps do not converge on this crowd.
    clusters = np.concatenate([random.normal(middle, 1, 30) for middle in (-9, 0, 9)])
    games = (random.random((400, 90)) < 0.2) * (
        random.integers(3, size=(400, 1)) == np.arange(90) // 30
    )
    games = games * random.uniform(0.01, 1, (400, 1))
    won = games.sum(axis=1) * random.uniform(-0.2, 1.2, 400).clip(0, 1)
    strength = bradley_terry.solve(games, won, np.zeros(400), 0.01, clusters)
    expected = (games * bradley_terry.chances(strength, clusters)).sum(axis=1)
    assert expected + 0.01 * strength == pytest.approx(won, abs=1e-8)


def test_guests_with_no_evidence_give_an_empty_table_of_the_same_columns(release):
    none, unknown = (fitted.guest_standings(release, guests) for guests in ([], [("a", "b", 1)]))
    assert not len(none) and not len(unknown)
    assert (none.columns, none.types) == (unknown.columns, unknown.types)


def test_the_order_of_rows_changes_no_number(release):
    shuffled = release.relation("from standing_evidence order by hash(score_id)")
    first, second = (
        standings.fit(relations.read(rows_))
        for rows_ in (release.relation("from standing_evidence"), shuffled)
    )
    assert first["strength"].tolist() == second["strength"].tolist()


def test_on_real_data_a_model_stands_above_its_own_smaller_sibling(november):
    ranks = rows(
        november,
        """select scope, min(rank) filter (model_id like 'gpt-5.4-2026%'), min(rank) filter (model_id like 'gpt-5.4-mini%') as mini
        from standings group by scope having mini is not null""",
    )
    assert len(ranks) >= 4 and all(large < mini for _, large, mini in ranks)
    query = "select count(*) from standings where scope in ('reasoning', 'math', 'coding', 'agentic') group by scope"
    assert [count >= 100 for (count,) in rows(november, query)] == [True] * 4
