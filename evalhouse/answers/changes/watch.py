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
from evalhouse.answers.top.shortlist import PROVISIONAL, UNKNOWN, joined
from evalhouse.words import counted, dollars, listed

FIRST_ROW = "new first row"
# The last two are for a model that nothing happened to, whose place another has freed or taken.
_KINDS = (FIRST_ROW, "new model", *offers.KINDS, "new facts", "new results", "arrival", "departure")
# The fact that each filter reads, other than a price, and its name in words.
_FACTS = {
    "open_weights": {"open_weights": "openness"},
    "max_parameters": {"parameters": "size"},
    "min_context": {"context_tokens": "context window"},
    "released_after": {"launched_on": "release date"},
    "needs": {
        "tool_calling": "tool calling",
        "structured_output": "structured output",
        "image_input": "image input",
    },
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
        self.has_few_models = any(
            row.get("has_few_models") for row in rows
        )  # So `top` names no leader.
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
        if then.keys() == now.keys() or self.now.has_few_models:
            return
        names = [name for name in now if name not in then] or [*now] or [*then]
        summary = "no longer first, and no ranked model is left in this answer"
        if row := now.get(names[0]):
            verb = "now level in first place" if len(names) < len(now) else "now the first choice"
            before = joined([*then]) or "no ranked model was in this answer"
            summary = f"{verb}, at {self._standing(row)}; before, {before}"
        yield self._row(FIRST_ROW, self.then.best, row, summary) | {"subject": joined(names)}

    def _of_model(self, key: Key) -> Row | None:
        then, now = self.then.rows.get(key), self.now.rows.get(key)
        was_in, is_in = key in self.then.places, key in self.now.places
        causes = dict(self._causes(key, then, now, crossing=is_in - was_in))
        if was_in == is_in and not causes:
            return None
        kinds = sorted(causes, key=_KINDS.index) or ["arrival" if is_in else "departure"]
        if was_in != is_in and not (then and self.question.is_on_a_budget):
            kinds.sort(key=lambda kind: kind in offers.KINDS)  # Its price did not decide that.
        effect = self._place(key, now, was_in) if now and is_in else self._why_it_left(now)
        summary = "; ".join(filter(None, [*map(causes.get, kinds), effect]))
        return self._row(kinds[0], then, now, summary) | {
            "effect": "stayed" if was_in == is_in else "entered" if is_in else "left",
            "old_place": self.then.places.get(key),
            "new_place": self.now.places.get(key),
        }

    def _causes(
        self, key: Key, then: Row | None, now: Row | None, crossing: int
    ) -> Iterator[tuple[str, str]]:
        """Each kind of cause, in words. `crossing` is 1 for a model that entered, and -1 for one that left."""
        model_id = (now or then or {})["model_id"]
        if now and not then and (self.kind == "arena" or model_id not in self.known_then):
            day = now["coming_price_on"]
            yield "new model", f"to cost {verdict.prices(now, 'coming_')} from {day}" if day else ""
            return
        for change in self.offer_changes.get(model_id, ()):
            if crossing or not change["is_only_other_hosts"]:
                yield change["kind"], change["summary"]
        if then and now and crossing:
            read = (facts for option, facts in _FACTS.items() if self.question.has(option))
            new = [words for facts in read for f, words in facts.items() if then[f] != now[f]]
            if new:
                yield "new facts", f"new word on its {joined(new)}"
        if not (then and now) or self._has_moved(key, then, now, crossing):
            names = listed(self.benchmarks.get(model_id, []), 2)
            before, after = self._figure(then), self._figure(now)
            words = "new results" if after else "results withdrawn"
            move = f", from {before} to {after}" if before and after and before != after else ""
            yield "new results", words + f" on {names}" * bool(names) + move

    def _has_moved(self, key: Key, then: Row, now: Row, crossing: int) -> bool:
        """Whether the model's own results have changed, by enough to matter."""
        column = boards.FORMS[self.kind].figure
        if self.kind in ("benchmark", "runs"):
            return (then[column], then["cost_usd"]) != (now[column], now["cost_usd"])
        if self.kind == "arena":  # Every new vote moves a rating a little.
            return not (then["rating_lower"] or 0) <= now[column] <= (then["rating_upper"] or 1e9)
        if now["model_id"] not in self.benchmarks:
            return False
        if None in (then[column], now[column]) or bool(then["rank"]) != bool(now["rank"]):
            return True
        move, gain = now[column] - then[column], crossing or self._places_gained(key)
        return bool(abs(move) >= _LARGE_MOVE or (abs(move) >= _SMALL_MOVE and gain * move > 0))

    def _places_gained(self, key: Key) -> int:
        """Among the models that are in the answer at both times."""
        then, now = self.then.places, self.now.places
        return [k for k in then if k in now].index(key) - [k for k in now if k in then].index(key)

    def _place(self, key: Key, row: Row, was_in: bool) -> str:
        old, new = self.then.places.get(key), self.now.places[key]
        if not was_in:
            verb = "entered as a best value" if self.question.has("best_value") else "entered"
            return verb + f" in row {new}" * bool(new) + f", at {self._standing(row)}"
        if new is None:
            return "provisional, with no rank"
        return (
            f"still in row {new}"
            if old == new
            else f"now in row {new}" + f", from {old}" * bool(old)
        )

    def _why_it_left(self, row: Row | None) -> str:
        if row is None or self._figure(row) is None:
            return "left, no longer ranked"
        reasons = {
            "filtered out": "no longer within the filters",
            UNKNOWN: f"with its {joined(row['unknown_facts'] or [], 'or')} now unknown",
            "retired": "as a retired model is never the best value",
            "beaten for the price": "now beaten for the price",
        }
        return f"left, {reasons.get(row['left_out'], f'now below the first {self.question.limit}')}"

    def _figure(self, row: Row | None) -> str | None:
        value = row[boards.FORMS[self.kind].figure] if row else None
        if value is None:
            return None
        return f"{value:.0f}" if self.kind in ("standings", "arena") else verdict.number(value)

    def _standing(self, row: Row) -> str:
        rank = f"rank {row['rank']}" if row["rank"] else "provisional"
        price = row["blended_price_usd"] and verdict.prices(row)
        if self.kind == "runs":
            price = row["cost_usd"] and dollars(row["cost_usd"])
        return f"{self._figure(row)} ({rank})" + f", for {price}" * bool(price)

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


def changes(question: Question, answer: Answer, period: Period) -> tuple[list[Row], list[str]]:
    """The changes, and the verdict on them."""
    release, form = question.release, boards.FORMS[answer.kind]
    offer_changes = defaultdict(list)
    for change in offers.changes(release, period):
        offer_changes[change["model_id"]].append(change)
    known = release.column(
        "select distinct model_id from score_history where valid_from <= $since",
        {"since": period.since},
    )
    rows: list[Row] = []
    leaders: list[str] = []
    for earlier, later in boards.then_and_now(question, answer, period):
        then, now = Side(question, form, earlier), Side(question, form, later)
        benchmarks = boards.with_new_results(release, answer.kind, later[0], period)
        rows += Comparison(
            question, answer.kind, then, now, {*known}, offer_changes, benchmarks
        ).changes()
        leaders += [] if now.has_few_models else now.leaders
    rows.sort(key=lambda row: _KINDS.index(row["kind"]))
    return rows, _verdict(rows, leaders) if rows else []


def _verdict(rows: list[Row], leaders: list[str]) -> list[str]:
    """Whether the choice has changed, and how many models came and went."""
    sentences = [f"{row['subject']}: {row['summary']}." for row in rows if row["kind"] == FIRST_ROW]
    if leaders and not sentences:
        sentences.append(f"{joined(leaders)}: still the first choice.")
    effects = [row.get("effect") for row in rows]
    moves = [
        f"{counted(number, 'model')} {effect}"
        for effect in ("entered", "left")
        if (number := effects.count(effect))
    ]
    return sentences + [f"{' and '.join(moves)}."] * bool(moves)
