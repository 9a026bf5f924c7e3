"""Standings that the release does not store: those of an earlier moment."""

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
    values = {"moment": moment, "fitted": relations.as_json_rows(difficulties.fit(evidence))}
    return release.relation("from standings_at($moment, $fitted)", values).materialize()
