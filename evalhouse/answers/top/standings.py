"""The leaders overall or in a category, by standing."""

from collections.abc import Callable
from typing import cast

from duckdb import DuckDBPyRelation as Relation

from evalhouse.answers.answer import Answer
from evalhouse.answers.top.filtering import FACTS, narrowed, passes
from evalhouse.answers.top.question import Question
from evalhouse.quoting import literal

MEANING = (
    "A standing is the share of head-to-heads on benchmarks that a model would win against all"
    " the others, from 0 to 100. It is estimated, and the range of ranks is its 90% interval."
)


def ask(question: Question, scope: str) -> Answer:
    query, in_scope = _reader(question), f"scope = {literal(scope)}"
    standings = "from standings"
    composites = f"""from {question.table("composites")} union all by name
        select *, benchmarks_present / benchmarks_canonical as coverage from {question.table("unscored")}"""
    if question.own:
        standings += " union all by name from own_standings where reason is null"
        composites += " union all by name from own_composites"
    ranked = query(
        f"""select placed.rank, best_rank, worst_rank, model_id, standing, standing_low, standing_high,
            benchmarks, scope, nullif(scope, 'overall') as category, provenance, newest.* exclude (model_id),
            open_weights, organisation, {FACTS}
        from ({standings}) as placed
        left join (
            select model_id, composite, version, benchmarks_present, benchmarks_canonical, coverage,
                vendor_claims, leave_one_out_low, leave_one_out_high
            from ({composites})
            where category = {literal(scope)}
                and version = (select any_value(version) from composite_versions where is_newest)
        ) as newest using (model_id)
        left join {question.models} using (model_id)
        where {in_scope}"""
    )
    too_thinly_measured = query(
        f"""select model_id, {FACTS}
        from ({_measured(question, scope)})
        anti join (from ({standings}) where {in_scope}) using (model_id)
        left join {question.models} using (model_id)
        where is_own or {passes(question)}
        order by launched_on desc nulls last, model_id"""
    )
    why_empty = (
        "Too few models have enough independent results here for any to be ranked."
        " `top BENCHMARK` ranks them on one."
    )
    rows, notes, warnings = narrowed(question, ranked, "rank, standing desc, model_id", why_empty)
    title = f"{scope.replace('_', ' ').capitalize()}, by standing{question.when}"
    return Answer(
        rows, title, [*notes, MEANING], warnings, "standings", {"unranked": too_thinly_measured}
    )


def _reader(question: Question) -> Callable[[str], Relation]:
    """What runs a query. For an earlier day, `standings` in that query is a fit made now."""
    if question.as_of is None:
        return question.release.relation
    from evalhouse import fitted

    fit = fitted.standings_as_of(question.release, question.as_of)
    ranked = fit.filter("reason is null").materialize()
    return lambda query: cast(Relation, ranked.query("standings", query))


def _measured(question: Question, scope: str) -> str:
    """A query of the models with any result in the scope, if only a claim or an Arena rating."""
    if scope == "overall" and not question.as_of:
        return (
            "select model_id from models"
            + " union all select model_id from own_models" * question.own
        )
    boards = f"select model_id, axis_id from {question.table('leaderboards')}"
    boards += " union all select model_id, axis_id from own_leaderboards" * question.own
    return f"""select distinct model_id from ({boards}) join axes using (axis_id)
        where {literal(scope)} in ('overall', category)"""
