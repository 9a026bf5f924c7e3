"""Which imports are in use, by replaying the archive's records.

`status` loads this module, so the slow importers are loaded only when an import is read.
"""

import json
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from evalhouse_ingest import files
from evalhouse_ingest.archive.blobs_and_runs import Archive, Damaged
from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.home import Home
from evalhouse_ingest.timeline import OWN

REMOVED = "removed"


@dataclass(frozen=True)
class Import:
    """One version of a named import."""

    archive: Archive
    name: str
    origin: str  # A hash of the path that it came from, or `file:NAME` from version 0.1.
    sha256: str
    imported_at: datetime

    @property
    def snapshot_id(self) -> str:
        return files.digest((OWN, self.name), self.imported_at, [self.sha256])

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
            data = self.archive.blob(self.sha256)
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


def read(archive: Archive) -> History:
    """An import replaces the one of its name. A retraction uncovers the version before."""
    versions: dict[str, list[Import]] = defaultdict(list)
    every = {}
    for run in sorted(archive.runs(OWN), key=lambda run: run["number"]):
        when = datetime.fromisoformat(run["observed_at"])
        listings = [listing for listing in run["listings"] if listing["source"] == OWN]
        for feed in (feed for listing in listings for feed in listing["feeds"]):
            stack = versions[feed["name"]]
            if feed.get("withheld") == REMOVED:
                stack.clear()
            else:
                stack.append(Import(archive, feed["name"], feed["url"], feed["files"][0], when))
                every[stack[-1].snapshot_id] = stack[-1]
        for retraction in run["retractions"]:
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
