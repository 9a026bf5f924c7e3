"""The name of an import, which decides what it replaces."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from evalhouse import earlier_versions
from evalhouse.private.history import Import
from evalhouse_ingest import files

NAMED = "named:"  # The origin of an import that the user named. No path replaces it unasked.


def origin(path: Path) -> str:
    """A hash, as a path can hold a user's name."""
    return f"path:{files.digest(str(path.resolve()))}"


def names(labels: Mapping[Path, Collection[str]], in_use: Mapping[str, Import]) -> dict[Path, str]:
    """A path keeps the name that it had. A new one takes its shortest ending that is free.

    `labels` holds the models that each path has results for.
    """
    by_origin = {each.origin: name for name, each in in_use.items()}
    endings = {path: _endings(path) for path in labels}
    shared = Counter(ending for each in endings.values() for ending in each)
    chosen = {}
    for path in labels:
        free = (
            ending
            for ending in endings[path]
            if shared[ending] == 1
            and (ending not in in_use or _is_earlier_copy(in_use[ending], labels[path]))
        )
        chosen[path] = by_origin.get(origin(path)) or next(
            free, f"{endings[path][0]} {origin(path)}"
        )
    return chosen


def _endings(path: Path) -> Sequence[str]:
    parts = [part.encode(errors="replace").decode() for part in path.resolve().parts[1:]] or ["/"]
    return ["/".join(parts[-count:]) for count in range(1, len(parts) + 1)]


def _is_earlier_copy(earlier: Import, labels: Collection[str]) -> bool:
    its_labels = {result["model_label"] for result in earlier.results}
    return earlier_versions.is_import_of(earlier.origin, its_labels, labels)
