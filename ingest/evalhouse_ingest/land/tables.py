"""Writing rows into the raw tables, in batches."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import duckdb

from evalhouse_ingest import files
from evalhouse_ingest.timeline import Content

if TYPE_CHECKING:
    import pyarrow as pa

    from evalhouse_ingest.drift.sheets import Sheet
    from evalhouse_ingest.parse.rows import Ratings

# `schemas` is imported where it is used, as it brings in Arrow, which a run with no news can spare.

_BATCH_ROWS = 50_000


class Tables:
    def __init__(self, database: duckdb.DuckDBPyConnection) -> None:
        self._database = database
        self._pending: dict[str, list[dict[str, Any]]] = defaultdict(list)
        self._ids_added: set[int] = set()

    def add(self, table: str, row: dict[str, Any]) -> None:
        self._pending[table].append(row)
        if len(self._pending[table]) > _BATCH_ROWS:
            self.flush()

    def add_sheet(self, content: Content, sheet: "Sheet") -> None:
        """A result or an offer is stored once, under an id made from its values."""
        from evalhouse_ingest.land.schemas import MEMBERS, TABLES

        filed_under = {"content_id": content.content_id}
        repeats: Counter[int] = Counter()
        for line in (*sheet.lines, *sheet.unranked):
            if line.table in MEMBERS and line.is_possible:
                first = files.integer_id(content.source, content.feed, line.values)
                row_id = files.integer_id(first, repeats[first]) if first in repeats else first
                repeats[first] += 1
                its_id = {str(TABLES[line.table][1]): row_id}
                if row_id not in self._ids_added:
                    self._ids_added.add(row_id)
                    self.add(line.table, line.values | its_id)
                self.add(MEMBERS[line.table], filed_under | its_id | {"kept_from": line.kept_from})
            elif line.table not in (*MEMBERS, "ratings"):
                self.add(line.table, line.values | filed_under)
        for reason, count in sheet.left_out.items():
            self.add("left_out", filed_under | {"reason": reason, "count": count})

    def add_ratings(self, content: Content, ratings: "Ratings") -> None:
        self._insert(
            "ratings", ratings.table, ratings.constants | {"content_id": content.content_id}
        )

    def copy_ratings(self, download: Content, guarded: Content, sheet: "Sheet") -> None:
        """All but those held. An earlier rating stands in only if it is of the same day's board."""
        ratings = [line for line in sheet.lines if line.table == "ratings"]
        days = {(x.board, x.values["published_on"]) for x in ratings if not x.kept_from}
        copy = """insert into raw.ratings select * replace ($2 as content_id, {} as position)
            from raw.ratings where content_id = $1 and {}"""
        if ratings:
            query = copy.format("position", "not list_contains($3::bigint[], position)")
            self._database.execute(
                query, [download.content_id, guarded.content_id, sheet.dropped_ratings]
            )
        for line in ratings:
            if line.kept_from and (line.board, line.values["published_on"]) in days:
                query = copy.format("-1 - position", "position = $3")
                self._database.execute(
                    query, [line.kept_from, guarded.content_id, line.values["position"]]
                )

    def flush(self) -> None:
        for table, rows in self._pending.items():
            from evalhouse_ingest.land import schemas

            only_new = f"anti join raw.{table} using ({schemas.TABLES[table][1]})"
            join = only_new if table in schemas.MEMBERS else ""
            self._insert(table, schemas.arrow(table, rows), join=join)
        self._pending.clear()

    def overwrite(self, table: str, rows: Iterable[object]) -> None:
        from evalhouse_ingest.land import schemas

        self._database.execute(f"delete from raw.{table}")
        self._insert(table, schemas.arrow(table, schemas.plain(list(rows))))

    def _insert(
        self,
        table: str,
        rows: "pa.Table",
        constants: dict[str, object] | None = None,
        join: str = "",
    ) -> None:
        columns = ", ".join(["*", *(f"${name} as {name}" for name in constants or ())])
        self._database.register("incoming", rows)
        self._database.execute(
            f"insert into raw.{table} by name select {columns} from incoming {join}", constants
        )
        self._database.unregister("incoming")


def create(database: duckdb.DuckDBPyConnection) -> None:
    from evalhouse_ingest.land import schemas

    database.execute("create schema raw")
    for table in schemas.TABLES:
        database.register("columns_of", schemas.arrow(table, []))
        database.execute(f"create table raw.{table} as from columns_of")
    database.unregister("columns_of")
    database.execute("create table raw.landing (readers text, inputs text, log text)")
    database.execute("create table raw.known_oddities (kind text, subject text)")
