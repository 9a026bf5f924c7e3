"""lm-evaluation-harness: each question's outcome, from the samples file beside the results."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from evalhouse_ingest import limits
from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.importers import outcomes, runs
from evalhouse_ingest.importers.outcomes import Outcome
from evalhouse_ingest.parse import cells
from evalhouse_ingest.parse.cells import Record

LINE_BYTES = 4 * limits.MEGABYTE  # Of a longer line, only the two ends are parsed.

_FIRST_MEMBER = re.compile(rb'\{"doc_id": ?\d+,')


def read(results: Path, task: str, filters: Sequence[str], figure: str) -> Iterator[Outcome]:
    """`figure` is METRIC,FILTER. The file has every document once for each of `filters`."""
    path = runs.written_with(results, results.parent, f"samples_{task}", ".jsonl")
    if path is None:
        return
    metric, _, wanted = figure.partition(",")
    found, seen = {}, Counter[str]()
    with path.open("rb") as file, cells.at(path.name):
        for row in _rows(file):
            question = cells.name(row, "doc_id")
            # An older file does not name a row's filter, but writes the filters in their order.
            in_order = filters[seen[question] % len(filters)] if filters else wanted
            seen[question] += 1
            if row.get("filter", in_order) == wanted:
                content = cells.text(row, "doc_hash") or row.get("doc")
                found[question] = Outcome(
                    question, runs.score(row.get(metric)), outcomes.content_hash(content)
                )
            limits.enforce(len(seen), outcomes.PER_RUN, "outcomes in a run")
    yield from found.values()


def _rows(file: BinaryIO) -> Iterator[Record]:
    for number, line in enumerate(iter(lambda: file.readline(LINE_BYTES), b""), 1):
        if len(line) == LINE_BYTES and not line.endswith(b"\n"):
            line = _ends_of(line, file)
        if line.strip():
            try:
                yield cells.mapping(json.loads(line), f"line {number}")
            except (ValueError, RecursionError):
                raise Rejected(f"line {number} is cut off or malformed") from None


def _ends_of(start: bytes, file: BinaryIO) -> bytes:
    """A row opens with its id, and closes with its filter, hashes and scores. The text lies between."""
    before, last = b"", start
    while not last.endswith(b"\n") and (more := file.readline(LINE_BYTES)):
        before, last = last, more
    end, opening = before + last, _FIRST_MEMBER.search(start[:100])
    hashes = end.rfind(b'"doc_hash":')
    named_filter = end.rfind(b'"filter":', max(0, hashes - 2_000), hashes)
    if not opening or hashes < 0:
        return start
    return opening[0] + end[hashes if named_filter < 0 else named_filter :]
