"""Standings that the release does not store: those of an earlier day, and those of guests.

A guest is a model outside the release. NumPy is imported only when something is fitted.
"""

import json
from collections.abc import Iterable
from datetime import date, datetime, time

from duckdb import DuckDBPyRelation as Relation

from evalhouse.release import Release

Guest = tuple[str, str, float]  # A label, an axis and a score.

GUESTS = """select unnest(from_json($guests,
    '[{"model_id": "text", "axis_id": "text", "score": "double"}]'), recursive := true)"""

# Compared as decimals, as on the leaderboards, so that two spellings of one score tie.
_GUESTS_EVIDENCE = f"""
with guests as ({GUESTS})
select
    hosts.scope, guests.model_id, hosts.category, hosts.family, axis_id,
    sum(
        1 + sign(guests.score::decimal(38, 6) - hosts.score::decimal(38, 6))
        * if(axes.higher_is_better, 1, -1)
    ) / 2 as wins,
    1 / sum(count(*)) over (partition by hosts.scope, guests.model_id, hosts.family) as weight
from guests
inner join standing_evidence as hosts using (axis_id)
inner join axes using (axis_id)
group by hosts.scope, guests.model_id, hosts.category, hosts.family, axis_id
"""


def standings_as_of(release: Release, moment: date) -> Relation:
    """The rows of `standings` then, and with a `reason`, those of `without_standing`.

    A date means the end of that day, and a datetime is in UTC.
    """
    from evalhouse.stats import relations, standings

    if not isinstance(moment, datetime):
        moment = datetime.combine(moment, time.max)
    evidence = release.relation("from standing_evidence_at($moment)", {"moment": moment})
    return _as_standings(
        release, relations.relation(release.database, standings.fit(relations.read(evidence)))
    )


def guest_standings(release: Release, guests: Iterable[Guest]) -> Relation:
    """The same for models outside the release. Each meets the public models alone."""
    if not (guests := list(guests)):
        return release.relation("select *, null::text as reason from standings where false")
    from evalhouse.stats import relations, standings

    placed = standings.place(
        relations.read(release.relation(_GUESTS_EVIDENCE, as_parameter(guests))),
        relations.read(
            release.relation("select scope, model_id, axis_id, weight from standing_evidence")
        ),
        relations.read(
            release.relation("from strengths left join without_standing using (scope, model_id)")
        ),
    )
    return _as_standings(release, relations.relation(release.database, placed))


def as_parameter(guests: Iterable[Guest]) -> dict[str, str]:
    """The value that `GUESTS` reads."""
    rows = [{"model_id": label, "axis_id": axis, "score": score} for label, axis, score in guests]
    return {"guests": json.dumps(rows)}


def provenance(release: Release) -> str:
    """The two columns that label a fitted row."""
    label = "demo" if release.is_demo else "estimated"
    return f"'{label}' as provenance, 'estimated' as provenance_class"


def _as_standings(release: Release, fitted: Relation) -> Relation:
    rows = fitted.project(
        f"""scope, model_id, standing, standing_low, standing_high, rank::bigint as rank,
        best_rank::bigint as best_rank, worst_rank::bigint as worst_rank,
        len(families) as benchmarks, families, {provenance(release)}, reason"""
    )
    return rows.order("scope, rank, model_id")
