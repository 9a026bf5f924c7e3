"""The append-only archive: upstream bytes by hash, and one record of each run.

Records hold only what was seen. What it amounts to is worked out in `replay`.
"""

import json
import logging
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, NotRequired, TypedDict

from evalhouse_ingest import files
from evalhouse_ingest.errors import Failure

if TYPE_CHECKING:
    from evalhouse_ingest.feeds import Listing

FORMAT = 1


class SeenFeed(TypedDict, total=False):
    name: str
    url: str
    files: list[str]
    error: str
    withheld: str


class SeenListing(TypedDict):
    source: str
    name: str
    url: str
    error: str | None
    accepted: bool
    feeds: list[SeenFeed]


class Retraction(TypedDict):
    snapshot_id: str
    source: str
    feed: str
    observed_at: str
    files: list[str]


class Run(TypedDict):
    format: int
    number: int
    observed_at: str
    recorded_at: NotRequired[str]  # By the machine's clock.
    demo: bool
    sources: NotRequired[list[str]]  # Those that the run asked for.
    listings: list[SeenListing]
    retractions: list[Retraction]


class Damaged(Exception):
    """An archived file is gone, or no longer fits its hash."""


def now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


class Archive:
    def __init__(self, root: Path) -> None:
        self._root = root

    def runs(self, source: str | None = None) -> list[Run]:
        """Every run, or those that begin with a source, by the time observed and then as recorded."""
        runs = [_read_run(p) for p in self._records() if not source or _begins_with(p, source)]
        return sorted(runs, key=lambda run: (run["observed_at"], run["number"]))

    def blob(self, sha256: str) -> bytes:
        path = self._blob_path(sha256)
        data = path.read_bytes() if path.exists() else None
        if data is None or files.sha256(data) != sha256:
            problem = "is missing" if data is None else "no longer fits its hash"
            raise Damaged(f"archive/{path.relative_to(self._root)} {problem}")
        return data

    def store(self, source: str, listing: "Listing", accepted: bool = False) -> SeenListing:
        """Keep a listing's bytes, and describe it for the run's record."""
        hashes = {data: files.sha256(data) for feed in listing.feeds for data in feed.files}
        self._make_private()
        with ThreadPoolExecutor(8) as writers:  # Each write waits for the disk.
            list(writers.map(self._put, hashes.values(), hashes))
        feeds = []
        for feed in listing.feeds:
            seen = SeenFeed(name=feed.name, url=feed.url)
            if feed.error:
                seen["error"] = feed.error
            elif feed.withheld:
                seen["withheld"] = feed.withheld
            else:
                seen["files"] = [hashes[data] for data in feed.files]
            feeds.append(seen)
        return SeenListing(
            source=source,
            name=listing.name,
            url=listing.url,
            error=listing.error,
            accepted=accepted,
            feeds=feeds,
        )

    def record(
        self,
        listings: Iterable[SeenListing] = (),
        retractions: Iterable[Retraction] = (),
        observed_at: datetime | None = None,
        demo: bool = False,
        sources: Iterable[str] = (),
    ) -> int:
        """Append a run, after its bytes are stored, and return its number."""
        number = 1 + max((int(path.name.split("-")[0]) for path in self._records()), default=0)
        clock = now()
        run = Run(
            format=FORMAT,
            number=number,
            observed_at=(observed_at or clock).isoformat(timespec="microseconds"),
            recorded_at=clock.isoformat(timespec="microseconds"),
            demo=demo,
            sources=list(sources),
            listings=list(listings),
            retractions=list(retractions),
        )
        data = json.dumps(run, separators=(",", ":")).encode()
        self._make_private()
        self._write(self._root / "runs" / f"{number:06}-{files.sha256(data)[:16]}.json", data)
        for leftover in self._root.glob(".*.partial"):  # Of a job that was killed.
            leftover.unlink()
        return number

    def _make_private(self) -> None:
        """The archive holds the user's own results."""
        for folder in (self._root, self._root / "blobs"):
            folder.mkdir(0o700, parents=True, exist_ok=True)
        files.make_private(self._root)

    def _write(self, path: Path, data: bytes) -> None:
        files.write(path, data, self._root, private=True)

    def _records(self) -> Iterable[Path]:
        return self._root.glob("runs/[0-9]*-*.json")

    def _blob_path(self, sha256: str) -> Path:
        return self._root / f"blobs/{sha256[:2]}/{sha256}"

    def _put(self, sha256: str, data: bytes) -> None:
        """Store some bytes. Seeing them again mends a damaged copy."""
        path = self._blob_path(sha256)
        if not path.exists():
            self._write(path, data)
        elif path.read_bytes() != data:
            self._write(path, data)
            logging.warning("%s no longer fitted its hash, and was mended from the source", path)


def _begins_with(record: Path, source: str) -> bool:
    with record.open("rb") as file:
        return f'"source":"{source}"'.encode() in file.read(1000)


def _read_run(path: Path) -> Run:
    data = path.read_bytes()
    if not path.stem.endswith(files.sha256(data)[:16]):
        raise Failure(
            f"{path} no longer fits its hash; restore it from a backup,"
            " or move it out of the archive to go on without that run"
        )
    run: Any = json.loads(data)
    if run["format"] > FORMAT:
        raise Failure(f"{path} was written by a newer evalhouse; upgrade to read it")
    return run  # type: ignore[no-any-return]
