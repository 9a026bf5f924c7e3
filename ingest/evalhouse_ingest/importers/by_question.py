"""A table with a row for each question, as the outcomes of each model's run."""

import re
from collections import defaultdict
from collections.abc import Iterator

from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.importers import columns, conditions, outcomes
from evalhouse_ingest.importers.layouts import Entry
from evalhouse_ingest.importers.outcomes import Outcome
from evalhouse_ingest.parse import cells, spreadsheet

_OF_ONE_QUESTION = (
    "question",
    "question_text",
    "score",
    "subset",
    "tokens",
    "cost_usd",
    "evaluated_on",
)
_ATTEMPT = re.compile(r"attempt|epoch|trial|repe[at]|seed|sample|try|run|rollout")
# One ASCII word that asks nothing, or a short name with a number. Some languages use no spaces.
_ID = re.compile(r"[!->@-~]+(?: \d+)?|[\w./-]{1,20} ?\d+")


def grouped(entries: list[Entry]) -> Iterator[tuple[Entry, list[Entry]]]:
    """Each run: an entry with what its rows share, and the rows."""
    runs = defaultdict(list)
    for entry in entries:
        if columns.heading(entry.cells.get("question", "")) not in ("total", "average", "mean"):
            shared = (
                i for i in entry.cells.items() if i[0] not in _OF_ONE_QUESTION and i[0][0] != "#"
            )
            runs[tuple(shared), entry.section, entry.settings].append(entry)
    for (shared_cells, _, _), rows in runs.items():
        column, parts = _split_by_unknown_column(rows)
        for part in parts:
            stated = dict(shared_cells) | {
                k: v for k, v in part[-1].cells.items() if k == "evaluated_on"
            }
            if column:
                stated["doubt"] = (
                    f"only the column {conditions.quoted(column)} tells it from another run"
                )
            yield part[0]._replace(cells=stated | {"question": "", "score": "0"}, others={}), part


def _split_by_unknown_column(rows: list[Entry]) -> tuple[str | None, list[list[Entry]]]:
    """A column whose every value has all the questions is a condition, unless it counts attempts."""
    questions = {row.cells.get("question") for row in rows}
    for column in rows[0].others if 1 < len(questions) < len(rows) else ():
        parts = defaultdict(list)
        for row in rows:
            parts[row.others.get(column)].append(row)
        are_whole = (
            {row.cells.get("question") for row in part} == questions for part in parts.values()
        )
        if len(parts) > 1 and all(are_whole) and not _ATTEMPT.search(column.lower()):
            return column, [*parts.values()]
    return None, [rows]


def read(rows: list[Entry], unit: str, marks: set[str], is_percent: bool) -> list[Outcome]:
    """On a benchmark of percentages, a score of 50% is given as 0.5."""
    found = []
    asked = {(row.cells.get("question"), row.cells.get("subset")) for row in rows}
    ids_repeat = len(dict(asked)) < len(asked)  # Each subject counts its questions from 1.
    for entry in rows:
        row = entry.cells
        with cells.at(f"{unit} {entry.line}"):
            if "question" not in row:
                raise Rejected("no question is named")
            question, text = row["question"], row.get("question_text")
            if not _ID.fullmatch(question):  # The question itself, which is never kept.
                question, text = outcomes.content_hash(question), text or question
            if "subset" in row and ids_repeat:
                question = f"{row['subset']}/{question}"
            found.append(
                Outcome(
                    question,
                    _score(row, marks, is_percent),
                    outcomes.content_hash(text) if text else None,
                    row.get("subset"),
                    spreadsheet.count(row, "tokens"),
                    spreadsheet.number(row, "cost_usd", marks),
                )
            )
    return found


def _score(row: conditions.Cells, marks: set[str], is_percent: bool) -> float | None:
    typed = row.get("score", "").lower()
    if typed in columns.VERDICTS or typed in columns.NO_SCORE:
        return columns.VERDICTS.get(typed)
    score = spreadsheet.number(row, "score", marks, is_percent)
    return score / 100 if score and is_percent and typed.endswith("%") else score
