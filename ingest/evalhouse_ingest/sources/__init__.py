"""One module per row of the source catalogue. docs/extending.md says how to add one."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Protocol, cast

from evalhouse_ingest import seeds
from evalhouse_ingest.feeds import Listing, Options, Web
from evalhouse_ingest.fiction import World
from evalhouse_ingest.parse.rows import Row


class Source(Protocol):
    async def fetch(self, web: Web, options: Options) -> list[Listing]:
        """Everything that the upstream offers now."""

    def read(self, feed: str, files: Sequence[bytes]) -> Iterator[Row]:
        """The rows of one feed, from its bytes alone. Raises `Rejected` or `Skipped`."""

    def sample(self, world: World) -> dict[str, bytes]:
        """Fictional files in the upstream's format, by address."""


def names() -> list[str]:
    return [row["source"] for row in seeds.rows("source_catalog")]


def module(name: str) -> Source:
    """The sources that a home declares share one module, which only reads."""
    path = f"sources.{name}" if name in names() else "home_sources.reader"
    return cast(Source, import_module(f"evalhouse_ingest.{path}"))
