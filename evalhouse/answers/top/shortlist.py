"""One call of a `top` macro: the rows to show, and what was left out."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import Any

from duckdb import DuckDBPyRelation as Relation

from evalhouse.answers.answer import Answer
from evalhouse.answers.top.question import Question
from evalhouse.quoting import literal
from evalhouse.words import counted, listed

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
        wanted = {row["position"] for row in rows}
        is_wanted = [int(position in wanted) for position in range(1, max(wanted, default=0) + 1)]
        kept = self.considered.filter(f"('{is_wanted}'::boolean[])[position]")
        return kept.project(f"* exclude ({_BOOKKEEPING})")

    def answer(self, kind: str, title: str, why_empty: str, noun: str = "model") -> Answer:
        question = self.question
        ranked = [row for row in self.rows if row["rank"] and not row["is_own"]]
        has_own = any(row["is_own"] and row["rank"] for row in self.rows)
        notes = []
        warnings = [*_dropped(self.rows, noun), *_only_old_models(ranked), *_old_prices(question)]
        if not ranked and not has_own:
            warnings.insert(0, _before_the_history(question) or why_empty)
        elif not self.kept:
            total = sum(bool(row["rank"]) for row in self.rows)
            warnings.insert(0, f"The filters keep 0 of {counted(total, noun)}.")
        if counts := self._counts(noun):
            notes.append(f"{counts[0].upper()}{counts[1:]}.")
        if question.has("own") and not has_own:
            warnings.append("None of your own models has a rank here.")
        elif has_own and ranked:
            notes.append("An own model has the rank that it would take among the public models.")
        if question.as_of and ranked:
            notes.append("Prices are that day's. Other facts are today's.")
        tables = {"considered": self.considered}
        return Answer(self.table(self.shown), title + question.when, notes, warnings, kind, tables)

    def _counts(self, noun: str) -> str:
        """How many rows the limit, the filters and the gate each leave out."""
        shown, kept = len(self.shown), len(self.kept)
        total = sum(bool(row["rank"]) or not row["left_out"] for row in self.rows)
        parts = []
        if 0 < kept < total:
            some = f"{shown} of " * (shown < kept)
            parts.append(f"showing {some}{kept} kept, of {counted(total, noun)}")
        elif shown < kept:
            parts.append(f"showing {shown} of {counted(kept, noun)}")
        if retired := sum(bool(row["rank"]) for row in self.left_out("retired")):
            parts.append(f"{retired} retired")
        if thin := [row for row in self.left_out(PROVISIONAL, THIN) if not row["is_own"]]:
            newest = max(thin, key=lambda row: row["launched_on"] or date.min)
            parts.append(f"{len(thin)} too thinly measured (newest: {newest['name']})")
        return "; ".join(parts)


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
    names = listed([row["name"] for row in unknown], 2)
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


def _before_the_history(question: Question) -> str | None:
    if question.as_of is None:
        return None
    [start] = question.release.column("select min(observed_at)::date from snapshots")
    if start <= question.as_of:
        return None
    return f"Nothing had been observed by {question.as_of}: the history starts on {start}."
