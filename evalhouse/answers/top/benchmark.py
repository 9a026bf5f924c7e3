"""The leaders on one axis of a benchmark: its models, or its runs within a budget."""

from collections.abc import Sequence

from duckdb import DuckDBPyRelation as Relation

from evalhouse.answers.answer import FEW_MODELS, Answer
from evalhouse.answers.top.choosing_axes import Axis, axes_meant
from evalhouse.answers.top.filtering import FACTS, narrowed, passes
from evalhouse.answers.top.question import Question
from evalhouse.words import dollars, listed

_ORDER = "rank, case when higher_is_better then -score else score end"
_LEADERS_SHOWN = 5


def ask(question: Question, subject: str, also: Sequence[str]) -> Answer:
    axis, *others = axes_meant(question, subject, also)
    budget = question.max_cost
    answer = _models(question, axis) if budget is None else _runs(question, axis, budget)
    scale = axis["unit"] + ("" if axis["higher_is_better"] else ", lower is better")
    notes = [f"Axis: {axis['axis_id']}"]
    if axis["superseded_by"]:
        notes.append(f"This version is superseded by {axis['superseded_by']}.")
    if budget is None and axis["is_default"] and axis["cohort_size"] < FEW_MODELS:
        answer = answer._replace(tables={"other_leaders": _other_leaders(question, others)})
    if others:
        notes.append(f"Other axes, not comparable: {listed([a['axis_id'] for a in others], 4)}")
    return answer._replace(
        title=f"{axis['name']}: {answer.title} ({scale}){question.when}",
        notes=[*answer.notes, *notes],
    )


def _models(question: Question, axis: Axis) -> Answer:
    own = " union all by name select * exclude (higher_is_better) from own_leaderboards"
    ranked = question.release.relation(
        f"""select rank, model_id, score, stderr, best_rank, worst_rank, percentile, effort, provenance,
            axis_id, cohort_size, open_weights, organisation, cost_usd, provenance_class, score_id,
            $higher_is_better as higher_is_better, {FACTS}
        from (from {question.table("leaderboards")}{own if question.own or axis["is_private"] else ""})
        left join {question.models} using (model_id)
        where axis_id = $axis_id""",
        {key: axis[key] for key in ("axis_id", "higher_is_better")},
    )
    why_empty = f"No model is ranked on this axis{question.when}."
    rows, notes, warnings = narrowed(question, ranked, f"{_ORDER}, model_id", why_empty)
    return Answer(rows, "each model's best score", notes, warnings, "benchmark")


def _other_leaders(question: Question, others: Sequence[Axis]) -> Relation:
    """The first few on the benchmark's other current axes, and on each older version's largest."""
    return question.release.relation(
        f"""with shown as (
            select axis_id, name as axis_name, unit, is_superseded, benchmark_version, cohort_size
            from axes where list_contains($axis_ids::text[], axis_id)
            qualify row_number() over (partition by benchmark_version order by cohort_size desc, axis_id)
                <= if(is_superseded, 1, {_LEADERS_SHOWN})
        )
        select axis_name, is_superseded, rank, boards.cohort_size, score, unit, effort, provenance, {FACTS}
        from {question.table("leaderboards")} as boards
        join shown using (axis_id)
        left join {question.models} using (model_id)
        where {passes(question)}
        qualify row_number() over (partition by axis_id order by rank, model_id) <= {_LEADERS_SHOWN}
        order by is_superseded, benchmark_version desc, shown.cohort_size desc, axis_id, rank, model_id""",
        {"axis_ids": [axis["axis_id"] for axis in others]},
    )


def _runs(question: Question, axis: Axis, budget: float) -> Answer:
    """A model may be here once for each effort, and a score keeps the cost of its own run."""
    columns = """rank, model_id, effort, configuration, score, stderr, cost_usd, cost_basis, provenance,
        provenance_class, source, axis_id, score_id"""
    # An own run takes the place that it would have among the public runs, and moves none.
    own = f"""union all select {columns}, null from (
        select * replace (1 + (
            select count(*) from {"own_scores" if axis["is_private"] else "ranked_runs"} as rival
            where rival.axis_id = own.axis_id and rival.rank is not null
                and if(own.higher_is_better, rival.score > own.score, rival.score < own.score)
        ) as rank)
        from own_scores as own where unranked_reason is null
    )"""
    ranked = question.release.relation(
        f"""select runs.* replace (nullif(cost_usd, 0) as cost_usd),
            open_weights, organisation, $higher_is_better as higher_is_better, {FACTS}
        from (
            select {columns}, on_frontier from {question.table("ranked_runs")}
            {own if question.own or axis["is_private"] else ""}
        ) as runs
        left join {question.models} using (model_id)
        where axis_id = $axis_id""",
        {key: axis[key] for key in ("axis_id", "higher_is_better")},
    ).materialize()
    affordable = f"cost_usd <= {budget}"
    rows, notes, warnings = narrowed(
        question._replace(filters=question.filters | {"cost": affordable}),
        ranked.filter(f"not is_own or {affordable}"),
        f"{_ORDER}, cost_usd, score_id",
        f"No run is ranked on this axis{question.when}.",
        "run",
    )
    [(cheapest, bases, own_without_cost)] = ranked.aggregate(
        """min(cost_usd), list(distinct 'per ' || cost_basis) filter (cost_usd > 0 and cost_basis is not null),
        count(*) filter (is_own and cost_usd is null)"""
    ).fetchall()
    if own_without_cost:
        warnings.append(f"Dropped {own_without_cost} of your own runs, whose cost is unknown.")
    if cheapest is None and len(ranked):
        warnings.append("No run on this axis has a cost; --max-price filters by list price.")
    elif cheapest is not None and cheapest > budget:
        warnings.append(f"The cheapest run cost {dollars(cheapest)}.")
    if bases:
        notes.append(
            f"Costs are US dollars {' or '.join(sorted(bases))}, as the source counts them. A run"
            " is on the frontier if it beats every run of its source that cost no more."
        )
    return Answer(rows, f"runs that cost at most {dollars(budget)}", notes, warnings, "runs")
