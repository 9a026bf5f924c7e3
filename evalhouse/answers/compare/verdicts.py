"""A comparison's rows in a few sentences, the verdict first."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from evalhouse.words import counted, listed

Row = dict[str, Any]


def sentences(pairs: Mapping[tuple[str, str], Sequence[Row]], has_own: bool) -> list[str]:
    """For your own models, the paired runs speak first. For public ones, the tally does."""
    rows = [row for shared in pairs.values() for row in shared]
    paired = {pair: [row for row in shared if row["questions"]] for pair, shared in pairs.items()}
    worst_first = sorted(
        (pair for pair in paired if paired[pair]),
        key=lambda pair: all(row["verdict"] != "worse" for row in paired[pair]),
    )
    lines = [
        " ".join((_paired_verdict(*pair, paired[pair]), *_other_settings(paired[pair])))
        for pair in worst_first[:10]
    ]
    if any(row["is_counted"] and not row["questions"] for row in rows):
        tally = [*_of_two(rows)] if len(pairs) == 1 else [_of_several(pairs)]
        lines = (
            [*lines, *tally] if has_own else [*tally, *(f"In your own runs: {x}" for x in lines)]
        )
    names = dict.fromkeys(name for pair in pairs for name in pair)
    nothing = "no shared benchmark counts" if rows else "no shared benchmark"
    return lines or [f"{' against '.join(names)}: {nothing}."]


def _paired_verdict(first: str, second: str, rows: Sequence[Row]) -> str:
    worse, better, close = (
        [row for row in rows if row["verdict"] == verdict]
        for verdict in ("worse", "better", "too close to tell")
    )
    if not (worse or better):
        smallest = listed(
            [f"{_amount(row['detectable_difference'], row)} on {row['axis_name']}" for row in close]
        )
        return (
            f"Too close to tell whether {second} is better or worse than {first}."
            f" This test could have detected a difference of about {smallest}."
        )
    found = [
        f"{word} on {listed([_with_difference(row) for row in group], 8)}"
        for word, group in (("worse", worse), ("better", better))
        if group
    ]
    opening = "Mixed" if worse and better else "Worse" if worse else "Better"
    rest = f" On {listed([row['axis_name'] for row in close])} it is too close to tell."
    return f"{opening}: against {first}, {second} is {', and '.join(found)}.{rest * bool(close)}"


def _other_settings(rows: Sequence[Row]) -> Iterator[str]:
    """A setting that differs may be the whole cause, so it belongs to the verdict."""
    differing = defaultdict(list)
    for row in (row for row in rows if row["differences"]):
        differing["; ".join(row["differences"])].append(row["axis_name"])
    for settings, benchmarks in differing.items():
        yield f"But the runs on {listed(benchmarks)} also differ in {settings}."


def _with_difference(row: Row) -> str:
    return f"{row['axis_name']} ({_amount(row['paired_difference'], row, '+')})"


def _amount(value: float, row: Row, sign: str = "") -> str:
    return f"{value:{sign}.1f} points" if row["unit"] == "percent" else f"{value:{sign}.3g}"


def _of_two(rows: Sequence[Row]) -> Iterator[str]:
    tally = rows[0]
    (wins, ahead), (losses, behind) = sorted(
        ((tally[f"{side}_wins"], tally[f"{side}_name"]) for side in ("first", "second")),
        key=lambda side: -side[0],
    )
    ties = f", with {counted(tally['ties'], 'tie')}" * bool(tally["ties"])
    rows = [row for row in rows if row["is_counted"]]
    yield f"{ahead} wins {wins}, {behind} wins {losses}{ties}, of {counted(len(rows), 'shared benchmark')}."

    def among(is_kept: Callable[[Row], bool]) -> str:
        leaders = Counter(row["leader_name"] for row in rows if is_kept(row))
        return f"{leaders[ahead]} to {leaders[behind]}"

    if with_errors := sum(row["exceeds_error"] is not None for row in rows):
        yield (
            f"Counting only gaps beyond the 95% error, it is {among(lambda r: r['exceeds_error'])},"
            f" of the {with_errors} where both errors are known."
        )
    doubts = {"vendors' claims": _has_claim, "superseded versions": _is_superseded}
    if found := [words for words, applies in doubts.items() if any(map(applies, rows))]:
        rest = among(lambda row: not (_has_claim(row) or _is_superseded(row)))
        yield f"Without {' or '.join(found)}, it is {rest}."


def _has_claim(row: Row) -> bool:
    return "vendor_claimed" in (row["first_provenance_class"], row["second_provenance_class"])


def _is_superseded(row: Row) -> bool:
    return bool(row["is_superseded"])


def _of_several(pairs: Mapping[tuple[str, str], Sequence[Row]]) -> str:
    wins, ties, played = Counter[str](), Counter[str](), Counter[str]()
    for pair, rows in pairs.items():
        for name, side in zip(pair, ("first", "second"), strict=True):
            wins[name] += rows[0][f"{side}_wins"] if rows else 0
            ties[name] += rows[0]["ties"] if rows else 0
            played[name] += sum(row["is_counted"] for row in rows)
    best_first = sorted(wins, key=lambda name: -(wins[name] + ties[name] / 2) / (played[name] or 1))
    shares = (f"{name} {wins[name]} of {played[name]}" for name in best_first)
    return f"Head-to-head wins on shared benchmarks: {'; '.join(shares)}."
