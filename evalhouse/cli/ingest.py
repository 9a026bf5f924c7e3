"""`evalhouse ingest`."""

from typing import Unpack

from evalhouse.cli import progress, refresh
from evalhouse.jobs.fetching import FetchOptions
from evalhouse.warehouse import Warehouse

add_arguments = refresh.add_arguments


def run(warehouse: Warehouse, **options: Unpack[FetchOptions]) -> int:
    progress.show()
    return refresh.conclude(warehouse, warehouse.ingest(**options))
