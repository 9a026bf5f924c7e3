"""How large the archive is after a year in which all three price catalogues change every day."""

import re
import tempfile
from pathlib import Path

from evalhouse_ingest import observe, sources
from evalhouse_ingest.archive.blobs_and_runs import Archive
from evalhouse_ingest.feeds import Feed, Listing, Options
from evalhouse_ingest.home import Home

CATALOGUES = (
    "models.dev/catalog.json",
    "raw.githubusercontent.com/BerriAI/litellm/main/model_prices_and_context_window.json",
    "raw.githubusercontent.com/pydantic/genai-prices/refs/heads/main/prices/new_data/v2/data.json",
)
TARGET_MEGABYTES = 300


def report(mirror: Path, days: int = 365) -> None:
    """Each day also records every other feed of the mirror, unchanged."""
    with tempfile.TemporaryDirectory(prefix="evalhouse-bench-") as folder:
        home = Home(folder)
        observe.observe(home, sources.names(), Options(), str(mirror))
        archive = Archive(home.archive)
        [first] = archive.runs()
        catalogues = {path: (mirror / path).read_bytes() for path in CATALOGUES}
        for day in range(1, days):
            feeds = [Feed(path, path, (_repriced(data, day),)) for path, data in catalogues.items()]
            changed = archive.store("catalogues", Listing("all", "", feeds))
            archive.record(
                [*first["listings"], changed],
            )
        on_disk = sum(path.stat().st_blocks * 512 for path in home.archive.rglob("*")) / 1e6
    plain = days * sum(map(len, catalogues.values())) / 1e6
    print(f"  {days} days of archive: {on_disk:,.0f} MB; target under {TARGET_MEGABYTES} for 365")
    print(f"  The catalogues alone, uncompressed: {plain:,.0f} MB")


def _repriced(data: bytes, day: int) -> bytes:
    """Each file is compressed alone, so one changed price costs as much as many."""
    return re.sub(rb"(: ?0\.\d+)", rb"\g<1>%d" % day, data, count=1)
