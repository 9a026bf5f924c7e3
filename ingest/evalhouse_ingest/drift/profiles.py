"""What is remembered of a feed's content, for the next one to be compared with."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any, TypedDict

from evalhouse_ingest import seeds
from evalhouse_ingest.drift import columns
from evalhouse_ingest.parse.readings import Reading

_DATES_KEPT = 50
_RUN_BY_A_BOARD = ("measured", "community_reported")
_FIGURES = {
    "results": {"stderr": "errors", "cost_usd": "costs"},
    "model_facts": {
        "input_price_usd": "input prices",
        "output_price_usd": "output prices",
        "parameters": "parameter counts",
        "context_tokens": "context lengths",
        "released_on": "release dates",
    },
}

Values = dict[str, list[float]]  # By a key that begins with the model's label and a tab.


class Board(TypedDict):
    """A feed's scores on one version of one benchmark."""

    benchmark_id: str
    version: str | None
    is_percent: bool
    is_scale_proven: bool  # By some row's own counts.
    has_versions: bool  # Not an index or a rating, which move by nature, nor copies or claims.
    scores: Values  # By model, effort, harness and tools flag.


class Profile(TypedDict):
    columns: columns.Columns
    boards: list[Board]
    figures: dict[str, Values]  # The numbers other than scores, by what they are, such as "costs".
    dates: list[str]  # The newest ones.


def of(reading: Reading) -> Profile:
    arena_boards, arena_figures = _arena(reading)
    return Profile(
        columns=columns.of(reading.records),
        boards=[*_boards(reading.rows["results"]), *arena_boards],
        figures=_figures(reading) | arena_figures,
        dates=[day.isoformat() for day in sorted(reading.dates)[-_DATES_KEPT:]],
    )


def pooled(entries: Sequence[Profile]) -> Profile:
    """The scores of many feeds, as though they were one."""
    parts = defaultdict(list)
    for board in (board for entry in entries for board in entry["boards"]):
        parts[board["benchmark_id"], board["version"]].append(board)
    boards = []
    for same in parts.values():
        scores: Values = defaultdict(list)
        for run, values in (item for board in same for item in board["scores"].items()):
            scores[run] += values
        has_versions = 2 * sum(board["has_versions"] for board in same) > len(same)
        boards.append(same[0] | {"scores": scores, "has_versions": has_versions})
    return Profile(columns=columns.of([]), boards=boards, figures={}, dates=[])


def _boards(results: list[dict[str, Any]]) -> Iterator[Board]:
    by_version = defaultdict(list)
    for row in results:
        by_version[row["benchmark_id"], row["benchmark_version"]].append(row)
    for (benchmark_id, version), rows in by_version.items():
        scores = defaultdict(list)
        for row in rows:
            run = f"{row['model_label']}\t{row['effort']}\t{row['harness']}\t{row['tools']}"
            scores[run].append(row["score"])
        unit = seeds.by("benchmark_catalog", "benchmark_id")[benchmark_id]["unit"]
        own_runs = sum(row["provenance"] in _RUN_BY_A_BOARD and not row["copy_of"] for row in rows)
        is_a_test = version is not None and unit not in ("index", "rating")
        yield Board(
            benchmark_id=benchmark_id,
            version=version,
            is_percent=unit == "percent",
            is_scale_proven=any(row["is_scale_proven"] for row in rows),
            has_versions=is_a_test and 2 * own_runs > len(rows),
            scores=scores,
        )


def _figures(reading: Reading) -> dict[str, Values]:
    figures: dict[str, Values] = defaultdict(lambda: defaultdict(list))
    for table, named in _FIGURES.items():
        for column, name in named.items():
            for row in reading.rows[table]:
                if value := row[column]:
                    key = f"{row['model_label']}\t{row.get('benchmark_id')}"
                    figures[name][key].append(value.toordinal() if type(value) is date else value)
    return figures


def _arena(reading: Reading) -> tuple[list[Board], dict[str, Values]]:
    """The overall ratings are the board. Of each other category, only the scale is watched."""
    import pyarrow.compute as pc

    overall: Values = {}
    largest: dict[str, Values] = {}
    for table in (each.table for each in reading.ratings if not each.constants["is_history"]):
        rows = table.select(["category", "model_label", "rating"]).unify_dictionaries()
        for best in rows.group_by("category", False).aggregate([("rating", "max")]).to_pylist():
            largest[f"{best['category']} ratings"] = {"the best": [best["rating_max"]]}
        for row in rows.filter(pc.equal(rows["category"], "overall")).to_pylist():
            overall[row["model_label"]] = [row["rating"]]
    board = Board(
        benchmark_id="arena",
        version=None,
        is_percent=False,
        is_scale_proven=False,
        has_versions=False,
        scores=overall,
    )
    return [board] if overall else [], largest


def distinct_rows(reading: Reading) -> int:
    """A row that is listed ten times counts once."""
    runs = {
        (row["benchmark_id"], row["model_label"], row["harness"], row["setting"], row["score"])
        for row in reading.rows["results"]
    }
    return len(runs) or reading.row_count
