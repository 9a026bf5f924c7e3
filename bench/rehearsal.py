"""Nights of edited mirrors, sent through the readers and the guard in memory, with no dbt."""

import asyncio
from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, cast

import duckdb

from evalhouse_ingest import files, sources
from evalhouse_ingest.archive.blobs_and_runs import Archive, Run
from evalhouse_ingest.demo import MemoryWeb
from evalhouse_ingest.feeds import Options
from evalhouse_ingest.land import tables
from evalhouse_ingest.land.raw import Raw
from evalhouse_ingest.observe import fetch
from evalhouse_ingest.replay.runs import replay
from evalhouse_ingest.timeline import Key, Timeline

Feeds = dict[str, tuple[bytes, ...]]  # Each feed's files.
Mirror = dict[Key, Feeds]  # By source and listing.
Figure = tuple[str, str | None, str, float]  # A board, its version, a model and its score or price.

_FIGURES = """
    select content_id, benchmark_id, benchmark_version, model_label, round(score, 6)
    from raw.members inner join raw.results using (result_id)
    where content_id in ({0}) and unranked_reason is null
    union all
    select content_id, category, null, model_label, round(rating, 6)
    from raw.ratings where content_id in ({0}) and category = 'overall'
    union all
    select content_id, 'prices', seller, model_label, round(output_price_usd, 9)
    from raw.offer_members inner join raw.offers using (offer_id)
    where content_id in ({0}) and output_price_usd is not null"""


def saved_files(root: Path) -> dict[str, bytes]:
    paths = (path for path in root.rglob("*") if path.is_file())
    return {f"https://{path.relative_to(root)}": path.read_bytes() for path in paths}


def mirror_of(by_address: dict[str, bytes]) -> Mirror:
    names = [name for name in sources.names() if name != "modelcap"]
    found = asyncio.run(fetch(MemoryWeb(by_address), names, Options()))
    return {
        (source, listing.name): feeds
        for source, listing in found
        if (feeds := {feed.name: feed.files for feed in listing.feeds if feed.files})
    }


class Store(dict[str, bytes]):
    """An archive and a work database, which many rehearsals can share."""

    def __init__(self) -> None:
        self.database = duckdb.connect()
        tables.create(self.database)
        self.raw = Raw(self.database, cast(Archive, self))
        self._hashes: dict[bytes, str] = {}
        self._figures: dict[int, list[Figure]] = {}

    def blob(self, sha256: str) -> bytes:
        return self[sha256]

    def put(self, data: Iterable[bytes]) -> list[str]:
        for each in data:
            if each not in self._hashes:
                self._hashes[each] = files.sha256(each)
                self[self._hashes[each]] = each
        return [self._hashes[each] for each in data]

    def contents(self, source: str, feeds: Feeds) -> list[int]:
        found = (self.raw.content(source, name, (*self.put(f),)) for name, f in feeds.items())
        return [content.content_id for content in found]

    def figures(self, content_ids: Iterable[int]) -> Counter[Figure]:
        """What can be ranked of some contents."""
        content_ids = list(content_ids)
        if unread := set(content_ids) - self._figures.keys():
            self.raw.tables.flush()
            self._figures |= {content_id: [] for content_id in unread}
            query = _FIGURES.format(", ".join(map(str, unread)))
            for content_id, *figure in self.database.execute(query).fetchall():
                self._figures[content_id].append(cast(Figure, tuple(figure)))
        return Counter(figure for each in content_ids for figure in self._figures[each])


class Rehearsal:
    def __init__(self, store: Store, first_day: datetime) -> None:
        self.store, self.day = store, first_day - timedelta(1)
        self._runs: list[Run] = []

    def night(self, mirror: Mirror) -> None:
        self.day += timedelta(1)
        listings = [
            {"source": source, "name": name, "url": "", "error": None, "accepted": False}
            | {
                "feeds": [
                    {"name": n, "url": "", "files": self.store.put(f)} for n, f in feeds.items()
                ]
            }
            for (source, name), feeds in mirror.items()
        ]
        self.record(listings=listings)

    def record(self, **parts: Any) -> None:
        run = {"number": len(self._runs) + 1, "observed_at": self.day.isoformat(), "demo": False}
        self._runs.append(cast(Run, run | {"listings": [], "retractions": []} | parts))

    def timeline(self) -> Timeline:
        return replay(self._runs, self.store.raw, sources.names())
