"""A ModelCap evidence export, from a file or address that the user gives.

The real export's field names are unknown to us, so every path is in the seed `modelcap_fields`,
and a user's map of the same shape overrides it. That map is archived with the export.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from evalhouse_ingest import seeds
from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.feeds import Feed, Listing, Options, Web
from evalhouse_ingest.fetch.upstreams import public_address, read_file
from evalhouse_ingest.fiction import SITE, World
from evalhouse_ingest.parse import barred, cells, formats
from evalhouse_ingest.parse.rows import (
    DataDate,
    FamilyWeight,
    FusionTerm,
    IndexRecord,
    Observation,
    Row,
)

FEED = "evidence"


async def fetch(web: Web, options: Options) -> list[Listing]:
    if not options.modelcap_evidence:
        return []
    url = public_address(options.modelcap_evidence)
    try:
        with cells.at("the field map"):
            field_map = [read_file(Path(path)) for path in [options.modelcap_fields] if path]
        feed = Feed(FEED, url, (await web.get_own(options.modelcap_evidence), *field_map))
    except Rejected as cause:
        feed = Feed(FEED, url, error=str(cause))
    return [Listing(FEED, url, [feed])]


def read(feed: str, files: Sequence[bytes]) -> Iterator[Row]:
    paths = _paths(files[1:])
    [export] = _extract("export", [formats.json_document(files[0])], paths)
    weights = cells.mapping(export["family_weights"], "family_weights")
    family_weights = [FamilyWeight(family=k, weight=cells.number(weights, k)) for k in weights]
    tolerance = cells.required_number(export, "tolerance")
    originals = cells.sequence(export["records"], "records")
    if not originals:
        raise Rejected("the export has no records")
    records = _extract("record", originals, paths)
    observations, terms = (_nested(records, level, paths) for level in ("observation", "fusion"))
    yield DataDate(cells.day(export, "generated_at"))
    for number, record in enumerate(records):
        with cells.at(f"record {number + 1}"):
            yield IndexRecord(
                record_number=number + 1,
                **_typed("record", record),
                observations=[_observation(each) for each in observations[number]],
                fusion=[_term(each) for each in terms[number]],
                family_weights=family_weights,
                tolerance=tolerance,
                source_record={paths[field]: record[field] for field in _typed("record", record)},
            )


def _observation(values: cells.Record) -> Observation:
    """One from a barred publisher's board takes part in the checks, and is never published."""
    typed = _typed("observation", values)
    origin = barred.citation(typed["board"], typed["source_url"], typed["configuration"])
    return Observation(**typed, is_barred=bool(origin))


def _term(values: cells.Record) -> FusionTerm:
    typed = _typed("fusion", values)
    return FusionTerm(**typed, is_barred=bool(barred.citation(typed["term"], typed["provenance"])))


def _paths(field_maps: Sequence[bytes]) -> dict[str, str]:
    paths = {row["field"]: row["path"] for row in seeds.rows("modelcap_fields")}
    for data in field_maps:
        with cells.at("the field map"):
            overrides = cells.mapping(formats.yaml_document(data), "it")
            for field in overrides:
                if field not in paths:
                    raise Rejected(f"{field!r} is not one of {', '.join(paths)}")
                paths[field] = cells.name(overrides, field)
    return paths


def _fields(level: str) -> list[seeds.Seed]:
    return [row for row in seeds.rows("modelcap_fields") if row["level"] == level]


def _flatten(node: cells.Record, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in node.items():
        yield prefix + key, value
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")


def _extract(level: str, nodes: list[Any], paths: dict[str, str]) -> list[dict[str, Any]]:
    """Each node's values by our field names. A path that no node has is a misfit, not a gap."""
    flat = [dict(_flatten(cells.mapping(node, f"each {level}"))) for node in nodes]
    found = dict.fromkeys(path for node in flat for path in node)
    absent = [
        f"{row['field']} (looked for {paths[row['field']]!r})"
        for row in _fields(level)
        if flat and row["required"] == "true" and paths[row["field"]] not in found
    ]
    if absent:
        raise Rejected(
            f"{cells.missing('; '.join(absent) + f' in the {level}', found)}."
            " Give the right paths in a field map, with --modelcap-fields or MODELCAP_FIELDS"
        )
    return [
        {row["field"]: node.get(paths[row["field"]]) for row in _fields(level)} for node in flat
    ]


def _nested(
    records: list[dict[str, Any]], level: str, paths: dict[str, str]
) -> list[list[dict[str, Any]]]:
    """Each record's observations or fusion terms, with the fit judged over the whole export."""
    field = {"observation": "observations", "fusion": "fusion"}[level]
    groups = [cells.sequence(record[field] or [], field) for record in records]
    extracted = iter(_extract(level, [node for group in groups for node in group], paths))
    return [[next(extracted) for _ in group] for group in groups]


def _typed(level: str, values: cells.Record) -> dict[str, Any]:
    def text(record: cells.Record, field: str) -> str | None:
        """Verbatim, as an identity key's spaces count in the tie-break."""
        value = record[field]
        return value if value is None or isinstance(value, str) else json.dumps(value)

    readers: dict[str, Callable[[cells.Record, str], object]]
    readers = {"text": text, "number": cells.number, "integer": cells.integer}
    return {
        row["field"].removeprefix(f"{level}_"): readers[row["type"]](values, row["field"])
        for row in _fields(level)
        if row["type"] in readers
    }


def sample(world: World) -> dict[str, bytes]:
    records = []
    for position, entry in enumerate(world.board("modelcap", 1), 1):
        score = round(90 - 60 * position / len(world.models), 3)
        gap = round(40 * entry.share - 20)
        scores = {"general": round(score - 0.12 * gap, 3), "coding": round(score + 0.88 * gap, 3)}
        records.append(
            {
                "identityKey": f"demo/{entry.model.slug}",
                "name": entry.model.name,
                "basis": "measured",
                "score": score,
                "confidence": 92,
                "rank": position,
                "allVersionRank": position,
                "interval": {"low": score - 3, "high": score + 3},
                "observations": [
                    {"board": "demo", "family": k, "score": v, "confidence": 1, "share": 1}
                    for k, v in scores.items()
                ],
                "fusion": [],
            }
        )
    weights = {"general": 0.8, "coding": 0.12, "agent": 0.05, "reasoning": 0.03}
    export = {"method": {"familyWeights": weights, "tolerance": 0.15}, "records": records}
    return {f"{SITE}/modelcap.json": formats.write_json(export)}
