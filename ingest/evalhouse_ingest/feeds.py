"""What a fetch sees: listings of feeds, each with its bytes or the reason that it has none."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

from evalhouse_ingest import git_trees, limits
from evalhouse_ingest.errors import Rejected

Trim = Callable[[bytes], bytes]


class NotMirrored(Rejected):
    """The mirror lacks a file. A saved one may be older than the file."""


class Hashed(str):
    """An address, with the hash that a listing gives for its bytes. The same hash saves a download."""

    listed_hash: str | None

    def __new__(cls, url: str, listed_hash: object) -> "Hashed":
        address = super().__new__(cls, url)
        address.listed_hash = listed_hash if isinstance(listed_hash, str) else None
        return address


class Web(Protocol):
    async def get(self, url: str, trim: Trim | None = None) -> bytes:
        """An upstream file, through the mirror if there is one. `trim` says what may be cached."""

    async def get_own(self, location: str) -> bytes:
        """A file or address that the user named, which no mirror holds."""


@dataclass(frozen=True)
class Options:
    arena_history: bool = False
    modelcap_evidence: str | None = None
    modelcap_fields: str | None = None


@dataclass(frozen=True)
class Feed:
    """Upstream files that are accepted or rejected together."""

    name: str
    url: str
    files: tuple[bytes, ...] = ()
    error: str | None = None
    withheld: str | None = None  # Why it may not even be archived.


@dataclass(frozen=True)
class Listing:
    """All the feeds of one zip or index. A feed that it no longer names is withdrawn."""

    name: str
    url: str
    feeds: Sequence[Feed] = ()
    error: str | None = None


async def fetch_feed(web: Web, name: str, *urls: str) -> Feed:
    try:
        return Feed(name, urls[0], tuple([await web.get(url) for url in urls]))
    except Rejected as cause:
        return Feed(name, urls[0], error=str(cause))


async def fetch_single(web: Web, name: str, *urls: str) -> list[Listing]:
    """A source that is one feed."""
    return [Listing(name, urls[0], [await fetch_feed(web, name, *urls)])]


async def fetch_optional(web: Web, name: str, url: str) -> list[Listing]:
    """A feed that a mirror may lack, which then keeps its last snapshot and is no failure."""
    try:
        feed = Feed(name, url, (await web.get(url),))
    except NotMirrored:
        return []
    except Rejected as cause:
        feed = Feed(name, url, error=str(cause))
    return [Listing(name, url, [feed])]


async def fetch_listing(
    web: Web, name: str, url: str, parse: Callable[[bytes], Mapping[str, Sequence[str]]]
) -> Listing:
    """An index and every feed in it. `parse` gives each feed's name and addresses."""
    try:
        listed = parse(await web.get(url))
        limits.enforce(sum(map(len, listed.values())), limits.LISTED_FILES, "files")
    except Rejected as cause:
        return Listing(name, url, error=str(cause))
    if hashes := await _hashes_beside(web, url):
        listed = {
            feed: [Hashed(url, hashes.get(git_trees.path(url))) for url in urls]
            for feed, urls in listed.items()
        }
    feeds = await asyncio.gather(*(fetch_feed(web, feed, *urls) for feed, urls in listed.items()))
    return Listing(name, url, feeds)


async def _hashes_beside(web: Web, url: str) -> dict[str, str]:
    """The hashes of the files in an index's repository. Without them, each file is downloaded."""
    with suppress(Rejected):
        if tree := git_trees.address(url):
            return git_trees.hashes(await web.get(tree))
    return {}
