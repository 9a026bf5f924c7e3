"""What a result's own evidence says about it. Every source's results pass through here.

A reader reports what a row says. This step then leaves out barred figures, applies the seed
`rulings`, and sets provenance and licence by who published the figure.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from evalhouse_ingest import seeds
from evalhouse_ingest.errors import Skipped
from evalhouse_ingest.parse import barred, cells, sites
from evalhouse_ingest.parse.rows import UNDISCLOSED, LeftOut, Result, Row
from evalhouse_ingest.seeds import Seed

_NO_HARNESS = re.compile(
    r"n/?a|none|null|unknown|unspecified|multiple|various|other|custom|[-?]", re.I
)


def judged(source: str, rows: Iterable[Row]) -> Iterator[Row]:
    """A feed's rows, with each result judged. A feed whose every result is left out is skipped."""
    left_out, any_kept = None, False
    for row in rows:
        if isinstance(row, Result):
            row = judge(source, row)
            if isinstance(row, LeftOut):
                left_out = row
            else:
                any_kept = True
        yield row
    if left_out and not any_kept:
        raise Skipped(left_out.reason)


def judge(source: str, result: Result) -> Result | LeftOut:
    names = (result.model_label, result.run_id)
    texts = [text for text in _texts(result.source_record) if text not in names]
    changes: dict[str, Any] = {}
    model = result.model_label
    if isinstance(result.source_record, cells.Picked) and (
        reason := barred.origin(result.source_record.whole, model.partition("_")[0])
    ):
        return reason
    cited = (result.source_url or "", *texts)
    if quoting := [text for text in cited if barred.mention(text, model)]:
        for text in quoting:
            if reason := barred.citation(result.source_url, notes=text, model=model):
                return reason
        changes["source_record"] = _without(result.source_record, quoting)
    changes |= _by_publisher(source, result) | _by_rulings(source, result, "\n".join(texts))
    if _NO_HARNESS.fullmatch(result.harness or ""):
        changes["harness"] = UNDISCLOSED
    if "left_out" in changes:
        return LeftOut(changes["left_out"])
    return replace(result, **changes) if changes else result


def _by_publisher(source: str, result: Result) -> dict[str, str]:
    changes = {}
    if sites.is_makers(result.source_url or result.page_url) and result.provenance != "estimated":
        changes["provenance"] = "vendor_claimed"
    board = sites.board(result.source_url)
    if board and board["source"] != source:
        if board["reusable"] == "false":
            changes["left_out"] = "terms forbid reuse"
        if board["source"]:
            changes |= {"copy_of": board["source"], "provenance": "community_reported"}
        changes["licence"] = board["licence"]
    return changes


def _by_rulings(source: str, result: Result, said: str) -> dict[str, object]:
    """The columns that the rulings set. Of two rulings on one column, the later holds."""
    changes: dict[str, object] = {}
    for ruling in _rulings(source, result.benchmark_id, result.source_url or ""):
        is_its_model = not ruling["model"] or re.fullmatch(
            ruling["model"], result.model_label, re.I
        )
        if is_its_model and (found := re.search(ruling["says"], said, re.I | re.M)):
            value = found.expand(ruling["value"])
            changes[ruling["column"]] = {"true": True, "false": False}.get(value, value)
    return changes


@lru_cache(maxsize=4096)
def _rulings(source: str, benchmark_id: str, reference: str) -> list[Seed]:
    return [
        ruling
        for ruling in seeds.rows("rulings")
        if ruling["source"] in ("", source)
        and re.fullmatch(ruling["benchmark_id"] or ".*", benchmark_id)
        and re.search(ruling["reference"], reference, re.I)
    ]


def _texts(node: object) -> Iterator[str]:
    """Every value in a record that holds words."""
    if isinstance(node, str):
        if node.strip("0123456789.-+eE%TZ: "):
            yield node
    elif isinstance(node, Mapping | list):
        for value in node.values() if isinstance(node, Mapping) else node:
            yield from _texts(value)


def _without(node: Any, quoting: list[str]) -> Any:
    if isinstance(node, Mapping):
        return {key: _without(value, quoting) for key, value in node.items()}
    if isinstance(node, list):
        return [_without(value, quoting) for value in node]
    return barred.WITHHELD if node in quoting else node
