"""What stands behind a ranking: its boards' health, its scores, its sources, and what real runs cost."""

import math
from collections.abc import Iterable, Sequence

from duckdb import DuckDBPyRelation as Relation

from evalhouse.answers.top.question import Question
from evalhouse.answers.top.shortlist import Row
from evalhouse.quoting import literal

Tables = dict[str, Relation]


def caveats(question: Question, axis_ids: Sequence[str]) -> list[str]:
    """The boards that are stale, frozen or no longer updated today."""
    if question.as_of:
        return []
    rows = question.release.rows(
        """select caveat, string_agg(name, ', ' order by name) as names, count(*) as boards
        from axis_freshness join axes using (axis_id)
        where list_contains($axis_ids::text[], axis_id) and caveat is not null
        group by caveat order by names""",
        {"axis_ids": axis_ids},
    )
    return [f"{row['names']}: " * (row["boards"] < len(axis_ids)) + row["caveat"] for row in rows]


def run_costs(question: Question, scope: str | None, shown: list[Row]) -> list[str]:
    """Points to the current benchmark that has the costs of most of the first models shown."""
    if question.as_of or not (question.is_on_a_budget and shown):
        return []
    model_ids = ", ".join(literal(row["model_id"]) for row in shown[:10])
    rows = question.release.rows(
        f"""select case when is_default then benchmark_id else axis_id end as subject, max(cost_usd) as dearest
        from ranked_runs join axes using (axis_id)
        where cost_usd > 0 and not is_superseded and {literal(scope)} in ('overall', category)
            and model_id in ({model_ids})
        group by axis_id, subject order by len(list_distinct(list(model_id))) desc, axis_id limit 1"""
    )
    return [
        "A list price is not a job's cost. For what their runs cost:"
        f" `top {row['subject']} --max-cost {math.ceil(row['dearest'])}`."
        for row in rows
    ]


def of_capabilities(question: Question, scope: str, shown: list[Row]) -> Tables:
    """The scores that count toward the shown models' capabilities."""
    axis_ids = question.release.column(
        "select distinct axis_id from standing_evidence where scope = $scope", {"scope": scope}
    )
    return on_axes(question, axis_ids, shown, "provenance_class != 'vendor_claimed'")


def on_axes(
    question: Question, axis_ids: Sequence[str], shown: list[Row], admitted: str = "true"
) -> Tables:
    """The shown models' scores, with the benchmarks that most of them share first."""
    day = question.as_of
    scores = question.release.relation(
        f"""select axes.name as benchmark, axis_id, model_id, boards.score, axes.unit, boards.provenance_class,
            source, licence
        from {f"leaderboards_as_of('{day}')" if day else "all_leaderboards()"} as boards
        join all_axes() as axes using (axis_id)
        join (
            select distinct score_id, source, licence from {f"scores_as_of('{day}')" if day else "all_scores()"}
        ) using (score_id)
        where list_contains($axis_ids::text[], axis_id) and list_contains($model_ids::text[], model_id)
            and {admitted}
        order by is_superseded, count(*) over (partition by axis_id) desc, axis_id, model_id""",
        {"axis_ids": axis_ids, "model_ids": [row["model_id"] for row in shown]},
    ).materialize()
    sources = [source for (source,) in scores.project("source").distinct().fetchall()]
    return {"evidence": scores, "credit": credit(question, sources)}


def credit(question: Question, sources: Iterable[str]) -> Relation:
    """The credit owed to these sources, and to those of the prices."""
    return question.release.relation(
        """select source, name, licence, url, citation from sources
        where list_contains($sources::text[], source) or source in (select source from offers)
        order by not list_contains($sources::text[], source), source""",
        {"sources": list(sources)},
    ).materialize()
