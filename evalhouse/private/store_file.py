"""Opening a private store that is already written."""

from pathlib import Path

import duckdb

from evalhouse.quoting import literal
from evalhouse.release import Release


def attach(release: Release, path: Path) -> bool:
    """Attach a store as `private`, and say whether it was placed against the open release."""
    try:
        return bool(
            release.column(
                f"""attach {literal(path)} as private (type duckdb, read_only);
                from private.placed_from semi join release using (release_id)"""
            )
        )
    except duckdb.Error:
        return False
