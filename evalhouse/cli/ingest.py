"""`evalhouse ingest`."""

from typing import TYPE_CHECKING, Unpack

from evalhouse.cli import progress, refresh
from evalhouse.warehouse import Warehouse

if TYPE_CHECKING:
    from evalhouse.jobs.fetching import FetchOptions

add_arguments = refresh.add_arguments


def run(warehouse: Warehouse, **options: Unpack["FetchOptions"]) -> int:
    progress.show()
    return refresh.exit_status(warehouse.ingest(**options))
