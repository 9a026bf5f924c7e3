"""The raw schema of the work database, where each distinct content is read and stored once."""

import json
import logging
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

import duckdb

from evalhouse_ingest import bugs, files
from evalhouse_ingest.archive.blobs_and_runs import Archive, Damaged
from evalhouse_ingest.errors import Rejected, Skipped
from evalhouse_ingest.timeline import Comparison, Content

if TYPE_CHECKING:
    import pyarrow as pa

    from evalhouse_ingest.drift.profiles import Profile
    from evalhouse_ingest.parse.readings import Reading

# Arrow and the readers are imported where they are used: a run with no news needs neither.

_BATCH_ROWS = 50_000


class Raw:
    """Answers a replay's questions (`timeline.Contents`), and stores each answer for the next run."""

    def __init__(
        self, database: duckdb.DuckDBPyConnection, archive: Archive, logs: Path | None = None
    ) -> None:
        self._database = database
        self._archive = archive
        self._logs = logs
        self._pending: dict[str, list[dict[str, Any]]] = defaultdict(list)
        self._seen: dict[tuple[str, str, tuple[str, ...]], Content] = {}
        self._profiles: dict[int, Profile] = {}
        stored = database.execute("from raw.contents").fetchall()
        self._stored = {row[0]: Content(*row) for row in stored}
        answers = database.execute("select question, answer from raw.answers").fetchall()
        self._answers: dict[str, str] = dict(answers)

    def content(self, source: str, feed: str, hashes: tuple[str, ...]) -> Content:
        key = (source, feed, hashes)
        if key not in self._seen:
            content_id = files.integer_id(key)
            stored = self._stored.get(content_id)
            self._seen[key] = stored or self._land(Content(content_id, source), feed, hashes)
        return self._seen[key]

    def compare(self, source: str, old_ids: Sequence[int], new_ids: Sequence[int]) -> Comparison:
        found: Comparison = self._answer("compare", source, old_ids, new_ids)
        return found

    def fractions_among(self, source: str, new_id: int, others: Sequence[int]) -> str | None:
        cause: str | None = self._answer("fractions_among", source, [new_id], others)
        return cause

    def dates_in(self, source: str, content_id: int) -> list[date]:
        return list(map(date.fromisoformat, self._answer("dates_in", source, [content_id])))

    def _answer(self, function: str, source: str, *content_ids: Sequence[int]) -> Any:
        """What a function of `drift.comparison` gives for these contents' profiles."""
        question = files.digest(function, content_ids)
        if question not in self._answers:
            from evalhouse_ingest.drift import comparison

            profiles = ([self._profile(each) for each in group] for group in content_ids)
            found = getattr(comparison, function)(*profiles)
            self._answers[question] = answer = json.dumps(found)
            self._pending["answers"].append(
                {"source": source, "question": question, "answer": answer}
            )
        return json.loads(self._answers[question])

    def _profile(self, content_id: int) -> "Profile":
        if content_id not in self._profiles:
            query = f"select packed from raw.profiles where content_id = {content_id}"
            [(packed,)] = self._database.execute(query).fetchall()
            self._profiles[content_id] = json.loads(zlib.decompress(packed))
        return self._profiles[content_id]

    def _land(self, content: Content, feed: str, hashes: tuple[str, ...]) -> Content:
        from evalhouse_ingest.land import reading

        where = f"{content.source} {feed}"
        try:
            data = [self._archive.blob(sha256) for sha256 in hashes]
            found = reading.read(content.source, feed, data, content.content_id)
        except Damaged as cause:  # Not stored, so that a restored file is read on the next run.
            logging.warning("%s is left out of the history: %s", where, cause)
            return replace(content, outcome="damaged", cause=str(cause))
        except Skipped as reason:
            content = replace(content, outcome="left out", cause=files.storable(reason))
        except Rejected as cause:
            content = replace(content, outcome="rejected", cause=files.storable(cause))
        except (MemoryError, OSError):
            raise
        except Exception as error:  # The bytes are archived, so this would stop every later run.
            content = replace(
                content, outcome="failed", cause=bugs.report(error, where, self._logs)
            )
        else:
            content = self._keep(content, found)
        self._pending["contents"].append(vars(content))
        if sum(map(len, self._pending.values())) > _BATCH_ROWS:
            self.flush()
        return content

    def _keep(self, content: Content, found: "Reading") -> Content:
        from evalhouse_ingest.drift import pins, profiles, score_changes

        filed_under = {"content_id": content.content_id}
        for ratings in found.ratings:
            self._insert("ratings", ratings.table, ratings.constants | filed_under)
        for table, rows in found.rows.items():
            self._pending[table] += rows
        self._profiles[content.content_id] = profile = profiles.of(found)
        packed = zlib.compress(json.dumps(profile).encode(), level=1)
        self._pending["profiles"].append({"packed": packed} | filed_under)
        return replace(
            content,
            row_count=found.row_count,
            distinct_rows=profiles.distinct_rows(found),
            newest_date=max(found.dates, default=None),
            axes=pins.axes_of(found.rows["results"]),
            may_be_fractions=any(map(score_changes.looks_like_fractions, profile["boards"])),
        )

    def flush(self) -> None:
        for table, rows in self._pending.items():
            from evalhouse_ingest.land import schemas

            if table in schemas.MEMBERS:
                row_id = str(schemas.TABLES[table][1])
                distinct = list({row[row_id]: row for row in rows}.values())
                only_new = f"anti join raw.{table} using ({row_id})"
                self._insert(table, schemas.arrow(table, distinct), join=only_new)
            else:
                self._insert(table, schemas.arrow(table, rows))
        self._pending.clear()
        self._profiles.clear()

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
