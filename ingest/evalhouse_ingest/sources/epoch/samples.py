"""Fictional files in the formats of Epoch's."""

from datetime import date

from evalhouse_ingest import seeds
from evalhouse_ingest.fiction import SITE, Entry, Model, World
from evalhouse_ingest.parse import formats
from evalhouse_ingest.seeds import Seed

# Each file, with the columns that have one value on every row.
_SAMPLED: dict[str, dict[str, str]] = {
    "gpqa_diamond": {},
    "chess_puzzles": {},
    "arc_agi_2_external": {},
    "simplebench_external": {},
    "frontiermath": {},
    "frontiermath_tiers_1_3_v2": {},
    "frontiermath_tier_4_v2": {},
    "otis_mock_aime_2024_2025": {},
    "proofbench_external": {},
    "swe_bench_verified": {},
    "weirdml_external": {},
    "deepswe_external": {"Harness": "mini-swe-agent"},
    "frontierswe_external": {"Harness": "proximus"},
    "apex_agents_external": {},
    "vending_bench_2_external": {},
    "terminalbench_external": {"Agent": "Terminus 2"},
}
_FIRST_RUN = date(2026, 2, 1)  # Earlier runs of SWE-bench would count as another scaffold's.


def zip_members(world: World) -> dict[str, bytes]:
    rules = seeds.by("epoch_files", "file")
    files = {
        f"{name}.csv": _runs(world, rules[f"{name}.csv"], constants)
        for name, constants in _SAMPLED.items()
    }
    if world.has_had_news:
        files["proofbench_external.csv"] = list(map(_regraded, files["proofbench_external.csv"]))
    files["epoch_capabilities_index/eci_scores.csv"] = list(map(_index, world.board("index")))
    files["model_metadata.csv"] = [
        {
            "model_version": model.slug,
            "model_group": model.name,
            "date": model.released_on,
            "organization": model.organisation,
            "country": model.country,
            "accessibility": _accessibility(model),
        }
        for model in world.models
    ]
    return {name: formats.write_csv(records) for name, records in files.items()}


def model_database(world: World) -> bytes:
    return formats.write_csv(
        [
            _group(model) | {"Publication date": model.released_on, "Parameters": model.parameters}
            for model in world.models
        ]
    )


def _runs(world: World, rule: Seed, constants: dict[str, str]) -> list[dict[str, object]]:
    """Two efforts for each model, in whichever of these columns the real file has."""
    in_dollars = rule["benchmark_id"] == "vending_bench_2"
    records: list[dict[str, object]] = []
    for entry in world.board(rule["file"]):
        for effort, gain in (("high", 1), ("low", 0.9)):
            share = round(entry.share * gain, 3)
            record = {
                "Model version": f"{entry.model.slug}_{effort}",
                "Release date": entry.model.released_on,
                rule["score_column"]: round(9000 * share - 1000) if in_dollars else share,
                rule["error_column"]: 2 / float(rule["error_scale"] or 1),
                rule["cost_column"]: round(entry.cost * gain**8, 2),
                rule["date_column"]: max(entry.run_on, _FIRST_RUN),
                "Source link": f"{SITE}/{rule['file']}",
                "Notes": "",
                **constants,
            }
            records.append({column: value for column, value in record.items() if column})
    return records


def _regraded(run: dict[str, object]) -> dict[str, object]:
    """ProofBench's next version, whose grader is stricter."""
    return run | {"Accuracy": round(float(str(run["Accuracy"])) ** 1.5, 3), "Notes": "v1.1 grader"}


def _index(entry: Entry) -> dict[str, object]:
    index = round(135 + 12 * entry.model.skill, 1)
    interval = {"eci_ci_low": round(index - 2.5, 1), "eci_ci_high": round(index + 3, 1)}
    return _group(entry.model) | {"date": entry.model.released_on, "eci": index} | interval


def _group(model: Model) -> dict[str, object]:
    return {
        "Model": model.name,
        "Organization": model.organisation,
        "Country (of organization)": model.country,
        "Model accessibility": _accessibility(model),
    }


def _accessibility(model: Model) -> str:
    return "Open weights" if model.open_weights else "API access"
