"""A warehouse of language-model evaluation results. Start with `evalhouse.open()`."""

import os
from typing import TYPE_CHECKING

from evalhouse.version import VERSION
from evalhouse_ingest.errors import BuildFailed, Failure, WrongCall

if TYPE_CHECKING:
    from evalhouse.warehouse import Warehouse

__version__ = VERSION
__all__ = ["BuildFailed", "Failure", "WrongCall", "open"]


def open(path: str | os.PathLike[str] | None = None) -> "Warehouse":
    """A home, a release file or an export. The default is EVALHOUSE_HOME, else ./warehouse."""
    from evalhouse.warehouse import Warehouse

    return Warehouse(path)
