"""Epoch AI: the Benchmarking Hub's zip, in which each CSV is a feed, and its database of models."""

import asyncio
from collections.abc import Iterator, Sequence

from evalhouse_ingest import seeds
from evalhouse_ingest.errors import Rejected, Skipped
from evalhouse_ingest.feeds import Feed, Listing, Options, Web, fetch_optional
from evalhouse_ingest.fiction import World
from evalhouse_ingest.parse import formats
from evalhouse_ingest.parse.rows import Row
from evalhouse_ingest.sources.epoch import model_tables, samples, score_files, unpacking

URL = "https://epoch.ai/data/benchmark_data.zip"
MODELS_URL = "https://epoch.ai/data/all_ai_models.csv"


async def fetch(web: Web, options: Options) -> list[Listing]:
    hub, database = await asyncio.gather(
        _fetch_zip(web), fetch_optional(web, "all_ai_models.csv", MODELS_URL)
    )
    return [hub, *database]


async def _fetch_zip(web: Web) -> Listing:
    try:
        data = await web.get(URL, lambda whole: formats.write_zip(unpacking.members(whole)))
        members = unpacking.members(data)
    except Rejected as cause:
        return Listing("benchmark_data.zip", URL, error=str(cause))
    feeds = [
        Feed(name, URL, withheld=reason)
        if (reason := unpacking.withheld(name, data))
        else Feed(name, URL, (data,))
        for name, data in sorted(members.items())
    ]
    return Listing("benchmark_data.zip", URL, feeds)


def read(feed: str, files: Sequence[bytes]) -> Iterator[Row]:
    rules = [rule for rule in seeds.rows("epoch_files") if rule["file"] == feed]
    model_table = seeds.by("epoch_model_tables", "file").get(feed)
    if not rules and not model_table:
        other = seeds.by("epoch_other_files", "file").get(feed)
        raise Skipped(other["reason"] if other else "not in the epoch_files seed")
    for rule in rules:
        yield from score_files.read(rule, files[0], with_facts=not model_table)
    if model_table:
        yield from model_tables.read(model_table, files[0])


def sample(world: World) -> dict[str, bytes]:
    return {
        URL: formats.write_zip(samples.zip_members(world)),
        MODELS_URL: samples.model_database(world),
    }
