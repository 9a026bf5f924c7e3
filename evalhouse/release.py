"""A read-only connection to a release file or an export."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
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
Connection = duckdb.DuckDBPyConnection
# Gets ready all that a query names, or with None, everything.
Prepare = Callable[[Connection, str | None], None]


def _attach(path: Path, connection: Connection) -> Prepare:
    connection.execute(
        f"attach {literal(path)} as evalhouse (type duckdb, read_only); use evalhouse"
    )
    return lambda connection, query: None


class Release:
    """The public tables and macros. `load` puts them in a database under the name `evalhouse`."""

    home: Home | None = None  # Set where that home's private store is attached too.

    def __init__(self, path: Path, load: Callable[[Path, Connection], Prepare] = _attach) -> None:
        self.path = path.resolve()  # A home's link moves on to the next release, and this stays.
        # In a database of its own, so that a caller's connection to the same file is left alone.
        self.connection = duckdb.connect(config={"autoinstall_known_extensions": False})
        try:
            self._prepare = load(self.path, self.connection)
            [about] = self.rows("from release")
        except duckdb.Error as error:
            raise Failure(f"{path} cannot be opened as a release: {error}") from None
        self.id: str = about["release_id"]
        self.is_demo: bool = about["is_demo"]
        self.data_date: date = about["last_changed_at"].date()

    @property
    def database(self) -> Connection:
        """The connection, ready for any query."""
        return self._ready_for(None)

    def _ready_for(self, query: str | None) -> Connection:
        self._prepare(self.connection, query)
        return self.connection

    def relation(self, query: str, values: Values | None = None) -> duckdb.DuckDBPyRelation:
        return self._ready_for(query).sql(query, params=values)

    def rows(self, query: str, values: Values | None = None) -> list[dict[str, Any]]:
        result = self._ready_for(query).execute(query, values)
        names = [column[0] for column in result.description]
        return [dict(zip(names, row, strict=True)) for row in result.fetchall()]

    def column(self, query: str, values: Values | None = None) -> list[Any]:
        return [row[0] for row in self._ready_for(query).execute(query, values).fetchall()]

    @contextmanager
    def public_only(self) -> Iterator[None]:
        """Leave the private store out of the queries that are run, to the end, in here."""
        [search_path] = self.column("select current_setting('search_path')")
        self.connection.execute("set search_path = 'evalhouse'")
        try:
            yield
        finally:
            self.connection.execute("set search_path = ?", [search_path])

    @property
    def label(self) -> str:
        """What to cite. It is the same on any day, so it can go into files."""
        about = f"Data of {self.data_date}, release {self.id}."
        return f"{about} {DEMO_MARK}" if self.is_demo else about

    @property
    def age_warning(self) -> str | None:
        days = (datetime.now(UTC).date() - self.data_date).days
        is_old = days > _FRESH_FOR_DAYS and not self.is_demo
        return f"The data are {days} days old." if is_old else None

    def attribution(self) -> list[dict[str, Any]]:
        """The credit owed to each source that the release draws on."""
        return self.rows(
            """select source, name, licence, url, citation from sources
            where last_changed_at is not null order by source"""
        )
