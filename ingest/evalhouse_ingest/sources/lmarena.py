"""LMArena's leaderboard dataset: each subset's `latest` is a feed, and on request its `full`."""

import asyncio
import io
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from urllib.parse import quote

from evalhouse_ingest import limits
from evalhouse_ingest.errors import Rejected, Skipped
from evalhouse_ingest.feeds import Hashed, Listing, Options, Web, fetch_listing
from evalhouse_ingest.fiction import World
from evalhouse_ingest.parse import cells, formats
from evalhouse_ingest.parse.rows import Z_95, Row

INDEX = "https://huggingface.co/api/datasets/lmarena-ai/leaderboard-dataset"
FILES = "https://huggingface.co/datasets/lmarena-ai/leaderboard-dataset/resolve"

_SHARD = re.compile(r"([\w.-]+)/(latest|full)-\d+-of-(\d{1,5})\.parquet", re.ASCII)
_GENERATORS = re.compile(r"(^|_)(to_(image|video)|(image|video)_edit)")
_RETIRED = ("agent_bash_recovery_steps",)


async def fetch(web: Web, options: Options) -> list[Listing]:
    # The history has a listing of its own, so that a run without it does not withdraw it.
    splits = ["latest", "full"] if options.arena_history else ["latest"]
    listings = (fetch_listing(web, split, INDEX, partial(_subsets, split)) for split in splits)
    return list(await asyncio.gather(*listings))


def _subsets(split: str, data: bytes) -> dict[str, list[str]]:
    index = cells.mapping(formats.json_document(data), "the listing")
    revision = quote(formats.safe_path(cells.name(index, "sha")), safe="")
    shards: dict[str, set[str]] = defaultdict(set)
    expected = {}
    for sibling in cells.sequence(index.get("siblings"), "'siblings'"):
        path = formats.safe_path(cells.mapping(sibling, "a sibling").get("rfilename"))
        if (shard := _SHARD.fullmatch(path)) and shard[2] == split and not _left_out(shard[1]):
            feed = shard[1] if split == "latest" else f"{shard[1]}/full"
            shards[feed].add(Hashed(f"{FILES}/{revision}/{path}", revision))
            expected[feed] = int(shard[3])
    for feed, urls in shards.items():
        if len(urls) != expected[feed]:
            raise Rejected(f"{feed} lists {len(urls)} of its {expected[feed]} files")
    return {feed: sorted(urls) for feed, urls in shards.items()}


def _left_out(arena: str) -> str | None:
    if _GENERATORS.search(arena):
        return "rates image or video generators, which are no language models"
    return "retired by Arena" if arena in _RETIRED else None


def read(feed: str, files: Sequence[bytes]) -> Iterator[Row]:
    from evalhouse_ingest.sources import (
        lmarena_parquet,  # Brings in Arrow, which fetching does not need.
    )

    arena, _, split = feed.partition("/")
    if reason := _left_out(arena):  # An archive can hold one from before it was left out.
        raise Skipped(reason)
    for shard, data in enumerate(files):
        first_position = shard * limits.PARQUET_ROWS
        yield from lmarena_parquet.read(data, arena, bool(split), first_position)


def sample(world: World) -> dict[str, bytes]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    rows = [
        {
            "model_name": entry.model.name,
            "organization": entry.model.organisation,
            "license": "MIT" if entry.model.open_weights else "Proprietary",
            "rating": (rating := 1150 + 350 * entry.share - rank / 1000),
            "rating_lower": rating - Z_95 * 4,
            "rating_upper": rating + Z_95 * 4,
            "variance": 16.0,
            "vote_count": 4000 + 137 * rank,
            "rank": rank,
            "category": category,
            "leaderboard_publish_date": world.today.isoformat(),
        }
        for category in world.arena_categories
        for rank, entry in enumerate(world.board(f"arena {category}", 0.9), 1)
    ]
    pq.write_table(pa.Table.from_pylist(rows), parquet := io.BytesIO())
    path = "text_style_control/latest-00000-of-00001.parquet"
    return {
        INDEX: formats.write_json({"sha": "demo", "siblings": [{"rfilename": path}]}),
        f"{FILES}/demo/{path}": parquet.getvalue(),
    }
