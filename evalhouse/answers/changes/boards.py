"""One answer of `top`, now and then. Both come from `top`'s own macro, so no filter is repeated here."""

from datetime import timedelta
from typing import NamedTuple

from evalhouse.answers.answer import Answer
from evalhouse.answers.changes.offers import Row
from evalhouse.answers.changes.period import Period
from evalhouse.answers.top.question import Question
from evalhouse.answers.top.shortlist import Shortlist
from evalhouse.release import Release


class Form(NamedTuple):
    """One of the forms that `top` answers in."""

    macro: str
    figure: str  # The column that is ranked.
    subject: tuple[str, ...]  # The columns that name the ranking, as the macro takes them.
    entrant: tuple[str, ...] = ("model_id",)  # The columns that tell its rows apart.


FORMS = {
    "standings": Form("top", "capability", ("scope",)),
    "composite": Form("top_composite", "composite", ("category", "version")),
    "arena": Form("top_arena", "rating", ("arena", "category"), ("model_label",)),
    "benchmark": Form("top_benchmark", "score", ("axis_id",), ("axis_id", "model_id")),
    "runs": Form("top_runs", "score", ("axis_id",), ("axis_id", "model_id", "configuration")),
}


def then_and_now(
    question: Question, answer: Answer, period: Period
) -> list[tuple[list[Row], list[Row]]]:
    """Every public row considered, for each ranking that the answer shows. Most answers show one."""
    form, release = FORMS[answer.kind], question.release
    considered = [row for row in answer.tables["considered"].to_dicts() if not row["is_own"]]
    shown = answer.rows.to_dicts() or considered[:1]
    is_later = period.to_day > release.data_date
    today = _facts_seen(release, period.to_day, "[]", None) if is_later else None
    pairs = []
    for subject in dict.fromkeys(tuple(row[name] for name in form.subject) for row in shown):
        now = [row for row in considered if tuple(row[name] for name in form.subject) == subject]
        if today:  # A price or a retirement has fallen due since the release was built.
            now = Shortlist(question, form.macro, *subject, facts_seen=today).rows
        earlier = _earlier(release, answer.kind, subject[0], period)
        pairs.append((Shortlist(question, form.macro, *subject, **earlier).rows, now))
    return pairs


def _earlier(release: Release, kind: str, subject: str, period: Period) -> dict[str, object]:
    """The arguments that take a `top` macro back to the start of the period."""
    # Just after the fetch, as midnight itself would stand for its whole day.
    as_of: object = period.since + timedelta(microseconds=1)
    arguments = {}
    if kind == "standings":
        [arguments["fit"]] = release.column(
            """select coalesce(to_json(list(placed)), '[]') from standings_before($since) as placed
            where scope = $scope""",
            {"since": period.since, "scope": subject},
        )
    if kind == "arena":  # A board goes by the date of its publication, which is before its fetch.
        [as_of] = release.column(
            """select coalesce(max(newest_date), date '2000-01-01') from snapshots
            where source = 'lmarena' and feed = $arena and observed_at <= $since and not is_retracted""",
            {"since": period.since, "arena": subject},
        )
    facts = _facts_seen(release, period.from_day, period.published, as_of)
    return arguments | {"as_of": as_of, "facts_seen": facts or "[]"}


def _facts_seen(release: Release, day: object, published: str | None, as_of: object) -> str | None:
    """As JSON, the models that a reader saw otherwise than `top` would take them to be."""
    assumed = "models_as_of($as_of::date)" if as_of else "all_models()"
    facts: list[str | None] = release.column(
        f"""select to_json(list(seen)) from (
            from models_seen($day, published := $published) except from {assumed}
        ) as seen""",
        {"day": day, "published": published} | ({"as_of": as_of} if as_of else {}),
    )
    return facts[0]


def with_new_results(release: Release, kind: str, row: Row, period: Period) -> dict[str, list[str]]:
    """For each model, the benchmarks behind the ranking of `row` on which its score has changed."""
    if kind not in ("standings", "composite"):
        return {}
    behind = (
        "composite_versions where category = $category and version = $version"
        if kind == "composite"
        else "difficulties"
    )
    rows = release.rows(
        f"""select model_id, benchmarks.name from leaderboards as today
        full join leaderboards_as_of($since) as earlier using (axis_id, model_id)
        join axes using (axis_id) join benchmarks using (benchmark_id)
        where today.score is distinct from earlier.score and axis_id in (select axis_id from {behind})
        group by model_id, benchmarks.name, axes.category
        order by axes.category is distinct from $category, benchmarks.name""",
        {"since": period.since + timedelta(microseconds=1), "category": row["category"]}
        | ({"version": row["version"]} if kind == "composite" else {}),
    )
    benchmarks: dict[str, list[str]] = {}
    for found in rows:
        benchmarks.setdefault(found["model_id"], []).append(found["name"])
    return benchmarks
