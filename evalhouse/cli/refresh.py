"""`evalhouse refresh`."""

from argparse import ArgumentParser
from typing import Unpack

from evalhouse.cli import output, progress, verify_index
from evalhouse.jobs import status
from evalhouse.jobs.building import Job
from evalhouse.jobs.fetching import FetchOptions
from evalhouse.warehouse import Warehouse

FEEDS_FAILED = 3


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--source", action="append", metavar="NAME", help="only this source (repeats)")
    add("--mirror", metavar="DIR_OR_URL", help="read each file from ROOT/HOST/PATH")
    add("--observed-at", metavar="DATE", help="when the mirror was taken")
    add("--accept", action="append", metavar="SOURCE", help="accept what was rejected as suspect")
    add("--arena-history", action="store_true", help="also fetch Arena's full history")
    verify_index.add_field_map(parser)


def run(warehouse: Warehouse, **options: Unpack[FetchOptions]) -> int:
    progress.show()
    return conclude(warehouse, warehouse.refresh(**options))


def conclude(warehouse: Warehouse, job: Job) -> int:
    if stale := status.stale_feeds(warehouse.home):
        output.warn(f"The dates in {stale} feed(s) have gone stale; see `evalhouse status`.")
    return FEEDS_FAILED if job.failures else 0
