"""The page's data: the queries of each view, run on the release."""

import json
import re
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from duckdb import DuckDBPyRelation as Relation

from evalhouse.answers import estimate
from evalhouse.answers.changes import windows
from evalhouse.release import Release

PAGE = Path(__file__).parent
OWN_QUERIES = PAGE / "views" / "own.sql"


def read(release: Release, own: bool) -> Iterator[tuple[str, str]]:
    """Each table's name and JSON.

    The same queries serve both pages, through the release's `all_` macros. For the public page they
    run on a connection that has no private store, so that none of them can show anything of it.
    """
    if own or not release.home:
        yield from _tables(release, own)
        return
    public = Release(release.path)
    public.home = release.home  # For its log of releases.
    with closing(public.database):
        yield from _tables(public, own=False)


def _tables(release: Release, own: bool) -> Iterator[tuple[str, str]]:
    queries: dict[str, list[str]] = {}
    public = [path for path in sorted(PAGE.glob("*/*.sql")) if path != OWN_QUERIES]
    for path in public + [OWN_QUERIES] * own:
        # A line `-- table: NAME` starts a query. Queries with one name fill one table.
        _, *parts = re.split(r"(?m)^-- table: (\w+)$", path.read_text(encoding="utf-8"))
        for name, query in zip(parts[::2], parts[1::2], strict=True):
            queries.setdefault(name, []).append(query)
    found = {name: [release.relation(query) for query in parts] for name, parts in queries.items()}
    found |= {name: [rows] for name, rows in windows.tables(release).items()}
    if own:
        guests = estimate.own_scores(release)
        found["estimates"].append(estimate.guest_estimates(release, guests))
    return ((name, _as_json(parts)) for name, parts in found.items())


def _as_json(parts: list[Relation]) -> str:
    """Each part as an object of columns, which compresses far better than rows do."""
    columns = [
        dict(zip(part.columns, zip(*part.fetchall(), strict=True), strict=False)) for part in parts
    ]
    return json.dumps(columns, default=str, separators=(",", ":"), allow_nan=False)
