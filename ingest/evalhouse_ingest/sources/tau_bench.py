"""Sierra's tau-bench leaderboard: each text submission in the manifest is a feed."""

from collections.abc import Iterator, Sequence
from urllib.parse import quote

from evalhouse_ingest import seeds
from evalhouse_ingest.feeds import Listing, Options, Web, fetch_listing
from evalhouse_ingest.fiction import World
from evalhouse_ingest.parse import cells, formats, sites, watching
from evalhouse_ingest.parse.rows import PARTIAL, UNDISCLOSED, LeftOut, ModelFact, Result, Row

ROOT = (
    "https://raw.githubusercontent.com/sierra-research/tau2-bench/main"
    "/web/leaderboard/public/submissions"
)
PAGE = (
    "https://github.com/sierra-research/tau2-bench/tree/main/web/leaderboard/public/submissions/{}"
)
_FIGURES = ("pass_1", "pass_2", "pass_3", "pass_4", "cost", "retrieval_config")
_RECORDED = (
    "model_name",
    "model_organization",
    "submitting_organization",
    "submission_date",
    "submission_type",
    "reasoning_effort",
    "trajectories_available",
    "references.title",
    "references.type",
    "references.url",
    "methodology.evaluation_date",
    "methodology.notes",
    "methodology.tau2_bench_version",
    "methodology.user_simulator",
    "methodology.verification.details",
    "methodology.verification.modified_prompts",
    "methodology.verification.omitted_questions",
)
# The manifest's third list, of voice submissions, is another test.
_LISTS = {"submissions": "current", "legacy_submissions": "legacy"}


async def fetch(web: Web, options: Options) -> list[Listing]:
    return [await fetch_listing(web, "manifest", f"{ROOT}/manifest.json", _submissions)]


def _submissions(data: bytes) -> dict[str, list[str]]:
    manifest = cells.mapping(formats.json_document(data), "the manifest")
    cells.require(manifest, "submissions")
    return {
        f"{era}/{name}": [f"{ROOT}/{quote(name, safe='')}/submission.json"]
        for key, era in _LISTS.items()
        for name in map(formats.safe_path, cells.sequence(manifest.get(key, []), repr(key)))
    }


def read(feed: str, files: Sequence[bytes]) -> Iterator[Row]:
    submission = cells.mapping(formats.json_document(files[0]), "the submission")
    cells.require(submission, "results")
    label = cells.name(submission, "model_name")
    method, results = cells.section(submission, "methodology"), cells.section(submission, "results")
    is_partial = _declares(method, "omitted_questions")
    is_custom = (cells.text(submission, "submission_type") or "standard") != "standard"
    era = "-legacy" if feed.startswith("legacy/") else ""
    for domain in results:
        with watching.row_may_fail(f"results.{domain}", label):
            result = cells.section(results, domain)
            if result and "pass_1" not in result:
                raise cells.missing("'pass_1'", result)
            score = cells.number(result, "pass_1")
            if score is None:
                yield LeftOut("no score", bool(result))
                continue
            cost = cells.number(result, "cost") or None
            recorded = cells.pick(submission, *_RECORDED)
            recorded["results"] = {domain: cells.pick(result, *_FIGURES)}
            yield Result(
                benchmark_id="tau_bench",
                benchmark_version=domain.removesuffix("_knowledge") + era,
                tools=True,
                harness=_harness(submission, result),
                model_label=label,
                effort=cells.text(submission, "reasoning_effort"),
                score=score,
                # Only a very weak run passes no task in all four trials.
                is_scale_proven=cells.number(result, "pass_4") == 0,
                cost_usd=cost,
                cost_basis="task" if cost else None,
                provenance=_provenance(submission),
                is_system=is_custom,
                unranked_reason=PARTIAL if is_partial else None,
                source_url=_origin(submission),
                page_url=PAGE.format(quote(feed.partition("/")[2], safe="")),
                evaluated_on=cells.day(method, "evaluation_date"),
                source_record=recorded,
            )
    if not is_custom:
        yield ModelFact(
            model_label=label,
            organisation=cells.text(submission, "model_organization"),
            released_on=cells.whole_day(cells.section(submission, "model_release"), "release_date"),
        )


def _declares(method: cells.Record, change: str) -> bool:
    return str(cells.section(method, "verification").get(change)).lower() in ("true", "yes")


def _harness(submission: cells.Record, result: cells.Record) -> str:
    method = cells.section(submission, "methodology")
    simulator = cells.text(method, "user_simulator")
    if not simulator:
        return UNDISCLOSED
    parts = (
        cells.text(submission, "submission_type") or "standard",
        "own-prompts" if _declares(method, "modified_prompts") else None,
        cells.text(result, "retrieval_config"),
        f"user-{simulator.rpartition('/')[2]}",  # A host before the name changes nothing.
    )
    return "/".join(filter(None, parts))


def _origin(submission: cells.Record) -> str | None:
    """The maker's page that the figures come from, if the submission cites nothing else."""
    listed = cells.sequence(submission.get("references") or [], "'references'")
    links = [cells.text(cells.mapping(entry, "a reference"), "url") for entry in listed]
    return cells.link(links[0]) if links and all(map(sites.is_makers, links)) else None


def _provenance(submission: cells.Record) -> str:
    submitter = (cells.text(submission, "submitting_organization") or "").lower()
    if submitter == "sierra":
        return "measured"
    maker = cells.text(submission, "model_organization") or ""
    is_maker = seeds.organisation(submitter) == seeds.organisation(maker)
    return "vendor_claimed" if is_maker else "community_reported"


def sample(world: World) -> dict[str, bytes]:
    entries = {entry.model.slug: entry for entry in world.board("tau", 0.6)}
    files = {f"{ROOT}/manifest.json": formats.write_json({"submissions": list(entries)})}
    for name, entry in entries.items():
        result = {"pass_1": round(entry.share * 60, 2), "retrieval_config": "alltools"}
        files[f"{ROOT}/{name}/submission.json"] = formats.write_json(
            {
                "model_name": entry.model.name,
                "model_organization": entry.model.organisation,
                "submitting_organization": "Sierra",
                "results": {"banking_knowledge": result},
                "methodology": {"user_simulator": "gpt-5.2", "evaluation_date": entry.run_on},
            }
        )
    return files
