"""Kaggle's Open Benchmarks: its independent runs of MMLU-Pro, as one JSON leaderboard."""

import math
from collections.abc import Iterator, Sequence

from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.feeds import Listing, Options, Web, fetch_single
from evalhouse_ingest.fiction import World
from evalhouse_ingest.parse import cells, formats, watching
from evalhouse_ingest.parse.rows import Z_95, LeftOut, Result, Row

URL = "https://www.kaggle.com/api/v1/benchmarks/open-benchmarks/mmlu-pro/leaderboard"


async def fetch(web: Web, options: Options) -> list[Listing]:
    return await fetch_single(web, "mmlu-pro", URL)


def read(feed: str, files: Sequence[bytes]) -> Iterator[Row]:
    board = cells.mapping(formats.json_document(files[0]), "the leaderboard")
    cells.require(board, "rows")
    for number, entry in enumerate(cells.sequence(board["rows"], "'rows'"), 1):
        row = cells.mapping(entry, f"row {number}")
        with watching.row_may_fail(f"row {number}", row.get("modelVersionSlug")):
            yield _result(row)


def _result(row: cells.Record) -> Row:
    slug = cells.name(row, "modelVersionSlug")  # The display names are empty or wrong.
    tasks = cells.sequence(row.get("taskResults"), "'taskResults'")
    if len(tasks) > 1:
        raise Rejected(f"{slug} has {len(tasks)} task results, where MMLU-Pro is one task")
    result = cells.section(cells.mapping(tasks[0], "a task"), "result") if tasks else {}
    figures = cells.section(result, "numericResult")
    if not figures:
        return LeftOut("no score")
    half_width = cells.number(figures, "confidenceInterval", "100")
    is_agent = cells.text(row, "agentSlug") or cells.text(row, "harnessSlug")
    recorded = cells.pick(row, "modelVersionSlug")
    recorded |= {name: figures.get(name) for name in ("value", "confidenceInterval")}
    recorded["evaluationDate"] = result.get("evaluationDate")
    return Result(
        benchmark_id="mmlu_pro",
        benchmark_version="original",
        tools=None if is_agent else False,
        model_label=slug.removesuffix("-default"),
        setting=cells.text(row, "modelVersionConfigSlug"),
        score=cells.required_number(figures, "value", "100"),
        stderr=half_width / Z_95 if half_width else None,
        provenance="measured",
        run_id=slug,
        evaluated_on=cells.day(result, "evaluationDate"),
        source_record=recorded,
    )


def sample(world: World) -> dict[str, bytes]:
    rows = []
    for entry in world.board("kaggle mmlu_pro", 0.6):
        half_width = Z_95 * math.sqrt(entry.share * (1 - entry.share) / 12032)
        figures = {"value": entry.share, "confidenceInterval": half_width}
        result = {"numericResult": figures, "evaluationDate": entry.run_on}
        slug = f"{entry.model.slug}-default"
        rows.append({"modelVersionSlug": slug, "taskResults": [{"result": result}]})
    return {URL: formats.write_json({"rows": rows})}
