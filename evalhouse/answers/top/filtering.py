"""Filters and limits. They apply after ranking, so they never move a number."""

from typing import NamedTuple

from duckdb import DuckDBPyRelation as Relation

from evalhouse.answers.top.question import Question
from evalhouse.words import counted, listed

# What every ranking says of its models. An own model has a name, and no other fact.
FACTS = """coalesce(models.name, model_id) as name, models.released_on, models.launched_on, models.parameters,
    models.input_price_usd, models.output_price_usd, coalesce(model_id like 'own:%', false) as is_own"""


class Narrowed(NamedTuple):
    rows: Relation
    notes: list[str]
    warnings: list[str]


def narrowed(
    question: Question, ranked: Relation, order: str, why_empty: str, noun: str = "model"
) -> Narrowed:
    """The rows that pass. Own models pass every filter, and have the limit to themselves."""
    ranked, filters = ranked.materialize(), question.filters
    no_known_fact_fails = "".join(f" and ({test}) is not false" for test in filters.values())
    dropped = "".join(
        f", list(name order by {order}) filter (not is_own and ({test}) is null{no_known_fact_fails})"
        for test in filters.values()
    )
    [(total, kept, own, *unknown)] = ranked.aggregate(
        f"""count(*) filter (not is_own), count(*) filter (not is_own and {passes(question)}),
        count(*) filter (is_own){dropped}"""
    ).fetchall()
    notes: list[str] = []
    warnings: list[str] = []
    if not total and not own:
        warnings.append(_before_the_history(question) or why_empty)
    elif filters and total:
        (notes if kept else warnings).append(
            f"The filters keep {kept} of {counted(total, noun)}; ranks are among all."
        )
    warnings += [
        f"Dropped {counted(len(names), noun)} whose {fact} is unknown: {listed(names, 3)}."
        for fact, names in zip(filters, unknown, strict=True)
        if names
    ]
    if question.as_of and total:
        notes.append("A price is that day's, or the first one seen. Other facts are today's.")
    if question.own and not own:
        warnings.append("None of your own models has a place here.")
    elif own and total:
        notes.append("An own model shows the place that it would take, and moves no public rank.")
    limit = max(kept, own) if question.limit is None else question.limit
    if limit < max(kept, own):
        notes.append(
            f"Showing {min(limit, kept) + min(limit, own)} of {kept + own}; --limit shows more."
        )
    rows = ranked.filter(f"not is_own and {passes(question)}").order(order).limit(limit)
    if own:
        rows = rows.union(ranked.filter("is_own").order(order).limit(limit)).order(order)
    return Narrowed(rows, notes, warnings)


def passes(question: Question) -> str:
    return f"({' and '.join([*question.filters.values(), 'true'])})"


def _before_the_history(question: Question) -> str | None:
    if question.as_of is None:
        return None
    [start] = question.release.column("select min(observed_at)::date from snapshots")
    if start <= question.as_of:
        return None
    return f"Nothing had been observed by {question.as_of}: the history starts on {start}."
