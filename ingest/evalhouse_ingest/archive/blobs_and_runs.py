"""The append-only archive: upstream bytes by hash, and one record of each run.

Records hold only what was seen. What it amounts to is worked out in `replay`. Bytes are stored with
Zstandard, under the hash that they had before. Archives of format 1 hold them plain.
"""

import json
import logging
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, NotRequired, TypedDict

from evalhouse_ingest import files
from evalhouse_ingest.errors import Failure

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

if TYPE_CHECKING:
    from evalhouse_ingest.feeds import Listing

FORMAT = 2
_LEVEL = 9  # On the price lists, level 19 saves another sixth and takes forty times as long.
_LARGE = 16_000_000  # Files of more bytes are mostly Parquet, which is compressed already.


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


class Acceptance(TypedDict):
    """A person took some doubts about one download to be unfounded."""

    source: str
    feed: str
    files: list[str]  # Empty for a feed that had left its listing.
    kinds: list[str]


class Run(TypedDict):
    format: int
    number: int
    observed_at: str
    recorded_at: NotRequired[str]  # By the machine's clock.
    demo: bool
    sources: NotRequired[list[str]]  # Those that the run asked for.
    listings: list[SeenListing]
    retractions: list[Retraction]
    acceptances: NotRequired[list[Acceptance]]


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
        with suppress(FileNotFoundError, zstd.ZstdError):
            data = zstd.decompress(path.read_bytes()) if path.suffix else path.read_bytes()
            if files.sha256(data) == sha256:
                return data
        problem = "no longer fits its hash" if path.exists() else "is missing"
        raise Damaged(f"archive/{path.relative_to(self._root)} {problem}")

    def size(self, sha256: str) -> int:
        """How many bytes `blob` would give, without reading them. 0 if it is damaged."""
        path = self._blob_path(sha256)
        with suppress(OSError, zstd.ZstdError), path.open("rb") as file:
            if path.suffix:
                return zstd.get_frame_info(file.read(32)).decompressed_size or 0
            return path.stat().st_size
        return 0

    def store(self, source: str, listing: "Listing", accepted: bool = False) -> SeenListing:
        """Keep a listing's bytes, and describe it for the run's record."""
        hashes = {data: files.sha256(data) for feed in listing.feeds for data in feed.files}
        self._make_private()
        self._put_all(hashes)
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
        acceptances: Iterable[Acceptance] = (),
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
            acceptances=list(acceptances),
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
        plain = self._root / f"blobs/{sha256[:2]}/{sha256}"
        return plain if plain.exists() else plain.with_suffix(".zst")

    def _put_all(self, hashes: dict[bytes, str]) -> None:
        """On a full disk, what was written of them is removed again."""
        new = [path for path in map(self._blob_path, hashes.values()) if not path.exists()]
        try:
            with ThreadPoolExecutor(8) as writers:  # Each write waits for the disk.
                list(writers.map(self._put, hashes.values(), hashes))
        except OSError:
            for path in new:
                path.unlink(missing_ok=True)
            raise

    def _put(self, sha256: str, data: bytes) -> None:
        """Store some bytes. Seeing them again mends a damaged copy."""
        path = self._blob_path(sha256)
        try:
            self.blob(sha256)
        except Damaged:
            was_there = path.exists()
            level = _LEVEL if len(data) < _LARGE else 1
            self._write(path, zstd.compress(data, level) if path.suffix else data)
            if was_there:
                logging.warning("%s no longer fitted its hash, and was mended", path)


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
