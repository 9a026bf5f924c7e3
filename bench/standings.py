"""How good the capabilities are: `python -m bench.standings HOME --baseline PROGRAM`.

The home must have observed two mirrors. The constants were chosen on the earlier one, of 2026-10-21.
docs/standings.md records a run.
"""

import argparse
import pickle
import subprocess
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path

import numpy as np

import evalhouse
from evalhouse import fitted
from evalhouse.release import Release
from evalhouse.stats import difficulties, relations
from evalhouse.stats.columns import Columns, stacked, where

CATEGORIES = ("reasoning", "math", "coding", "agentic")
WELL_MEASURED = 12  # Families.
Order = dict[tuple[str, str], float]  # For a scope and a model; higher is better.

# Each independent result as the baseline's fit reads it. Its wins also say who won each pair.
_BOARDS = """
with results as (
    select model_id, axis_id, category, coalesce(family, benchmark_id) as family,
        count(*) over (partition by axis_id) as cohort,
        cohort - (count(*) over best_first + rank() over best_first) / 2 as wins
    from leaderboards_as_of($moment) join axes using (axis_id) left join benchmark_families using (benchmark_id)
    where provenance_class in ('measured', 'community_reported')
        and category != 'preference' and coalesce(measures_capability, true)
    window best_first as (partition by axis_id order by rank)
    qualify cohort >= 5
)
select *, 1 / sum(cohort) over (partition by scope, model_id, family) as weight
from (select *, unnest(['overall', category]) as scope from results)"""
_BASELINE = """
import pickle, sys
from evalhouse.stats.standings import fit
pickle.dump([fit(boards) for boards in pickle.load(sys.stdin.buffer)], sys.stdout.buffer)"""
_EPOCH = """select model_id, score from leaderboards_as_of($moment)
    where axis_id like 'epoch_capabilities_index:%'"""
# Each chosen model, many times over, with one to three of its families in a fixed shuffle.
_PLACED = """
with tries as (
    select concat_ws(' ', model_id, families, try) as model_id, axis_id, score_id, score, provenance,
        'measured' as provenance_class, true as is_chosen
    from standing_evidence, range(1, 4) as counts (families), range(10) as tries (try)
    where scope = 'overall' and list_contains($models, standing_evidence.model_id)
    qualify dense_rank() over (
        partition by standing_evidence.model_id, families, try
        order by md5(concat(standing_evidence.model_id, family, try))
    ) <= families
)
select placed.benchmarks as families, abs(placed.capability - known.capability) as miss,
    known.capability between placed.capability_low and placed.capability_high as inside
from place_standings((select list(tries) from tries)) as placed
join standings as known on known.model_id = split_part(placed.model_id, ' ', 1) and known.scope = placed.scope
where placed.scope = 'overall' and placed.benchmarks > 0"""


def report(home: Path, baseline: Path) -> None:
    """Print every figure beside its target. `baseline` is the evalhouse program of d8fd055."""
    release = evalhouse.open(home).release
    *_, then, now = release.column("select distinct valid_from from leaderboard_history order by 1")
    print(f"Capability, on data of {now:%Y-%m-%d}")
    for moment in (then, now):
        _hidden_families(release, moment, baseline)
    _new_results(release, then, now, baseline)
    _sweeps(release, now, baseline)
    _agreement(release, now)
    _placing(release, now)
    _stability(release, then, now)
    _speed(release, now)


def _hidden_families(release: Release, moment: datetime, baseline: Path) -> None:
    boards, evidence = _boards(release, moment), _evidence(release, moment)
    families = sorted(set(boards["family"][np.isin(boards["scope"], CATEGORIES)]))
    theirs = _baseline(baseline, [where(boards, boards["family"] != name) for name in families])
    tally: Counter[str] = Counter()
    for name, old in zip(families, theirs, strict=True):
        kept = where(evidence, evidence["family"] != name)
        kept["families"] -= np.isin(
            kept["model_id"], evidence["model_id"][evidence["family"] == name]
        )
        hidden = where(boards, (boards["family"] == name) & np.isin(boards["scope"], CATEGORIES))
        tally.update(_mistakes(hidden, {"ours": _ours(release, moment, kept), "d8fd055": old}))
    ratio = tally["ours"] / tally["d8fd055"]
    _show(
        f"misordered on a hidden family, {moment:%B}: {_shares(tally)}, ratio {ratio:.3f}",
        "at most 0.96",
        ratio <= 0.96,
    )


