"""The fingerprint of all that makes a release. It is part of the release's id."""

from pathlib import Path

import duckdb

from evalhouse.quoting import literal
from evalhouse_ingest import files, fingerprint
from evalhouse_ingest.home import Home
from evalhouse_ingest.land import home_seeds, landing

CODE = Path(__file__).parent.parent
_IN_THE_PROJECT = ("models", "macros", "seeds", "tests/data", "dbt_project.yml")


def of_files(project: Path) -> str:
    """The readers and seeds, the dbt project, the fits, and the code that publishes."""
    in_dbt = (project / name for name in _IN_THE_PROJECT)
    return fingerprint.of_method(*in_dbt, CODE / "stats", CODE / "jobs" / "publish.py")


def land_method_id(home: Home, project: Path) -> None:
    """Leave it in the work database, with the home's seeds, where the `release` model reads it."""
    with duckdb.connect(home.work, config=landing.SETTINGS) as work:
        seed_rows = [
            work.sql(f"from raw.{table} order by all").fetchall() for table in home_seeds.ROW_TYPES
        ]
        method_id = literal(files.digest(of_files(project), seed_rows))
        work.execute(f"create or replace table raw.method as select {method_id} as method_id")
