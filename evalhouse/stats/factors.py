"""The first step of an estimate: variational factor analysis of the table of scores.

Each model has a profile of a few factors, and each axis a loading on each factor, an offset and a
noise level. A model's facts give its profile a prior, and an axis's category does so for its
loadings. Noise has heavy tails, so that one failed run moves little.
"""

from dataclasses import dataclass

import numpy as np

from evalhouse.stats.columns import Array
from evalhouse.stats.score_table import ScoreTable

FACTORS = 6
ROUNDS = 60
SEED = 0
TAILS = 4.0  # Degrees of freedom of the noise.
USUAL_NOISE = 4.0  # An axis's noise level starts as if this many scores had shown the usual one.
USUAL_LOADINGS = 3.0  # The same for a category's loadings, in axes.
CLAIM_WEIGHT = 0.7  # Of a vendor's claim, whose settings the vendor chose, beside a measurement.
FACT_SHRINKING = 1.0  # The ridge on the effects of date, size and maker.


@dataclass(frozen=True)
class Factors:
    profiles: Array  # Model by factor. The last factor is always 1, and carries the offsets.
    profile_covariance: Array
    loadings: Array  # Axis by factor.
    loading_variance: Array  # For each factor, how much its loadings differ from axis to axis.
    noise: Array  # For each axis, a variance.
    precision: Array  # Model by axis: 1 / variance, less for an outlier, and 0 with no score.

    def without(self, axis: int, values: Array, models: Array) -> tuple[Array, Array]:
        """The profiles with any score on one axis left out, and the variance of what they predict."""
        loading, precision = self.loadings[axis], self.precision[models, axis]
        pull = self.profile_covariance[models] @ loading
        variance = pull @ loading
        miss = values[models, axis] - self.profiles[models] @ loading
        kept = 1 - precision * variance
        return self.profiles[models] - pull * (precision * miss / kept)[:, None], variance / kept


def fit(table: ScoreTable) -> Factors:
    """Guests get a profile, but only the public models shape the axes."""
    values, public, facts = table.values, table.public, table.facts()
    axes = _Axes(table.axes["category"])
    trust = weight = table.scored * np.where(table.claimed, CLAIM_WEIGHT, 1)
    prior = np.zeros((len(values), FACTORS)), np.eye(FACTORS)
    for _ in range(ROUNDS):
        profiles, covariance = axes.locate(values, trust, *prior)
        # Keeping each factor at unit variance makes the fit settle several times sooner.
        size = np.sqrt(profiles[public].var(axis=0) + _diagonals(covariance[public]).mean(axis=0))
        size[-1] = 1
        profiles, covariance = profiles / size, covariance / np.outer(size, size)
        prior = _priors(profiles[:, :-1], covariance[:, :-1, :-1], public, facts)
        moments = _outer(profiles) + covariance
        axes.learn_loadings(values[public], trust[public], profiles[public], moments[public])
        squared_miss = values * (values - 2 * profiles @ axes.loadings.T)
        squared_miss += np.tensordot(moments, axes.moments, ((1, 2), (1, 2)))
        axes.learn_noise((trust * squared_miss)[public], table.scored[public])
        trust = weight * (TAILS + 1) / (TAILS + weight * squared_miss / axes.noise)
    profiles, covariance = axes.locate(values, trust, *prior)
    return Factors(
        profiles, covariance, axes.loadings, axes.variance, axes.noise, trust / axes.noise
    )


class _Axes:
    """What the fit believes of the axes so far. It starts with the first factor as general ability."""

    def __init__(self, category: Array) -> None:
        count = len(category)
        self.in_category = category[:, None] == np.unique(category)
        self.usual = np.tile(np.eye(FACTORS + 1)[0], (count, 1))
        self.loadings = self.usual.copy()
        self.loadings[:, 1:-1] = np.random.default_rng(SEED).normal(0, 0.1, (count, FACTORS - 1))
        self.moments = _outer(self.loadings)
        self.variance = np.array([0.2, *[0.05] * (FACTORS - 1), 4])
        self.noise = np.full(count, 0.2)

    def locate(
        self, values: Array, trust: Array, prior: Array, prior_precision: Array
    ) -> tuple[Array, Array]:
        """Each model's profile and its covariance."""
        precision = trust / self.noise
        curvature = np.tensordot(precision, self.moments, 1)
        covariance = np.linalg.inv(curvature[:, :-1, :-1] + prior_precision)
        pull = (precision * values) @ self.loadings[:, :-1] - curvature[:, :-1, -1]
        profiles = _times(covariance, pull + _times(prior_precision, prior))
        with_offset = np.column_stack([profiles, np.ones(len(values))])
        return with_offset, np.pad(covariance, ((0, 0), (0, 1), (0, 1)))

    def learn_loadings(self, values: Array, trust: Array, profiles: Array, moments: Array) -> None:
        precision = (trust / self.noise).T
        doubt = np.linalg.inv(np.tensordot(precision, moments, 1) + np.diag(1 / self.variance))
        self.loadings = _times(
            doubt, (precision * values.T) @ profiles + self.usual / self.variance
        )
        self.moments = _outer(self.loadings) + doubt
        mean, members = self.loadings.mean(axis=0), self.in_category
        shifts = (
            members.T @ (self.loadings - mean) / (members.sum(axis=0) + USUAL_LOADINGS)[:, None]
        )
        self.usual = mean + members @ shifts
        scatter = (self.loadings - self.usual) ** 2 + _diagonals(doubt)
        self.variance = (scatter.sum(axis=0) + 0.02) / (len(scatter) + 1)  # Never quite zero.

    def learn_noise(self, squared_miss: Array, scored: Array) -> None:
        usual = max(np.exp(np.log(self.noise).mean()), 1e-4)
        total = squared_miss.sum(axis=0) + USUAL_NOISE * usual
        self.noise = total / (scored.sum(axis=0) + USUAL_NOISE)


def _priors(profiles: Array, covariance: Array, public: Array, facts: Array) -> tuple[Array, Array]:
    """Each profile's prior mean and precision: from its facts, or else that of any model."""
    known = np.isfinite(facts).all(axis=1)
    mean, precision = np.empty_like(profiles), np.empty_like(covariance)
    for chosen, taught_by, given in (
        (~known, public, np.ones((len(facts), 1))),
        (known, known & public, facts),
    ):
        seen = given[taught_by]
        ridge = FACT_SHRINKING * np.eye(given.shape[1])
        effects = np.linalg.solve(seen.T @ seen + ridge, seen.T @ profiles[taught_by])
        miss = profiles[taught_by] - seen @ effects
        scatter = miss.T @ miss + covariance[taught_by].sum(axis=0) + np.eye(FACTORS)
        mean[chosen] = given[chosen] @ effects
        precision[chosen] = np.linalg.inv(scatter / (len(seen) + 1))
    return mean, precision


def _outer(rows: Array) -> Array:
    return np.asarray(rows[:, :, None] * rows[:, None, :])


def _times(matrices: Array, rows: Array) -> Array:
    return np.asarray((matrices @ rows[:, :, None])[:, :, 0])


def _diagonals(matrices: Array) -> Array:
    return np.diagonal(matrices, axis1=1, axis2=2)