def _new_results(release: Release, then: datetime, now: datetime, baseline: Path) -> None:
    """Pairs in which either result first appears in the later data."""
    before, boards = _boards(release, then), _boards(release, now)
    boards = where(boards, boards["scope"] != "overall")
    known = set(zip(before["axis_id"], before["model_id"], strict=True))
    boards["is_new"] = np.array(
        [cell not in known for cell in zip(boards["axis_id"], boards["model_id"], strict=True)]
    )
    [old], index = _baseline(baseline, [before]), _epoch(release, then)
    orders = {"ours": _ours(release, then, _evidence(release, then)), "d8fd055": old}
    orders["Epoch's index"] = {key: index[key[1]] for key in old if key[1] in index}
    tally = _mistakes(boards, orders)
    best = min(tally[name] for name in orders)
    _show(
        f"{then:%B}'s fit on {now:%B}'s new results: {_shares(tally)}",
        "no worse than either",
        tally["ours"] == best,
    )


def _sweeps(release: Release, now: datetime, baseline: Path) -> None:
    """Pairs of a scope's top 30 whose lower model wins on every axis of four or more shared families."""
    boards = _boards(release, now)
    [old] = _baseline(baseline, [boards])
    wins: dict[tuple[str, str], dict[tuple[str, str], float]] = {}
    for *key, family, axis_id, won in zip(
        *(boards[name] for name in ("scope", "model_id", "family", "axis_id", "wins")), strict=True
    ):
        wins.setdefault((key[0], key[1]), {})[family, axis_id] = won
    counts = {}
    for name, order in {
        "ours": _ours(release, now, _evidence(release, now)),
        "d8fd055": old,
    }.items():
        counts[name] = 0
        for scope in {scope for scope, _ in order}:
            top = sorted((key for key in order if key[0] == scope), key=lambda key: -order[key])
            results = [wins.get(key, {}) for key in top[:30]]
            for place, higher in enumerate(results):
                for lower in results[place + 1 :]:
                    shared = higher.keys() & lower.keys()
                    is_swept = all(lower[axis] > higher[axis] for axis in shared)
                    counts[name] += is_swept and len({family for family, _ in shared}) >= 4
    print(f"  pairs in a top 30 whose lower model sweeps four or more families: {counts}")


def _agreement(release: Release, now: datetime) -> None:
    ours, index = _overall(release, now), _epoch(release, now)
    both = np.array([(ours[model], index[model]) for model in ours if model in index])
    correlation = np.corrcoef(both.T)[0, 1]
    _show(
        f"correlation with Epoch's index, {len(both)} models: {correlation:.4f}",
        "0.985 or more",
        correlation >= 0.985,
    )


def _placing(release: Release, now: datetime) -> None:
    """A tenth of the well-measured models at a time leave the fit, and are placed as own models are."""
    evidence = _evidence(release, now)
    models = sorted(set(evidence["model_id"][evidence["families"] >= WELL_MEASURED]))
    found = []
    for left_out in (models[start::10] for start in range(10)):
        fit = difficulties.fit(where(evidence, ~np.isin(evidence["model_id"], left_out)))
        release.database.register("refitted", fit)
        release.database.execute("create or replace temp table difficulties as from refitted")
        found += release.relation(_PLACED, {"models": left_out}).fetchall()
    release.database.execute("drop table temp.difficulties")
    for count in (1, 2, 3):
        tries = [(miss, inside) for families, miss, inside in found if families == count]
        given = np.array([pair for pair in tries if pair[0] is not None], float)
        miss, inside = given.mean(axis=0)
        about = (
            f"{len(given) / len(tries):.0%} get a number, off by {miss:.1f}, {inside:.1%} inside"
        )
        _show(
            f"{len(models)} models placed from {count} of their families: {about}",
            "85 to 95%",
            0.85 <= inside <= 0.95,
        )


