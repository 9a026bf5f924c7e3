"""One call of a `top` macro: the rows to show, and what was left out."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import Any

from duckdb import DuckDBPyRelation as Relation

from evalhouse.answers.answer import Answer
from evalhouse.answers.top.question import Question
from evalhouse.quoting import literal
from evalhouse.words import counted, dollars, listed

Row = dict[str, Any]

PROVISIONAL, THIN, UNKNOWN = "provisional", "too thinly measured", "unknown"
_BOOKKEEPING = "position, left_out, unknown_facts, no_model_newer_than"


class Shortlist:
    """Every row that the macro considered, with why it is left out if it is."""

    def __init__(self, question: Question, macro: str, *subject: str, **more: object) -> None:
        self.question = question
        named = question.arguments | more | {"with_left_out": True}
        arguments = [*map(literal, subject), *(f"{k} := {_sql(v)}" for k, v in named.items())]
        self.considered = question.release.relation(
            f"from {macro}({', '.join(arguments)})"
        ).materialize()
        self.rows: list[Row] = self.considered.to_dicts()

    @property
    def kept(self) -> list[Row]:
        return self.left_out(None)

    def left_out(self, *reasons: str | None) -> list[Row]:
        return [row for row in self.rows if row["left_out"] in reasons]

    @property
    def shown(self) -> list[Row]:
        return first_of_each_board(self.kept, self.question.limit)

    def table(self, rows: Iterable[Row]) -> Relation:
        """Some of the rows, in the macro's order and without its bookkeeping."""
        positions = [row["position"] for row in rows]
        return (
            self.considered.filter(f"position in (select unnest('{positions}'::bigint[]))")
            .order("position")
            .project(f"* exclude ({_BOOKKEEPING})")
        )

    def answer(self, kind: str, title: str, why_empty: str, noun: str = "model") -> Answer:
        question, shown = self.question, self.shown
        ranked = [row for row in self.rows if row["rank"] and not row["is_own"]]
        kept = [row for row in ranked if not row["left_out"]]
        has_own = any(row["is_own"] and row["rank"] for row in self.rows)
        notes: list[str] = []
        warnings = [*_dropped(self.rows, noun), *_only_old_models(ranked), *_old_prices(question)]
        counts = []
        if len(kept) < len(ranked):
            counts.append(
                f"The filters keep {len(kept)} of {counted(len(ranked), noun)}; ranks are among all."
            )
        if len(shown) < len(self.kept):
            counts.append(f"Showing {len(shown)} of {len(self.kept)}; --limit shows more.")
        if not ranked and not has_own:
            warnings.insert(0, _before_the_history(question) or why_empty)
        elif not self.kept:
            warnings.insert(0, " ".join(counts) or f"The filters keep none of your {noun}s.")
        elif counts:
            notes.append(" ".join(counts))
        if retired := [row["name"] for row in ranked if row["left_out"] == "retired"]:
            notes.append(f"Left out as retired: {listed(retired, 3)}.")
        if question.has("own") and not has_own:
            warnings.append("None of your own models has a rank here.")
        elif has_own and ranked:
            notes.append("An own model has the rank that it would take among the public models.")
        if question.as_of and ranked:
            notes.append("Prices are that day's. Other facts are today's.")
        notes += _coming(shown)
        tables = {"considered": self.considered}
        return Answer(self.table(shown), title + question.when, notes, warnings, kind, tables)


def first_of_each_board(rows: list[Row], limit: int | None) -> list[Row]:
    """Own rows have the limit to themselves, so that they show however far down they are."""
    seen: Counter[object] = Counter()
    first = []
    for row in rows:
        seen[group := (row.get("axis_id"), row["is_own"])] += 1
        if limit is None or seen[group] <= limit:
            first.append(row)
    return first


def _sql(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, float):
        return f"'{value}'::double"
    return literal(value) if isinstance(value, str | date) else str(value)


def _dropped(rows: list[Row], noun: str) -> list[str]:
    """The ranked rows that only a missing fact keeps out, the best first."""
    unknown = [row for row in rows if row["rank"] and row["left_out"] == UNKNOWN]
    if not unknown:
        return []
    facts = joined(list(dict.fromkeys(f for row in unknown for f in row["unknown_facts"])), "or")
    names = listed([row["name"] for row in unknown], 3)
    return [f"Dropped {counted(len(unknown), noun)} whose {facts} is unknown: {names}."]


def joined(words: list[str], last: str = "and") -> str:
    """Three at most, as a sentence lists them."""
    if len(words) > 3 and last == "and":
        return listed(words, 2)
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def _only_old_models(ranked: list[Row]) -> list[str]:
    days = {row["no_model_newer_than"] for row in ranked}
    if not days or None in days:
        return []
    return [f"These ranks are among older models only: the newest was released on {max(days)}."]


def _old_prices(question: Question) -> list[str]:
    if question.as_of or not question.is_on_a_budget:
        return []
    return question.release.column(
        """select 'Prices from ' || source || ': ' || caveat from feed_health
        where state not in ('current', 'undated') and source in (select source from list_prices)"""
    )


def _coming(shown: list[Row]) -> list[str]:
    """The announced prices and the retirements of the models shown."""
    models = {row["model_id"]: row for row in shown}.values()
    groups = {
        "Announced prices, for input and output": [
            f"{row['name']} {prices(row, 'coming_')} from {row['coming_price_on']}"
            for row in models
            if row["coming_price_on"]
        ],
        "To be retired by its maker": [
            f"{row['name']} on {row['retires_on']}"
            for row in models
            if row["retires_on"] and not row["is_retired"]
        ],
    }
    return [f"{words}: {listed(some, 3)}." for words, some in groups.items() if some]


def prices(row: Row, prefix: str = "") -> str:
    amounts = (row[f"{prefix}{side}_price_usd"] for side in ("input", "output"))
    return "/".join("unknown" if amount is None else dollars(amount) for amount in amounts)


def _before_the_history(question: Question) -> str | None:
    if question.as_of is None:
        return None
    [start] = question.release.column("select min(observed_at)::date from snapshots")
    if start <= question.as_of:
        return None
    return f"Nothing had been observed by {question.as_of}: the history starts on {start}."
