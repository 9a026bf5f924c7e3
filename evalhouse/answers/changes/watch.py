"""What changed in one answer of `top`, and why: a row for each model that the change concerns."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from evalhouse.answers.answer import Answer
from evalhouse.answers.changes import boards, offers
from evalhouse.answers.changes.offers import Row
from evalhouse.answers.changes.period import Period
from evalhouse.answers.top import verdict
from evalhouse.answers.top.question import Question
from evalhouse.answers.top.shortlist import PROVISIONAL, UNKNOWN, joined, prices
from evalhouse.words import listed

FIRST_ROW = "new first row"
# The last two are for a model that nothing happened to, whose place another has freed or taken.
_KINDS = (FIRST_ROW, "new model", *offers.KINDS, "new facts", "new results", "arrival", "departure")
_FILTERED = ("filtered out", UNKNOWN)
_FACTS = {
    "open_weights": "openness",
    "parameters": "size",
    "context_tokens": "context window",
    "launched_on": "release date",
    "tool_calling": "tool calling",
    "structured_output": "structured output",
    "image_input": "image input",
}
# In points of capability or of a composite: a move that is news if it changes the order, and one that always is.
_SMALL_MOVE, _LARGE_MOVE = 1, 5

Key = tuple[object, ...]


class Side:
    """One ranking at one time."""

    def __init__(self, question: Question, form: boards.Form, rows: list[Row]) -> None:
        self.rows = {tuple(row[name] for name in form.entrant): row for row in reversed(rows)}
        # The rows that `top` shows, and the provisional models that it lists as belonging among them.
        self.places: dict[Key, int | None] = {}
        kept = 0
        for key, row in sorted(self.rows.items(), key=lambda item: item[1]["position"]):
            if kept != question.limit and row["left_out"] in (None, PROVISIONAL):
                kept += row["left_out"] is None
                self.places[key] = None if row["left_out"] else kept
        self.best = verdict.choice(question, rows)
        self.leaders = {
            row["name"]: row
            for row in rows
            if self.best
            and not row["left_out"]
            and (row["rank"], row["is_retired"]) == (self.best["rank"], self.best["is_retired"])
        }


@dataclass(frozen=True)
class Comparison:
    question: Question
    kind: str
    then: Side
    now: Side
    known_then: set[str]
    offer_changes: dict[str, list[Row]]
    benchmarks: dict[str, list[str]]

    def changes(self) -> list[Row]:
        rows = [*filter(None, map(self._of_model, self.now.places | self.then.places))]
        is_caused = any(row["kind"] not in ("arrival", "departure") for row in rows)
        return [*self._first_row(), *(rows if is_caused else ())]

    def _first_row(self) -> Iterator[Row]:
        then, now = self.then.leaders, self.now.leaders
        if then.keys() == now.keys():
            return
        names = [name for name in now if name not in then] or [*now]
        row = now[names[0]] if now else next(iter(then.values()))
        summary = "no longer first, and no ranked model is left in this answer"
        if now:
            verb = "shares first place" if len(names) < len(now) else "now first"
            before = joined([*then]) or "no ranked model was in this answer"
            summary = f"{verb}, at {self._standing(row)}; before, {before}"
        subject = joined(names or [*then])
        yield self._row(FIRST_ROW, self.then.best, now and row, summary) | {"subject": subject}

    def _of_model(self, key: Key) -> Row | None:
        then, now = self.then.rows.get(key), self.now.rows.get(key)
        was_in, is_in = key in self.then.places, key in self.now.places
        causes = dict(self._causes(key, then, now, has_crossed=was_in != is_in))
        if was_in == is_in and not causes:
            return None
        if now and is_in:
            effect = self._place(key, now, was_in)
        else:
            effect = self._why_it_left(now)
        kind = min(causes, key=_KINDS.index, default="arrival" if is_in else "departure")
        summary = "; ".join(filter(None, [*causes.values(), effect]))
        places = {"old_place": self.then.places.get(key), "new_place": self.now.places.get(key)}
        change = "stayed" if was_in == is_in else "entered" if is_in else "left"
        return self._row(kind, then, now, summary) | places | {"effect": change}

    def _causes(
        self, key: Key, then: Row | None, now: Row | None, has_crossed: bool
    ) -> Iterator[tuple[str, str]]:
        model_id = (now or then or {})["model_id"]
        if not then and (self.kind == "arena" or model_id not in self.known_then):
            yield "new model", ""
            return
        for change in self.offer_changes.get(model_id, ()):
            if has_crossed or not change["is_only_other_hosts"]:
                yield change["kind"], change["summary"]
        if then and now and (then["left_out"] in _FILTERED) != (now["left_out"] in _FILTERED):
            facts = [words for fact, words in _FACTS.items() if then[fact] != now[fact]]
            if facts:
                yield "new facts", f"the catalogues have changed its {joined(facts)}"
        if self._has_new_results(key, then, now, has_crossed):
            names = listed(self.benchmarks.get(model_id, []), 2)
            old, new = self._figure(then), self._figure(now)
            words = "new results" if new else "its results were withdrawn"
            move = f", from {old} to {new}" if old and new and old != new else ""
            yield "new results", words + f" on {names}" * bool(names) + move

    def _has_new_results(self, key: Key, then: Row | None, now: Row | None, crossed: bool) -> bool:
        """Whether the model's own results have changed, by enough to matter."""
        column = boards.FORMS[self.kind].figure
        if not (then and now):
            return True
        if self.kind in ("benchmark", "runs"):
            return (then[column], then["cost_usd"]) != (now[column], now["cost_usd"])
        if self.kind == "arena":  # Every new vote moves a rating a little.
            return not (then["rating_lower"] or 0) <= now[column] <= (then["rating_upper"] or 1e9)
        if now["model_id"] not in self.benchmarks:
            return False
        if None in (then[column], now[column]) or bool(then["rank"]) != bool(now["rank"]):
            return True
        move = now[column] - then[column]
        if crossed:
            return bool(move)
        stayed = [each for each in self.then.places if each in self.now.places]
        gain = stayed.index(key) - [each for each in self.now.places if each in stayed].index(key)
        return bool(abs(move) >= _LARGE_MOVE or (abs(move) >= _SMALL_MOVE and gain * move > 0))

    def _place(self, key: Key, row: Row, was_in: bool) -> str:
        old, new = self.then.places.get(key), self.now.places[key]
        if was_in:
            before = f", from row {old}" if old and old != new else ""
            return f"row {new}{before}" if new else "provisional"
        verb = "enters as a best value" if self.question.has("best_value") else "enters"
        return f"{verb}{f' in row {new}' if new else ''}, at {self._standing(row)}"

    def _why_it_left(self, row: Row | None) -> str:
        if row is None or not (row["rank"] or row["left_out"] in (None, PROVISIONAL, *_FILTERED)):
            return "leaves, as it is no longer ranked"
        reasons = {
            "filtered out": "it no longer passes the filters",
            UNKNOWN: f"its {joined(row['unknown_facts'] or [], 'or')} is now unknown",
            "retired": "a retired model is never the best value",
            "beaten for the price": "another is now better for the same price or less",
        }
        below = f"it is now below the first {self.question.limit}"
        return f"leaves, as {reasons.get(row['left_out'], below)}"

    def _figure(self, row: Row | None) -> str | None:
        value = row and row[boards.FORMS[self.kind].figure]
        if value is None:
            return None
        return f"{value:.0f}" if self.kind in ("standings", "arena") else verdict.number(value)

    def _standing(self, row: Row) -> str:
        rank = f"rank {row['rank']}" if row["rank"] else "provisional"
        price = f", for {prices(row)}" if row["output_price_usd"] is not None else ""
        return f"{self._figure(row)} ({rank}){price * (self.kind != 'runs')}"

    def _row(self, kind: str, then: Row | None, now: Row | None, summary: str) -> Row:
        row = now or then or {}
        is_of_price = "price" in kind
        value = "output_price_usd" if is_of_price else boards.FORMS[self.kind].figure
        setting = row.get("configuration") or row.get("harness")
        return {
            "kind": kind,
            "subject": row["name"] + f" ({setting})" * bool(setting),
            "summary": summary,
            "model_id": row["model_id"],
            "axis_id": row.get("axis_id"),
            "scope": row.get("scope") or row.get("category"),
            "old_value": then[value] if then else None,
            "new_value": now[value] if now else None,
        }


