"""Marks on a table's figures and names, and what the text around the table says of them."""

import re
from collections.abc import Sequence

from evalhouse_ingest.importers import conditions
from evalhouse_ingest.importers.conditions import Cells
from evalhouse_ingest.importers.grids import BREAK, Grid
from evalhouse_ingest.importers.tasks import Task, Tasks, key

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_SYMBOLS = "*†‡§¶#$&^"
# A raised digit after a whole number may be a power, and is left to be refused.
_MARK = re.compile(
    rf"\[\^([^\]]{{1,30}})\]|\[(\d{{1,2}})\]|([*†‡§¶]{{1,3}})|(?<![a-z]{{4}})\^(\w?)$|(\^)$"
    rf"|(?:(?<=[^\d{_RAISED}τ])|(?<=\.\d)|(?<=\.\d\d))([{_RAISED}]{{1,2}})$|(?<=\d) ?([#&])$|(?<=\w\D|\D\d)(\$)$"
)
_BOLD = re.compile(r"^\*\*([^*]+)\*\*")  # Markdown that was pasted into a sheet.
_DIGITS = str.maketrans(_RAISED, "0123456789")
_CLAIM = re.compile(
    r"\b(?:self-|officially )reported\b|\b(?:from|reported (?:by|in))\b.{0,60}"
    r"\b(?:reports?|blogs?|papers?|official|cards?|announcements?|publications?)\b",
    re.IGNORECASE,
)
_OWN_RUN = re.compile(r"\b(?:re-?(?:run|ran|evaluated|tested)|reproduced|by us|in-house)\b", re.I)
_MORE_TO_IT = re.compile(r"\b(?:only|but|instead|except|differ\w*|not|with|using)\b", re.IGNORECASE)
_OF_EVERYTHING = re.compile(
    r"\ball (?:the |reported )?(?:results|scores|numbers|models|evaluations|benchmarks)\b", re.I
)


def unmarked(text: str) -> tuple[str, list[str]]:
    """A cell without its footnote marks, and the marks."""
    text = _BOLD.sub(r"\1", text)
    marks = [
        (next(filter(None, found.groups()), "^"))
        .translate(_DIGITS)
        .replace("\N{ASTERISK OPERATOR}", "*")
        for found in _MARK.finditer(text)
    ]
    return (_MARK.sub("", text).strip() if marks else text), marks


def of_label(label: str, grid: Grid) -> tuple[str, list[str]]:
    """A model's label and its marks. A sheet's stays as written, and has only those that it explains."""
    if grid.header_rows:
        return unmarked(label.replace(BREAK, " "))
    return label, [mark for mark in unmarked(label)[1] if _note(mark, grid.notes)]


def of_mark(mark: str, grid: Grid, task: Task, tasks: Tasks) -> Cells:
    """A note is understood if all its words are, or if it says only whose figure it is."""
    note = _note(mark, grid.notes)
    if note is None:
        return {"doubt": f"footnote {mark} is not explained"}
    stated = conditions.of_setting(note, task, tasks)
    if "doubt" not in stated:
        return stated
    if not (conditions.of_prose(note, task, "") or _MORE_TO_IT.search(note)):
        if _CLAIM.search(note):
            return {"provenance": "vendor_claimed"}
        if _OWN_RUN.search(note):
            return {}
    return {"doubt": f"footnote {mark} is not understood: {conditions.quoted(note)}"}


def _note(mark: str, lines: Sequence[str]) -> str | None:
    """From the first line that starts with the mark, or sentence that speaks of it."""
    sign = rf"{re.escape(mark)}(?![{re.escape(_SYMBOLS)}\d])"
    defined = rf"\[\^{re.escape(mark)}\]|\[{sign}\]|[(\"']{sign}[)\"']|{sign}"
    starts = re.compile(rf"(?:notes?: ?)?(?:{defined})[:.]? ?(.+)", re.IGNORECASE)
    speaks = re.compile(
        rf"marked (?:with|by) (?:an? \w+ )?[\"'(]?{sign}[\"')]?(.+?)(?:\.\s|$)", re.I
    )
    for line in lines:
        plain = line.translate(_DIGITS)
        if found := starts.match(plain) or speaks.search(plain):
            return found[1]
    return None


def of_prose(grid: Grid, name: str, task: Task) -> Cells:
    """The doubts that the text around a table raises, where it speaks of this benchmark or of all."""
    names = {key(name), key(task.benchmark_id), key(task.benchmark.name)}
    doubts: Cells = {}
    for line in grid.prose:
        is_footnote = line[0] in f"{_SYMBOLS}{_RAISED}[" and not line.startswith("* ")
        if is_footnote or "marked" in line:
            continue
        subject, colon, _ = line.partition(": ")
        has_subject = colon and len(subject) < 80 and not subject.lower().startswith("note")
        for sentence in [line] if has_subject else line.split(". "):
            about = subject if has_subject else sentence
            if any(each in key(about) for each in names) or _OF_EVERYTHING.search(about):
                doubts |= conditions.of_prose(sentence, task, "a note")
    return doubts
