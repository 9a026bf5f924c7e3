"""A model in a few lines, the verdict first."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from evalhouse.answers.answer import FEW_MODELS
from evalhouse.answers.finding import Model
from evalhouse.words import counted, dollars, listed, size

Row = dict[str, Any]
Sections = Mapping[str, Sequence[Row]]

SECTIONS = ("model", "standings", "scores", "arena")

_BEHIND = ("rejected", "failed", "no longer listed")
_ABILITIES = {
    "tool_calling": "tool calling",
    "structured_output": "structured output",
    "image_input": "image input",
}


def lines(sections: Sections) -> Iterator[str]:
    [facts] = sections["model"]
    scores = [row for row in sections["scores"] if not row["is_your_run"]]
    yield _title(facts, scores)
    yield _standing(sections["standings"], facts)
    yield from _best_and_worst(scores)
    if not facts["is_own"] or facts["output_price_usd"] is not None:
        yield " ".join(_price(facts))
    yield from _retirement(facts)
    if known := [*_facts(facts)]:
        yield " ".join(known)
    if arena := sections["arena"]:
        best = min(arena, key=_plainest_arena)
        name = best["arena"].replace("_", " ")
        yield f"Arena: rank {best['rank']} in {name}, on {best['published_on']}."


def warnings(model: Model, sections: Sections) -> Iterator[str]:
    if model.remark:
        yield model.remark
    if model.effort or model.thinking_budget:
        yield f"This covers every effort; `compare` takes {model.label} by itself."
    behind: dict[str, list[str]] = {}
    for row in sections["scores"]:
        if row["board_state"] in _BEHIND and not row["is_superseded"]:
            behind.setdefault(row["caveat"], []).append(row["axis_name"])
    for caveat, names in behind.items():
        yield f"{listed(sorted({*names}), 3)}: {caveat}"


def _title(facts: Row, scores: Sequence[Row]) -> str:
    if imports := sorted({row["import_name"] for row in scores} - {None}):
        return f"{facts['name']}: your own model, from the import {listed(imports)}."
    return f"{facts['name']} ({facts['model_id']})"


def _standing(standings: Sequence[Row], facts: Row) -> str:
    overall = next((row for row in standings if row["scope"] == "overall"), None)
    if overall is None:
        return "No overall rank: it has no independent result that counts toward one."
    if overall["capability"] is None:
        return f"No overall rank: it {overall['reason']}."
    capability = (
        f"capability of {overall['capability']:.0f}"
        f" (90% interval {overall['capability_low']:.0f} to {overall['capability_high']:.0f})"
    )
    if overall["rank"] is None:
        return f"A provisional {capability}, and no overall rank: it {overall['reason']}."
    place = "It would take overall rank" if facts["is_own"] else "Overall rank"
    return (
        f"{place} {overall['rank']} of {overall['cohort_size']}"
        f" (could be {overall['best_rank']} to {overall['worst_rank']}), with an estimated"
        f" {capability} from {counted(overall['benchmarks'], 'benchmark')}."
    )


def _best_and_worst(scores: Sequence[Row]) -> Iterator[str]:
    """Among results that count, on boards that are in use and have enough recent rivals."""
    telling = [
        row
        for row in scores
        if row["counts"]
        and not (row["is_superseded"] or row["no_model_newer_than"])
        and row["cohort_size"] >= FEW_MODELS
    ]
    # By the share of rivals that are ahead, so that any first place beats any second.
    telling.sort(key=lambda r: ((r["rank"] - 1) / r["cohort_size"], -r["percentile"], r["axis_id"]))
    if len(telling) >= 2:
        best, worst = (
            f"{row['axis_name']} ({row['rank']} of {row['cohort_size']})"
            for row in (telling[0], telling[-1])
        )
        yield f"Best placed on {best}, worst on {worst}."


def _price(facts: Row) -> Iterator[str]:
    if not (today := _both_sides(facts)):
        yield "List price: unknown."
        return
    whose = {"maker": "List price", "median host": "Median host's price", "yours": "Your price"}
    yield f"{whose[facts['price_basis']]}: {today}, per million tokens."
    if facts["coming_price_on"]:
        new, old = (_blended(facts, prefix) for prefix in ("coming_", ""))
        move = "rises" if new > old else "falls"
        yield f"It {move} to {_both_sides(facts, 'coming_')} on {facts['coming_price_on']}."


def _both_sides(facts: Row, prefix: str = "") -> str:
    prices = {side: facts[f"{prefix}{side}_price_usd"] for side in ("input", "output")}
    return ", ".join(f"{dollars(p)} {side}" for side, p in prices.items() if p is not None)


def _blended(facts: Row, prefix: str) -> float:
    return float(3 * facts[f"{prefix}input_price_usd"] + facts[f"{prefix}output_price_usd"])


def _retirement(facts: Row) -> Iterator[str]:
    day = facts["retires_on"]
    if facts["is_retired"]:
        yield f"Its maker retired it on {day}." if day else "Its maker no longer lists it for sale."
    elif day:
        yield f"Its maker will retire it on {day}."


def _facts(facts: Row) -> Iterator[str]:
    known = (
        facts["organisation"],
        facts["launched_on"] and f"released {facts['launched_on']}",
        {True: "open weights", False: "closed weights", None: None}[facts["open_weights"]],
        facts["parameters"] and f"{size(facts['parameters'])} parameters",
        facts["context_tokens"] and f"{facts['context_tokens']:,} tokens of context",
    )
    if any(known):
        yield f"{'; '.join(filter(None, known))}."
    for verb, state in (("Has", True), ("Lacks", False)):
        if names := [name for column, name in _ABILITIES.items() if facts[column] is state]:
            yield f"{verb} {listed(names)}."


def _plainest_arena(row: Row) -> tuple[bool, bool, int]:
    return row["arena"] != "text_style_control", row["arena"] != "text", row["rank"]
