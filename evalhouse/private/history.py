"""Which imports are in use, by replaying the archive's records.

`status` loads this module, so the slow importers are loaded only when an import is read.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from evalhouse.quoting import rows_query
from evalhouse_ingest import files
from evalhouse_ingest.archive.blobs_and_runs import Archive, Damaged, Retraction, SeenListing, now
from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.home import Home
from evalhouse_ingest.timeline import OWN

if TYPE_CHECKING:
    from evalhouse_ingest.feeds import Feed

REMOVED = "removed"
_LISTED = {
    "name": "text",
    "snapshot_id": "text",
    "imported_at": "timestamp",
    "tools": ["text"],
    "files": "bigint",
    "results": "bigint",
    "models": "bigint",
    "problem": "text",
    "questions": "bigint",
    "lacks_questions": "boolean",
}


@dataclass(frozen=True)
class Change:
    """What one command does to the imports, before the archive has a record of it."""

    feeds: Sequence["Feed"] = ()  # Each is an import to add, replace or remove.
    retractions: Sequence[Retraction] = ()
    made_at: datetime = field(default_factory=now)

    def store(self, archive: Archive) -> list[SeenListing]:
        from evalhouse_ingest.feeds import Listing

        listing = Listing(OWN, "", self.feeds)
        return [archive.store(OWN, listing, accepted=True)] if self.feeds else []


@dataclass(frozen=True)
class Import:
    """One version of a named import."""

    read: Callable[[str], bytes]  # An archived file, by its hash.
    name: str
    origin: str  # A hash of the path that it came from, or `file:NAME` from version 0.1.
    files: Sequence[str]  # The hash of its results, and then those of its runs' answers.
    imported_at: datetime

    @property
    def sha256(self) -> str:
        return self.files[0]

    @cached_property
    def snapshot_id(self) -> str:
        return files.digest((OWN, self.name), self.imported_at, [self.sha256])

    def score_id(self, position: int) -> str:
        return files.digest(self.snapshot_id, position)

    @property
    def results(self) -> list[dict[str, Any]]:
        """The fields of each `OwnResult` that have a value. Empty if the copy is damaged."""
        return self._contents[0]

    @property
    def problem(self) -> str | None:
        return self._contents[1]

    @cached_property
    def _contents(self) -> tuple[list[dict[str, Any]], str | None]:
        from evalhouse_ingest.importers.results import MARK, document

        try:
            data = self.read(self.sha256)
            if not data.startswith(MARK):
                from evalhouse_ingest.importers import first_format

                data = document(first_format.read(data, self.name))
        except (Damaged, Rejected, OSError) as cause:
            return [], f"{cause}; `evalhouse import` its file again to mend it"
        return json.loads(data)["results"], None


@dataclass(frozen=True)
class History:
    in_use: dict[str, Import]  # By name.
    every: dict[str, Import]  # By snapshot id, also those that were replaced or removed.


def read(archive: Archive, change: Change | None = None) -> History:
    """An import replaces the one of its name. A retraction uncovers the version before.

    With a `change`, this is the history that recording it would give.
    """
    unstored: dict[str, bytes] = {}
    steps: list[tuple[datetime, list[Any], Sequence[Retraction]]] = [
        (
            datetime.fromisoformat(run["observed_at"]),
            [feed for each in run["listings"] if each["source"] == OWN for feed in each["feeds"]],
            run["retractions"],
        )
        for run in sorted(archive.runs(OWN), key=lambda run: run["number"])
    ]
    if change:
        hashes = {data: files.sha256(data) for feed in change.feeds for data in feed.files}
        unstored = {sha256: data for data, sha256 in hashes.items()}
        seen = [vars(feed) | {"files": [*map(hashes.get, feed.files)]} for feed in change.feeds]
        steps.append((change.made_at, seen, change.retractions))

    def blob(sha256: str) -> bytes:
        return unstored.get(sha256) or archive.blob(sha256)

    versions: dict[str, list[Import]] = defaultdict(list)
    every = {}
    for when, feeds, retractions in steps:
        for feed in feeds:
            stack = versions[feed["name"]]
            if feed.get("withheld") == REMOVED:
                stack.clear()
            else:
                stack.append(Import(blob, feed["name"], feed["url"], feed["files"], when))
                every[stack[-1].snapshot_id] = stack[-1]
        for retraction in retractions:
            if retraction["source"] == OWN:
                stack = versions[retraction["feed"]]
                _retract(stack, datetime.fromisoformat(retraction["observed_at"]))
    return History({name: _current(s) for name, s in sorted(versions.items()) if s}, every)


def _retract(stack: list[Import], when: datetime) -> None:
    """The same bytes, imported several times in a row, are one version and go together."""
    for start in (n for n, version in enumerate(stack) if version.imported_at == when):
        sha256 = stack[start].sha256
        while stack[start:] and stack[start].sha256 == sha256:
            del stack[start]
        return


def _current(stack: list[Import]) -> Import:
    """The newest version. Importing the same bytes again keeps the first one's id and date."""
    position = len(stack) - 1
    while position and (stack[position - 1].sha256, stack[position - 1].origin) == (
        stack[-1].sha256,
        stack[-1].origin,
    ):
        position -= 1
    return stack[position]


def lacks_questions(result: Mapping[str, Any]) -> bool:
    """Whether it is a tool's run that was imported before evalhouse read questions."""
    return "settings" not in result and result["tool"] not in ("table", "every-eval-ever")


def listing(database: DuckDBPyConnection, imports: Iterable[Import]) -> DuckDBPyRelation:
    rows = [
        {
            "name": each.name,
            "snapshot_id": each.snapshot_id,
            "imported_at": each.imported_at.isoformat(timespec="seconds"),
            "tools": sorted({result["tool"] for result in each.results}),
            "files": len({result["file"] for result in each.results}),
            "results": len(each.results),
            "models": len({(r["model_label"], r.get("checkpoint")) for r in each.results}),
            "problem": each.problem,
            "questions": sum(result.get("questions", 0) for result in each.results) or None,
            "lacks_questions": any(map(lacks_questions, each.results)),
        }
        for each in imports
    ]
    return database.sql(rows_query(rows, _LISTED))


def feeds(home: Home) -> list[dict[str, Any]]:
    """The imports as rows of `status`."""
    return [*map(_as_feed, read(Archive(home.archive)).in_use.values())]


def _as_feed(each: Import) -> dict[str, Any]:
    return {
        "source": OWN,
        "feed": each.name,
        "outcome": "damaged" if each.problem else "landed",
        "cause": each.problem,
        "observed_at": each.imported_at.isoformat(timespec="seconds"),
        "snapshot_id": each.snapshot_id,
        "rows": len(each.results),
        "newest_date": max(
            (r["evaluated_on"] for r in each.results if "evaluated_on" in r), default=None
        ),
        "stale_on": None,
        "is_stale": False,
        "left_out": {},
    }
