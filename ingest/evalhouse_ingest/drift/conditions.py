"""A condition that was not understood is never dropped: a column that sets some rows apart."""

import re
from collections.abc import Iterator

from evalhouse_ingest.drift.changes import FEW, Changes, grouped
from evalhouse_ingest.drift.ruling import Ruling, described
from evalhouse_ingest.drift.sheets import Line
from evalhouse_ingest.parse import watching

_NAMES_A_FACT = re.compile(
    r"(?<![a-z])(by|author|submitter|contact|licen[cs]e|name|id|cost|price|family"
    r"|provider|organi[sz]ation|company|maker|country)s?$"
)
_DATE_OR_LINK = re.compile(r"\d{4}-\d\d-\d\d|https?:")


def set_apart(changes: Changes, ruling: Ruling) -> list[Line]:
    """The board's new lines. One under a condition is held, or if accepted has a version of its own."""
    board, lines = changes.board, list(changes.new)
    known = [note[-2:] for note in ruling.remembered if note[:3] == ("condition", *board[1:])]
    for column, value in sorted({*known, *_conditions(changes)}):
        apart = [line for line in lines if line.unread.get(column) == value]
        lines = [line for line in lines if line.unread.get(column) != value]
        notes = [("condition", *board[1:], column, value)]
        own_axis, reason = ("own axis", *notes[0][1:]), f"{column} is {value!r}"
        cause = f"on {board}, {reason}, which may be another test"
        if own_axis not in ruling.remembered and ruling.doubt("condition", cause, described(apart)):
            ruling.held |= dict.fromkeys(apart, reason)
        else:
            notes.append(own_axis)
            version = re.sub(r"[^\w.]+", "-", f"{board.version or ''} {column} {value}".lower())
            lines += (line.with_values(benchmark_version=version.strip("-")) for line in apart)
        for line in apart:
            ruling.notes[line.feed].update(notes)
    return lines


def _conditions(changes: Changes) -> Iterator[tuple[str, str]]:
    """Each value that no unchanged row has in its column, and that looks like a condition."""
    is_an_index = changes.benchmark.get("category") == ""  # Of other benchmarks, so never run.
    if len(changes.same) < FEW or is_an_index:
        return
    for column in {column for line in changes.fresh for column in line.unread}:
        usual, *others = {pair.new.unread.get(column) for pair in changes.same}
        before = {line.unread.get(column) for line in changes.old}
        is_new, is_named = before == {None}, watching.names_a_condition(column)
        if (others or len(before) > 1) and not (is_new and is_named and len(others) < FEW):
            continue
        by_value = grouped(changes.fresh, lambda line: line.unread.get(column))  # noqa: B023
        for value, lines in by_value.items():
            if value is None or value in (usual, *others) or _DATE_OR_LINK.match(value):
                continue
            splits_models = 2 * sum(line in changes.added for line in lines) >= len(lines)
            # Each entry's file has its own fields, so only a column of one file counts as new.
            is_one_file = len({line.feed for line in changes.new}) == 1
            signs = (is_new and is_one_file, usual is not None, len(lines) >= FEW)
            is_likely = sum(signs) >= 2 and not _NAMES_A_FACT.search(column.lower())
            if splits_models or is_named or is_likely:
                yield column, value
