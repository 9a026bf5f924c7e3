"""Opening a user's file. A large log is read a piece at a time."""

import io
import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from evalhouse_ingest import limits
from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.importers.json_stream import JsonStream
from evalhouse_ingest.parse import cells, formats
from evalhouse_ingest.parse.cells import Record

HEADER_BYTES = 16 * limits.MEGABYTE
FIRST_BYTES = 256_000

_UNBOUNDED = (12, 14)  # bzip2 and LZMA, which `zipfile` expands without a limit.
_INSPECT_LOG = re.compile(r'"eval"\s*:\s*\{')


def first_bytes(path: Path, count: int = FIRST_BYTES) -> bytes:
    with path.open("rb") as file:
        return file.read(count)


def whole(path: Path) -> bytes:
    limits.enforce(path.stat().st_size, limits.TEXT_BYTES, "bytes in a file")
    return path.read_bytes()


def as_text(start: bytes) -> str:
    """The start of a JSON file, which may end within a character."""
    return start.decode(json.detect_encoding(start), errors="replace")


def json_object(path: Path) -> Record:
    """Of a large Inspect log, only the members before its samples."""
    if path.stat().st_size > FIRST_BYTES and _INSPECT_LOG.search(as_text(first_bytes(path))):
        with _streamed(path) as stream:
            header = _before_samples(stream)
        if {"status", "eval"} <= header.keys():
            return header
    return _parse(whole(path))


def _parse(data: bytes) -> Record:
    # Counted before parsing, as a few bytes of JSON can make a large object.
    limits.enforce(data.count(b",") + data.count(b"["), limits.JSON_VALUES, "values")
    try:
        return cells.mapping(json.loads(formats.decode(data)), "the file")
    except (ValueError, RecursionError) as error:
        raise Rejected(f"malformed JSON ({error})") from None


@contextmanager
def _streamed(path: Path) -> Iterator[JsonStream]:
    with path.open(encoding=json.detect_encoding(first_bytes(path, 4)), errors="replace") as file:
        yield JsonStream(file)


def _before_samples(stream: JsonStream) -> Record:
    header = {}
    for key in stream.keys():  # noqa: SIM118
        if key == "samples":
            break
        header[key] = stream.value(HEADER_BYTES)
    return header


def inspect_samples(path: Path) -> Iterator[Record]:
    """A log's samples. An .eval file has short summaries of them, unless it is old."""
    for sample in _zipped_samples(path) if first_bytes(path, 2) == b"PK" else _listed_samples(path):
        yield cells.mapping(sample, "a sample")


def _listed_samples(path: Path) -> Iterator[object]:
    with _streamed(path) as stream:
        _before_samples(stream)
        yield from stream.items()


def _zipped_samples(path: Path) -> Iterator[object]:
    with _zip(path) as archive:
        if "summaries.json" in archive.NameToInfo:
            with _member(archive, "summaries.json") as file:
                yield from JsonStream(io.TextIOWrapper(file, "utf-8", "replace")).items()
            return
        for name in (name for name in archive.NameToInfo if re.fullmatch(r"samples/.+json", name)):
            with _member(archive, name) as file:
                yield JsonStream(io.TextIOWrapper(file, "utf-8", "replace")).value()


def zipped_header(path: Path) -> Record | None:
    """The header of an Inspect .eval file, or None for any other zip."""
    with _zip(path) as archive:
        # A run that was killed has only the second.
        names = [n for n in ("header.json", "_journal/start.json") if n in archive.NameToInfo]
        if not names:
            return None
        size = archive.getinfo(names[0]).file_size
        limits.enforce(size, HEADER_BYTES, "bytes in a log's header")
        with _member(archive, names[0]) as file:
            # In small pieces, because the declared size may be a lie.
            data = b"".join(iter(lambda: file.read(4096), b""))
    return _parse(data)


@contextmanager
def _zip(path: Path) -> Iterator[Any]:
    if sys.version_info >= (3, 14):
        import zipfile
    else:
        from backports.zstd import zipfile

    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except Rejected:
        raise
    except Exception as error:  # Each way of compressing has errors of its own.
        raise Rejected(f"not a readable zip file ({error})") from None


def _member(archive: Any, name: str) -> IO[bytes]:
    if archive.getinfo(name).compress_type in _UNBOUNDED:
        raise Rejected(f"{name} is not compressed as Inspect compresses it")
    file: IO[bytes] = archive.open(name)
    return file
