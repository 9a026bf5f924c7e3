"""What is new in the whole warehouse: the release's changes, each with a sentence."""

from collections import Counter
from collections.abc import Callable

from evalhouse.answers.changes import offers
from evalhouse.answers.changes.offers import Row
from evalhouse.answers.changes.period import Period
from evalhouse.answers.top.shortlist import joined
from evalhouse.answers.top.verdict import number, prices
from evalhouse.release import Release
from evalhouse.words import counted, listed

_KINDS = (
    "new leader",
    "new model",
    "newly ranked model",
    "price change",
    "first price",
    "announced price",
    "retirement",
    "announced retirement",
    "new benchmark version",
    "new benchmark",
    "restatement",
)


def changes(release: Release, period: Period) -> list[Row]:
    """Of each kind, the most notable first."""
    rows = release.rows("from result_changes($since)", {"since": period.since})
    rows = [row | _WORDS[row["kind"]](row) for row in rows]
    new = {row["model_id"] for row in rows if row["kind"] == "new model"}
    for row in offers.changes(release, period):
        if row["kind"] == "first price" and row["model_id"] in new:
            continue
        if row["kind"] in ("price cut", "price rise") and not row["is_only_other_hosts"]:
            row["kind"] = "price change"
        rows.append(row)
    news = (row for row in rows if row["kind"] in _KINDS)
    return sorted(news, key=lambda row: _KINDS.index(row["kind"]))


def verdict(release: Release, rows: list[Row]) -> list[str]:
    """Who leads overall, the best of the new models, and how much else there is."""
    leaders = release.column(
        "select name from standings join models using (model_id)"
        " where scope = 'overall' and rank = 1 order by name"
    )
    upsets = [row for row in rows if row["kind"] == "new leader" and row["scope"] == "overall"]
    sentences = [f"Overall, {row['summary']}." for row in upsets]
    if leaders and not upsets:
        sentences.append(f"{joined(leaders)} still lead{'s' * (len(leaders) == 1)} overall.")
    newcomers = (row for row in rows if row["kind"] == "new model" and row["rank"])
    if (best := next(newcomers, None)) and best["rank"] > 1:
        sentences.append(f"Of the new models, {best['subject']} ranks highest, at {best['rank']}.")
    counts = Counter(row["kind"] for row in rows)
    if main := [counted(counts[kind], kind) for kind in _COUNTED if counts[kind]]:
        sentences.append(f"In all: {', '.join(main)}.")
    return sentences


def _leader(row: Row) -> Row:
    verb = "drew level at" if row["is_shared"] else "took the lead with"
    is_whole = not (row["axis_id"] or row["version"])  # A capability or an Arena rating.
    figure = f"{row['new_value']:.0f}" if is_whole else number(row["new_value"])
    before = listed(list(dict.fromkeys(row["old_leaders"])), 3)
    return {
        "summary": f"{listed(row['new_leaders'], 3)} {verb} {figure}{_unit(row)}; before, {before}"
    }


def _model(row: Row) -> Row:
    evidence = f"results on {counted(row['benchmarks'] or 0, 'benchmark')}"
    if row["rank"]:
        evidence = f"overall rank {row['rank']}, with capability {row['new_value']:.0f}"
    elif row["new_value"] is not None:
        evidence = f"provisional capability {row['new_value']:.0f}, with {evidence}"
    elif not row["benchmarks"]:
        evidence = "on no benchmark's ranking yet"
    known = (
        row["organisation"],
        row["launched_on"] and f"released {row['launched_on']}",
        row["open_weights"] and "open weights",
        row["output_price_usd"] and prices(row),
        evidence,
    )
    return {"summary": ", ".join(filter(None, known))}


def _version(row: Row) -> Row:
    summary = counted(row["models"], "model")
    if row["version"] != "original":
        summary = f"version {row['version']}, with {summary}"
    if replaced := row["replaces"]:
        summary += f"; it replaces {'the first version' if replaced == 'original' else replaced}"
    return {"summary": summary}


def _restatement(row: Row) -> Row:
    old, new, unit = row["old_value"], row["new_value"], _unit(row)
    digits = next((n for n in range(1, 6) if f"{old:.{n}f}" != f"{new:.{n}f}"), 6)
    return {
        "subject": row["subject"] + f" ({row['configuration']})" * bool(row["configuration"]),
        "summary": f"{row['benchmark']} went from {old:.{digits}f}{unit} to {new:.{digits}f}{unit}",
    }


def _unit(row: Row) -> str:
    return "%" if row["unit"] == "percent" else ""


_COUNTED = ("new model", "price change", "first price", "retirement", "new benchmark")
_WORDS: dict[str, Callable[[Row], Row]] = {
    "new leader": _leader,
    "new model": _model,
    "newly ranked model": _model,
    "new benchmark version": _version,
    "new benchmark": _version,
    "restatement": _restatement,
}
