"""The OpenHands Index: each model's folder, with its scores and metadata, is a feed."""

from collections.abc import Iterator, Sequence
from urllib.parse import quote

from evalhouse_ingest.feeds import Listing, Options, Web, fetch_listing
from evalhouse_ingest.fiction import World
from evalhouse_ingest.parse import cells, formats, watching
from evalhouse_ingest.parse.rows import UNDISCLOSED, LeftOut, ModelFact, Result, Row, partial

ROOT = "https://raw.githubusercontent.com/OpenHands/openhands-index-results/main"

# The board's benchmark and metric, as our benchmark and version.
_BENCHMARKS = {
    ("swe-bench", "accuracy"): ("swe_bench_verified", "original"),
    ("swt-bench", "accuracy"): ("swt_bench", "original"),
    ("commit0", "accuracy"): ("commit0", "original"),
    ("gaia", "accuracy"): ("gaia", "original"),
    ("swe-bench-multimodal", "solveable_accuracy"): ("swe_bench_multimodal", "solvable-subset"),
}
_RECORDED = (
    "benchmark",
    "metric",
    "score",
    "cost_per_instance",
    "agent_version",
    "acp_agent_version",
    "submission_time",
)
_COUNTS = ("solveable_resolved", "solveable_total")
_SOLVABLE_TASKS = 68


async def fetch(web: Web, options: Options) -> list[Listing]:
    return [await fetch_listing(web, "complete-models", f"{ROOT}/complete-models.json", _folders)]


def _folders(data: bytes) -> dict[str, list[str]]:
    entries = cells.sequence(formats.json_document(data), "the listing")
    paths = [formats.safe_path(cells.mapping(e, "an entry").get("model-path")) for e in entries]
    return {
        path: [f"{ROOT}/{quote(path)}/{name}.json" for name in ("scores", "metadata")]
        for path in paths
    }


def read(feed: str, files: Sequence[bytes]) -> Iterator[Row]:
    with cells.at("metadata.json"):
        metadata = cells.mapping(formats.json_document(files[1]), "it")
        label, openness = cells.name(metadata, "model"), cells.text(metadata, "openness")
        yield ModelFact(
            model_label=label,
            released_on=cells.whole_day(metadata, "release_date"),
            open_weights=openness.startswith("open") if openness else None,
            parameters=cells.number(metadata, "parameter_count_b", "1e9") or None,
        )
    with cells.at("scores.json"):
        for number, entry in enumerate(cells.sequence(formats.json_document(files[0]), "it"), 1):
            with watching.row_may_fail(f"scores.json, entry {number}", label):
                yield _result(cells.mapping(entry, "it"), label, _harness(feed))


def _harness(feed: str) -> str:
    match feed.split("/"):
        case ["results", _]:
            return "OpenHands"
        case ["alternative_agents", agent, _]:
            return agent
    return UNDISCLOSED


def _result(run: cells.Record, label: str, harness: str) -> Row:
    benchmark = _BENCHMARKS.get((cells.name(run, "benchmark"), cells.name(run, "metric")))
    if benchmark is None:
        return LeftOut("benchmark or metric not on the allow-list")
    cost = cells.number(run, "cost_per_instance") or None
    parts = cells.section(run, "component_scores")
    recorded = cells.pick(run, *_RECORDED)
    recorded |= cells.pick(parts, *_COUNTS)
    return Result(
        benchmark_id=benchmark[0],
        benchmark_version=benchmark[1],
        tools=True,
        harness=harness,
        model_label=label,
        setting=cells.text(run, "agent_version"),
        score=cells.required_number(run, "score"),
        cost_usd=cost,
        cost_basis="task" if cost else None,
        provenance="measured",
        unranked_reason=partial(cells.number(parts, "solveable_total"), _SOLVABLE_TASKS),
        run_id=cells.text(run, "submission_time"),
        evaluated_on=cells.day(run, "submission_time"),
        source_record=recorded,
    )


def sample(world: World) -> dict[str, bytes]:
    entries = {f"results/{entry.model.slug}": entry for entry in world.board("openhands", 0.5)}
    runs: dict[str, list[dict[str, object]]] = {path: [] for path in entries}
    for benchmark in ("swe-bench", "commit0", "gaia"):
        for entry in world.board(f"openhands {benchmark}", 1):
            runs.get(f"results/{entry.model.slug}", []).append(
                {
                    "benchmark": benchmark,
                    "metric": "accuracy",
                    "score": round(entry.share * 500) / 5,
                    "cost_per_instance": entry.cost,
                    "agent_version": "v1.0.0",
                    "submission_time": entry.run_on,
                }
            )
    documents: dict[str, object] = {
        f"{ROOT}/complete-models.json": [{"model-path": p} for p in entries]
    }
    for path, entry in entries.items():
        documents[f"{ROOT}/{path}/scores.json"] = runs[path]
        documents[f"{ROOT}/{path}/metadata.json"] = {"model": entry.model.name}
    return {url: formats.write_json(document) for url, document in documents.items()}
