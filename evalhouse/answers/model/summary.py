"""A model in a few lines."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from evalhouse.answers.answer import FEW_MODELS
from evalhouse.answers.finding import Model
from evalhouse.words import counted, dollars, size

Row = dict[str, Any]

SECTIONS = ("model", "standings", "scores", "arena")


def lines(model: Model, sections: Mapping[str, Sequence[Row]]) -> Iterator[str]:
    facts, standings, scores, arena = (sections[section] for section in SECTIONS)
    if model.is_own:
        yield f"{model.name}: your own model, from the import {', '.join(facts[0]['imports'])}."
    else:
        yield from _facts(model, facts[0])
    yield _standing(standings, model)
    yield from _results(scores)
    if arena:
        best = min(
            arena,
            key=lambda row: (
                row["arena"] != "text_style_control",
                row["arena"] != "text",
                row["rank"],
            ),
        )
        yield f"Arena: rank {best['rank']} in {best['arena'].replace('_', ' ')}, on {best['published_on']}."
    if model.effort or model.thinking_budget:
        yield f"This covers every effort; `compare` takes {model.label} by itself."


def _facts(model: Model, facts: Row) -> Iterator[str]:
    known = (
        facts["organisation"],
        f"released {facts['launched_on']}" if facts["launched_on"] else "release date unknown",
        {True: "open weights", False: "closed weights", None: "openness unknown"}[
            facts["open_weights"]
        ],
        facts["parameters"] and f"{size(facts['parameters'])} parameters",
        facts["context_tokens"] and f"{facts['context_tokens']:,} tokens of context",
    )
    yield f"{model.name} ({model.model_id})"
    yield f"{'; '.join(filter(None, known))}."
    prices = [
        f"{dollars(price)} {side}"
        for side in ("input", "output")
        if (price := facts[f"{side}_price_usd"]) is not None
    ]
    yield (
        f"List price: {', '.join(prices)}, per million tokens."
        if prices
        else "List price: unknown."
    )


def _standing(standings: Sequence[Row], model: Model) -> str:
    overall = next((row for row in standings if row["scope"] == "overall"), None)
    if overall is None:
        return "No standing: it has no independent result that counts towards one."
    if overall["reason"]:
        return f"No overall standing: {overall['reason']}."
    place = "It would take overall rank" if model.is_own else "Overall rank"
    return (
        f"{place} {overall['rank']} of {overall['cohort_size']}"
        f" (90% range {overall['best_rank']}-{overall['worst_rank']}), with an estimated standing"
        f" of {overall['standing']:.1f} on {counted(overall['benchmarks'], 'benchmark')}."
    )


def _results(scores: Sequence[Row]) -> Iterator[str]:
    ranked = {row["axis_id"]: row for row in reversed(scores) if row["rank"]}.values()
    claims = sum(row["provenance_class"] == "vendor_claimed" for row in ranked)
    unranked = sum(row["unranked_reason"] is not None for row in scores)
    yield (
        f"Ranked on {counted(len(ranked), 'axis', 'axes')}"
        + f", {claims} of them by a vendor's claim" * bool(claims)
        + f"; {counted(unranked, 'more result is', 'more results are')} kept unranked"
        * bool(unranked)
        + "."
    )
    telling = [
        row
        for row in ranked
        if row["provenance_class"] != "vendor_claimed"
        and row["category"]
        and not row["is_superseded"]
        and (row["cohort_size"] or 0) >= FEW_MODELS
    ]
    telling.sort(key=lambda row: (-row["percentile"], row["axis_id"]))
    if len(telling) >= 2:
        best, worst = (
            f"{r['axis_name']} ({r['rank']} of {r['cohort_size']})"
            for r in (telling[0], telling[-1])
        )
        yield f"Best placed on {best}, worst on {worst}."
