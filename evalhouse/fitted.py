"""Standings that the release does not store: those of an earlier moment."""

import json
from datetime import date, datetime, time

from duckdb import DuckDBPyRelation as Relation

from evalhouse.release import Release
from evalhouse.stats import difficulties, relations
from evalhouse.stats.columns import Columns


def standings_as_of(release: Release, moment: date) -> Relation:
    """The public rows of `all_standings()` then. A date means its end, and a datetime is in UTC."""
    if not isinstance(moment, datetime):
        moment = datetime.combine(moment, time.max)
    evidence = release.relation("from standing_evidence_at($moment)", {"moment": moment})
    return standings_from(release, moment, relations.read(evidence))


def standings_from(release: Release, moment: datetime, evidence: Columns) -> Relation:
    """The same, where only the axes of this evidence count."""
    fitted = {name: column.tolist() for name, column in difficulties.fit(evidence).items()}
    rows = [dict(zip(fitted, row, strict=True)) for row in zip(*fitted.values(), strict=True)]
    values = {"moment": moment, "fitted": json.dumps(rows)}
    return release.relation("from standings_at($moment, $fitted)", values).materialize()


def guest_standings(release: Release, _guests: object) -> Relation:
    """The rows of `own_standings`, while the private store is being written."""
    return release.relation(
        """from place_standings((select list(own) from (
            select model_id, axis_id, score_id, score, provenance, provenance_class, is_chosen from private.own_scores
        ) as own))"""
    )