def changes(question: Question, answer: Answer, period: Period) -> list[Row]:
    release, form = question.release, boards.FORMS[answer.kind]
    offer_changes = defaultdict(list)
    for change in offers.changes(release, period):
        offer_changes[change["model_id"]].append(change)
    known = release.column(
        "select distinct model_id from score_history where valid_from <= $since",
        {"since": period.since},
    )
    rows = []
    for then, now in boards.then_and_now(question, answer, period):
        if now:
            sides = (Side(question, form, then), Side(question, form, now))
            benchmarks = boards.with_new_results(release, answer.kind, now[0], period)
            compared = Comparison(
                question, answer.kind, *sides, {*known}, offer_changes, benchmarks
            )
            rows += compared.changes()
    return sorted(rows, key=lambda row: _KINDS.index(row["kind"]))


def verdict_on(rows: list[Row]) -> list[str]:
    """Whether the choice has changed, and how many models came and went."""
    firsts = [f"{row['subject']}: {row['summary']}." for row in rows if row["kind"] == FIRST_ROW]
    effects = [row.get("effect") for row in rows]
    counts = [f"{n} {effect}" for effect in ("entered", "left") if (n := effects.count(effect))]
    return [
        *(firsts or ["The first row is the same."]),
        *[f"Of the models, {' and '.join(counts)}."] * bool(counts),
    ]
