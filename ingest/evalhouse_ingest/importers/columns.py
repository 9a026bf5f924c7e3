"""Where a table's header is, and what each column holds: by its heading, if its cells agree."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from evalhouse_ingest import limits
from evalhouse_ingest.importers import conditions, footnotes
from evalhouse_ingest.importers.grids import BREAK, COLUMNS, Grid, Line
from evalhouse_ingest.importers.runs import NoResults
from evalhouse_ingest.importers.tasks import Tasks
from evalhouse_ingest.parse import spreadsheet

NOT_A_TABLE = (
    "not the results of a known tool, nor a table: no row has a heading such as model, benchmark"
    " or score, or the name of a known benchmark"
)
SETTINGS = (
    "benchmark_version",
    "tools",
    "harness",
    "effort",
    "stderr",
    "cost_usd",
    "evaluated_on",
    "provenance",
    "source_url",
)
# Each column's headings, best first.
HEADINGS = {
    "model": ("model", "model_name", "model_label", "model_id", "checkpoint", "run"),
    "benchmark": (
        "benchmark", "benchmark_id", "benchmarks", "benchmark_metric", "task", "tasks", "groups", "dataset", "eval",
    ),
    "score": ("score", "value", "accuracy", "acc", "result"),
    "task": ("task", "task_name", "prompting"),
    "subset": ("subset", "subtask", "subject", "split"),
    "checkpoint": ("checkpoint", "revision"),
    "step": ("step", "global_step", "steps"),
    "shots": ("shots", "shot", "n_shot", "n_shots", "num_shots", "few_shot", "num_fewshot"),
    "samples": (
        "samples", "n_samples", "num_samples", "questions", "n_questions", "num_questions", "num", "n", "items",
        "examples", "num_examples", "problems", "tasks",
    ),
    "limit": ("limit", "max_samples"),
    "size": ("size", "params", "parameters", "model_size"),
    "metric": ("metric", "metrics"),
    "filter": ("filter",),
    **{column: (column,) for column in SETTINGS},
    "tools": ("tools", "tool_use", "with_tools", "uses_tools", "web_search"),
    "harness": ("harness", "scaffold", "agent"),
    "effort": ("effort", "reasoning_effort", "reasoning_level"),
    "stderr": ("stderr", "std_err", "standard_error", "se", "score_stderr", "acc_stderr"),
    "evaluated_on": ("evaluated_on", "run_date", "date"),
}  # fmt: skip
# A table with a column of questions gives each one's outcome.
_OF_QUESTIONS = {
    "question": ("question_id", "doc_id", "sample_id", "instance_id", "item_id", "problem_id", "question"),
    "question_text": ("question",),
    "score": (*HEADINGS["score"], "correct", "is_correct", "passed", "resolved", "reward"),
    "subset": (*HEADINGS["subset"], "category", "topic"),
    "tokens": ("tokens", "total_tokens"),
}  # fmt: skip
KNOWN = {name for names in (*HEADINGS.values(), _OF_QUESTIONS["question"]) for name in names}
NO_SCORE = {"", "nan", "none", "n.a.", "tbd", "-", "--", "---", "/", "\N{EN DASH}", "\N{EM DASH}"}
VERDICTS = {
    **dict.fromkeys(
        ("true", "yes", "y", "correct", "c", "pass", "passed", "resolved", "✓", "✅"), 1.0
    ),
    **dict.fromkeys(
        ("false", "no", "n", "incorrect", "wrong", "i", "fail", "failed", "✗", "❌"), 0.0
    ),
}
SAMPLE = 1_000  # The rows that tell what a column holds.

_OF_MODELS = ("models", "method", "methods", "system", "name")  # If no column is headed `model`.
_IN_WORDS = ("benchmark", "task", "tools", "harness", "effort")
_LONGEST_FIGURE = 40  # With its error and remarks. A longer cell is a sentence.
_FIGURE = re.compile(r"[^\w#]*[\d.,]*\d(?:[eE][-+]?\d+)?(?![a-zA-Z\d.,]|[- ]?shot|-\d+-)")


def heading(cell: str) -> str:
    return spreadsheet.heading(cell.replace(BREAK, " "))


def names_a_benchmark(cell: str, tasks: Tasks) -> bool:
    return conditions.split_name(footnotes.unmarked(cell)[0], tasks) is not None


def is_heading(cell: str, tasks: Tasks) -> bool:
    return heading(cell) in KNOWN or names_a_benchmark(cell, tasks)


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.match(cell))


def holds_figures(cells: Sequence[str]) -> bool:
    """A column may have words in place of some figures, such as "pending"."""
    filled = [cell for cell in cells if cell.lower() not in NO_SCORE]
    figures = sum(is_figure(cell) and len(cell) <= _LONGEST_FIGURE for cell in filled)
    return 3 * figures >= max(len(filled), 1)


def unknown_words(cells: Sequence[str]) -> set[str]:
    """The cells that are neither a setting, such as "Thinking", nor a topic, such as "Math"."""
    return {cell for cell in {*cells} if conditions.read(cell, with_topics=True).unknown}


def split(grid: Grid, tasks: Tasks) -> tuple[list[str], Line, list[Line]]:
    """The titles above the header, the header, and the body. A header's rows are joined by breaks."""
    lines = [(number, [*map(spreadsheet.clean, row)]) for number, row in grid.lines]
    start = _header_position(grid, [row for _, row in lines[: spreadsheet.TITLE_ROWS]], tasks)
    end = min(start + max(grid.header_rows - start, 1), len(lines))
    while end < len(lines) - 1 and _continues(lines[end - 1][1], lines[end][1], tasks):
        end += 1
    rows = [row for _, row in lines[start:end]]
    for upper, lower in pairwise(rows):  # A name over several columns.
        upper += [""] * (len(lower) - len(upper))
        for column in range(2, len(lower)):
            if lower[column] and lower[column - 1] and not upper[column]:
                upper[column] = upper[column - 1]
    header = [
        BREAK.join(dict.fromkeys(filter(None, parts))) for parts in zip_longest(*rows, fillvalue="")
    ]
    titles = [" ".join(dict.fromkeys(filter(None, row))) for _, row in lines[:start]]
    return titles, (lines[start][0], header), lines[end:]


