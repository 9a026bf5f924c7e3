"""How hard each axis is, on one scale of capability. docs/standings.md explains the method.

A result implies a capability: difficulty + (value - centre) / slope. This module fits those numbers
for every axis. SQL then places every model from them, in macros/fits/capability.sql.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from evalhouse.stats.columns import Array, Columns, numbered, where

# In points of capability, where GPT-4 has about 100 and GPT-5 about 200.
CATEGORY_SPREAD = 5.5  # How far a model's capability in a category lies from its overall one.
USUAL_NOISE = 13.0  # How far one result lies from that, until a version's results say otherwise.
USUAL_STEP = 42.0  # What one logit is worth, or one standard deviation of a score with no ceiling.
UNTIED = 100.0  # The error of a difficulty that nothing ties to the other axes.
OWN_CENTRE = 150.0  # The mean of the best-measured models, where there are no anchors.

NOISE_PRIOR = 20  # The usual noise counts as this many results.
SLOPE_DOUBT = 0.5  # How far the logarithm of a slope lies from that of the usual one.
DEGREES_OF_FREEDOM = 5.0  # Of the noise, which has heavy tails.
FEWEST_ANCHORS = 10
STEPS = 25  # In each of two rounds. A fixed number keeps the time in step with the results.
STARTING_STEPS = 8  # These keep the usual slopes and noise, and so are plain least squares.
MOMENTUM = 0.6  # The share of each step that is added to the next, which speeds up the slow ones.

_NOTHING: Columns = {"axis_id": np.empty(0, object)} | dict.fromkeys(
    (
        *("difficulty", "difficulty_error", "centre", "slope", "slope_error", "noise"),
        *("category_spread", "degrees_of_freedom", "anchors"),
    ),
    np.empty(0),
)


@dataclass(frozen=True)
class _Results:
    """The evidence, with each label as a number. A cell is one model in one category."""

    model: Array
    axis: Array
    version: Array
    cell: Array
    model_of_cell: Array
    value: Array
    share: Array
    sharpness: Array
    is_logit: Array

    @classmethod
    def of(cls, rows: Columns) -> "_Results":
        model, axis, version, category = (
            numbered(rows[name])[1] for name in ("model_id", "axis_id", "version_id", "category")
        )
        cells, cell = np.unique(model * len(model) + category, return_inverse=True)
        numbers = (rows[name] for name in ("value", "share", "sharpness", "is_logit"))
        return cls(model, axis, version, cell, cells // len(model), *numbers)


class _Placed(NamedTuple):
    overall: Array  # For each model.
    precision: Array  # For each model.
    capability: Array  # For each result: its model's, in its category.
    variance: Array  # Of that.
    overall_weight: Array  # For each result.


class _Fit(NamedTuple):
    difficulty: Array  # For each axis, as is the next.
    centre: Array
    slope: Array  # For each version, as is the next.
    noise_variance: Array
    placed: _Placed


def fit(evidence: Columns) -> Columns:
    """The rows of `difficulties`, from those of `standing_evidence_at`."""
    # A model with one family says nothing of how hard that family is.
    rows = where(evidence, evidence["families"] >= 2)
    if not len(rows["value"]):
        return _NOTHING
    results = _Results.of(rows)
    anchor = _each(results.model, rows["anchor"])
    is_anchored = np.isfinite(anchor).sum() >= FEWEST_ANCHORS
    families = _each(results.model, rows["families"])
    pins = np.isfinite(anchor) if is_anchored else families >= np.quantile(families, 0.9)

    # The second round gives less weight to the axes that the first found hard to place.
    found, axis_variance = None, np.zeros(len(results.value))
    for _ in range(2):
        found = _improved(results, found, axis_variance)
        of_difficulty, of_slope = _variances(results, found, pins)
        reach = (results.value - found.centre[results.axis]) / found.slope[results.version]
        axis_variance = of_difficulty[results.axis] + reach**2 * of_slope[results.version]
    assert found is not None

    # The anchors get the mean and the spread that the seed gives them.
    pinned = found.placed.overall[pins]
    mean = anchor[pins].mean() if is_anchored else OWN_CENTRE
    stretch = anchor[pins].std() / pinned.std() if is_anchored and pinned.std() > 1 else 1.0
    version = _each(results.axis, results.version)
    return {
        "axis_id": _each(results.axis, rows["axis_id"]),
        "difficulty": mean + stretch * (found.difficulty - pinned.mean()),
        "difficulty_error": stretch * np.sqrt(of_difficulty),
        "centre": found.centre,
        "slope": found.slope[version] / stretch,
        "slope_error": np.sqrt(of_slope)[version],
        "noise": stretch * np.sqrt(found.noise_variance)[version],
        "category_spread": np.full(len(version), stretch * CATEGORY_SPREAD),
        "degrees_of_freedom": np.full(len(version), DEGREES_OF_FREEDOM),
        "anchors": np.full(len(version), float(is_anchored * pins.sum())),
    }


def _improved(results: _Results, start: _Fit | None, axis_variance: Array) -> _Fit:
    """Fit the axes to the models and the models to the axes, by turns."""
    axis, version, value, share = results.axis, results.version, results.value, results.share
    slope = usual_slope = _usual_slopes(results)
    noise_variance = np.full(len(slope), USUAL_NOISE**2)
    placed = _place(results, np.zeros(len(value)), share)
    if start:
        slope, noise_variance, placed = start.slope, start.noise_variance, start.placed
    capability = previous = placed.capability
    trust = np.ones(len(value))  # Low for an outlier.
    for step in range(STEPS):
        is_started = start is not None or step >= STARTING_STEPS
        variance = noise_variance[version] / results.sharpness + axis_variance
        weight = share * trust / variance
        on_axis = np.bincount(axis, weight)
        centre, difficulty = (np.bincount(axis, weight * x) / on_axis for x in (value, capability))
        above, abler = value - centre[axis], capability - difficulty[axis]
        if is_started:
            # Misses are set against the overall capability, or the offsets would shrink the scale.
            tilt = weight * placed.overall[results.model] * (above / slope[version] - abler)
            slope = _next_slopes(slope, usual_slope, version, tilt, weight * abler**2)
        implied = difficulty[axis] + above / slope[version]
        placed = _place(results, implied, weight)
        if is_started:
            miss = (implied - placed.capability) ** 2 + placed.variance
            scatter = share * trust * results.sharpness * (miss + 1 / on_axis[axis])
            noise_variance = (np.bincount(version, scatter) + NOISE_PRIOR * USUAL_NOISE**2) / (
                np.bincount(version, share) + NOISE_PRIOR
            )
            trust = (DEGREES_OF_FREEDOM + 1) / (DEGREES_OF_FREEDOM + miss / variance)
        capability = placed.capability + MOMENTUM * (placed.capability - previous)
        previous = placed.capability
        if not start:
            # Results say nothing of the unit. This one makes the slopes usual on the whole.
            unit = np.exp(np.log(slope / usual_slope).mean())
            slope, capability, previous = slope / unit, capability * unit, previous * unit
    return _Fit(difficulty, centre, slope, noise_variance, placed)


def _usual_slopes(results: _Results) -> Array:
    version, value, count = results.version, results.value, np.bincount(results.version)
    mean = np.bincount(version, value) / count
    spread = np.sqrt(np.bincount(version, (value - mean[version]) ** 2) / count)
    return np.where(_each(version, results.is_logit) | (spread < 1e-9), 1, spread) / USUAL_STEP


def _next_slopes(slope: Array, usual: Array, version: Array, tilt: Array, leverage: Array) -> Array:
    """One Newton step on each slope's logarithm, so that a better score never implies less."""
    ratio = np.log(slope / usual)
    pull = np.bincount(version, tilt) - ratio / SLOPE_DOUBT**2
    step = pull / (np.bincount(version, leverage) + SLOPE_DOUBT**-2)
    return np.asarray(usual * np.exp((ratio + step.clip(-0.5, 0.5)).clip(-3, 3)))


