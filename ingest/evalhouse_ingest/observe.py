"""One run: fetch the sources side by side, and append what was seen to the archive."""

import asyncio
from collections.abc import Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from evalhouse_ingest import bugs, sources
from evalhouse_ingest.archive.blobs_and_runs import Archive
from evalhouse_ingest.errors import Failure
from evalhouse_ingest.feeds import Listing, Options, Web
from evalhouse_ingest.fetch.listed_files import ListedFiles
from evalhouse_ingest.fetch.upstreams import Upstreams
from evalhouse_ingest.home import Home
from evalhouse_ingest.home_sources import declared, fetching
from evalhouse_ingest.land import feed_status

T = TypeVar("T")


def run(work: Coroutine[Any, Any, T]) -> T:
    """In a thread of its own, as the caller's may be running a notebook's event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


async def fetch(
    web: Web, names: Sequence[str], options: Options, logs: Path | None = None
) -> list[tuple[str, Listing]]:
    """With a folder for `logs`, a bug in one source's code is kept there and fails only that source."""

    async def listings_of(name: str) -> list[Listing]:
        try:
            return await sources.module(name).fetch(web, options)
        except (Failure, MemoryError, OSError):
            raise
        except Exception as error:
            if logs is None:
                raise
            return [Listing("fetch", "", error=bugs.report(error, name, logs))]

    found = await asyncio.gather(*map(listings_of, names))
    return [(name, each) for name, listings in zip(names, found, strict=True) for each in listings]


def observe(
    home: Home,
    names: Sequence[str],
    options: Options,
    mirror: str | None = None,
    observed_at: datetime | None = None,
) -> int:
    """Returns the run's number."""
    found: list[tuple[str, Listing]] = []
    archive, of_the_home = Archive(home.archive), declared.read(home.seeds)
    packaged = [name for name in names if name not in of_the_home]
    listed = ListedFiles(home.cache / "listed.json", archive, feed_status.files_in_use(home))

    async def collect() -> None:
        web = Upstreams(home.cache, mirror, listed)
        try:
            # Not returned, because asyncio.run spends time on the repr of its task's result.
            found.extend(await fetch(web, packaged, options, home.logs))
            for name in (name for name in names if name in of_the_home):
                found.append((name, await fetching.fetch(web, of_the_home[name])))
        finally:
            await web.close()

    run(collect())
    listed.save()
    listings = [archive.store(name, listing) for name, listing in found]
    return archive.record(listings, observed_at=observed_at, sources=names)
