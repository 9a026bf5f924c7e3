"""Print each measure beside its target. docs/performance.md records a run."""

import argparse
import logging
import tempfile
from pathlib import Path

import evalhouse
from bench import archive, data, estimates, prices, speed, standings

PARTS = ("fits", "speed", "ten-times", "million", "history", "archive", "prices")


def fits(mirrors: list[Path], home: Path, baseline: Path) -> None:
    """How often the fits are right, on the newest mirror. Each folder is named for its date."""
    warehouse = evalhouse.open(home)
    for mirror in mirrors:
        warehouse.ingest(mirror=mirror, observed_at=mirror.name)
    warehouse.build()
    standings.report(home, baseline)
    estimates.report(home, since=mirrors[-2].name)


def main() -> None:
    logging.getLogger("evalhouse").setLevel(logging.ERROR)  # The answers that are timed have notes.
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--mirror", type=Path, help="a mirror of the real sources; else a fictional one is made")
    add("--earlier-mirror", type=Path, help="the one before it, for the fits")
    add("--pandas", type=Path, required=True, help="a Python that has pandas")
    add("--baseline", type=Path, required=True, help="the evalhouse program of version 0.2.0")
    add("--only", choices=PARTS, action="append")
    arguments = parser.parse_args()
    wanted = arguments.only or PARTS
    with tempfile.TemporaryDirectory(prefix="evalhouse-bench-") as folder:
        scratch = Path(folder)
        mirror = arguments.mirror or data.generated_mirror(scratch / "generated")
        if "fits" in wanted and arguments.earlier_mirror:
            fits([arguments.earlier_mirror, mirror], scratch / "fits", arguments.baseline)
        elif "fits" in wanted:
            print("The fits are measured only on real mirrors: give MIRROR and EARLIER_MIRROR.")
        if "speed" in wanted:
            print("Speed")
            speed.against_baseline(mirror, scratch / "baseline", arguments.baseline)
        if {"speed", "ten-times"} & {*wanted}:
            costs = speed.one_mirror(mirror, scratch / "x1", arguments.pandas)
        if "ten-times" in wanted:
            print("Ten times the data")
            larger = data.multiplied_mirror(mirror, scratch / "multiplied", 10)
            speed.growth(costs, speed.one_mirror(larger, scratch / "x10", arguments.pandas))
        if "million" in wanted:
            print("A million Arena rows")
            speed.million_rows(scratch)
        if "history" in wanted:
            print("A long history")
            speed.long_history(mirror, scratch)
        if "archive" in wanted and arguments.mirror:
            archive.report(mirror)
        if "prices" in wanted and arguments.mirror:
            prices.report(mirror)


main()
