"""When the data of each release in a home last changed, so that `changes` can find the one before.

It is kept beside the releases and not in them, as a release depends on the archive alone.
"""

from datetime import datetime

import duckdb

from evalhouse_ingest import files
from evalhouse_ingest.home import Home

_FILE = "releases.log"


def add(home: Home, work: duckdb.DuckDBPyConnection) -> None:
    """Note the release that has just been published from the work database."""
    [(moment,)] = work.execute(
        "select max(greatest(observed_at, replaced_at)) from snapshots"
    ).fetchall()
    lines = (f"{each.isoformat()}\n" for each in sorted({*moments(home), moment}))
    files.write(home.path / _FILE, "".join(lines).encode())


def moments(home: Home) -> list[datetime]:
    """A log that is missing or damaged is empty, as no number rests on it."""
    try:
        return [datetime.fromisoformat(line) for line in (home.path / _FILE).read_text().split()]
    except (FileNotFoundError, ValueError):
        return []
