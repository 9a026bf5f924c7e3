"""The leaders on a benchmark: its models, or its runs within a budget."""

from collections.abc import Sequence

from evalhouse.answers.answer import Answer
from evalhouse.answers.top import evidence, verdict
from evalhouse.answers.top.choosing_axes import Axis, axes_meant
from evalhouse.answers.top.question import Question
from evalhouse.answers.top.shortlist import Row, Shortlist, first_of_each_board
from evalhouse.words import counted, dollars, listed

_LEADERS_OF_OTHER_HARNESSES = 3


def ask(question: Question, subject: str, also: Sequence[str]) -> Answer:
    axis, harnesses, others = axes_meant(question, subject, also)
    of_runs = question.has("max_cost")
    macro = "top_runs" if of_runs else "top_benchmark"
    if harnesses:
        version = axis["benchmark_version"]
        found = Shortlist(question, macro, axis["benchmark_id"], of_version=version)
    else:
        found = Shortlist(question, macro, axis["axis_id"])
    # A full board answers by itself. Beside a small one, the other harnesses are rows too.
    is_side_by_side = bool(harnesses) and all(
        row["has_few_models"] for row in _on(found.rows, [axis])
    )
    boards = [axis, *harnesses] if is_side_by_side else [axis]
    beside = _on(found.kept, [] if is_side_by_side else harnesses)
    found.rows = _on(found.rows, boards)

    name = f"{axis['benchmark']} {axis['benchmark_version']}".removesuffix(" original")
    scale = axis["unit"] + ("" if axis["higher_is_better"] else ", lower is better")
    noun = "run" if of_runs else "model"
    answer = found.answer(
        "runs" if of_runs else "benchmark",
        f"{name + ', each harness ranked by itself' if is_side_by_side else axis['name']}:"
        f" {'runs within the budget' if of_runs else 'best scores'} ({scale})",
        f"No {noun} is ranked on this board{question.when}.",
        noun,
    )
    axis_ids = [board["axis_id"] for board in boards]
    leaders = first_of_each_board(beside, _LEADERS_OF_OTHER_HARNESSES)
    tables = {"other_leaders": found.table(leaders)} if leaders else {}
    if question.wants_evidence:
        tables |= evidence.on_axes(question, axis_ids, found.shown)
    return answer._replace(
        summary=_summary(question, boards, found.rows, has_others=bool(beside)),
        notes=[*answer.notes, *_costs(question, axis, found), *_other_boards(axis, others)],
        warnings=[
            *answer.warnings,
            *(_why_no_run(question, found.rows) if of_runs else ()),
            *evidence.caveats(question, axis_ids),
        ],
        tables={**answer.tables, **tables},
    )


def _on(rows: list[Row], axes: list[Axis]) -> list[Row]:
    axis_ids = {axis["axis_id"] for axis in axes}
    return [row for row in rows if row["axis_id"] in axis_ids]


def _summary(
    question: Question, boards: list[Axis], rows: list[Row], has_others: bool
) -> list[str]:
    axis, models = boards[0], len({row["model_id"] for row in rows if not row["is_own"]})
    if len({row["axis_id"] for row in rows}) > 1:
        return [
            "No leader can be named: each harness has few models, and scores from two harnesses"
            " cannot be compared."
        ]
    if models and rows[0]["has_few_models"]:
        return [
            f"Only {counted(models, 'model is', 'models are')} ranked here, too few to name a leader."
        ]
    is_percent = axis["unit"] == "percent"

    def figure(row: Row) -> str:
        text = verdict.number(row["score"]) + ("%" if is_percent else f" {axis['unit']}")
        if question.has("max_cost"):
            effort = f" at {row['effort']} effort" if row["effort"] not in (None, "none") else ""
            text += f" for {dollars(row['cost_usd'])}{effort}"
        return (
            f"{text} (its maker's claim)" if row["provenance_class"] == "vendor_claimed" else text
        )

    sentences = verdict.verdict(question, rows, figure, "points" if is_percent else axis["unit"])
    if sentences and has_others:
        sentences.append(f"That is among the {models} models run in the harness {axis['harness']}.")
    return sentences


def _costs(question: Question, axis: Axis, found: Shortlist) -> list[str]:
    if question.has("max_cost"):
        bases = {f"per {row['cost_basis']}" for row in found.rows if row["cost_basis"]}
        return [f"Costs are US dollars {' or '.join(sorted(bases))}."] * bool(bases)
    if any(row["cost_usd"] for row in found.shown):
        return ["Cost is that run's, in US dollars; --max-cost ranks the cheaper runs too."]
    return evidence.run_costs(question, axis["category"], found.shown)


def _why_no_run(question: Question, runs: list[Row]) -> list[str]:
    cheapest = min((run["cost_usd"] for run in runs if run["cost_usd"]), default=None)
    if runs and cheapest is None:
        return ["No run on this board has a cost; --max-price filters by list price."]
    if cheapest and cheapest > question.arguments["max_cost"]:
        return [f"The cheapest run cost {dollars(cheapest)}."]
    return []


def _other_boards(axis: Axis, others: list[Axis]) -> list[str]:
    """By names that `top` takes."""
    notes = [f"This version is superseded by {axis['superseded_by']}."] * bool(
        axis["superseded_by"]
    )
    if others:
        notes.append(
            f"Other boards, not comparable: {listed([each['name'] for each in others], 2)}."
        )
    return notes
