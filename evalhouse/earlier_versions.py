"""All that this package does about a home that an earlier evalhouse wrote.

Such a home's release can be queried as it is, and one build brings it up to date. The archive needs
no upgrade: `evalhouse_ingest.importers.first_format` reads the imports of version 0.1.0.
"""

from collections.abc import Collection

import duckdb

from evalhouse.release import Release
from evalhouse_ingest.errors import Failure


def is_outdated(release: Release) -> bool:
    """Whether it lacks the macros that today's answers and private store call."""
    try:
        release.relation("from all_models()")
    except duckdb.CatalogException:
        return True
    return False


def require_current(release: Release) -> None:
    if is_outdated(release):
        raise Failure(
            "this release was built by an earlier evalhouse; `evalhouse build` in its home brings"
            " it up to date, and `evalhouse sql` reads it as it is"
        )


def is_import_of(origin: str, its_labels: Collection[str], labels: Collection[str]) -> bool:
    """Whether an import of version 0.1.0, which kept no path, came from a file of these models.

    It did if they share a model, or if its own can no longer be read.
    """
    return origin.startswith("file:") and (not its_labels or any(x in labels for x in its_labels))
