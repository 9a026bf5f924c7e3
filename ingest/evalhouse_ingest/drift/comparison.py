"""What a feed's new content amounts to, beside its last: a fault, a new version, or ordinary news.

Each question is a pure function of some profiles, so its answer is stored and never worked out again.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from statistics import median

from evalhouse_ingest import seeds
from evalhouse_ingest.drift import columns, profiles, score_changes
from evalhouse_ingest.drift.profiles import Board, Profile
from evalhouse_ingest.drift.score_changes import NEW_VERSION_SHARE, NEW_VERSION_SHARE_OF_ENTRIES
from evalhouse_ingest.timeline import Comparison, Move

_FEW = 3
_MANY = 20
_TYPICAL_PERCENTAGE = 10

Boards = dict[tuple[str, str | None], Board]


def compare(old_feeds: Sequence[Profile], new_feeds: Sequence[Profile]) -> Comparison:
    """One feed with its past, or all the feeds of a board whose every entry is one."""
    old, new = (
        feeds[0] if len(feeds) == 1 else profiles.pooled(feeds) for feeds in (old_feeds, new_feeds)
    )
    before, after = _by_version(old), _by_version(new)
    shared = {
        key: score_changes.pairs(board["scores"], after[key]["scores"])
        for key, board in before.items()
        if key in after
    }
    told = [move for board in before.values() if (move := _told_move(board, before, after))]
    is_pooled = len(old_feeds) > 1
    share = NEW_VERSION_SHARE_OF_ENTRIES if is_pooled else NEW_VERSION_SHARE
    detected = [
        Move(benchmark_id=benchmark_id, old=version or "", new=version or "", kind="detected")
        for (benchmark_id, version), pairs in shared.items()
        if after[benchmark_id, version]["has_versions"]
        and score_changes.is_another_test(pairs, after[benchmark_id, version]["is_percent"], share)
    ]
    # A new test may have new columns. The same scores under a new name are how a lost one shows.
    is_new_test = any(move["kind"] == "new" for move in told)
    faults = chain(
        () if is_new_test else columns.faults(old["columns"], new["columns"]),
        (
            f"{move['benchmark_id']} went back from version {move['old']} to {move['new']}"
            for move in told
            if move["kind"] == "back"
        ),
        _faulty_scores(shared),
        _lost_boards(before, after, told),
        () if is_new_test else _faulty_figures(old, new),
    )
    return Comparison(
        fault=next(faults, None),
        moves=told + detected,
        steady=[
            f"{benchmark_id} {version}"
            for (benchmark_id, version), pairs in shared.items()
            if score_changes.are_mostly_unchanged(pairs)
        ],
        has_scores=bool(before),
    )


def fractions_among(feed: Sequence[Profile], others: Sequence[Profile]) -> str | None:
    """Why scores with no past of their own are taken for fractions, going by their neighbours."""
    boards = feed[0]["boards"]
    # One or two low scores are true ones where the same file has other percentages.
    has_percentages = any(each["is_percent"] and score_changes.best(each) > 1 for each in boards)
    for board in filter(score_changes.looks_like_fractions, boards):
        usual = [
            max(runs)
            for profile in others
            for other in profile["boards"]
            if other["benchmark_id"] == board["benchmark_id"]
            and not score_changes.looks_like_fractions(other)
            for runs in other["scores"].values()
        ]
        is_judged = len(board["scores"]) >= _FEW or not has_percentages
        if is_judged and len(usual) >= _FEW and median(usual) >= _TYPICAL_PERCENTAGE:
            return (
                f"{board['benchmark_id']} has changed scale: no score is over 1 (the best is"
                f" {score_changes.best(board):g}), where the source's other scores"
                f" are percentages around {median(usual):.0f}"
            )
    return None


def dates_in(feed: Sequence[Profile]) -> list[str]:
    return feed[0]["dates"]


def _by_version(profile: Profile) -> Boards:
    return {(board["benchmark_id"], board["version"]): board for board in profile["boards"]}


def _faulty_scores(
    shared: dict[tuple[str, str | None], list[score_changes.Pair]],
) -> Iterator[str]:
    size = sum(map(len, shared.values()))
    for (benchmark_id, _), pairs in shared.items():
        fault = (
            score_changes.change_of_scale(pairs)
            or score_changes.fall_to_zero(pairs)
            or score_changes.collapse_of_order(pairs)
        )
        # One or two cells never decide for a feed of many.
        if fault and (len(pairs) >= _FEW or size < _MANY):
            yield f"on {benchmark_id}, {fault}"


def _lost_boards(before: Boards, after: Boards, told: list[Move]) -> Iterator[str]:
    if before and not after:
        yield "has no score left"
    moved = {(move["benchmark_id"], move["old"]) for move in told}
    for (benchmark_id, version), board in before.items():
        is_gone = (benchmark_id, version) not in after.keys() | moved
        if is_gone and version and (count := len(board["scores"])) >= score_changes.ENOUGH_SCORES:
            yield f"has no score left on {benchmark_id} {version}, which had {count}"


def _faulty_figures(old: Profile, new: Profile) -> Iterator[str]:
    for what, values in old["figures"].items():
        if what not in new["figures"] and len(values) >= _MANY:
            yield f"gave {len(values)} {what}, and now has none that can be read"
        pairs = score_changes.pairs(values, new["figures"].get(what, {}))
        if fault := score_changes.change_of_scale(pairs, what, score_changes.FIGURES_SCALE_FACTOR):
            yield fault


def _told_move(old: Board, before: Boards, after: Boards) -> Move | None:
    """The version to which a board's runs have gone, where the reader itself tells the two apart."""
    benchmark_id, version = key = old["benchmark_id"], old["version"]
    left = old["scores"].keys() - (after[key]["scores"] if key in after else ())
    is_whole = key not in after and len(left) >= score_changes.ENOUGH_SCORES
    for other, new in after.items():
        if version is None or new["version"] is None or other == key or other[0] != benchmark_id:
            continue
        came = new["scores"].keys() - (before[other]["scores"] if other in before else ())
        moved = {run: old["scores"][run] for run in left & came}
        is_rerun = not score_changes.are_mostly_unchanged(score_changes.pairs(moved, new["scores"]))
        is_first_seen = other not in before and len(came) >= score_changes.ENOUGH_SCORES
        is_later = new["version"] in _later_versions(benchmark_id, version)
        if version in _later_versions(benchmark_id, new["version"]):
            kind = "back" if is_whole and came else None
        elif is_rerun and other not in before and (is_whole or (is_later and is_first_seen)):
            kind = "new"
        elif is_later and is_whole and came:
            kind = "renamed"
        else:
            kind = "more" if is_later and is_rerun and moved else None
        if kind:
            return Move(benchmark_id=benchmark_id, old=version, new=new["version"], kind=kind)
    return None


@cache
def _later_versions(benchmark_id: str, version: str) -> frozenset[str]:
    following = [
        row["superseded_by"]
        for row in seeds.rows("superseded_versions")
        if (row["benchmark_id"], row["benchmark_version"]) == (benchmark_id, version)
    ]
    return frozenset(following).union(*(_later_versions(benchmark_id, v) for v in following))
