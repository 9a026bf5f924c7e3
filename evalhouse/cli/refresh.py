"""`evalhouse refresh`."""

from argparse import ArgumentParser
from typing import TYPE_CHECKING, Unpack

from evalhouse.cli import progress, verify_index
from evalhouse.warehouse import Warehouse

if TYPE_CHECKING:
    from evalhouse.jobs.building import Job
    from evalhouse.jobs.fetching import FetchOptions

FEEDS_FAILED = 3


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--source", action="append", metavar="NAME", help="only this source (repeats)")
    add("--mirror", metavar="DIR_OR_URL", help="read each file from ROOT/HOST/PATH")
    add("--observed-at", metavar="DATE", help="when the mirror was taken")
    add("--accept", action="append", metavar="ALERT", help="accept what an alert showed (repeats)")
    add("--arena-history", action="store_true", help="also fetch Arena's full history")
    verify_index.add_field_map(parser)


def run(warehouse: Warehouse, **options: Unpack["FetchOptions"]) -> int:
    progress.show()
    return exit_status(warehouse.refresh(**options))


def exit_status(job: "Job") -> int:
    return FEEDS_FAILED if job.failures else 0
