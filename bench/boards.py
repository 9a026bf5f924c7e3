"""One board of each source as a list of rows that can be edited, and written back in its format."""

import csv
import io
import json
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from datetime import date
from functools import reduce
from operator import getitem
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
import yaml

from bench.rehearsal import Feeds, Mirror
from evalhouse_ingest import seeds
from evalhouse_ingest.parse import formats
from evalhouse_ingest.timeline import Key

Row = dict[str, Any]
Place = tuple[str | int, ...]  # The way to a cell within a row.

EPOCH = ("epoch", "benchmark_data.zip")


@dataclass(frozen=True)
class Board:
    name: str
    listing: Key
    rows: list[Row]
    write: Callable[[list[Row]], Feeds]
    label: Place
    score: Place
    dates: tuple[Place, ...] = ()
    names: tuple[Place, ...] = ()  # Other cells that must differ from row to row.
    highest: float | None = 100  # As the file writes it.
    is_a_test: bool = True  # Its owner runs it, and could run it again otherwise.

    def score_of(self, row: Row) -> float:
        return float(str(cell(row, self.score)).removesuffix("%"))

    def scored(self, row: Row, score: float | str) -> Row:
        return with_cell(row, self.score, score)

    def newcomer(self, like: Row, name: str, score: float | str, day: date) -> Row:
        row = self.scored(like, score)
        for place in (self.label, *self.names):
            row = with_cell(row, place, name)
        for place in self.dates:
            row = with_cell(row, place, day.isoformat())
        return row

    def best_first(self, rows: list[Row]) -> list[Row]:
        return sorted(rows, key=self.score_of, reverse=self.name != "vectara")


def cell(row: Row, place: Place) -> Any:
    return reduce(getitem, place, row)  # type: ignore[arg-type]


def with_cell(row: Row, place: Place, value: object) -> Row:
    row = deepcopy(row)
    cell(row, place[:-1])[place[-1]] = value
    return row


def csv_rows(data: bytes) -> list[Row]:
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def to_csv(rows: list[Row]) -> bytes:
    blank: Row = dict.fromkeys((column for row in rows for column in row), "")
    return formats.write_csv([blank | row for row in rows])


def epoch(mirror: Mirror, name: str) -> Board:
    rule = seeds.by("epoch_files", "file")[feed := f"{name}.csv"]
    rows = csv_rows(mirror[EPOCH][feed][0])
    is_percent = seeds.benchmark(rule["benchmark_id"])["unit"] == "percent"
    return Board(
        name,
        EPOCH,
        [row for row in rows if row["Model version"] and row[rule["score_column"]]],
        lambda rows: {feed: (to_csv(rows),)},
        ("Model version",),
        (rule["score_column"],),
        ((rule["date_column"] or "Release date",),),
        (("id",),),
        100 / float(rule["scale"]) if is_percent else None,
    )


def others(mirror: Mirror) -> Iterator[Board]:
    yield from (_aider(mirror), _bfcl(mirror), _kaggle(mirror), _vectara(mirror), _arena(mirror))
    yield from (_benchpress(mirror), _tau(mirror), _terminal(mirror), _openhands(mirror))


def _aider(mirror: Mirror) -> Board:
    rows = yaml.load(mirror["aider", "polyglot"]["polyglot"][0], yaml.CBaseLoader)

    def write(rows: list[Row]) -> Feeds:
        return {"polyglot": (json.dumps(rows).encode(),)}

    places = ("model",), ("pass_rate_2",), (("date",),), (("dirname",),)
    return Board("aider", ("aider", "polyglot"), rows, write, *places)


def _bfcl(mirror: Mirror) -> Board:
    rows = csv_rows(mirror["bfcl", "overall"]["overall"][0])

    def write(rows: list[Row]) -> Feeds:
        return {"overall": (to_csv(rows),)}

    return Board("bfcl", ("bfcl", "overall"), rows, write, ("Model",), ("Overall Acc",))


def _kaggle(mirror: Mirror) -> Board:
    rows = json.loads(mirror["kaggle", "mmlu-pro"]["mmlu-pro"][0])["rows"]

    def write(rows: list[Row]) -> Feeds:
        return {"mmlu-pro": (json.dumps({"rows": rows}).encode(),)}

    result: Place = ("taskResults", 0, "result")
    score, day = (*result, "numericResult", "value"), (*result, "evaluationDate")
    label = ("modelVersionSlug",)
    return Board("kaggle", ("kaggle", "mmlu-pro"), rows, write, label, score, (day,), highest=1)


