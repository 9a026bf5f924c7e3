"""A table in any layout, as one entry for each score.

Long tables have a column of scores, wide ones a column for each benchmark, and transposed ones a
column for each model.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from evalhouse_ingest import limits
from evalhouse_ingest.importers import columns, conditions
from evalhouse_ingest.importers.columns import HEADINGS, KNOWN, heading
from evalhouse_ingest.importers.conditions import Cells
from evalhouse_ingest.importers.grids import BREAK, Grid, Line
from evalhouse_ingest.importers.runs import NoResults
from evalhouse_ingest.importers.tasks import Tasks
from evalhouse_ingest.parse import cells, formats, spreadsheet

_ERROR_OF = re.compile(r"(.+?)_(?:stderr|std_err|se)(?:_|$)")
# Columns of numbers that hold no scores: those that are about the scores or the models, then settings.
_ABOUT = re.compile(
    r"(?:^|_)(?:number|count|total|average|avg|mean|delta|diff|change|rank|size|params|parameters"
    r"|version$|weight$|responses|samples|tokens|stderr|n|recovery|retention|gain|improvement"
    r"|difference|drop|gap|ratio|vs|std|sd|ci|error|time|cost|random|chance)(?:_|$)"
)
_KNOB = re.compile(
    r"(?:^|_)(?:temp|temperature|top_[pk]|seed|runs|repeats|trials|attempts?|epochs?|shots?|length|context|year|k)$"
)
_RERUN = re.compile(r"(?:\w+_)?seed|(?:trial|repeat|repetition|replicate)(?:_id)?")
_SETTING = re.compile(r"setting|condition|protocol|setup|difficulty|(?:^|_)tier$")
_GROUP_OF_MODELS = re.compile(
    r"(?:open|closed)[ -](?:source|weights?)|proprietary|baselines|.* models"
)
_VARIANT = re.compile(r"[+↳└├]|w/")  # Of the model above it, as "+ RL" is.
_BY_COLUMN = ("tools", "harness", "effort", "shots", "samples", "metric", "provenance")


class Entry(NamedTuple):
    line: int
    cells: Cells  # By role. In a wide or transposed table, `column` is the heading over the score.
    section: str = ""  # The heading row that it stands under.
    settings: tuple[str, ...] = ()  # Words that can only be about how it was run.
    others: Cells = {}  # noqa: RUF012  The cells of unknown columns, by their headings.


class Table(NamedTuple):
    entries: list[Entry]
    titles: list[str]
    ignored: list[str]
    lists_models: bool  # Down the rows, so that a heading row is likely to be about them.
    is_printed: bool = False  # By lm-eval or lighteval.


def read(grid: Grid, tasks: Tasks) -> Table:
    titles, (header_line, header), body = columns.split(grid, tasks)
    plain = [heading(cell) for cell in header]
    body = [
        line for number, row in body if heading(row[0]) != plain[0] or [*map(heading, row)] != plain
        for line in _unstacked(number, row)
    ]  # fmt: skip
    names = columns.roles(header, [row for _, row in body if not _section(row)], tasks)
    unknown = {name: text for name, text in zip(names, header, strict=True) if name[0] == "#"}
    is_long = "score" in names
    scored = {} if is_long else _scored(unknown, names, body, tasks)
    with cells.at(f"{grid.unit} {header_line}"):
        if not grid.header_rows or (is_long and plain.count("score") > 1):
            formats.require_columns(plain, [name for name in plain if name in KNOWN])
        is_printed = {"metric", "score"} <= {*names} and "model" not in names and (
            "version" in plain or {"value", "stderr"} <= {*plain}
        )  # fmt: skip
        if is_long or scored:
            typed = [heading(text) for name, text in unknown.items() if name not in scored]
            spreadsheet.refuse_near_misses(
                [name for name in (*names, *typed) if name != "version" or "metric" not in names],
                columns.SETTINGS,
            )
    if not (is_long or scored):
        missing = cells.missing("column 'score'", plain)
        raise NoResults(f"{grid.unit} {header_line}: {missing}")
    limits.enforce(len(body) * len(scored), limits.TEXT_ROWS, "scores in a table")
    errors = {
        found[1]: name
        for name, text in unknown.items()
        if (found := _ERROR_OF.match(heading(text)))
    }
    rest = {
        name: text
        for name, text in unknown.items()
        if name not in scored and (is_long or name not in errors.values()) and not is_printed
    }
    entries = [*_rows(grid, body, names, rest, tasks)]
    if scored:
        across = "model" if "benchmark" in names or "question" in names else "benchmark"
        entries = [*_unpivot(entries, across, scored, errors)]
    ignored = [
        text
        for name, text in rest.items()
        if text and not _SETTING.search(heading(text)) and heading(text) != "category"
        if columns.unknown_words([_cell(row, int(name[1:])) for _, row in body[: columns.SAMPLE]])
    ]
    return Table(entries, titles, ignored, "model" in names, is_printed)


def _unstacked(number: int, row: list[str]) -> list[Line]:
    """Rows that were typed into one, with as many labels as figures in each cell."""
    if not any(BREAK in cell for cell in row):
        return [(number, row)]
    parts = [cell.split(BREAK) for cell in row]
    are_figures = [
        any(map(columns.is_figure, cell)) and not cell[0][:1].isalpha() for cell in parts
    ]
    heights = {len(cell) for cell, is_one in zip(parts, are_figures, strict=True) if is_one}
    labels = {len(cell) for cell, is_one in zip(parts, are_figures, strict=True) if not is_one}
    is_stack = all(
        re.match(r"[^\w(±+]*\d", part) or part in columns.NO_SCORE
        for cell, is_one in zip(parts, are_figures, strict=True)
        for part in (cell if is_one else ())
    )
    if not is_stack or len(heights) != 1 or labels - {1} != heights:
        return [(number, row)]
    return [(number, [cell[n % len(cell)] for cell in parts]) for n in range(max(heights))]


def _section(row: list[str]) -> str:
    """The text of a row that holds nothing else, in its first cells or spanning them all."""
    filled = {*row} - {""}
    text = filled.pop() if len(filled) == 1 else ""
    return "" if columns.is_figure(text) and " " not in text else text


def _scored(unknown: Cells, names: list[str], body: list[Line], tasks: Tasks) -> Cells:
    """The columns that hold scores, with their headings."""
    rows = [row for _, row in body if not _section(row)]
    if "benchmark" in names:  # Rows about the models, such as their sizes, do not tell.
        at = names.index("benchmark")
        rows = [row for row in rows if columns.names_a_benchmark(_cell(row, at), tasks)] or rows

    def holds_scores(name: str, text: str) -> bool:
        plain = heading(text.replace("Δ", " delta "))
        if "benchmark" not in names and columns.names_a_benchmark(text, tasks):
            return not _ERROR_OF.match(plain)
        values = [_cell(row, int(name[1:])) for row in rows]
        if "question" in names:
            values = [str(columns.VERDICTS.get(value.lower(), value)) for value in values]
        if not columns.holds_figures(values) or any(value.startswith("+") for value in values):
            return False
        is_setting = (_KNOB.search(plain) or _SETTING.search(plain)) and not re.search(r"\d", plain)
        is_other = is_setting or _ABOUT.search(plain) or _RERUN.fullmatch(plain)
        is_a_name = text and not is_other and not {"model", "benchmark"} <= {*names}
        return bool(is_a_name) or conditions.names_nothing(text)

    is_prose = not any(columns.is_figure(cell) for row in rows for cell in row)
    if is_prose and not {"model", "question"} & {*names}:
        return {}
    return {name: text for name, text in unknown.items() if holds_scores(name, text)}


def _cell(row: list[str], position: int) -> str:
    return row[position] if position < len(row) else ""


def _rows(
    grid: Grid, body: list[Line], names: list[str], rest: Cells, tasks: Tasks
) -> Iterator[Entry]:
    """Each row with its section, and with the labels that it leaves to the row above."""
    label = "benchmark" if "benchmark" in names else "model"
    at = names.index(label) if label in names else 0
    groups = [name for name in names[:at] if name in rest] if grid.header_rows else []
    settings = [name for name, text in rest.items() if _SETTING.search(heading(text))]
    others = {
        name: text or f"column {int(name[1:]) + 1}"
        for name, text in rest.items()
        if name not in settings
        if not (_ABOUT.search(heading(text)) or _RERUN.fullmatch(heading(text)))
    }
    section, base, above = "", "", Cells()
    for line, typed in body:
        text = _section(typed)
        is_empty_row = "score" in names and label == "model" and not grid.header_rows
        if text and len(names) > 1 and not is_empty_row:
            section, base = text, text
            above = {label: text} if columns.names_a_benchmark(text, tasks) else {}
            continue
        row = spreadsheet.record(names, typed, grid.separator, f"{grid.unit} {line}")
        words = [row[name] for name in settings if name in row]
        if label in above and conditions.names_nothing(row.get(label, "")):
            words.append(row.pop(label))
        says_how = "metric" in row or "tools" in row
        if grid.header_rows:
            says_how |= label == "model" and any(
                name in row for name in others if name not in groups
            )
        if label not in row and (
            words or (says_how and (label == "benchmark" or grid.header_rows))
        ):
            kept = (label, "filter", "shots") if "metric" in row else (label,)
            row = {name: above[name] for name in kept if name in above} | row
        if label not in row and (group := next((row[name] for name in groups if name in row), "")):
            row[label] = group  # A category's own row of figures.
        if grid.header_rows and label == "model" and label in row:
            if not _VARIANT.match(row[label]):
                base = row[label]
            elif base:
                row[label] = f"{base} {row[label]}"
        row = {name: above[name] for name in groups if name in above} | row
        above = row
        unknown = {text: row[name] for name, text in others.items() if name in row}
        yield Entry(line, row, section, tuple(words), unknown)


def _unpivot(rows: list[Entry], across: str, scored: Cells, errors: Cells) -> Iterator[Entry]:
    """A row labelled as a setting is, such as Tools, gives that setting for each column."""
    label = "benchmark" if across == "model" else "model"
    stated: dict[str, Cells] = defaultdict(dict)
    said: dict[str, tuple[str, ...]] = defaultdict(tuple)
    of_scores = []
    for row in rows:
        typed = heading(row.cells.get(label, ""))
        role = next((role for role in _BY_COLUMN if typed in HEADINGS[role]), None)
        values = {name: row.cells[name] for name in scored if name in row.cells}
        is_in_words = not any(map(columns.is_figure, values.values()))
        if role and (is_in_words or role in ("shots", "samples")):
            for name, value in values.items():
                stated[name][role] = value
        elif is_in_words and _SETTING.search(typed):
            for name, value in values.items():
                said[name] += (value,)
        else:
            of_scores.append(row)
    for name, text in scored.items():
        parts = text.split(BREAK)
        words = [part for part in parts if conditions.names_nothing(part)]
        if across == "model" or words == parts:
            groups = [part for part in parts[:-1] if _GROUP_OF_MODELS.fullmatch(part.lower())]
            text = " ".join(part for part in parts if part not in (*words, *groups))
            said[name] += tuple(words)
        stated[name] |= {"column": scored[name].replace(BREAK, " ")} | (
            {across: text} if text else {}
        )
    for row in of_scores:
        shared = {name: value for name, value in row.cells.items() if name[0] != "#"}
        for name, text in scored.items():
            error = row.cells.get(errors.get(heading(text), ""))
            own = {"score": row.cells.get(name), "stderr": error}
            own_cells = shared | stated[name] | {k: v for k, v in own.items() if v}
            yield row._replace(cells=own_cells, settings=(*row.settings, *said[name]))