def _header_position(grid: Grid, first_rows: list[list[str]], tasks: Tasks) -> int:
    """The first line with two known headings; failing that, with one."""
    limits.enforce(max(map(len, first_rows), default=0), COLUMNS, "columns")
    known = [
        min(2, sum(is_heading(cell, tasks) for cell in row), sum(map(bool, row)) - 1)
        for row in first_rows
    ]
    is_under_a_benchmark = (
        first_rows
        and grid.header_rows
        and any(names_a_benchmark(title, tasks) for title in grid.headings)
    )
    if max(known, default=0) < 1 and not is_under_a_benchmark:
        raise NoResults(NOT_A_TABLE)
    if grid.header_rows:  # The markup says where it is, unless the first row is blank or a title.
        first = first_rows[0]
        is_title = not any(first) or (len({*first}) == 1 and len(first) > 1)
        return int(is_title and len(first_rows) > 1)
    position = known.index(max(known))
    row = first_rows[position]
    numbers = {column for column, cell in enumerate(row) if column and is_figure(cell)}
    if not numbers or KNOWN & {*map(heading, row)}:
        return position
    # A known benchmark names this row. The header is the first line that names its numbers.
    return next(
        earlier
        for earlier, typed in enumerate(first_rows)
        if numbers <= {column for column, cell in enumerate(typed) if cell}
    )


def _continues(above: list[str], row: list[str], tasks: Tasks) -> bool:
    """Whether a row is more of the header: it has no figure, and no label of its own."""
    filled = [cell for cell in row[1:] if cell.lower() not in NO_SCORE]
    if len(filled) < 2 or any(map(is_figure, filled)):
        return False
    if not row[0] or heading(row[0]) in ("model", "benchmark", "category") or row[0] == above[0]:
        has_gaps = not all(above[1:]) or len({*above}) < len(above)
        return (has_gaps and "-" not in row) or all(map(conditions.names_nothing, filled))
    return False


def roles(header: list[str], rows: list[list[str]], tasks: Tasks) -> list[str]:
    """What each column holds. The others are named by position, as `#3`."""
    plain = [heading(cell) for cell in header]
    cells = [[row[n] for row in rows[:SAMPLE] if any(row[n : n + 1])] for n in range(len(header))]
    are_figures = [holds_figures(column) for column in cells]
    names = [f"#{position}" for position in range(len(header))]
    has_questions = {*plain} & {*_OF_QUESTIONS["question"]}
    for role, headings in (HEADINGS | (_OF_QUESTIONS if has_questions else {})).items():
        for position in (plain.index(name) for name in headings if name in plain):
            disagrees = role in _IN_WORDS and plain[position] != role and are_figures[position]
            if names[position][0] == "#" and not disagrees:
                names[position] = role
                break
    if not has_questions:
        _find_labels(names, header, cells, are_figures, tasks)
    return names


def _find_labels(
    names: list[str],
    header: list[str],
    cells: list[list[str]],
    are_figures: list[bool],
    tasks: Tasks,
) -> None:
    """The benchmarks are wherever known ones are named: across the header, or down a column."""
    in_words = [
        position
        for position, name in enumerate(names)
        if name[0] == "#" or name in ("model", "benchmark", "metric")
        if not are_figures[position] and not names_a_benchmark(header[position], tasks)
    ]
    known = {n: sum(names_a_benchmark(cell, tasks) for cell in {*cells[n]}) for n in in_words}
    headed = names.index("benchmark") if "benchmark" in names else None
    if headed is not None and known.get(headed):
        return
    across = [
        n for n, name in enumerate(names) if name[0] == "#" and names_a_benchmark(header[n], tasks)
    ]
    if any(are_figures[n] or not any(known.values()) for n in across) and not (
        headed is not None and "score" in names
    ):
        for role in {"score", "benchmark"} & {*names}:  # An overall score; a corner's heading.
            names[names.index(role)] = f"#{names.index(role)}"
        free = [n for n in in_words if names[n][0] == "#" and cells[n]]
        if "model" not in names and free:
            headed_so = [n for n in free if heading(header[n]) in _OF_MODELS]
            likeliest = max(
                headed_so or free, key=lambda n: (len(unknown_words(cells[n])), len({*cells[n]}))
            )
            names[likeliest] = "model"
        return
    best = max(known, key=known.__getitem__, default=None)
    if best is None or not known[best]:
        headed_so = [n for n in in_words if heading(header[n]) in _OF_MODELS and names[n][0] == "#"]
        if headed_so and "model" not in names and headed is None:
            names[headed_so[0]] = "model"
        return
    is_by_chance = known[best] == 1 and len({*cells[best]}) > 3  # A model can be called Gaia.
    if names[best] != "model" or (headed is None and not is_by_chance):
        if headed is not None:
            names[headed] = f"#{headed}"
        names[best] = "benchmark"
