"""Whether a table's 0.85 is a fraction or a percentage. What stays unclear is refused."""

import math
import re
from collections.abc import Sequence

from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.importers.runs import Figure
from evalhouse_ingest.importers.tasks import Task
from evalhouse_ingest.parse import cells, spreadsheet
from evalhouse_ingest.parse.cells import Record

SCALES = ("fraction", "percent")

_UP_TO_ONE = re.compile(r"0?[.,]\d+|[01]|1[.,]0+")
_UNROUNDED = re.compile(r"0?[.,]\d{9,}")
_LARGEST_TEST_SET = 100_000


def are_fractions(scores: Sequence[tuple[str, Task]], is_fraction_format: bool) -> bool:
    """Small scores alone prove nothing, as weak models do score under 1% on hard benchmarks.

    `is_fraction_format` says that the file is of a kind that stores fractions.
    """
    return (
        bool(scores)
        and all(_UP_TO_ONE.fullmatch(typed) for typed, _ in scores)
        and (is_fraction_format or any(_is_count_over_size(*score) for score in scores))
    )


def shown_as_percentages(scores: Sequence[tuple[str, Task]]) -> set[tuple[str, str]]:
    """A card's 0.9 is a percentage where others score more on that benchmark, as is 0.42 beside 13.96.

    0.85 beside 80.1 stays unclear, as it is written in another way.
    """
    decimals: dict[str, int] = {}
    for typed, task in scores:
        if not _UP_TO_ONE.fullmatch(typed):
            decimals[task.benchmark_id] = max(decimals.get(task.benchmark_id, 1), _decimals(typed))
    return {
        (typed, task.benchmark_id)
        for typed, task in scores
        if _decimals(typed) <= decimals.get(task.benchmark_id, -1)
    }


def _decimals(typed: str) -> int:
    return len(typed.rstrip("% ").replace(",", ".").partition(".")[2])


def _is_count_over_size(typed: str, task: Task) -> bool:
    """0.146322972 is 193 of 1,319 questions. As a percentage, it would be 1.93 questions.

    A count that shares a factor with 100 could also be a percentage's mean over several tries.
    """
    if not task.sizes or not _UNROUNDED.fullmatch(typed):
        return False
    count = float(typed.replace(",", ".")) * task.sizes[0]
    return math.isclose(count, round(count), rel_tol=1e-8) and math.gcd(round(count), 100) == 1


def figure(row: Record, task: Task, marks: set[str], scale: str | None) -> tuple[Figure, bool]:
    """The row's score and error, and whether they are fractions."""
    typed = row["score"]
    score, stderr = (
        spreadsheet.number(row, c, marks, task.is_percent) for c in ("score", "stderr")
    )
    if score is None or (typed.endswith("%") and not task.is_percent):
        raise Rejected(f"score {cells.shown(typed)} is not a number in this benchmark's unit")
    if not task.is_percent:
        return Figure(score, stderr), False
    is_fraction = scale == "fraction" and not typed.endswith("%")
    if scale is None and 0 < score <= 1 and not typed.endswith("%"):
        raise Rejected(
            f"score {typed} is ambiguous on a percentage: write {score * 100:g} or {score:g}%,"
            " or give --scale fraction or --scale percent"
        )
    if stderr and row["stderr"].endswith("%"):
        return Figure(score, stderr / 100 if is_fraction else stderr), is_fraction
    if stderr and is_fraction and stderr > 0.5:
        raise Rejected(
            f"stderr {stderr:g} cannot be a fraction, as the score is; write {stderr:g}%"
        )
    # A share of n questions has the error sqrt(p (1 - p) / n).
    if stderr and not is_fraction and score * (100 - score) > _LARGEST_TEST_SET * stderr**2:
        raise Rejected(
            f"stderr {row['stderr']} is too small for a score of {typed}, and may be a fraction:"
            f" write {stderr * 100:g} or {stderr:g}%"
        )
    return Figure(score, stderr), is_fraction
