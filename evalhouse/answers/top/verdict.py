"""The sentences that open an answer: which model, how sure, and how far behind the leader."""

from collections.abc import Callable, Iterable

from evalhouse.answers.top.question import Question
from evalhouse.answers.top.shortlist import Row, prices
from evalhouse.words import counted, dollars, listed

DEFAULT_MIX = "3:1"


def choice(question: Question, board: list[Row]) -> Row | None:
    """The row to recommend. Whoever filters is choosing a model, so it is not a retired one."""
    kept = [row for row in _ranked(board) if not row["left_out"]]
    usable = [row for row in kept if not (question.wishes and row["is_retired"])]
    return next(iter(usable or kept), None)


def verdict(
    question: Question, board: list[Row], figure: Callable[[Row], str], unit: str = "points"
) -> list[str]:
    """`board` is every row of one ranking, and `figure` writes a row's number."""
    if (best := choice(question, board)) is None:
        return []
    ranked = _ranked(board)
    kept = [row for row in ranked if not row["left_out"]]
    rivals = [row for row in kept if row["rank"] >= best["rank"]]
    level = _names(row for row in rivals if row["rank"] == best["rank"])
    close = _names(row for row in rivals if (row.get("best_rank") or row["rank"]) <= best["rank"])
    who, are_several = listed(level, 3), len(level) > 1
    if question.wishes or best["behind_leader"]:
        wishes = ", ".join(question.wishes) or "a known price"
        sentences = [f"Best with {wishes}: {who}, at {figure(best)}."]
    else:
        sentences = [f"{who} {'share the lead' if are_several else 'leads'}, at {figure(best)}."]
    if gap := best["behind_leader"]:
        leader, decimals = ranked[0]["name"], 0 if gap >= 10 else 1 if gap >= 0.1 else 3
        sentences.append(
            f"That is rank {best['rank']} of {len(ranked)}, {gap:,.{decimals}f} {unit} behind the"
            f" leader, {leader}."
        )
    elif question.wishes:
        sentences.append("No model is ahead of that, with or without the filters.")
    if close := [name for name in close if name not in level]:
        sentences.append(f"Within the error, {listed(close, 3)} could be as good.")
    if not are_several:
        sentences += _cautions(question, best)
    if question.has("best_value"):
        sentences.append(_best_value(question, kept))
    return sentences


def number(value: float) -> str:
    return f"{value:,.{1 if abs(value) >= 1 else 3}f}".removesuffix(".0")


def _ranked(board: list[Row]) -> list[Row]:
    """The public rows, or on a private benchmark your own."""
    ranked = [row for row in board if row["rank"]]
    return [row for row in ranked if not row["is_own"]] or ranked


def _names(rows: Iterable[Row]) -> list[str]:
    return list(dict.fromkeys(row["name"] for row in rows))


def _cautions(question: Question, best: Row) -> list[str]:
    """What would change the choice soon."""
    cautions = []
    if best["coming_price_on"] and question.is_on_a_budget:
        cautions.append(
            f"{best['name']}'s price goes from {prices(best)} to {prices(best, 'coming_')} on"
            f" {best['coming_price_on']}."
        )
    if best["retires_on"] and (best["is_retired"] or question.wishes):
        verb = "retired" if best["is_retired"] else "retires"
        cautions.append(f"Its maker {verb} {best['name']} on {best['retires_on']}.")
    return cautions


def _best_value(question: Question, kept: list[Row]) -> str:
    if question.has("max_cost"):
        return "No run of the same source beats a row below for the same cost or less."
    cheapest = kept[-1]
    price = cheapest["blended_price_usd"]
    return (
        f"{counted(len(kept), 'model is', 'models are')} unbeaten at the same price or less, with"
        f" input to output tokens at {question.arguments.get('mix', DEFAULT_MIX)}."
        + f" The cheapest is {cheapest['name']}, at {dollars(price or 0)}/M."
        * bool(price and len(kept) > 1)
    )