def _place(results: _Results, implied: Array, weight: Array) -> _Placed:
    """Weighted means. Results in one category share its offset, so together they weigh less."""
    cell, model, spread = results.cell, results.model_of_cell, CATEGORY_SPREAD**2
    in_cell, total = np.bincount(cell, weight), np.bincount(cell, weight * implied)
    damping = 1 / (1 + spread * in_cell)
    precision = np.bincount(model, damping * in_cell)
    overall = np.bincount(model, damping * total) / precision
    capability = damping * (overall[model] + spread * total)
    variance = damping * spread + damping**2 / precision[model]
    return _Placed(overall, precision, capability[cell], variance[cell], weight * damping[cell])


def _variances(results: _Results, found: _Fit, pins: Array) -> tuple[Array, Array]:
    """Of each difficulty, and of each slope's logarithm, where only the pinned models are known.

    They are large for an axis that is tied to those models only through a long or thin chain.
    """
    axes, size = len(found.centre), len(found.centre) + len(found.slope)
    weight, abler = found.placed.overall_weight, found.placed.capability
    terms = (results.axis, 1), (axes + results.version, abler - found.difficulty[results.axis])
    information = np.diag(np.where(np.arange(size) < axes, UNTIED, SLOPE_DOUBT) ** -2)
    by_model = np.zeros((len(pins), size))
    for column, effect in terms:
        np.add.at(by_model, (results.model, column), weight * effect)
        for other_column, other_effect in terms:
            np.add.at(information, (column, other_column), weight * effect * other_effect)
    # What a model's own capability could explain says nothing of its axes.
    unknown = by_model[~pins] / np.sqrt(found.placed.precision[~pins, None])
    variances = np.diag(np.linalg.inv(information - unknown.T @ unknown))
    return variances[:axes], variances[axes:]


def _each(group: Array, values: Array) -> Array:
    """For each group, the value that its rows share."""
    shared = np.empty(group.max() + 1, values.dtype)
    shared[group] = values
    return shared
