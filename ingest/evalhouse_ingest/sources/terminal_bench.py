"""Terminal-Bench 2.1 and 4.x: each submission file in the two repositories is a feed."""

import asyncio
from collections.abc import Iterator, Sequence
from functools import partial
from urllib.parse import quote

from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.feeds import Hashed, Listing, Options, Web, fetch_listing
from evalhouse_ingest.fiction import World
from evalhouse_ingest.parse import cells, formats
from evalhouse_ingest.parse.rows import Z_95, DataDate, ModelFact, Result, Row, fits_counts
from evalhouse_ingest.parse.rows import partial as partial_run

INDEX = "https://api.github.com/repos/harbor-framework/{}/contents/leaderboard/submissions"
FILE = "https://raw.githubusercontent.com/harbor-framework/{}/main/leaderboard/submissions/{}"
PAGE = "https://github.com/harbor-framework/{}/blob/main/leaderboard/submissions/{}"
DEFAULT_VERSIONS = {"terminal-bench-2-1": "2.1", "terminal-bench": "4.0"}
_GITHUB_LISTING_CAP = 1000
_TRIALS = {"2.1": 445, "4.0": 330}  # Five for each task.
_LABELLED = ("agent_display", "agent_org", "model_display", "model_org")
_RECORDED = (
    "leaderboard",
    *(f"metadata.{field}{part}" for field in _LABELLED for part in ("", ".label", ".url")),
    "metadata.reasoning_effort",
    "metadata.date",
    "source_filter.agent",
    "source_filter.agent_version",
    "source_filter.model_name",
    "metrics.accuracy",
    "metrics.accuracy_stderr",
    "metrics.accuracy_ci95_half_width",
    "metrics.n_trials",
    "metrics.successes",
    "metrics.total_cost_usd",
    *(f"metrics.pass_at_{attempts}" for attempts in range(2, 6)),
)


async def fetch(web: Web, options: Options) -> list[Listing]:
    listings = (
        fetch_listing(web, repository, INDEX.format(repository), partial(_submissions, repository))
        for repository in DEFAULT_VERSIONS
    )
    return list(await asyncio.gather(*listings))


def _submissions(repository: str, data: bytes) -> dict[str, list[str]]:
    entries = cells.sequence(formats.json_document(data), "the listing")
    if len(entries) == _GITHUB_LISTING_CAP:
        raise Rejected(f"GitHub lists only {_GITHUB_LISTING_CAP} files, so some may be missing")
    listed = (cells.mapping(entry, "an entry") for entry in entries)
    hashes = {formats.safe_path(entry.get("name")): entry.get("sha") for entry in listed}
    return {
        f"{repository}/{name}": [Hashed(FILE.format(repository, quote(name, safe="")), sha)]
        for name, sha in hashes.items()
        if name.endswith(".json")
    }


def read(feed: str, files: Sequence[bytes]) -> Iterator[Row]:
    submission = cells.mapping(formats.json_document(files[0]), "the submission")
    metadata, metrics = cells.section(submission, "metadata"), cells.section(submission, "metrics")
    half_width = cells.number(metrics, "accuracy_ci95_half_width")
    cost = cells.number(metrics, "total_cost_usd") or None
    label = _label(metadata, "model_display")
    # The only date is the model's release, which says how fresh the board is but not when it ran.
    yield DataDate(day := cells.whole_day(metadata, "date"))
    repository, _, file = feed.partition("/")
    version = _version(repository, submission)
    score, trials = cells.required_number(metrics, "accuracy"), cells.number(metrics, "n_trials")
    stderr = half_width / Z_95 if half_width else cells.number(metrics, "accuracy_stderr")
    # The error of a handful of successes is between half of the score and all of it.
    has_few_successes = 0.4 * score <= (stderr or 0) <= 1.05 * score
    yield Result(
        benchmark_id="terminal_bench",
        benchmark_version=version,
        tools=True,
        harness=_label(metadata, "agent_display"),
        model_label=label,
        effort=_effort(submission),
        setting=cells.text(cells.section(submission, "source_filter"), "agent_version"),
        revision=feed.count("-regrade"),
        score=score,
        is_scale_proven=fits_counts(score, cells.number(metrics, "successes"), trials)
        or has_few_successes,
        stderr=stderr,
        cost_usd=cost,
        cost_basis="run" if cost else None,
        provenance="community_reported",
        is_system=_names_several_models(submission),
        unranked_reason=partial_run(trials, _TRIALS[DEFAULT_VERSIONS[repository]]),
        page_url=PAGE.format(repository, quote(file, safe="")),
        source_record=cells.pick(submission, *_RECORDED),
    )
    if not _names_several_models(submission):
        maker = _label(metadata, "model_org") if metadata.get("model_org") else None
        # The 2.1 files often give the day of the run in place of the release.
        released_on = None if version == "2.1" else day
        yield ModelFact(model_label=label, organisation=maker, released_on=released_on)


def _effort(submission: cells.Record) -> str | None:
    """The board writes "none" also where no effort was set. The run's own filter tells which."""
    shown = cells.text(cells.section(submission, "metadata"), "reasoning_effort")
    was_set = cells.section(submission, "source_filter").get("reasoning_effort")
    return None if (shown or "").lower() == "none" and not was_set else shown


def _names_several_models(submission: cells.Record) -> bool:
    models = cells.section(submission, "source_filter").get("model_name")
    return len(models) > 1 if isinstance(models, list) else "," in str(models)


def _label(metadata: cells.Record, field: str) -> str:
    if isinstance(metadata.get(field), dict):
        with cells.at(field):
            return cells.name(metadata[field], "label")
    return cells.name(metadata, field)


def _version(repository: str, submission: cells.Record) -> str:
    board = cells.text(submission, "leaderboard")
    if board is None or repository == "terminal-bench-2-1":
        return DEFAULT_VERSIONS[repository]
    parts = board.replace(".", "-").split("-")
    if not all(part.isdecimal() for part in parts):
        raise Rejected(f"'leaderboard' is {cells.shown(board)}, which is not a version")
    return ".".join(parts[:2] if parts[2:] == ["0"] else parts)


def sample(world: World) -> dict[str, bytes]:
    files = {}
    for repository, agent in zip(DEFAULT_VERSIONS, ("Terminus 2", "Demo CLI"), strict=True):
        entries = {f"{entry.model.slug}.json": entry for entry in world.board(repository, 0.3)}
        files[INDEX.format(repository)] = formats.write_json([{"name": name} for name in entries])
        for name, entry in entries.items():
            trials = _TRIALS[DEFAULT_VERSIONS[repository]]
            successes = round(entry.share * trials)
            metadata = {"agent_display": agent, "model_display": entry.model.name}
            metrics = {
                "accuracy": round(100 * successes / trials, 2),
                "n_trials": trials,
                "successes": successes,
                "pass_at_2": round(successes / trials + trials / 10_000, 4),
                "accuracy_ci95_half_width": 1.96,
                "total_cost_usd": round(entry.cost * 400, 2),
            }
            submission = {"metadata": metadata | {"date": entry.run_on}, "metrics": metrics}
            files[FILE.format(repository, name)] = formats.write_json(submission)
    return files
