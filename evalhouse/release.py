"""A read-only connection to a release file or an export."""

from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any

import duckdb

from evalhouse.quoting import literal
from evalhouse_ingest.errors import Failure
from evalhouse_ingest.home import Home

DEMO_MARK = "This is demo data: every model and score is fictional."
_FRESH_FOR_DAYS = 8  # After as long without a fetch, `status` says that the schedule has stopped.

Values = Mapping[str, object]


def _attach(path: Path, database: duckdb.DuckDBPyConnection) -> None:
    database.execute(f"attach {literal(path)} as evalhouse (type duckdb, read_only); use evalhouse")


class Release:
    """The public tables and macros. `load` puts them in a database under the name `evalhouse`."""

    home: Home | None = None  # Set where that home's private store is attached too.

    def __init__(
        self, path: Path, load: Callable[[Path, duckdb.DuckDBPyConnection], None] = _attach
    ) -> None:
        self.path = path.resolve()  # A home's link moves on to the next release, and this stays.
        # In a database of its own, so that a caller's connection to the same file is left alone.
        self.database = duckdb.connect(config={"autoinstall_known_extensions": False})
        try:
            load(self.path, self.database)
            [about] = self.rows("from release")
        except duckdb.Error as error:
            raise Failure(f"{path} cannot be opened as a release: {error}") from None
        self.id: str = about["release_id"]
        self.is_demo: bool = about["is_demo"]
        self.data_date: date = about["last_changed_at"].date()

    def relation(self, query: str, values: Values | None = None) -> duckdb.DuckDBPyRelation:
        return self.database.sql(query, params=values)

    def rows(self, query: str, values: Values | None = None) -> list[dict[str, Any]]:
        result = self.database.execute(query, values)
        names = [column[0] for column in result.description]
        return [dict(zip(names, row, strict=True)) for row in result.fetchall()]

    def column(self, query: str, values: Values | None = None) -> list[Any]:
        return [row[0] for row in self.database.execute(query, values).fetchall()]

    @property
    def label(self) -> str:
        days = (datetime.now(UTC).date() - self.data_date).days
        age = f" ({days} days old)" if days > _FRESH_FOR_DAYS and not self.is_demo else ""
        about = f"Data of {self.data_date}{age}, release {self.id}."
        return f"{about} {DEMO_MARK}" if self.is_demo else about

    def attribution(self) -> list[dict[str, Any]]:
        """The credit owed to each source that the release draws on."""
        return self.rows(
            """select source, name, licence, url, citation from sources
            where last_changed_at is not null order by source"""
        )
