"""What a model would probably score where it was not run.

A public model's estimates are stored. A guest's are fitted on demand, against the public scores.
"""

import json
from collections.abc import Iterable
from typing import NamedTuple

from duckdb import DuckDBPyRelation as Relation

from evalhouse.answers import finding
from evalhouse.answers.answer import Answer
from evalhouse.release import Release
from evalhouse_ingest import seeds

Guest = tuple[str, str, float]  # A label, an axis and a score.

GUESTS = """select unnest(from_json($guests,
    '[{"model_id": "text", "axis_id": "text", "score": "double"}]'), recursive := true)"""

# Nothing is known of a guest but its scores.
_GUESTS_EVIDENCE = f"""
with guests as ({GUESTS})
from estimate_evidence where false
union all by name
select *, false as is_claim
from guests
inner join (
    select distinct axis_id, category, family, lowest, highest, higher_is_better from estimate_evidence
) using (axis_id)
"""
_AXES = """select axis_id, name as axis, benchmark_id, category, unit, is_superseded, is_default,
    cohort_size, list_contains($runnable, benchmark_id) as is_runnable from axes"""


class Surprise(NamedTuple):
    """A score that lies far from what the model's other scores predict."""

    label: str
    axis_id: str
    score: float
    expected: float
    low: float
    high: float
    deviation: float

    def __str__(self) -> str:
        return (
            f"{self.label} has {self.score:.4g} on {self.axis_id}, where its other scores suggest"
            f" {self.expected:.3g} ({self.low:.3g} to {self.high:.3g})."
        )


def ask(release: Release, typed: str) -> Answer:
    model = finding.model(release, typed)
    rows = of_model(release, model).materialize()
    notes = []
    if model.effort or model.thinking_budget:
        notes.append("Estimates are for a model's best configuration, whatever effort is named.")
    return Answer(rows, model.name, notes, [] if len(rows) else [why_none(release, model)])


def of_model(release: Release, model: finding.Model) -> Relation:
    """The model's rows of `estimates`, with what a reader needs to know of each axis.

    A benchmark `is_runnable` if the public evaluation tools have a task for it.
    """
    if model.is_own:
        rows = guest_estimates(release, own_scores(release, model.model_id))
    else:
        rows = release.relation("from estimates where model_id = $id", {"id": model.model_id})
    axes = release.relation(
        _AXES, {"runnable": [row["benchmark_id"] for row in seeds.rows("tasks")]}
    )
    named = rows.set_alias("fit").join(axes.set_alias("about"), "axis_id")
    return named.order("category, axis")


def why_none(release: Release, model: finding.Model) -> str:
    """Why a model has no estimates."""
    boards = "own_leaderboards" if model.is_own else "leaderboards"
    [count] = release.column(
        f"""select count(*) from {boards}
        where model_id = $id and provenance_class != 'estimated'
            and axis_id in (select axis_id from estimate_evidence)""",
        {"id": model.model_id},
    )
    if count >= 3:
        return f"No estimates for {model.name}: it lies far outside the cohort of every axis that it lacks."
    return (
        f"No estimates for {model.name}: they need 3 ranked scores on the axes that estimates cover,"
        f" and it has {count} there. An axis needs 8 public models that have 3 scores each."
    )


def own_scores(release: Release, model_id: str | None = None) -> list[Guest]:
    """The scores that estimates may rest on: of one own model, or of them all."""
    query = """select model_id, axis_id, score from own_leaderboards
        where model_id = coalesce($id, model_id) and provenance_class != 'estimated'"""
    return release.relation(query, {"id": model_id}).fetchall()


def guest_estimates(release: Release, guests: Iterable[Guest]) -> Relation:
    """The columns of `estimates`, for models outside the release. They move no public number."""
    return (
        _fit(release, guests)
        .filter("deviation is null")
        .project(
            f"axis_id, model_id, estimate, low, high, scores_used, narrows, {provenance(release)}"
        )
    )


def guest_surprises(release: Release, guests: Iterable[Guest]) -> list[Surprise]:
    """The guests' scores that their other scores make unlikely, the greatest surprise first."""
    scores = {(label, axis_id): score for label, axis_id, score in guests}
    fitted = _fit(release, [(*cell, score) for cell, score in scores.items()])
    rows = fitted.filter("is_surprise").order("abs(deviation) desc, model_id, axis_id")
    found = rows.project("model_id, axis_id, estimate, low, high, deviation").fetchall()
    return [Surprise(label, axis, scores[label, axis], *rest) for label, axis, *rest in found]


def _fit(release: Release, guests: Iterable[Guest]) -> Relation:
    from evalhouse.stats import estimates, relations

    fitted = estimates.fit(
        relations.read(release.relation("from estimate_evidence")),
        relations.read(release.relation(_GUESTS_EVIDENCE, as_parameter(guests))),
    )
    return relations.relation(release.database, fitted)


def as_parameter(guests: Iterable[Guest]) -> dict[str, str]:
    """The value that `GUESTS` reads."""
    rows = [{"model_id": label, "axis_id": axis, "score": score} for label, axis, score in guests]
    return {"guests": json.dumps(rows)}


def provenance(release: Release) -> str:
    """The two columns that label a fitted row."""
    label = "demo" if release.is_demo else "estimated"
    return f"'{label}' as provenance, 'estimated' as provenance_class"
