"""How many leaders have a price, and what a year of daily changes to the price lists costs."""

import re
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

import evalhouse
from bench.archive import CATALOGUES
from evalhouse_ingest.fetch.upstreams import write_mirror

SOURCES = ("models_dev", "litellm", "genai_prices")
TARGETS = {50: 48, 100: 90}
_OUTPUT_PRICE = re.compile(rb'("output(?:_mtok|_cost_per_token)?": ?)(\d[\d.e-]*)')
_REPRICED_EVERY = 300  # Days, for each offer. That is about thirty changes a day.


def report(mirror: Path, days: int = 365) -> None:
    """The mirror's folder is named for its date."""
    first_day = date.fromisoformat(mirror.name)
    with tempfile.TemporaryDirectory(prefix="evalhouse-bench-") as folder:
        warehouse = evalhouse.open(Path(folder, "home"))
        start = time.perf_counter()
        warehouse.refresh(mirror=mirror, observed_at=str(first_day))
        first = time.perf_counter() - start
        for top, target in TARGETS.items():
            [(priced,)] = warehouse.sql(
                f"""select count(output_price_usd) from standings join models using (model_id)
                where scope = 'overall' and rank <= {top}"""
            ).fetchall()
            print(f"  {priced} of the top {top} have a price; target {target}")
        for day in range(1, days + 1):
            lists = {f"https://{p}": _repriced((mirror / p).read_bytes(), day) for p in CATALOGUES}
            changed = write_mirror(Path(folder, "mirror"), lists)
            job = warehouse.refresh if day == days else warehouse.ingest
            start = time.perf_counter()
            job(source=SOURCES, mirror=changed, observed_at=str(first_day + timedelta(day)))
        last = time.perf_counter() - start
    print(f"  The refresh of day {days}: {last:.1f} s, {last / first:.2f} of the first")


def _repriced(data: bytes, day: int) -> bytes:
    """Each output price falls by a tenth on a day of its own."""

    def cut(found: re.Match[bytes]) -> bytes:
        cuts = (day + found.start() % _REPRICED_EVERY) // _REPRICED_EVERY
        return b"%b%.6g" % (found[1], float(found[2]) * 0.9**cuts) if cuts else found[0]

    return _OUTPUT_PRICE.sub(cut, data)
