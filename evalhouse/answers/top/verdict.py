"""The sentences that open an answer: which model, how sure, and how far behind the leader."""

from collections.abc import Callable, Iterable

from evalhouse.answers.top.question import Question
from evalhouse.answers.top.shortlist import PROVISIONAL, UNKNOWN, Row, joined
from evalhouse.words import counted, dollars

DEFAULT_MIX = "3:1"


def choice(question: Question, board: list[Row]) -> Row | None:
    """The row to recommend. Whoever filters is choosing a model, so it is not a retired one."""
    kept = [row for row in _ranked(board) if not row["left_out"]]
    is_filtered = bool(question.wishes)
    usable = [row for row in kept if not (is_filtered and row["is_retired"])]
    return next(iter(usable or kept), None)


def verdict(
    question: Question, board: list[Row], figure: Callable[[Row], str], unit: str = "points"
) -> list[str]:
    """`board` is every row of one ranking, and `figure` writes a row's number."""
    best, contender = choice(question, board), _provisional_ahead(question, board)
    opening = f"Best with {', '.join(question.wishes)}" if question.wishes else "Best"
    sentences = []
    # A provisional model whose whole interval is higher is the better choice, rank or no rank.
    is_clear = contender and (best is None or contender["capability_low"] > best["capability_high"])
    if contender and is_clear:
        sentences.append(f"{opening}: probably {_provisional(contender, figure)}.")
        opening = "Best with a rank"
    if best is None:
        return sentences
    ranked = _ranked(board)
    rivals = [row for row in ranked if not row["left_out"] and row["rank"] >= best["rank"]]
    level = _names(row for row in rivals if row["rank"] == best["rank"])
    close = _names(row for row in rivals if _could_match(row, best))
    if opening != "Best" or best["behind_leader"]:
        opening = "Best on sale at a known price" if opening == "Best" else opening
        sentences.append(f"{opening}: {joined(level)}, at {figure(best)}.")
        # With no gap to the leader, only a provisional model can be ahead, and that is said already.
        sentences += _gap(best, ranked, unit) if best["behind_leader"] or not contender else []
    else:
        verb = "share the lead" if len(level) > 1 else "leads"
        verb += " among older models" * bool(best["no_model_newer_than"])
        sentences.append(f"{joined(level)} {verb}, at {figure(best)}.")
    if not is_clear and (close := [name for name in close if name not in level]):
        sentences.append(f"Within the error, {joined(close)} could be as good.")
    if contender and not is_clear:
        sentences.append(f"Perhaps better: {_provisional(contender, figure)}.")
    if question.has("best_value"):
        sentences += _best_value(question, rivals, figure)
    return sentences + (_cautions(question, best) if len(level) == 1 else [])


def _could_match(row: Row, best: Row) -> bool:
    """By the ranks that the errors allow. Arena gives none, but each rating has an interval."""
    if row.get("rating_upper") is not None:
        return bool(row["rating_upper"] >= best["rating"])
    return bool((row.get("best_rank") or row["rank"]) <= best["rank"])


def _provisional_ahead(question: Question, board: list[Row]) -> Row | None:
    """The first provisional model that passes the filters, if it is above the ranked choice."""
    best = choice(question, board)
    ahead = (
        row
        for row in board
        if row["left_out"] in (None, PROVISIONAL)
        and not (row["rank"] or row["is_own"] or row["is_retired"])
        and (best is None or row["position"] < best["position"])
    )
    return next(ahead, None)


def _provisional(row: Row, figure: Callable[[Row], str]) -> str:
    return (
        f"{row['name']}, at {figure(row)}, provisional on {counted(row['benchmarks'], 'benchmark')}"
    )


def _gap(best: Row, ranked: list[Row], unit: str) -> list[str]:
    if not (gap := best["behind_leader"]):
        return ["No ranked model is ahead of that, with or without the filters."]
    decimals = 0 if gap >= 10 else 1 if gap >= 0.1 else 3
    sentences = [
        f"That is rank {best['rank']} of {len(ranked)}, {gap:,.{decimals}f} {unit} behind the"
        f" leader, {ranked[0]['name']}."
    ]
    unknown = [row for row in ranked if row["left_out"] == UNKNOWN and row["rank"] < best["rank"]]
    if names := _names(unknown):
        models = counted(len(names), "model above it is", "models above it are")
        sentences.append(f"{models} left out only because a fact is unknown.")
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
    if best["is_retired"]:
        cautions.append(f"Its maker has retired {best['name']}.")
    elif best["retires_on"] and question.wishes:
        cautions.append(f"Its maker retires {best['name']} on {best['retires_on']}.")
    return cautions


def prices(row: Row, prefix: str = "") -> str:
    return (
        " in, ".join(dollars(row[f"{prefix}{side}_price_usd"] or 0) for side in ("input", "output"))
        + " out"
    )


def _best_value(question: Question, kept: list[Row], figure: Callable[[Row], str]) -> list[str]:
    if question.has("max_cost"):
        return ["No run of the same source beats a row below for the same cost or less."]
    best, cheapest = kept[0], kept[-1]
    if best is cheapest or None in (best["blended_price_usd"], cheapest["blended_price_usd"]):
        return []
    return [
        f"With input to output tokens at {question.arguments.get('mix', DEFAULT_MIX)}, the best"
        f" value runs from {dollars(best['blended_price_usd'])}/M for that down to"
        f" {dollars(cheapest['blended_price_usd'])}/M for {cheapest['name']}, at {figure(cheapest)}."
    ]
