"""Two or more models, pair by pair, on the axes that they share."""

from collections.abc import Callable, Sequence
from typing import Any

from evalhouse.answers import finding
from evalhouse.answers.answer import Answer
from evalhouse.answers.finding import Model
from evalhouse.release import Release
from evalhouse.words import counted, listed
from evalhouse_ingest.errors import WrongCall

MOST_MODELS = 26

_RUN = (
    "axis_id, score, stderr, score_high, effort, cost_usd, cost_basis, provenance, provenance_class"
)

_PAIRS = """
with sides as ({sides}),

-- A model's usual score, or the best by the same rule of its runs at the effort asked for.
chosen as (
    select place, model_id, name, {run}
    from sides join ranked_runs using (model_id)
    where (asked_effort is null or effort = asked_effort) and (asked_budget is null or thinking_budget = asked_budget)
    qualify preference = min(preference) over (partition by place, axis_id)
    {own}
)

select
    axis_id, unit, one.model_id as first_model_id, other.model_id as second_model_id,
    one.score as first_score, other.score as second_score, round(one.score - other.score, 6) as gap,
    case sign(gap) * if(higher_is_better, 1, -1) when 1 then one.model_id when -1 then other.model_id end as leader,
    abs(gap) > sqrt((one.score_high - one.score) ** 2 + (other.score_high - other.score) ** 2) as exceeds_error,
    one.stderr as first_stderr, other.stderr as second_stderr,
    one.provenance as first_provenance, other.provenance as second_provenance,
    one.name as first_name, other.name as second_name,
    case sign(gap) * if(higher_is_better, 1, -1) when 1 then one.name when -1 then other.name end as leader_name,
    one.effort as first_effort, other.effort as second_effort,
    nullif(one.cost_usd, 0) as first_cost_usd, nullif(other.cost_usd, 0) as second_cost_usd,
    one.cost_basis as first_cost_basis, other.cost_basis as second_cost_basis,
    one.provenance_class as first_provenance_class, other.provenance_class as second_provenance_class,
    known.name as axis_name, category, higher_is_better, is_superseded, benchmark_id,
    -- A benchmark counts once, however many versions and harnesses it has. An index would count the others again.
    'estimated' not in (one.provenance_class, other.provenance_class) and 1 = row_number() over (
        partition by one.place, other.place, benchmark_id
        order by
            is_superseded, 'vendor_claimed' in (one.provenance_class, other.provenance_class), cohort_size desc, axis_id
    ) as is_counted
from chosen as one
join chosen as other using (axis_id)
join ({axes}) as known using (axis_id)
where one.place < other.place
order by axis_id, one.place, other.place"""

_FACTS = """
select sides.name, sides.model_id, standing, rank, open_weights, input_price_usd, output_price_usd
from ({sides}) as sides
left join models using (model_id)
-- A standing rests on a model's best runs, so it says nothing of one effort.
left join (from ({standings}) where scope = 'overall') as placed
    on sides.model_id = placed.model_id and coalesce(asked_effort, asked_budget) is null
order by place"""


def ask(release: Release, typed: Sequence[str]) -> Answer:
    if not 2 <= len(typed) <= MOST_MODELS:
        raise WrongCall(f"compare takes 2 to {MOST_MODELS} models")
    models = finding.models(release, typed)
    names = [model.label for model in models]
    if twice := [name for name in names if names.count(name) > 1]:
        raise WrongCall(f"{twice[0]} is named twice")
    has_own = any(model.is_own for model in models)
    sides, values = _sides(models)
    own = f"union all select place, model_id, name, {_RUN} from sides join own_leaderboards using (model_id)"
    pairs = release.relation(
        _PAIRS.format(sides=sides, run=_RUN, own=own * has_own, axes=finding.axes_sql(has_own)),
        values,
    ).materialize()
    standings = "from standings" + " union all by name from own_standings" * has_own
    facts = release.relation(_FACTS.format(sides=sides, standings=standings), values)
    rows = pairs.to_dicts()
    warnings = [model.remark for model in models if model.remark]
    warnings += _why_absent(release, models, rows)
    notes = []
    if any(model.effort or model.thinking_budget for model in models):
        notes.append("Where an effort is named, only the runs that state that effort count.")
    tallied = [row for row in rows if row["is_counted"]]
    if len(tallied) < len(rows):
        notes.append(
            "A benchmark counts once: its current version before an older one, independent results"
            " before claims, then the axis with most models. An index of other scores does not count."
        )
    title, *summary = (
        _tally(tallied, names) if tallied else [f"{' against '.join(names)}: no shared benchmark."]
    )
    return Answer(pairs, title, notes, warnings, tables={"models": facts}, summary=summary)


