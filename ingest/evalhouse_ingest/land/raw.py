"""The raw schema of the work database, where each distinct content is read and stored once."""

import json
import logging
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import duckdb

from evalhouse_ingest import bugs, files
from evalhouse_ingest.archive.blobs_and_runs import Archive, Damaged
from evalhouse_ingest.errors import Rejected, Skipped
from evalhouse_ingest.land.tables import Tables
from evalhouse_ingest.timeline import Content, Ids, Question, Verdict

if TYPE_CHECKING:
    from evalhouse_ingest.drift.sheets import Sheet
    from evalhouse_ingest.parse.readings import Reading

# Arrow, the readers and the guard are imported where they are used: a run with no news needs none.

T = TypeVar("T")

_DATES_KEPT = 8  # A few of the newest may prove to lie in the future.
_SHEETS_KEPT = 4  # For each feed. Any other is read again from the archive.


class Raw:
    """Answers a replay's questions (`timeline.Contents`), and stores each answer for the next run."""

    def __init__(
        self, database: duckdb.DuckDBPyConnection, archive: Archive, logs: Path | None = None
    ) -> None:
        self.tables = Tables(database)
        self._database = database
        self._archive = archive
        self._logs = logs
        self._seen: dict[tuple[str, str, tuple[str, ...]], Content] = {}
        self._sheets: dict[tuple[str, str], deque[Sheet]] = defaultdict(
            lambda: deque(maxlen=_SHEETS_KEPT)
        )
        stored = database.execute("from raw.contents").fetchall()
        self._stored = {row[0]: Content(*row) for row in stored}
        answers = database.execute("select question, answer from raw.answers").fetchall()
        self._answers: dict[str, str] = dict(answers)

    def content(self, source: str, feed: str, hashes: tuple[str, ...]) -> Content:
        key = (source, feed, hashes)
        if key not in self._seen:
            content_id = files.integer_id(key)
            stored = self._stored.get(content_id)
            self._seen[key] = stored or self._land(Content(content_id, source, feed, [*hashes]))
        return self._seen[key]

    def by_id(self, content_id: int) -> Content:
        return self._stored[content_id]

    def judge(self, question: Question) -> Verdict:
        def work_out() -> Verdict:
            from evalhouse_ingest.drift import judging

            try:
                verdict, sheets = judging.judge(question, self._sheet)
            except (MemoryError, OSError, Damaged, duckdb.Error):
                raise
            except Exception as error:  # As for a reader's bug, which may stop no other feed.
                return judging.refusal(question, bugs.report(error, "the guard", self._logs))
            for feed, sheet in sheets.items():
                verdict["contents"][feed] = self._land_guarded(sheet)
            return verdict

        return self._answer(question, work_out)

    def steady(self, old: Ids, new: Ids) -> list[list[str | None]]:
        def work_out() -> list[list[str | None]]:
            from evalhouse_ingest.drift import judging

            return [[*board] for board in judging.steady_boards(old, new, self._sheet)]

        return self._answer((old, new), work_out)

    def _answer(self, asked: object, work_out: Callable[[], T]) -> T:
        question = files.digest(asked)
        if question not in self._answers:
            self._answers[question] = answer = json.dumps(work_out())
            self.tables.add("answers", {"question": question, "answer": answer})
        found: T = json.loads(self._answers[question])
        return found

    def _sheet(self, content_id: int) -> "Sheet":
        from evalhouse_ingest.drift import sheets

        content = self._stored[content_id]
        recent = self._sheets[content.source, content.feed]
        if sheet := next((each for each in recent if each.content_id == content_id), None):
            recent.remove(sheet)
        elif content.is_guarded:
            self.tables.flush()
            query = f"select packed from raw.sheets where content_id = {content_id}"
            sheet = sheets.unpacked(content_id, self._database.execute(query).fetchall()[0][0])
        else:
            sheet = sheets.of(self._read(content), content.feed, content_id)
        recent.append(sheet)
        return sheet

    def _read(self, content: Content) -> "Reading":
        from evalhouse_ingest.land import reading

        return reading.read(content.source, content.feed, [*map(self._archive.blob, content.files)])

    def _land(self, content: Content) -> Content:
        where = f"{content.source} {content.feed}"
        try:
            found = self._read(content)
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
            cause_of_bug = bugs.report(error, where, self._logs)
            content = replace(content, outcome="failed", cause=cause_of_bug)
        else:
            content = self._land_rows(content, found)
        return self._store(content)

    def _land_rows(self, content: Content, found: "Reading") -> Content:
        from evalhouse_ingest.drift import sheets

        sheet = sheets.of(found, content.feed, content.content_id)
        self._sheets[content.source, content.feed].append(sheet)
        self.tables.add_sheet(content, sheet)
        for ratings in found.ratings:
            self.tables.add_ratings(content, ratings)
        rows: list[dict[str, Any]] = found.rows["results"]
        return replace(
            content,
            row_count=found.row_count,
            dates=sorted(found.dates)[-_DATES_KEPT:],
            is_dated_whole=bool(found.ratings) or (len(found.dates) == 1 and len(rows) > 20),
            benchmarks=sorted({row["benchmark_id"] for row in rows}),
            has_bad_rows=bool(found.bad_rows) or len(rows) < len(found.results),
        )

    def _land_guarded(self, sheet: "Sheet") -> int:
        """Store the rows that the guard made of a download as a content of their own."""
        from evalhouse_ingest.drift import sheets

        download, packed = self._stored[sheet.content_id], sheets.packed(sheet)
        content_id = files.integer_id(download.content_id, sheets.fingerprint(sheet))
        if content_id not in self._stored:
            results = sum(line.table == "results" for line in (*sheet.lines, *sheet.unranked))
            count = results or download.row_count
            content = replace(download, content_id=content_id, row_count=count, is_guarded=True)
            self._sheets[content.source, content.feed].append(replace(sheet, content_id=content_id))
            self.tables.add("sheets", {"content_id": content_id, "packed": packed})
            self.tables.add_sheet(self._store(content), sheet)
            self.tables.copy_ratings(download, content, sheet)
        return content_id

    def _store(self, content: Content) -> Content:
        self._stored[content.content_id] = content
        self.tables.add("contents", vars(content))
        return content
