"""The tables that `evalhouse model` prints."""

from collections.abc import Callable, Iterable, Mapping

from evalhouse.cli import cell_text, output
from evalhouse.cli.cell_text import Row
from evalhouse.words import counted, dollars

_FIRST_SELLERS = 5


def show(sections: Mapping[str, list[Row]], full: bool) -> list[str]:
    """Print each section, and say what `--full` would add."""
    offers, scores = sections["offers"], sections["scores"]
    yours = [row for row in scores if row["is_your_run"]]
    scores = [row for row in scores if not row["is_your_run"]]
    shown = scores if full else _by_benchmark(scores)
    on_sale = [row for row in offers if row["is_current"]]

    _table(_standing, sections["standings"])
    _table(_offer, on_sale if full else on_sale[:_FIRST_SELLERS])
    _scores("Results that count", [row for row in shown if row["counts"]])
    _scores("Results that do not count", [row for row in shown if not row["counts"]])
    _scores("Your runs", yours, labelled=True)
    _table(_step, sections.get("series", ()))
    if full:
        _table(_composite, sections["composites"])
        _table(_component, sections["components"])
        _table(_missing, sections["missing"])
        _table(_rating, sections["arena"])
        _table(_other_period, [row for row in offers if not row["is_current"]])
        return []
    output.table(_by_category(sections["composites"]))
    hidden = {"result": len(scores) - len(shown), "seller": len(on_sale) - _FIRST_SELLERS}
    more = [counted(count, f"more {noun}") for noun, count in hidden.items() if count > 0]
    return [f"--full adds {' and '.join(more)}."] if more else []


def _table(view: Callable[[Row], Row], rows: Iterable[Row]) -> None:
    output.table([*map(view, rows)], {"Capability": 0, "Composite": 1})


def _scores(heading: str, rows: list[Row], labelled: bool = False) -> None:
    cells = [
        {
            heading: cell_text.axis(row),
            "Run": row["model_label"] if labelled else None,
            "Score": cell_text.score(row["score"], row["unit"]),
            "Rank": cell_text.place(row),
            "Effort": row["effort"],
            "Cost": row["cost_usd"] or None,
            "Provenance": cell_text.provenance(row["provenance"]),
            "Note": "; ".join(filter(None, _remarks(row))),
        }
        for row in rows
    ]
    output.table(cells, {"Cost": cell_text.cost_decimals(rows)})


def _remarks(row: Row) -> Iterable[str | None]:
    yield row["why_not_counted"]
    if row["board_state"] not in ("current", "undated") and not row["is_superseded"]:
        yield row["board_state"]
    if newest := row["no_model_newer_than"]:
        yield f"rivals to {newest:%Y-%m}"


def _by_benchmark(scores: list[Row]) -> list[Row]:
    """One result for each benchmark, the most telling one. None of your own is hidden."""

    def preference(row: Row) -> tuple[bool, bool, bool, int]:
        is_old = bool(row["is_superseded"])
        return not row["rank"], not row["counts"], is_old, -(row["cohort_size"] or 0)

    chosen: dict[str, Row] = {}
    for row in sorted(scores, key=preference):
        chosen.setdefault(row["score_id" if row["import_name"] else "benchmark_id"], row)
    return sorted(chosen.values(), key=lambda r: (r["category"] or "~", cell_text.axis(r).lower()))


def _by_category(composites: list[Row]) -> list[Row]:
    """One row for each category, with each version's composite and its coverage."""
    blank = dict.fromkeys(row["version"] for row in composites)
    rows: dict[str, Row] = {}
    for row in composites:
        shown = rows.setdefault(row["category"], {"Composite (coverage)": row["category"]} | blank)
        shown[row["version"]] = cell_text.composite(row)
    return [rows[category] for category in sorted(rows)]


def _standing(row: Row) -> Row:
    unranked = "too thin" if row["capability"] is None else "provisional"
    return {
        "Scope": row["scope"].replace("_", " "),
        "Rank": cell_text.place(row) or unranked,
        "Range": cell_text.span(row["best_rank"], row["worst_rank"]),
        "Capability": row["capability"],
        "90% interval": cell_text.span(row["capability_low"], row["capability_high"], ".0f"),
        "Benchmarks": row["benchmarks"],
    }


def _offer(row: Row) -> Row:
    return {
        "Seller": row["seller"] + " (maker)" * row["is_maker"],
        **_prices(row),
        "Context": row["context_tokens"] and f"{row['context_tokens']:,}",
        "Retires": row["retires_on"],
        "Listed by": row["source"],
    }


def _other_period(row: Row) -> Row:
    return {
        "Past or coming price": row["seller"],
        **_prices(row),
        "From": row["valid_from"],
        "Ends": row["valid_to"],
        "Listed by": row["source"],
    }


def _prices(row: Row) -> Row:
    sides = {"Input": "input", "Cached": "cached_input", "Output": "output"}
    return {
        heading: (price := row[f"{side}_price_usd"]) and dollars(price)
        for heading, side in sides.items()
    }


def _composite(row: Row) -> Row:
    return {
        "Category": f"{row['category']} {row['version']}",
        "Rank": row["rank"] or "unscored",
        "Composite": row["composite"],
        "Coverage": cell_text.coverage(row),
        "Claims": row["vendor_claims"],
    }


def _step(row: Row) -> Row:
    return {
        "Series on": " ".join(filter(None, (row["axis_name"], row["configuration"]))),
        "Step": row["step"],
        "Score": row["score"],
        "Change": row["change"],
        "95% error": row["change_error"],
        "Beyond error": row["exceeds_error"],
        "Nearest public model": row["nearest_name"]
        and f"{row['nearest_name']} ({row['nearest_score']:.1f})",
    }


def _component(row: Row) -> Row:
    return {
        "Part of": f"{row['category']} {row['version']}",
        "Benchmark": row["benchmark_id"],
        "Score": row["score"],
        "Percentile": row["percentile"],
        "Cohort": row["cohort_size"],
        "Provenance": cell_text.provenance(row["provenance"]),
    }


def _missing(row: Row) -> Row:
    return {
        "Missing from": f"{row['category']} {row['version']}",
        "Benchmarks": ", ".join(row["missing_benchmarks"]),
    }


def _rating(row: Row) -> Row:
    return {
        "Arena": row["arena"].replace("_", " "),
        "Listed as": row["model_label"],
        "Rating": row["rating"],
        "Rank": row["rank"],
        "Published": row["published_on"],
    }
