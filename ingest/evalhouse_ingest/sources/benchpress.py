"""Microsoft's BenchPress matrix: scores cited from vendors' reports, with a reference for each."""

import json
import re
from collections.abc import Iterator, Sequence

from evalhouse_ingest import seeds
from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.feeds import Listing, Options, Web, fetch_single
from evalhouse_ingest.fiction import SITE, World
from evalhouse_ingest.parse import barred, cells, formats, watching
from evalhouse_ingest.parse.rows import UNDISCLOSED, DataDate, LeftOut, ModelFact, Result, Row
from evalhouse_ingest.seeds import Seed

ROOT = "https://huggingface.co/datasets/microsoft/benchpress-score-matrix/resolve/main/data"

_COLUMNS = (
    "model_id",
    "benchmark_id",
    "score",
    "reference_url",
    "reported_setting_json",
    "source_type",
    "audit_status",
    "notes",
)
_MAKERS_OWN = ("official_blog", "official_paper", "model_card", "tech_report")
_OTHER_METRIC = re.compile(
    r"(pass|cons|maj|best)[ -]?(@|of|\^)[ -]?(?!1\b)\w+|majority|parallel", re.I
)
_WITH_TOOLS = re.compile(r"(with|w/)[ -]?(tools?|python|search|code|browsing)\b", re.I)
_TEXT_ONLY = re.compile(r"text[ -]only", re.I)
_EFFORT = re.compile(r"(none|minimal|low|medium|high|xhigh|max)\b", re.I)
_BUDGET_AS_EFFORT = re.compile(r"(?:\w+ \()?(\d+k)\)?", re.I)
_BUDGET_IN_WORDS = re.compile(r"\b(\d+k) thinking", re.I)


async def fetch(web: Web, options: Options) -> list[Listing]:
    return await fetch_single(web, "scores", f"{ROOT}/scores_all.csv", f"{ROOT}/models.csv")


def read(feed: str, files: Sequence[bytes]) -> Iterator[Row]:
    names = {}
    with cells.at("models.csv"):
        for place, model in formats.csv_records(files[1], ("model_id", "model_name")):
            with watching.row_may_fail(place):
                names[model["model_id"]] = cells.name(model, "model_name")
                yield DataDate(released_on := cells.whole_day(model, "release_date"))
                millions = cells.amount(model, "params_total_M")
                yield ModelFact(
                    model_label=names[model["model_id"]],
                    organisation=cells.text(model, "provider"),
                    released_on=released_on,
                    open_weights={"True": True, "False": False}.get(model.get("open_weights", "")),
                    parameters=millions * 1e6 if millions else None,
                )
    with cells.at("scores_all.csv"):
        records = formats.csv_records(files[0], _COLUMNS)
        settings = [_setting(cell["reported_setting_json"]) for _, cell in records]
        watched = watching.watched({"reported_setting_json": settings})["reported_setting_json"]
        for (place, cell), setting in zip(records, watched, strict=True):
            with watching.row_may_fail(place, names.get(cell["model_id"])):
                if cell["model_id"] not in names:
                    raise Rejected(f"{cells.shown(cell['model_id'])} is not in models.csv")
                yield _left_out(cell, setting) or _result(cell, setting, names[cell["model_id"]])


def _setting(text: str) -> dict[str, str]:
    """The reported setting, which is sometimes a bare string in place of an object."""
    try:
        setting = json.loads(text)
    except (ValueError, RecursionError):
        setting = text
    if not isinstance(setting, dict):
        return {"notes": str(setting)}
    return {key: str(value) for key, value in setting.items() if value is not None}


def _left_out(cell: cells.Record, setting: dict[str, str]) -> LeftOut | None:
    if publisher := barred.dataset(cell["benchmark_id"]) or barred.named_in_full(
        cell["reference_url"]
    ):
        return publisher
    reasons = {
        "benchmark not on the allow-list": cell["benchmark_id"] not in _benchmarks(),
        "not verified": cell["audit_status"] != "verified",
        "taken from an aggregator": "aggregator" in cell["source_type"],
        "no reference": not cells.link(cell["reference_url"]),
        "no score": not cell["score"].strip(),
        "metric other than pass@1": _OTHER_METRIC.search(setting.get("sampling", "")),
    }
    return next((LeftOut(reason) for reason, applies in reasons.items() if applies), None)


