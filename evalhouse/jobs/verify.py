"""Rebuilding a ModelCap export with the warehouse's own SQL models and tests, in a throwaway home."""

import os
import tempfile
from dataclasses import dataclass

import duckdb

from evalhouse.jobs.without_dbt import Project
from evalhouse_ingest.errors import Failure, WrongCall
from evalhouse_ingest.feeds import Options
from evalhouse_ingest.fetch.upstreams import public_address
from evalhouse_ingest.home import PROJECT, Home
from evalhouse_ingest.land import landing
from evalhouse_ingest.observe import observe

_FIGURES = """
    select
        count(distinct record_number) as scores,
        count(distinct record_number) filter (is_current) as current,
        count(distinct record_number) filter (not is_current) as all_version_only,
        count(distinct record_number) filter (basis = 'measured' and not is_fused) as unfused_measured,
        count(*) filter (is_capped and is_current and basis = 'measured') as caps,
        count(distinct record_number) filter (is_capped and is_current and basis = 'measured') as capped_models,
        coalesce(max(abs(published_score - rebuilt_score)), 0) as score_difference,
        coalesce(max(abs(published_support - rebuilt_support)) filter (basis = 'measured'), 0) as support_difference,
        min(tolerance) as tolerance
    from modelcap_index left join int_modelcap_steps using (record_number)"""


@dataclass(frozen=True)
class Verdict:
    address: str
    sha256: str
    figures: dict[str, float]
    misses: dict[str, list[str]]  # By failed test, its rows as JSON.
    warnings: dict[str, list[str]]


def verify_index(evidence: str | None = None, fields: str | None = None) -> Verdict:
    evidence = evidence or os.environ.get("MODELCAP_EVIDENCE")
    if not evidence:
        raise WrongCall("give the export as FILE, or set MODELCAP_EVIDENCE")
    options = Options(False, evidence, fields or os.environ.get("MODELCAP_FIELDS"))
    with tempfile.TemporaryDirectory(prefix="evalhouse-") as folder:
        home = Home(folder)
        observe(home, ["modelcap"], options)
        timeline = landing.land(home).timeline
        [outcome] = timeline.latest.values()
        if outcome.outcome != "landed":
            raise Failure(f"{public_address(evidence)}: {outcome.cause}")
        [snapshot] = timeline.current.values()
        with duckdb.connect(home.work, read_only=True) as work:
            project = Project(work)
            misses, warnings = _failing(project, "modelcap"), _failing(project, "warnings")
            rows = work.sql(_FIGURES)
            figures = dict(zip(rows.columns, rows.fetchall()[0], strict=True))
    return Verdict(snapshot.url, snapshot.files[0], figures, misses, warnings)


def _failing(project: Project, folder: str) -> dict[str, list[str]]:
    tests = sorted(PROJECT.glob(f"tests/data/{folder}/modelcap_*.sql"))
    return {test.stem: rows for test in tests if (rows := project.failing_rows(test))}
