"""Each figure of a table with its benchmark, and with all that the table says of its run.

Narrower words win over wider ones: titles, a section, other columns, the names, a footnote, the
figure's own cell, and last a column that states the setting.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from evalhouse_ingest.importers import columns, conditions, footnotes, metrics, shorthand
from evalhouse_ingest.importers.conditions import Cells, Named
from evalhouse_ingest.importers.grids import BREAK, Grid
from evalhouse_ingest.importers.layouts import Entry, Table
from evalhouse_ingest.importers.runs import Run
from evalhouse_ingest.importers.tasks import Task, Tasks, key
from evalhouse_ingest.parse import cells
from evalhouse_ingest.parse.rows import LeftOut

SUMMARIES = {"total", "totals", "average", "avg", "mean", "all", "overall"}

_WHOLE_SET = {*SUMMARIES, "test", "full", "default"}
# The Open LLM Leaderboard shows these as the share of the way from chance to 100.
_RESCALED = ("bbh", "mmlu_pro", "gpqa_main", "gpqa_diamond")
_OF_THE_FIGURE = (
    "score",
    "stderr",
    "cost_usd",
    "source_url",
    "column",
    "benchmark",
    "name",
    "filter",
)


class Scored(NamedTuple):
    line: int
    place: str
    cells: Cells  # With the `name` of its benchmark, and any `doubt`.
    task: Task
    around: Cells  # The unknown columns and headings that might tell it from another figure.


class Reader:
    def __init__(self, grid: Grid, table: Table, tasks: Tasks, benchmark: str | None) -> None:
        self._grid, self._table, self._tasks, self._given = grid, table, tasks, benchmark
        self._titles = (*grid.headings, *table.titles)
        self._named, self._of_table = cache(self._split), cache(self._said_of_table)
        self._of_mark = cache(lambda mark, task: footnotes.of_mark(mark, grid, task, tasks))
        self._claimed = {*map(key, footnotes.claimed_models(grid))} - {""}
        # Only a page has prose, in which its benchmarks are looked for.
        rows = table.entries if grid.prose else []
        self._listed = {
            (named.name, named.task, " ".join((named.after, *entry.settings)))
            for entry in rows
            if (named := self._named(footnotes.unmarked(self.label(entry) or "")[0]))
        }
        labels = {key(entry.cells.get("benchmark", "").split("(")[0]) for entry in table.entries}
        self._is_rescaled = not table.is_printed and (
            ("musr" in labels and bool(labels & {"mathlvl5", "mathhard"}))
            or any("openllmleaderboard" in key(title) for title in self._titles)
        )

    def read(self, entry: Entry) -> Iterator[Scored | Run | LeftOut | str]:
        """A `Run` has no figure, and stands for a benchmark that is not known."""
        row = entry.cells
        column = f", column {cells.shown(row['column'])}" if "column" in row else ""
        place = f"{self._grid.unit} {entry.line}{column}"
        typed, marks = footnotes.unmarked(self.label(entry) or "")
        model, model_marks = footnotes.of_label(row.get("model", ""), self._grid)
        named, score = self._named(typed), row.get("score", "")
        if SUMMARIES & {columns.heading(model), columns.heading(typed)}:
            yield LeftOut("totals and averages")
        elif shorthand.is_empty(score) if named else score.lower() in columns.NO_SCORE:
            yield LeftOut("empty scores")
            if score.lower() not in columns.NO_SCORE:
                yield f"A cell that says {conditions.quoted(score)} was taken as having no score."
        elif not named:
            if self._table.is_printed and row.get("benchmark", "").startswith("- "):
                yield LeftOut("subtasks")
            elif "column" not in row or columns.is_figure(score):
                name = typed.replace(BREAK, " ") or None
                yield Run(model=model or None, task=name, line=entry.line, place=place)
        elif named.task.is_percent and metrics.NO_SHARE.search(row.get("metric", "")):
            yield LeftOut("perplexities and losses")
        else:
            own = {k: v for k, v in row.items() if k[0] != "#" and k != "model"}
            own |= {"name": named.name} | ({"model": model} if model else {})
            around = entry.others | {"heading": " ".join((*self._grid.headings, entry.section))}
            for figure in shorthand.figures(score):
                stated = self.stated(
                    entry, named, figure._replace(marks=(*marks, *model_marks, *figure.marks))
                )
                error = {"stderr": figure.stderr} if figure.stderr else {}
                merged = stated | error | own | {"score": figure.score}
                yield Scored(
                    entry.line, place, conditions.settled(merged, named.task), named.task, around
                )

    def label(self, entry: Entry) -> str | None:
        """A task column names the test more exactly than a benchmark column. A subset is part of it."""
        row = entry.cells
        name = row.get("benchmark")
        if "metric" in row and name:  # As lm-eval indents a subtask, and lighteval adds the shots.
            name = re.sub(r"^- |^(?:lighteval|custom|leaderboard|extended|helm):|:\d+$", "", name)
        if "task" in row and (not name or self._named(row["task"]) or not self._named(name)):
            return (
                row["task"] if not name or self._named(row["task"]) or "column" not in row else name
            )
        if not name:
            titles = (entry.section, *reversed(self._titles))
            name = next((title for title in titles if self._named(title)), self._given)
        if name and row.get("subset", "all").lower() not in _WHOLE_SET and "question" not in row:
            return f"{name} {row['subset']}"
        return name

    def stated(self, entry: Entry, named: Named, figure: shorthand.Typed) -> Cells:
        task, tasks, row = named.task, self._tasks, entry.cells
        stated = dict(self._of_table(named.name, task))
        if entry.section:
            is_strict = not self._table.lists_models and not self._named(entry.section)
            section, marks = footnotes.unmarked(entry.section)
            stated |= conditions.of_heading(section, task, tasks, is_strict)
            stated |= self._of_marks(marks, task)
        for column, text in entry.others.items():
            if conditions.read(text, task.benchmark_id, True).unknown or not text[0].isalpha():
                stated |= conditions.of_prose(text, task, f"the column {conditions.quoted(column)}")
            else:
                stated |= conditions.of_heading(text, task, tasks)
        for title in filter(None, (named.before, row.get("task"))):
            stated |= conditions.of_heading(title, task, tasks)
        stated |= conditions.of_model(row.get("model", ""), task)
        if key(row.get("model", "")) in self._claimed:
            stated["provenance"] = "vendor_claimed"
        if shots := conditions.read(named.name).found.get("shots"):
            stated["shots"] = shots[0]
        metric = row.get("metric", "")
        is_usual = self._table.is_printed or metric in task.metrics or not tasks.is_public(task)
        marks = [*figure.marks]
        for words in filter(None, (named.after, *entry.settings, "" if is_usual else metric)):
            plain, more = footnotes.unmarked(words)
            stated |= conditions.of_setting(plain, task, tasks)
            marks += more
        stated |= self._of_marks(marks, task)
        if figure.words:
            stated |= conditions.of_setting(figure.words, task, tasks)
        if figure.is_one_of_several:
            stated["doubt"] = f"one of several figures in a cell: {conditions.quoted(row['score'])}"
        if (
            self._is_rescaled
            and task.benchmark_id in _RESCALED
            and "raw" not in named.after.lower()
        ):
            stated["doubt"] = "the Open LLM Leaderboard rescales it above chance"
        # Understood or not, these words keep two runs of one model apart.
        setting = " ".join(
            filter(None, (row.get("task"), named.after, *entry.settings, figure.words))
        )
        return stated | ({"setting": setting.replace(BREAK, " ")[:200]} if setting else {})

    def _split(self, text: str) -> Named | None:
        return conditions.split_name(text, self._tasks) if text else None

    def _said_of_table(self, name: str, task: Task) -> Cells:
        others = {other for other, of, _ in self._listed if of.benchmark != task.benchmark}
        stated = footnotes.of_prose(self._grid, name, task, others)
        for _, of, words in self._listed:  # The table may say which figures a note speaks of.
            found = (
                conditions.read(words, of.benchmark_id).found
                if of.benchmark == task.benchmark
                else {}
            )
            if found.get("tools", ("",))[0] == "true":
                stated.pop("doubt_of_tools", None)
            if "other_metric" in found:
                stated.pop("doubt_of_metric", None)
        for title in self._titles:
            plain, marks = footnotes.unmarked(title)
            said = conditions.of_heading(plain, task, self._tasks)
            # A title's number or "reported" is seldom about the benchmark.
            if said.get("benchmark_version") != "text-only" and not self._named(plain):
                said.pop("benchmark_version", None)
            said.pop("provenance", None)
            stated |= said | self._of_marks(marks, task)
        return stated

    def _of_marks(self, marks: list[str], task: Task) -> Cells:
        return {name: value for mark in marks for name, value in self._of_mark(mark, task).items()}


def doubt_splits(figures: list[Scored]) -> None:
    """Where only an unknown column or a heading tells a model's figures apart, none is placed."""
    same_run = defaultdict(list)
    for each in figures:
        if "doubt" not in each.cells:
            known = frozenset(item for item in each.cells.items() if item[0] not in _OF_THE_FIGURE)
            same_run[each.task.benchmark_id, each.task.version, known].append(each)
    for alike in same_run.values():
        if len({each.cells["score"] for each in alike}) > 1:
            names = dict.fromkeys(name for each in alike for name in each.around)
            for name in (n for n in names if len({each.around.get(n) for each in alike}) > 1):
                what = "a heading" if name == "heading" else f"the column {conditions.quoted(name)}"
                for each in alike:
                    each.cells.setdefault("doubt", f"only {what} tells it from another figure")