def _benchmarks() -> dict[str, Seed]:
    return seeds.by("benchpress_benchmarks", "upstream_id")


def _result(cell: cells.Record, setting: dict[str, str], label: str) -> Result:
    rule = _benchmarks()[cell["benchmark_id"]]
    stated = " ".join([cell["notes"], *setting.values()])
    version = rule["version"] or None
    if rule["benchmark_id"] == "hle" and _TEXT_ONLY.search(stated):
        version = "text-only"
    if rule["version_evidence"] and not re.search(rule["version_evidence"], stated, re.I):
        version = None
    claimed = "vendor_claimed" if cell["source_type"] in _MAKERS_OWN else "community_reported"
    return Result(
        benchmark_id=rule["benchmark_id"],
        benchmark_version=version,
        tools=_tools(rule, setting.get("tools", ""), stated),
        harness=_harness(rule, setting.get("harness", ""), stated),
        model_label=label,
        effort=_effort(setting),
        score=cells.required_number(cell, "score"),
        provenance=claimed,
        source_url=cell["reference_url"],
        source_record=cells.pick(cell, *_COLUMNS),
    )


def _effort(setting: dict[str, str]) -> str | None:
    """The level, and after it the thinking budget where one is given: "max 120K"."""
    stated, mode = setting.get("effort", ""), setting.get("mode")
    if mode == "non-thinking":
        return "none"
    level = found[1] if (found := _EFFORT.match(stated)) else None
    budget = _BUDGET_AS_EFFORT.fullmatch(stated) or _BUDGET_IN_WORDS.search(
        " | ".join(setting.values())
    )
    if budget:
        return f"{level or 'thinking'} {budget[1]}"
    return level or ("thinking" if mode == "thinking" else None)


def _tools(rule: Seed, reported: str, stated: str) -> bool | None:
    """The reported flag is often a model-wide default, so it counts only where the seed is silent."""
    if rule["tools"] in ("true", "false"):
        return rule["tools"] == "true"
    reported = reported.lower()
    if _WITH_TOOLS.search(stated):
        return True
    if reported.startswith(("none", "no ")):
        return False if rule["tools"] == "reported" else None
    return None if reported in ("", "unknown", "varies", "n/a", "default") else True


def _harness(rule: Seed, reported: str, stated: str) -> str | None:
    """The benchmark's id may name a harness that the cited document never did, so the cell must."""
    if rule["harness"] != "reported":
        is_stated = re.search(rule["harness_evidence"], stated, re.I)
        return (rule["harness"] or None) if is_stated else UNDISCLOSED
    # Anything else, such as "official", is each vendor's own scaffold.
    return "Terminus 2" if re.search(r"terminus[ -]2\b", reported, re.I) else UNDISCLOSED


def sample(world: World) -> dict[str, bytes]:
    benchmarks = ("gpqa_diamond", "mmlu_pro", "hle", "aime_2025", "math_500", "livecodebench")
    scores: list[dict[str, object]] = [
        {
            "model_id": entry.model.slug,
            "benchmark_id": benchmark,
            "score": round(entry.share * 100, 1),
            "reference_url": f"{SITE}/cards/{entry.model.slug}",
            "reported_setting_json": json.dumps({"tools": "none", "sampling": "pass@1"}),
            "source_type": "model_card",
            "audit_status": "verified",
            "notes": "",
        }
        for benchmark in benchmarks
        for entry in world.board(benchmark, 0.55)
    ]
    models: list[dict[str, object]] = [
        {
            "model_id": model.slug,
            "model_name": model.name,
            "params_total_M": (model.parameters or 0) // 10**6 or "",
        }
        for model in world.models
    ]
    return {
        f"{ROOT}/scores_all.csv": formats.write_csv(scores),
        f"{ROOT}/models.csv": formats.write_csv(models),
    }
