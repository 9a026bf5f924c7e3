"""What a table packs into one cell, spelt out."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from evalhouse_ingest.importers import columns, conditions, footnotes
from evalhouse_ingest.importers.grids import BREAK
from evalhouse_ingest.importers.layouts import Entry

_NUMBER = r"[-+\N{MINUS SIGN}$]*[\d.,]*\d(?:[ ']\d{3}\b[\d.,]*)*(?:[eE][-+]?\d+)?(?: ?[%$])?"
_PLAIN = re.compile(_NUMBER)
_WITH_ERROR = re.compile(rf"\(?(?:±|\+/?-|\$?\\pm\$?) ?({_NUMBER})\)?")
# A change against another row, as in `41.2 (+3.1)`, and ticks, medals and arrows.
_DECORATION = re.compile(
    r"(?<=[\d%)]) ?(?:\([-+\N{MINUS SIGN}↑↓▲▼] ?[\d.,]+(?:%| ?pp)?\)|[↑↓▲▼] ?[\d.,]+%?)"
    r"|[↑↓▲▼✅✓✔⭐🥇🥈🥉🏆🔥\N{VARIATION SELECTOR-16}]"
)
_FIGURE_AND_WORDS = re.compile(rf"([~≈<>≤≥(]?) ?({_NUMBER})((?:[ ()].*|\+)?)")
_IN_WORDS = re.compile(r"(?:[^\d#?]|(?<=[a-z] )\d+[KMB]\b)*")  # As in "context is 128K".
_QUESTIONS = re.compile(r" ?\[:(\d{1,9})\]$")


class Typed(NamedTuple):
    """One figure of a cell, still as text."""

    score: str
    stderr: str | None = None
    marks: tuple[str, ...] = ()
    words: str = ""
    is_one_of_several: bool = False


def is_empty(cell: str) -> bool:
    """Words such as "pending" stand for no score. A spreadsheet's error, such as #REF!, does not."""
    return bool(_IN_WORDS.fullmatch(cell))


def figures(cell: str) -> Iterator[Typed]:
    """What cannot be taken apart is passed on whole, to be refused as no number."""
    if _PLAIN.fullmatch(cell):
        yield Typed(cell)
        return
    parts = re.split(r"(?<![a-zA-Z+]) ?/ ?(?!\w*[a-zA-Z])", cell[:300])
    for part in parts:
        text, marks = footnotes.unmarked(part)
        if len(parts) > 1 and is_empty(text):
            continue
        text = _DECORATION.sub("", re.sub(rf"{BREAK}(?![\d.])", " ", text))
        error = _WITH_ERROR.search(text)
        found = _FIGURE_AND_WORDS.fullmatch(" ".join(_WITH_ERROR.sub(" ", text).split()))
        if not found or re.fullmatch(rf" {_NUMBER}", found[3]):
            yield Typed(cell)
            return
        # Nobody can tell what ~80, 80+ or (80) stands for.
        words = found[0] if found[1] or found[3] == "+" else found[3]
        yield Typed(found[2], error and error[1], tuple(marks), words, len(parts) > 1)


def spelt_out(entries: list[Entry]) -> Iterator[Entry]:
    """One name in several sizes is several models, so each takes its size into its label."""
    sizes = defaultdict(set)
    for entry in entries:
        if "model" in entry.cells and "size" in entry.cells:
            sizes[entry.cells["model"]].add(entry.cells["size"])
    for entry in entries:
        row, settings = dict(entry.cells), entry.settings
        if "size" in row and len(sizes[row.get("model", "")]) > 1:
            row["model"] += f" {row['size']}"
        if found := _QUESTIONS.search(row.get("benchmark", "")):  # As in `gsm8k [:1319]`.
            row["benchmark"], row["samples"] = row["benchmark"][: found.start()], found[1]
        if "stderr" in row:
            row["stderr"] = row["stderr"].lstrip("± ")
        if "shots" in row and not re.fullmatch(r"\d+(?:\.0)?", row["shots"]):
            settings += (re.sub(r"^\d+ ?- ?\d+$", "few-shot", row.pop("shots")),)
        if "tools" in row and conditions.names_nothing(row["tools"]):
            settings += (row.pop("tools"),)
        for role in ("samples", "shots", "stderr"):
            if row.get(role, "-").lower() in columns.NO_SCORE:
                row.pop(role, None)
        yield entry._replace(cells=row, settings=settings)
