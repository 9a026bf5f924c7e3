"""Where bytes come from: the upstreams themselves, or a mirror of them."""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlsplit

from tqdm import tqdm

from evalhouse_ingest import limits
from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.feeds import Hashed, NotMirrored, Trim
from evalhouse_ingest.fetch.listed_files import ListedFiles
from evalhouse_ingest.parse import cells

if TYPE_CHECKING:
    from evalhouse_ingest.fetch.http import Client


def public_address(location: str) -> str:
    """A location as it may be recorded: without credentials, query or local folders."""
    if not cells.link(location):
        return f"file:{Path(location).name}"
    scheme, rest = location.split("://", 1)
    # Not urlsplit: a password that was not escaped can hold / ? or #, and would pass as a path.
    without_user = re.sub(r"^([^/?#]*:.*|[^/?#]*)@", "", rest)
    return f"{scheme}://{re.split('[?#]', without_user)[0]}"


def read_file(path: Path) -> bytes:
    try:
        limits.enforce(path.stat().st_size, limits.DOWNLOAD_BYTES, "bytes in a file")
        with path.open("rb") as file:
            # A pipe has no size.
            data = file.read(-1 if path.is_file() else limits.DOWNLOAD_BYTES + 1)
    except OSError as error:
        raise Rejected(f"cannot be read ({error.strerror})") from None
    limits.enforce(len(data), limits.DOWNLOAD_BYTES, "bytes in a file")
    return data


class Upstreams:
    def __init__(self, cache: Path, mirror: str | None, listed: ListedFiles | None = None) -> None:
        self._cache = cache
        self._mirror = mirror
        self.is_mirrored = bool(mirror)
        self._listed = listed
        self._client: Client | None = None
        self._progress = tqdm(desc="Fetching", unit=" files", disable=None, leave=False)

    async def get(self, url: str, trim: Trim | None = None) -> bytes:
        try:
            if self._mirror and not cells.link(self._mirror):
                return _read_mirrored(self._mirror, url)
            listed_hash = url.listed_hash if isinstance(url, Hashed) else None
            if not (listed_hash and self._listed):
                return await self._download(url, trim)
            address = f"{self._mirror} {url}"
            if (data := self._listed.recall(address, listed_hash)) is None:
                data = await self._download(url, trim)
                self._listed.remember(address, listed_hash, data)
            return data
        finally:
            self._progress.update()

    async def _download(self, url: str, trim: Trim | None) -> bytes:
        parts = urlsplit(url)
        if not self._mirror:
            return await self._http().get(url, trim, parts.hostname)
        root, mark, query = self._mirror.partition("?")
        address = f"{root.rstrip('/')}/{parts.netloc}{parts.path}{mark}{query}"
        return await self._http().get(address, trim, parts.hostname, is_mirror=True)

    async def get_own(self, location: str) -> bytes:
        if cells.link(location):
            return await self._http().get(location)
        return read_file(Path(location))

    async def close(self) -> None:
        self._progress.close()
        if self._client:
            await self._client.close()

    def _http(self) -> "Client":
        # The import takes a third of a second, which a folder mirror never needs.
        from evalhouse_ingest.fetch.http import Client

        self._client = self._client or Client(self._cache)
        return self._client


def write_mirror(folder: Path, contents: dict[str, bytes]) -> Path:
    """Lay files out by address, as `--mirror` reads them."""
    for url, data in contents.items():
        path = _mirror_path(folder, url)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return folder


def _read_mirrored(folder: str, url: str) -> bytes:
    path, parts = _mirror_path(folder, url), urlsplit(url)
    try:
        return read_file(path)
    except Rejected as cause:
        kind = Rejected if os.path.lexists(path) else NotMirrored
        raise kind(f"the mirror's {parts.netloc}{parts.path}: {cause}") from None


def _mirror_path(folder: str | Path, url: str) -> Path:
    parts = urlsplit(url)
    return Path(folder, parts.netloc + unquote(parts.path))