def _vectara(mirror: Mirror) -> Board:
    lines = mirror["vectara", "leaderboard"]["leaderboard"][0].decode().split("\n")
    first = next(n for n, line in enumerate(lines) if line.startswith("|Model"))
    end = next(n for n in range(first, len(lines)) if not lines[n].startswith("|"))
    header, _, *cells = (line.strip().strip("|").split("|") for line in lines[first:end])

    def write(rows: list[Row]) -> Feeds:
        columns = list(dict.fromkeys(column for row in rows for column in row))
        table = [
            columns,
            ["-"] * len(columns),
            *([str(r.get(c, "")) for c in columns] for r in rows),
        ]
        text = [*lines[:first], *(f"|{'|'.join(row)}|" for row in table), *lines[end:]]
        return {"leaderboard": ("\n".join(text).encode(),)}

    rows = [dict(zip(header, row, strict=True)) for row in cells]
    return Board(
        "vectara", ("vectara", "leaderboard"), rows, write, ("Model",), ("Hallucination Rate",)
    )


def _arena(mirror: Mirror) -> Board:
    feed = "text_style_control"
    every = pq.read_table(io.BytesIO(mirror["lmarena", "latest"][feed][0])).to_pylist()

    def write(rows: list[Row]) -> Feeds:
        day = {"leaderboard_publish_date": max(row["leaderboard_publish_date"] for row in rows)}
        pq.write_table(pa.Table.from_pylist([row | day for row in rows]), data := io.BytesIO())
        return {feed: (data.getvalue(),)}

    rows = [row for row in every if row["category"] == "overall"]
    places = ("model_name",), ("rating",), (("leaderboard_publish_date",),)
    return Board(
        "arena", ("lmarena", "latest"), rows, write, *places, highest=None, is_a_test=False
    )


def _benchpress(mirror: Mirror) -> Board:
    cells, models = map(csv_rows, mirror["benchpress", "scores"]["scores"])
    known = {model["model_id"] for model in models}
    is_read = {"benchmark_id": "mmlu_pro", "audit_status": "verified", "source_type": "model_card"}
    rest = [row for row in cells if row["benchmark_id"] == "math_500"]

    def write(rows: list[Row]) -> Feeds:
        new = [dict.fromkeys(("model_id", "model_name"), row["model_id"]) for row in rows]
        listed = [*models, *(model for model in new if model["model_id"] not in known)]
        return {"scores": (to_csv([*rows, *rest]), to_csv(listed))}

    rows = [row for row in cells if is_read.items() <= row.items()]
    places = ("model_id",), ("score",)
    return Board("benchpress", ("benchpress", "scores"), rows, write, *places, is_a_test=False)


def _entries(mirror: Mirror, listing: Key, prefix: str) -> Board:
    """A row is an entry's first file, with the entry's name and its other files."""
    rows = []
    for feed, (first, *more) in mirror[listing].items():
        document = json.loads(first)
        row = document if isinstance(document, dict) else {"runs": document}
        row |= {"feed": feed.removeprefix(prefix), "more": [*map(json.loads, more)]}
        rows += [row] * feed.startswith(prefix)

    def write(rows: list[Row]) -> Feeds:
        feeds: Feeds = {}
        for row in rows:
            rest = {key: value for key, value in row.items() if key not in ("feed", "more", "runs")}
            first = [run | rest for run in row["runs"]] if "runs" in row else rest
            name = prefix + row["feed"]
            name += "-again" * (name in feeds)
            feeds[name] = tuple(json.dumps(each).encode() for each in (first, *row["more"]))
        return feeds

    return Board(listing[0], listing, rows, write, (), (), names=(("feed",),))


def _tau(mirror: Mirror) -> Board:
    board = _entries(mirror, ("tau_bench", "manifest"), "current/")
    rows = [
        row for row in board.rows if (row["results"].get("banking_knowledge") or {}).get("pass_1")
    ]
    score, day = ("results", "banking_knowledge", "pass_1"), ("methodology", "evaluation_date")
    return replace(board, rows=rows, label=("model_name",), score=score, dates=(day,))


def _terminal(mirror: Mirror) -> Board:
    board = _entries(mirror, ("terminal_bench", "terminal-bench-2-1"), "terminal-bench-2-1/")
    label, day = ("metadata", "model_display"), ("metadata", "date")
    return replace(board, label=label, score=("metrics", "accuracy"), dates=(day,))


def _openhands(mirror: Mirror) -> Board:
    board = _entries(mirror, ("openhands", "complete-models"), "results/")
    for row in board.rows:
        row["runs"] = [run for run in row["runs"] if run["benchmark"] == "gaia"]
    score, day = ("runs", 0, "score"), ("runs", 0, "submission_time")
    return replace(board, label=("more", 0, "model"), score=score, dates=(day,))
