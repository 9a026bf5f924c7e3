"""The Berkeley Function Calling Leaderboard: one CSV, whose columns tell its version."""

import re
from collections.abc import Iterator, Sequence

from evalhouse_ingest.feeds import Listing, Options, Web, fetch_single
from evalhouse_ingest.fiction import World
from evalhouse_ingest.parse import cells, formats, watching
from evalhouse_ingest.parse.rows import UNDISCLOSED, LeftOut, ModelFact, Result, Row

URL = "https://raw.githubusercontent.com/ShishirPatil/gorilla/gh-pages/data_overall.csv"
PAGE = "https://gorilla.cs.berkeley.edu/leaderboard.html"

_MODE = re.compile(r"\((fc|prompt)\b[^()]*\)$", re.I)
_HARNESSES = {"fc": "function-calling", "prompt": "prompt"}
_V4_PARTS = (
    "Non-Live AST Acc",
    "Live Acc",
    "Irrelevance Detection",
    "Multi Turn Acc",
    "Web Search Acc",
    "Memory Acc",
)
_FIGURES = ("Overall Acc", "Total Cost ($)", *_V4_PARTS)


async def fetch(web: Web, options: Options) -> list[Listing]:
    return await fetch_single(web, "overall", URL)


def read(feed: str, files: Sequence[bytes]) -> Iterator[Row]:
    for place, record in formats.csv_records(files[0], ("Model", "Overall Acc", "Multi Turn Acc")):
        with watching.row_may_fail(place, record["Model"]):
            # One renamed column must not turn a V4 board into V3, which was another test.
            is_v4 = "Web Search Acc" in record or "Memory Acc" in record
            figures = {column: record.get(column, "") for column in _FIGURES}
            numbers = {k: v.removesuffix("%") for k, v in figures.items() if v != "N/A"}
            score = cells.number(numbers, "Overall Acc")
            if score is None:
                yield LeftOut("no score")
                continue
            label = cells.name(record, "Model")
            mode = _MODE.search(label)
            cost = cells.number(numbers, "Total Cost ($)") or None
            yield Result(
                benchmark_id="bfcl",
                benchmark_version="v4" if is_v4 else "v3",
                tools=True,
                harness=_HARNESSES[mode[1].lower()] if mode else UNDISCLOSED,
                model_label=label,
                score=score,
                cost_usd=cost,
                cost_basis="run" if cost else None,
                provenance="measured",
                run_id=label,
                page_url=PAGE,
                source_record=cells.pick(record, "Model", "Rank", *_FIGURES),
            )
            licence = cells.text(record, "License")
            yield ModelFact(
                model_label=label,
                organisation=cells.text(record, "Organization"),
                open_weights="proprietary" not in licence.lower() if licence else None,
            )


def sample(world: World) -> dict[str, bytes]:
    records: list[dict[str, object]] = [
        {
            "Model": f"{entry.model.name} ({mode})",
            **dict.fromkeys(("Overall Acc", *_V4_PARTS), f"{entry.share:.2%}"),
            "Total Cost ($)": round(entry.cost * 20, 2),
            "Organization": entry.model.organisation,
        }
        for mode, coverage in (("FC", 0.7), ("Prompt", 0.3))
        for entry in world.board(f"bfcl {mode}", coverage)
    ]
    return {URL: formats.write_csv(records)}
