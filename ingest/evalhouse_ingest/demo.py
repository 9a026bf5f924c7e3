"""The demo: every source's fictional files, sent through the real fetchers and readers."""

from dataclasses import replace
from datetime import date, datetime, time

from evalhouse_ingest import fiction, sources
from evalhouse_ingest.archive.blobs_and_runs import Archive
from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.feeds import Listing, Options, Trim
from evalhouse_ingest.observe import fetch, run

DAYS = (date(2026, 3, 1), date(2026, 7, 1))
OPTIONS = Options(modelcap_evidence=f"{fiction.SITE}/modelcap.json")


def sample_files(world: fiction.World) -> dict[str, bytes]:
    samples = (sources.module(name).sample(world) for name in sources.names())
    return {url: data for sample in samples for url, data in sample.items()}


class MemoryWeb:
    def __init__(self, files: dict[str, bytes]) -> None:
        self._files = files

    async def get(self, url: str, trim: Trim | None = None) -> bytes:
        if url not in self._files:
            raise Rejected(f"no sample for {url}")
        return self._files[url]

    async def get_own(self, location: str) -> bytes:
        return await self.get(location)


def record(archive: Archive) -> None:
    for day in DAYS:
        web = MemoryWeb(sample_files(fiction.World(day)))
        found = run(fetch(web, sources.names(), OPTIONS))
        listings = [archive.store(name, _disowned(name, each), True) for name, each in found]
        archive.record(listings, observed_at=datetime.combine(day, time()), demo=True)


def _disowned(source: str, listing: Listing) -> Listing:
    """No fictional number may cite a real publisher's address."""
    site = f"{fiction.SITE}/{source}"
    feeds = [replace(feed, url=f"{site}/{feed.name}") for feed in listing.feeds]
    return replace(listing, url=site, feeds=feeds)