def _stability(release: Release, then: datetime, now: datetime) -> None:
    before, after = _overall(release, then), _overall(release, now)
    changed = release.column(
        """select model_id from (
            select model_id, axis_id, score from leaderboards_as_of($now)
            except select model_id, axis_id, score from leaderboards_as_of($then)
        ) semi join standing_evidence using (model_id, axis_id)""",
        {"then": then, "now": now},
    )
    moves = [abs(after[model] - before[model]) for model in (before.keys() & after) - {*changed}]
    median = float(np.median(moves))
    _show(
        f"{len(moves)} models with no new result: median move {median:.2f}, largest {max(moves):.1f}",
        "at most 2",
        median <= 2,
    )


def _speed(release: Release, now: datetime) -> None:
    evidence = _evidence(release, now)
    copies = [evidence | {"model_id": evidence["model_id"] + f" {copy}"} for copy in range(10)]
    once, tenfold = (min(_timings(rows)) for rows in (evidence, stacked(copies)))
    _show(
        f"the fit: {once:.3f} s, and {tenfold:.3f} s with ten times the models",
        "under 0.5 s, and linear",
        once < 0.5 and tenfold < 12 * once,
    )


def _timings(evidence: Columns) -> Iterator[float]:
    for _ in range(3):
        start = time.perf_counter()
        difficulties.fit(evidence)
        yield time.perf_counter() - start


def _mistakes(boards: Columns, orders: dict[str, Order]) -> Counter[str]:
    """Among the untied pairs that every order ranks. An order that ties a pair is half wrong."""
    keys = list(zip(boards["scope"], boards["model_id"], strict=True))
    numbers = {
        name: np.array([order.get(key, np.nan) for key in keys]) for name, order in orders.items()
    }
    covered = where(boards | numbers, np.isfinite(sum(numbers.values())))
    tally: Counter[str] = Counter()
    for axis_id in set(covered["axis_id"]):
        board = where(covered, covered["axis_id"] == axis_id)
        beats = board["wins"][:, None] > board["wins"]
        if "is_new" in board:
            beats &= board["is_new"][:, None] | board["is_new"]
        tally["pairs"] += beats.sum()
        for name in orders:
            tally[name] += (1 - np.sign(board[name][:, None] - board[name]))[beats].sum() / 2
    return tally


def _ours(release: Release, moment: datetime, evidence: Columns) -> Order:
    rows = fitted.standings_from(release, moment, evidence).filter("reason is null")
    return {
        (scope, model): level
        for scope, model, level in rows.project("scope, model_id, capability").fetchall()
    }


def _overall(release: Release, moment: datetime) -> dict[str, float]:
    order = _ours(release, moment, _evidence(release, moment))
    return {model: level for (scope, model), level in order.items() if scope == "overall"}


def _baseline(program: Path, boards: Sequence[Columns]) -> list[Order]:
    command = [str(program.with_name("python")), "-I", "-c", _BASELINE]
    done = subprocess.run(command, input=pickle.dumps(boards), stdout=subprocess.PIPE, check=True)
    ranked = (where(fit, np.isfinite(fit["standing"])) for fit in pickle.loads(done.stdout))
    return [
        dict(zip(zip(fit["scope"], fit["model_id"], strict=True), fit["standing"], strict=True))
        for fit in ranked
    ]


def _boards(release: Release, moment: datetime) -> Columns:
    return relations.read(release.relation(_BOARDS, {"moment": moment}))


def _evidence(release: Release, moment: datetime) -> Columns:
    return relations.read(release.relation("from standing_evidence_at($at)", {"at": moment}))


def _epoch(release: Release, moment: datetime) -> dict[str, float]:
    return dict(release.relation(_EPOCH, {"moment": moment}).fetchall())


def _shares(tally: Counter[str]) -> str:
    shares = (
        f"{name} {wrong / tally['pairs']:.2%}" for name, wrong in tally.items() if name != "pairs"
    )
    return f"{', '.join(shares)} of {tally['pairs']:,} pairs"


def _show(measure: str, target: str, is_met: bool) -> None:
    print(f"  {measure} ({target}: {'met' if is_met else 'MISSED'})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path)
    parser.add_argument("--baseline", type=Path, required=True, help="d8fd055's evalhouse program")
    report(**vars(parser.parse_args()))
