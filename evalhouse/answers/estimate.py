"""What a model would probably score where it was not run, and what to run next.

A public model's estimates are stored. A guest is a model outside the release, and its estimates are
fitted on demand, against the public scores. NumPy is imported only then.
"""

import json
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from duckdb import DuckDBPyRelation as Relation

from evalhouse.answers import finding
from evalhouse.answers.answer import Answer
from evalhouse.release import Release
from evalhouse.words import counted
from evalhouse_ingest import seeds

if TYPE_CHECKING:
    from evalhouse.stats.columns import Columns

LEAST_HELP = 0.01  # A run that narrows the other intervals by less is not worth naming.

# The fit is told nothing of a guest but its scores, and which of them are claims.
_GUESTS_EVIDENCE = """
from estimate_evidence where false
union all by name
from (
    select unnest(from_json($guests,
        '[{"label": "text", "axis_id": "text", "score": "double", "is_claim": "boolean"}]'), recursive := true)
) as guests (model_id)
inner join (
    select distinct axis_id, category, family, lowest, highest, higher_is_better from estimate_evidence
) using (axis_id)"""
_SCORES = """select model_id, axis_id, score, provenance_class = 'vendor_claimed' from all_leaderboards()
    where provenance_class != 'estimated' and axis_id in (select axis_id from estimate_evidence)"""
# A benchmark is current if it has no later version, and was run on a model of the last year.
_DESCRIBED = """
with ages as (
    select axis_id, max(max(release_year)) over () - max(release_year) as years from estimate_evidence group by axis_id
),
described as (
    select fit.*, name as axis, benchmark_id, category, unit, is_superseded, is_default, cohort_size,
        list_contains($runnable, benchmark_id) as is_runnable,
        row_number() over (
            partition by benchmark_id order by is_default desc, is_superseded, cohort_size desc, axis_id
        ) = 1 as is_main,
        is_main and not is_superseded and coalesce(years <= 1, true) and assumes is null and narrows >= $least
            and benchmark_id not in (
                select benchmark_id from all_leaderboards() join axes using (axis_id)
                where model_id = $id and provenance_class != 'estimated' and not is_superseded
            ) as would_help
    from ({}) as fit join axes using (axis_id) join ages using (axis_id)
)
select * exclude (would_help),
    case when would_help and (is_runnable or not bool_or(would_help and is_runnable) over ())
        then row_number() over (order by would_help desc, is_runnable desc, narrows desc, axis_id)
    end as run_next
from described
order by category, axis"""


class Guest(NamedTuple):
    """One score of a model outside the release."""

    label: str
    axis_id: str
    score: float
    is_claim: bool = False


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
    """The model's rows of `estimates`, with what a reader needs to know of each axis.

    A benchmark `is_runnable` if the public evaluation tools have a task for it. One axis of each
    `is_main`. `run_next` numbers those worth running, from the most useful.
    """
    model = finding.model(release, typed)
    runnable = [row["benchmark_id"] for row in seeds.rows("tasks")]
    values = {"id": model.model_id, "runnable": runnable, "least": LEAST_HELP}
    source = "from estimates where model_id = $id"
    if model.is_own:
        source = "from place_estimates($fitted)"
        values["fitted"] = _estimated(release, _scores(release, model.model_id))
    relation = release.relation(_DESCRIBED.format(source), values).materialize()
    if not (rows := relation.to_dicts()):
        return Answer(relation, model.name, warnings=[_why_none(release, model)])
    notes = []
    if model.effort or model.thinking_budget:
        notes.append("Estimates are for a model's best configuration, whatever effort is named.")
    used = counted(rows[0]["scores_used"], "score")
    title = f"{model.name}: estimated from {used}, with 90% intervals. Not measured."
    return Answer(relation, title, notes, summary=[_what_to_run(rows)])


def _what_to_run(rows: Sequence[dict[str, Any]]) -> str:
    best = sorted((row for row in rows if row["run_next"]), key=lambda row: row["run_next"])[:3]
    if not best:
        return (
            "Run next: nothing. No current benchmark that it can take would narrow its other"
            f" intervals by {LEAST_HELP:.0%}."
        )
    first, *others = best
    more = " or ".join(f"{row['axis']} ({row['narrows']:.0%})" for row in others)
    return (
        f"Run next: {first['axis']}, which would narrow the other intervals by {first['narrows']:.0%}."
        + f" Then {more}." * bool(others)
    )


def _why_none(release: Release, model: finding.Model) -> str:
    count = len(_scores(release, model.model_id))
    if count >= 3:
        return (
            f"No estimates for {model.name}: on each benchmark that it lacks, it cannot be run,"
            " or it is too unlike the models that were."
        )
    return (
        f"No estimates for {model.name}: they need 3 ranked scores on widely run benchmarks,"
        f" and it has {count}."
    )


def _scores(release: Release, model_id: str) -> list[Guest]:
    rows = release.relation(f"{_SCORES} and model_id = $id", {"id": model_id}).fetchall()
    return [Guest(*row) for row in rows]


def own_scores(release: Release) -> list[Guest]:
    """The scores of your own models that estimates may rest on."""
    return [Guest(*row) for row in release.relation(f"{_SCORES} and is_own").fetchall()]


def guest_estimates(release: Release, guests: Iterable[Guest]) -> Relation:
    """The columns of `estimates`, for models outside the release. They move no public number."""
    return release.relation("from place_estimates($fit)", {"fit": _estimated(release, guests)})


def guest_surprises(release: Release, scores: Iterable[tuple[str, str, float]]) -> list[Surprise]:
    """The scores that their model's other scores make unlikely, the greatest surprise first."""
    given = {(label, axis_id): score for label, axis_id, score in scores}
    fit = _fit(release, [Guest(*cell, score) for cell, score in given.items()])
    names = ("model_id", "axis_id", "estimate", "low", "high", "deviation")
    found = zip(*(fit[name][fit["is_surprise"]].tolist() for name in names), strict=True)
    surprises = [Surprise(label, axis, given[label, axis], *rest) for label, axis, *rest in found]
    return sorted(surprises, key=lambda each: (-abs(each.deviation), each.label, each.axis_id))


def _estimated(release: Release, guests: Iterable[Guest]) -> str:
    """The guests' fit, as `place_estimates` takes it."""
    from evalhouse.stats import relations

    return relations.as_json_rows(_fit(release, guests))


def _fit(release: Release, guests: Iterable[Guest]) -> "Columns":
    from evalhouse.stats import estimates, relations

    scores = json.dumps([guest._asdict() for guest in guests])
    return estimates.fit(
        relations.read(release.relation("from estimate_evidence")),
        relations.read(release.relation(_GUESTS_EVIDENCE, {"guests": scores})),
    )
