"""Whether a board has changed its test: as its reader tells, or as its scores show."""

from collections.abc import Iterator, Mapping
from functools import cache
from statistics import median

from evalhouse_ingest import seeds
from evalhouse_ingest.drift import changes as changes_
from evalhouse_ingest.drift.changes import ENOUGH, Changes
from evalhouse_ingest.drift.sheets import Board
from evalhouse_ingest.timeline import Move

SHARE = 0.8
SHARE_OF_ENTRIES = 0.9  # tau-bench has restated 83% of its entries in place.
_DRIFT = 0.07  # Scores that are relative to the field all shift a little when the field changes.


def is_another_test(changes: Changes, share: float) -> bool:
    """Nearly every score moved, and by more than a rounding or a small correction would."""
    moves = [pair.move for pair in changes.pairs if pair.old.score or pair.new.score]
    if not changes.is_a_test or len(moves) < ENOUGH or len(changes.moved) < share * len(moves):
        return False
    typical = median(abs(pair.old.score) for pair in changes.pairs)
    return round(median(moves), 9) >= (1 if changes.is_percent else 0.05 * typical)


def has_drifted(changes: Changes) -> bool:
    """Nearly every score was multiplied by one factor close to 1, which changes no comparison."""
    factors = [new.score / old.score for old, new in changes.pairs if old.score]
    if len(factors) < ENOUGH or not 0 < abs((factor := median(factors)) - 1) <= _DRIFT:
        return False
    return sum(abs(each - factor) <= 0.01 for each in factors) >= SHARE * len(factors)


def is_steady(changes: Changes) -> bool:
    """Nearly every score that both sides have is the same."""
    return len(changes.same) > 9 * len(changes.moved)


def detected(board: Board) -> Move:
    version = board.version or ""
    return Move(benchmark_id=board.name or "", old=version, new=version, kind="detected")


def told(boards: Mapping[Board, Changes]) -> Iterator[Move]:
    """The versions to which runs have gone, where the reader itself tells the versions apart."""
    named = [
        each for each in boards.values() if each.board.table == "results" and each.board.version
    ]
    for old in filter(lambda each: each.old, named):
        benchmark_id, version = str(old.board.name), str(old.board.version)
        for new in named:
            if new is not old and new.board.name == benchmark_id and (kind := _kind(old, new)):
                yield Move(
                    benchmark_id=benchmark_id, old=version, new=str(new.board.version), kind=kind
                )
                break


def _kind(old: Changes, new: Changes) -> str | None:
    crossed = changes_.between(new.board, old.left, new.came)
    is_whole = not old.new and len(old.left) >= ENOUGH
    is_rerun = len(crossed.same) <= len(crossed.moved)
    is_later = new.board.version in _later_versions(old.board.name, old.board.version)
    if old.board.version in _later_versions(new.board.name, new.board.version):
        return "back" if is_whole and new.came else None
    if is_rerun and not new.old and (is_whole or (is_later and len(new.came) >= ENOUGH)):
        return "new"
    if is_later and is_whole and new.came:
        return "renamed"
    return "more" if is_later and is_rerun and crossed.moved else None


@cache
def _later_versions(benchmark_id: str, version: str) -> frozenset[str]:
    following = [
        row["superseded_by"]
        for row in seeds.rows("superseded_versions")
        if (row["benchmark_id"], row["benchmark_version"]) == (benchmark_id, version)
    ]
    return frozenset(following).union(*(_later_versions(benchmark_id, v) for v in following))
