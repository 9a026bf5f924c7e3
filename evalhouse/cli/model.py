"""`evalhouse model`."""

from argparse import ArgumentParser
from collections.abc import Callable

from evalhouse.answers import finding, model
from evalhouse.answers.model import summary
from evalhouse.cli import cell_text, options, output
from evalhouse.cli.cell_text import Row
from evalhouse.release import Release
from evalhouse.warehouse import Warehouse


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "name", nargs="+", metavar="NAME", help="a public or own model, or a series"
    )
    parser.add_argument(
        "--full", action="store_true", help="also every run, the composites' parts and Arena"
    )
    options.add_format(parser)


def run(warehouse: Warehouse, name: list[str], full: bool, format: str) -> None:
    release, typed = warehouse.release, " ".join(name)
    if format == "table":
        notes = _print(release, finding.model(release, typed), full)
    else:
        answer = warehouse.model.answer(typed)
        output.show(answer.rows, format)
        notes = [*answer.warnings]
    output.footer(release, format, notes)


def _print(release: Release, found: finding.Model, full: bool) -> list[str]:
    """Print the summary and each section, and return what explains them."""
    is_brief = not (full or found.is_own)
    views = _BRIEF if is_brief else _FULL
    sections = model.sections(release, found, {*summary.SECTIONS, *views})
    output.heading(*summary.lines(found, sections))
    notes = [found.remark] if found.remark else []
    if is_brief:
        sections["composites"] = _by_category(sections["composites"])
        sections["scores"] = _by_benchmark(sections["scores"])
        notes.append(
            "Each benchmark shows one axis. --full adds the others, every run and the composites'"
            " parts; --format csv, the sources."
        )
    for section, view in views.items():
        decimals = {
            "Cost": cell_text.cost_decimals(sections[section]),
            "Standing": 1,
            "Composite": 1,
        }
        output.table([view(row) for row in sections[section]], decimals)
    if any(row["cost_usd"] for row in sections["scores"]):
        notes.insert(0, cell_text.COST)
    return notes


def _by_category(composites: list[Row]) -> list[Row]:
    """One row for each category, with each version's composite and its coverage."""
    blank = dict.fromkeys(row["version"] for row in composites)
    rows: dict[str, Row] = {}
    for row in composites:
        shown = rows.setdefault(row["category"], {"Composite (coverage)": row["category"]} | blank)
        shown[row["version"]] = cell_text.composite(row)
    return [rows[category] for category in sorted(rows)]


def _by_benchmark(scores: list[Row]) -> list[Row]:
    """One ranked score for each benchmark: on a current version if it can be, among most models."""
    chosen: dict[str, Row] = {}
    ranked = (row for row in scores if row["rank"])
    for row in sorted(ranked, key=lambda row: (row["is_superseded"], -row["cohort_size"])):
        chosen.setdefault(row["benchmark_id"], row)
    return sorted(
        chosen.values(), key=lambda row: (row["category"] or "~", row["axis_name"].lower())
    )


def _standing(row: Row) -> Row:
    return {
        "Scope": row["scope"].replace("_", " "),
        "Rank": cell_text.place(row) or "too thin",
        "Range": cell_text.span(row["best_rank"], row["worst_rank"]),
        "Standing": row["standing"],
        "90% interval": cell_text.span(row["standing_low"], row["standing_high"], ".1f"),
        "Benchmarks": row["benchmarks"],
    }


def _composite(row: Row) -> Row:
    return {
        "Category": f"{row['category']} {row['version']}",
        "Rank": row["rank"] or "unscored",
        "Composite": row["composite"],
        "Coverage": cell_text.coverage(row),
        "Claims": row["vendor_claims"],
    }


def _score(row: Row) -> Row:
    return {
        "Benchmark": cell_text.axis(row),
        "Score": cell_text.score(row["score"], row["unit"]),
        "Rank": cell_text.place(row) or row["unranked_reason"],
        "Effort": row["effort"],
        "Cost": row["cost_usd"] or None,
        "Provenance": cell_text.provenance(row["provenance"]),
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


_BRIEF: dict[str, Callable[[Row], Row]] = {
    "standings": _standing,
    "composites": dict,
    "scores": _score,
}
_FULL: dict[str, Callable[[Row], Row]] = {
    "standings": _standing,
    "composites": _composite,
    "components": _component,
    "missing": _missing,
    "scores": _score,
    "series": _step,
    "arena": _rating,
}