def _sides(models: Sequence[Model]) -> tuple[str, dict[str, object]]:
    query = """select unnest(range(len($ids))) as place, unnest($ids) as model_id, unnest($names) as name,
        unnest($efforts::text[]) as asked_effort, unnest($budgets::text[]) as asked_budget"""
    return query, {
        "ids": [model.model_id for model in models],
        "names": [model.label for model in models],
        "efforts": [model.effort for model in models],
        "budgets": [model.thinking_budget for model in models],
    }


def record(
    rows: Sequence[dict[str, Any]], name: str, rival: str | None = None
) -> tuple[int, int, int]:
    """A model's wins, losses and ties, against one rival or all."""
    leaders = [
        row["leader_name"]
        for row in rows
        if row["is_counted"] and {name, rival or name} <= {row["first_name"], row["second_name"]}
    ]
    wins, ties = leaders.count(name), leaders.count(None)
    return wins, len(leaders) - wins - ties, ties


def _tally(rows: Sequence[dict[str, Any]], names: Sequence[str]) -> list[str]:
    records = {name: record(rows, name) for name in names}
    best_first = sorted(
        names, key=lambda n: -(records[n][0] + records[n][2] / 2) / max(sum(records[n]), 1)
    )
    if len(names) > 2:
        shares = (f"{name} {records[name][0]} of {sum(records[name])}" for name in best_first)
        return [f"Head-to-head wins on shared benchmarks: {'; '.join(shares)}."]
    (ahead, behind), (wins, losses, ties) = best_first, records[best_first[0]]
    tally = (
        f"{ahead} wins {wins}, {behind} wins {losses}"
        + f", with {counted(ties, 'tie')}" * bool(ties)
    )
    lines = [f"{tally}, of {counted(len(rows), 'shared benchmark')}."]
    if with_errors := [row for row in rows if row["exceeds_error"] is not None]:
        clear_wins, clear_losses, _ = record([row for row in rows if row["exceeds_error"]], ahead)
        lines.append(
            f"Counting only gaps beyond the 95% error, it is {clear_wins} to {clear_losses},"
            f" of the {len(with_errors)} where both errors are published."
        )
    left_aside: dict[str, Callable[[dict[str, Any]], bool]] = {
        "vendors' claims": lambda row: (
            "vendor_claimed" in (row["first_provenance_class"], row["second_provenance_class"])
        ),
        "superseded versions": lambda row: row["is_superseded"],
    }
    if found := [words for words, applies in left_aside.items() if any(map(applies, rows))]:
        rest = [row for row in rows if not any(applies(row) for applies in left_aside.values())]
        wins, losses, _ = record(rest, ahead)
        lines.append(f"Without {' or '.join(found)}, it is {wins} to {losses}.")
    return lines


def _why_absent(
    release: Release, models: Sequence[Model], rows: Sequence[dict[str, Any]]
) -> list[str]:
    """For each model that is in no row, the reason."""
    present = {row[side] for row in rows for side in ("first_name", "second_name")}
    reasons = []
    for model in models:
        if model.label in present:
            continue
        runs = release.rows(
            f"""select distinct axis_id, effort, {"null as" if model.is_own else ""} thinking_budget
            from {"own_leaderboards" if model.is_own else "ranked_runs"} where model_id = $id order by all""",
            {"id": model.model_id},
        )
        asked = {"effort": model.effort, "thinking_budget": model.thinking_budget}
        axes = {
            run["axis_id"] for run in runs if all(v in (None, run[k]) for k, v in asked.items())
        }
        if axes:
            reasons.append(
                f"{model.label} is ranked on {counted(len(axes), 'axis', 'axes')}, and shares"
                f" none: {listed(sorted(axes), 3)}."
            )
        elif runs:
            efforts = ", ".join(sorted({run["effort"] or "not stated" for run in runs}))
            reasons.append(
                f"{model.label} has no ranked run. The efforts of {model.name} are: {efforts}."
            )
        else:
            reasons.append(f"{model.name} has no ranked benchmark result.")
    return reasons
