"""The paired tests in SQL: equal to SciPy's, and as sure as they say."""

import numpy as np
import pyarrow as pa
import pytest
from scipy import optimize, stats

from evalhouse.release import Release

QUANTILES = stats.norm.ppf(np.linspace(0.0005, 0.9995, 1000))


@pytest.fixture(scope="module")
def paired(demo_home):
    """Tests each (first, second) pair of score lists, through the release's own macros."""
    database = Release(demo_home / "evalhouse.duckdb").database
    database.execute("set search_path = 'memory,evalhouse'")

    def test(pairs, unit="percent"):
        runs = {
            f"{side}{n}": run
            for n, pair in enumerate(pairs)
            for side, run in zip("ab", pair, strict=True)
        }
        answers = pa.table(
            {
                "score_id": np.repeat([*runs], [len(run) for run in runs.values()]),
                "question": np.concatenate([np.arange(len(run)) for run in runs.values()]),
                "score": np.concatenate([*runs.values()]).astype(float),
            }
        )
        database.register("answers_given", answers)
        database.execute(
            """create or replace macro memory.all_answers() as table
            from evalhouse.all_answers() union all by name from answers_given"""
        )
        asked = [
            {
                "first_score_id": f"a{n}",
                "second_score_id": f"b{n}",
                "unit": unit,
                "higher_is_better": True,
            }
            for n in range(len(pairs))
        ]
        query = "from pair_answers(?) order by first_score_id[2:]::int"
        return database.sql(query, params=[asked]).to_dicts()

    return test


def changed(gained, lost, questions):
    same = [100] * (questions - gained - lost)
    return [0] * gained + [100] * lost + same, [100] * gained + [0] * lost + same


def tango_by_likelihood(gained, lost, questions):
    """The score interval, with the constrained maximum found numerically and not by his formula."""

    def z(delta):
        def unlikelihood(q):
            shares = np.maximum([q + delta, q, 1 - 2 * q - delta], 1e-300)
            return -np.dot([gained, lost, questions - gained - lost], np.log(shares))

        bounds = (max(0, -delta), (1 - delta) / 2)
        q = optimize.minimize_scalar(unlikelihood, bounds=bounds, options={"xatol": 1e-12}).x
        return (gained - lost - questions * delta) / np.sqrt(
            questions * (2 * q + delta * (1 - delta))
        )

    return [
        100 * optimize.brentq(lambda d, c=c: z(d) - c, -0.9999, 0.9999)
        for c in (1.959964, -1.959964)
    ]


@pytest.mark.parametrize(
    "counts", [(5, 0, 23), (0, 0, 40), (2, 3, 23), (59, 46, 499), (900, 1100, 20_000)]
)
def test_right_or_wrong_answers_get_mcnemar_and_tango(paired, counts):
    gained, lost, _ = counts
    [row] = paired([changed(*counts)])
    assert (row["gained"], row["lost"], row["questions"], row["test"]) == (*counts, "McNemar")
    exact = stats.binomtest(gained, gained + lost).pvalue if gained + lost else 1
    assert row["p_value"] == pytest.approx(exact, rel=1e-6)
    assert [row["paired_low"], row["paired_high"]] == pytest.approx(
        tango_by_likelihood(*counts), abs=1e-3
    )


@pytest.mark.parametrize(
    ("questions", "shift"), [(3, 1), (4, 9), (20, 0.5), (89, 0), (500, 0.4), (20_000, 0.02)]
)
def test_other_scores_get_students_t(paired, questions, shift):
    random = np.random.default_rng(questions)
    first = random.normal(5, 2, questions).round(6)
    second = (first + random.normal(shift, 1, questions)).round(6)
    [row] = paired([(first, second)], unit="points")
    expected = stats.ttest_rel(second, first)
    assert row["p_value"] == pytest.approx(expected.pvalue, rel=1e-4)
    assert (row["paired_low"], row["paired_high"]) == pytest.approx(
        tuple(expected.confidence_interval()), rel=1e-3
    )


def test_equal_differences_are_not_taken_as_certain(paired):
    same, shifted = paired([([20, 40, 60] * 7,) * 2, ([20, 40, 60], [40, 60, 80])])
    assert same["paired_low"] < -10 and same["paired_high"] > 10
    assert shifted["p_value"] == pytest.approx(0.25)


def simulated(random, questions, attempts, gain, spread):
    """Two runs on questions of many difficulties, and the true difference between their models."""

    def chances(difficulty, ability):
        return 1 / (1 + np.exp(difficulty - ability))

    difficulty, population = random.normal(0, spread, questions), spread * QUANTILES
    runs = [100 * random.binomial(attempts, chances(difficulty, a)) / attempts for a in (0, gain)]
    return runs, 100 * (chances(population, gain) - chances(population, 0)).mean()


@pytest.mark.parametrize("questions", [20, 100])
@pytest.mark.parametrize(
    ("attempts", "gain", "spread"), [(1, 0.5, 2), (5, 0.5, 2), (5, 1, 8), (3, 2, 20)]
)
def test_intervals_hold_from_twenty_questions_up(paired, questions, attempts, gain, spread):
    random = np.random.default_rng(7)
    pairs, truths = zip(
        *(simulated(random, questions, attempts, gain, spread) for _ in range(1000)), strict=True
    )
    held = [
        row["paired_low"] <= truth <= row["paired_high"]
        for row, truth in zip(paired(pairs), truths, strict=True)
    ]
    assert np.mean(held) >= 0.93


@pytest.mark.parametrize("questions", [20, 40])
def test_tangos_interval_holds_whatever_the_share_of_changed_answers(paired, questions):
    """Exactly: every possible outcome, weighed by its chance."""
    outcomes = [(g, lost) for g in range(questions + 1) for lost in range(questions + 1 - g)]
    low, high = np.array(
        [
            (r["paired_low"], r["paired_high"])
            for r in paired([changed(*o, questions) for o in outcomes])
        ]
    ).T
    counts = [(g, lost, questions - g - lost) for g, lost in outcomes]
    shares = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3)
    held = [
        stats.multinomial.pmf(counts, questions, [up, down, 1 - up - down])
        @ ((low <= 100 * (up - down)) & (high >= 100 * (up - down)))
        for up in shares
        for down in shares
    ]
    assert round(min(held), 3) >= 0.93
