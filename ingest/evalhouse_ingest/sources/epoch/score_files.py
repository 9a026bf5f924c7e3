"""The scores in one of Epoch's files, read by its row of the seed `epoch_files`.

Some cells of the seed are templates. `{Column}` is that column's value, and the file must have the
column. `{Column|fallback}` gives the fallback where the column is blank or absent.
`{Column~regex|fallback}` takes the first group of the regex from the value.
"""

import re
from collections.abc import Iterator
from functools import cache

from evalhouse_ingest.parse import barred, cells, formats, sites, watching
from evalhouse_ingest.parse.rows import UNDISCLOSED, Z_95, DataDate, LeftOut, Result, Row
from evalhouse_ingest.seeds import Seed
from evalhouse_ingest.sources.epoch import earlier_versions, model_tables

_TEMPLATE = re.compile(r"\{([^{}|~]+)(?:~([^{}]+?))?(?:\|([^{}|)]*))?\}")
_LINKS = ("Source link", "Source Link", "Source link (site from table)", "Source")
_NOTES = ("Notes", "Notes (details)")
_RECORDED = ("Model version", "Name", "id", "Log viewer", *_LINKS, *_NOTES)
_THIRD_PARTY = re.compile(r"leaderboard|\bhelm\b", re.I)
_TERMS_UNKNOWN = "not stated by the owner"
_TOOLS = {"true": True, "search": True, "false": False, "none": False}
_EFFORT_IN_VERSION = re.compile(r"_(?!unknown$)[a-z]+$")
_EFFORT_IN_NAME = re.compile(
    r"[-(, ](no[n-]?[ -]?thinking|extra high|none|minimal|low|medium|x?high|max|thinking)\)?$", re.I
)


def read(today: Seed, data: bytes, with_facts: bool) -> Iterator[Row]:
    rows = formats.csv_records(data)
    if not rows:
        return
    records = [record for _, record in rows]
    header = formats.csv_header(data)
    rule_for = earlier_versions.rule_for_each(today, records)
    rules = {}
    for place, record in rows:
        with watching.row_may_fail(place, record.get("Model version") or record.get("Model")):
            rule = rule_for(record)
            rules[id(rule)] = rule
            if not rule["date_column"]:
                yield DataDate(cells.whole_day(record, "Release date"))
            yield _result(rule, record)
    for rule in rules.values():
        formats.require_columns(header, [rule["score_column"], *_required(*rule.values())])
    # Facts alone would pass a file whose scores are all blank as a sound one.
    score_columns = [rule["score_column"] for rule in rules.values()]
    if with_facts and any(record[column] for column in score_columns for record in records):
        yield from model_tables.beside_scores(records)


@cache
def _named(*templates: str) -> list[str]:
    return [found[1] for found in _TEMPLATE.finditer(" ".join(templates))]


@cache
def _required(*templates: str) -> list[str]:
    return [found[1] for found in _TEMPLATE.finditer(" ".join(templates)) if found[3] is None]


def _fill(template: str, record: cells.Record) -> str | None:
    """The template's text for one row, or None if a column with no fallback is blank."""
    if "{" not in template:
        return template or None
    filled = template
    for found in _TEMPLATE.finditer(template):
        cell = cells.text(record, found[1]) or ""
        if found[2]:
            cell = part[1] if (part := re.search(found[2], cell, re.I)) else ""
        if not cell and found[3] is None:
            return None
        filled = filled.replace(found[0], cell or found[3], 1)
    return filled.strip() or None


def _result(rule: Seed, record: cells.Record) -> Result | LeftOut:
    cited = [text for column in _LINKS if (text := cells.text(record, column))]
    label = _fill(rule["model"] or "{Model version}", record)
    if label is None:  # A barred row was archived with nothing but the reason.
        return barred.origin(record) or LeftOut("no model")
    score = cells.number(record, rule["score_column"], rule["scale"])
    if score is None:
        return LeftOut("no score")
    error = cells.number(record, rule["error_column"], rule["error_scale"] or "1")
    harness = _fill(rule["harness"], record) or UNDISCLOSED
    cost = cells.number(record, rule["cost_column"]) or None
    run_on = cells.day(record, rule["date_column"])
    era_unknown = run_on is None and earlier_versions.go_by_run_date(rule)
    links = sorted(filter(cells.link, cited), key=lambda link: not sites.is_makers(link))
    named = (value for column, value in rule.items() if column.endswith("_column"))
    return Result(
        benchmark_id=rule["benchmark_id"],
        benchmark_version=None if era_unknown else _fill(rule["version"], record),
        tools=_TOOLS.get((_fill(rule["tools"], record) or "").lower()),
        harness=harness if rule["harness"] else None,
        model_label=label,
        effort=_fill(rule["effort"], record) or _effort_in_name(label, record),
        setting=_fill(rule["setting"], record),
        score=score,
        stderr=error / Z_95 if error and rule["error_kind"] == "ci95" else error,
        interval_low=cells.number(record, rule["low_column"], rule["scale"]),
        interval_high=cells.number(record, rule["high_column"], rule["scale"]),
        cost_usd=cost,
        cost_basis=rule["cost_basis"] if cost else None,
        provenance=_provenance(rule, cited),
        is_system=harness.endswith("architect"),
        unranked_reason=rule["unranked_reason"] or None,
        run_id=cells.text(record, "id"),
        licence=_licence(rule),
        copy_of=rule["copy_of"] or None,
        source_url=links[0] if links else None,
        page_url=None if links else rule["page"] or None,
        evaluated_on=run_on,
        source_record=cells.pick(record, *_RECORDED, *named, *_named(*rule.values())),
    )


def _provenance(rule: Seed, cited: list[str]) -> str:
    if any(map(sites.names_makers_material, cited)):
        return "vendor_claimed"
    return "community_reported" if any(map(_THIRD_PARTY.search, cited)) else rule["provenance"]


def _licence(rule: Seed) -> str | None:
    """Epoch's licence covers its own runs. What it copies keeps its owner's terms."""
    if not rule["file"].endswith("_external.csv"):
        return None
    return sites.board(rule["page"]).get("licence", _TERMS_UNKNOWN)


def _effort_in_name(version: str, record: cells.Record) -> str | None:
    """The effort at the end of the board's own name for a run, where Epoch's version gives none."""
    stated = _EFFORT_IN_NAME.search(cells.text(record, "Name") or "")
    if not stated or _EFFORT_IN_VERSION.search(version):
        return None
    effort = stated[1].lower()
    if effort in version.lower():  # Then it is part of the model's name, as in Qwen3-Max.
        return None
    return "none" if effort.startswith("no") else effort
