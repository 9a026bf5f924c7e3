"""Vectara's hallucination leaderboard: a Markdown table inside its README."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.feeds import Listing, Options, Web, fetch_single
from evalhouse_ingest.fiction import World
from evalhouse_ingest.parse import cells, formats, watching
from evalhouse_ingest.parse.rows import DataDate, Result, Row

URL = "https://raw.githubusercontent.com/vectara/hallucination-leaderboard/main/README.md"

_START, _END = "<!-- LEADERBOARD_START -->", "<!-- LEADERBOARD_END -->"
_COLUMNS = ("Model", "Hallucination Rate", "Factual Consistency Rate", "Answer Rate")


async def fetch(web: Web, options: Options) -> list[Listing]:
    return await fetch_single(web, "leaderboard", URL)


def read(feed: str, files: Sequence[bytes]) -> Iterator[Row]:
    before, _, rest = formats.decode(files[0]).partition(_START)
    board, ended, _ = rest.partition(_END)
    if not ended:
        raise Rejected(f"no table between {_START} and {_END}")
    yield DataDate(_last_updated(board))
    lines = enumerate(board.split("\n"), before.count("\n") + 1)
    table = [(number, _cells(line)) for number, line in lines if line.lstrip().startswith("|")]
    header = table[0][1] if table else []
    formats.require_columns(header, _COLUMNS)
    for number, row in cells.sequence(table[2:], "the table"):
        with watching.row_may_fail(f"line {number}", row[0]):
            if len(row) != len(header):
                raise Rejected(f"{len(row)} cells under {len(header)} headings")
            record = cells.pick(dict(zip(header, row, strict=True)), *_COLUMNS)
            yield Result(
                benchmark_id="vectara_hallucination",
                benchmark_version="original",
                tools=False,
                model_label=cells.name(record, "Model"),
                score=cells.required_number(record, "Hallucination Rate"),
                provenance="measured",
                run_id=record["Model"],
                source_record=record,
            )


def _cells(line: str) -> list[str]:
    return [cell.strip().removesuffix("%").strip() for cell in line.strip().strip("|").split("|")]


def _last_updated(board: str) -> date | None:
    from dateutil import parser

    found = re.search(r"updated on (\w{3,9} \d{1,2}, \d{4})", board)
    try:
        return parser.parse(found[1]).date() if found else None
    except ValueError:
        return None


def sample(world: World) -> dict[str, bytes]:
    rates = {e.model.name: round(20 - 18 * e.share, 1) for e in world.board("vectara", 0.6)}
    lines = [
        _START,
        f"Last updated on {world.today:%B %d, %Y}",
        f"|{'|'.join(_COLUMNS)}|",
        "|----|----:|----:|----:|",
        *(f"|{name}|{rate} %|{100 - rate:.1f} %|99.5 %|" for name, rate in rates.items()),
        _END,
    ]
    return {URL: "\n".join(["# Hallucination leaderboard", *lines]).encode()}
