"""One row per axis that counts toward capability: how hard it is, and how well it measures."""

from typing import Any

from evalhouse.stats import difficulties, relations


def model(dbt: Any, session: Any) -> Any:
    dbt.config(materialized="table")
    fitted = difficulties.fit(relations.read(dbt.ref("fit_evidence")))
    return relations.relation(session, fitted)
