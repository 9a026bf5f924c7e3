"""Marks on a table's figures and names, and what the text around the table says of them."""

import re
from collections.abc import Collection, Sequence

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
_MARKED = "(?:marked|denoted|indicated) (?:with|by)"
_BOLD = re.compile(r"^\*\*([^*]+)\*\*")  # Markdown that was pasted into a sheet.
_DIGITS = str.maketrans(_RAISED, "0123456789")
_CLAIM = re.compile(
    r"\b(?:self-|officially )reported\b|\b(?:from|reported (?:by|in))\b.{0,60}"
    r"\b(?:reports?|blogs?|papers?|official|cards?|announcements?|publications?)\b",
    re.IGNORECASE,
)
_WHOSE = re.compile(r"(?:results|scores|numbers) (?:of|for) (.{1,200}?) (?:are|were) (.*)", re.I)
_OWN_RUN = re.compile(r"\b(?:re-?(?:run|ran|evaluated|tested)|reproduced|by us|in-house)\b", re.I)
_MORE_TO_IT = re.compile(r"\b(?:only|but|instead|except|differ\w*|not|with|using)\b", re.IGNORECASE)
_OF_EVERYTHING = re.compile(
    r"\ball (?:of )?(?:the |reported )?(?:results|scores|numbers|models|evaluations|benchmarks)\b"
    r"|^(?:we report|(?:the )?(?:results|scores|numbers) (?:are|were))\b(?!.* (?:for|on) )",
    re.IGNORECASE,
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
    says_something = conditions.read(note, task.benchmark_id).found.keys() - {"filler"}
    if says_something and "doubt" not in stated:
        return stated
    if not (conditions.of_prose(note, task, "") or _MORE_TO_IT.search(note)):
        if _CLAIM.search(note):
            return {"provenance": "vendor_claimed"}
        if _OWN_RUN.search(note):
            return {}
    return {"doubt": f"footnote {mark} is not understood: {conditions.quoted(note)}"}


def claimed_models(grid: Grid) -> list[str]:
    """Whom the text names in sentences such as "The scores of X are from its report"."""
    sentences = (sentence for line in grid.prose for sentence in line.split(". "))
    return [
        name
        for sentence in sentences
        if (found := _WHOSE.search(sentence))
        if _CLAIM.search(found[2]) and not _MORE_TO_IT.search(sentence)
        for name in re.split(",| and ", found[1])
    ]


def _note(mark: str, lines: Sequence[str]) -> str | None:
    """From the first line that starts with the mark, or sentence or aside that speaks of it."""
    sign = rf"{re.escape(mark)}(?![{re.escape(_SYMBOLS)}\d])"
    enclosed = rf"\[\^{sign}\]|[\[(\"'`]{sign}[\])\"'`]"
    starts = re.compile(rf"(?:notes?: ?|\d+\. )?(?:{enclosed}|{sign})[:.]? ?(.*\w.*)", re.I)
    mention = rf"{_MARKED} (?:an? \w+ )?(?:{enclosed}|{sign})"
    in_brackets = re.compile(rf"\(([^()]*){mention}([^()]*)\)", re.I)
    for line in lines:
        plain = line.translate(_DIGITS)
        if found := starts.match(plain):
            return found[1]
        for sentence in plain.split(". "):
            if re.search(mention, sentence, re.I):
                aside = in_brackets.search(sentence)
                rest = re.sub(rf"\({mention}\)|{mention}", "", sentence, flags=re.I)
                return (aside and "".join(aside.groups())) or rest
    return None


def _alone(word: str, text: str) -> bool:
    """Whether a word stands in a text with no year or other suffix after it."""
    return bool(re.search(rf"(?<![\w-]){word}(?![\w-]| ?'?\d)", text))


def of_prose(grid: Grid, name: str, task: Task, neighbours: Collection[str]) -> Cells:
    """The doubts that the text around a table raises, where it speaks of this benchmark or of all.

    `neighbours` are the names of the table's other benchmarks.
    """
    names = {key(name), key(task.benchmark_id), key(task.benchmark.name)}
    family = re.match(r"[A-Z]{3,}\b", task.benchmark.name)  # As AIME stands for AIME 2025.

    def speaks_of_it(text: str) -> bool:
        is_of_family = family and family[0] not in neighbours and _alone(family[0], text)
        return bool(is_of_family) or any(each in key(text) for each in names)

    doubts: Cells = {}
    for line in grid.prose:
        if line[0] in f"{_SYMBOLS}{_RAISED}[" and not line.startswith("* "):  # A footnote.
            continue
        subject, colon, _ = line.partition(": ")
        has_subject = colon and len(subject) < 80 and not subject.lower().startswith("note")
        for sentence in line.removeprefix(subject if has_subject else "").split(". "):
            if has_subject:
                is_of_another = any(other in sentence for other in neighbours)
                is_listed = speaks_of_it(subject) or _OF_EVERYTHING.search(subject)
                applies = is_listed and (speaks_of_it(sentence) or not is_of_another)
            else:
                applies = speaks_of_it(sentence) or bool(_OF_EVERYTHING.search(sentence))
            if applies and not re.search(_MARKED, sentence, re.I):
                doubts |= conditions.of_prose(sentence, task, "a note")
    return doubts
