"""Two fingerprints of the project: one says when to build again, the other names the method."""

import ast
import re
from collections.abc import Callable, Iterator
from pathlib import Path

import duckdb

import evalhouse_ingest
from evalhouse.quoting import literal
from evalhouse_ingest import files
from evalhouse_ingest.home import Home
from evalhouse_ingest.land import home_seeds, landing

_CODE = Path(__file__).parent.parent
_INGEST = Path(evalhouse_ingest.__file__).parent
_SQL_WORDS = re.compile(r"--[^\n]*|\{#.*?#\}|('[^']*'|\w+|\S)", re.S)


def of_files(project: Path) -> str:
    """Every byte that reaches a release, its descriptions and tests included."""
    paths = [
        *_within(project, "models", "macros", "seeds", "tests/data"),
        *_within(_CODE, "stats", "jobs", "private"),
        project / "dbt_project.yml",
    ]
    return files.digest_files(paths)


def land_method_id(home: Home, project: Path) -> None:
    """Leave the method's fingerprint in the work database, where the `release` model reads it."""
    with duckdb.connect(home.work, config=landing.SETTINGS) as work:
        seed_rows = [
            work.sql(f"from raw.{table} order by all").fetchall() for table in home_seeds.ROW_TYPES
        ]
        method_id = literal(of_method(project, seed_rows))
        work.execute(f"create or replace table raw.method as select {method_id} as method_id")


def of_method(project: Path, home_seed_rows: object) -> str:
    """All that decides a public number: no comment, layout, description or test."""
    paths = [
        *_within(project, "models", "macros", "seeds"),
        *_within(_CODE, "stats"),
        _INGEST / "timeline.py",
        *_within(_INGEST, "sources", "parse", "archive", "replay", "drift", "land"),
    ]
    not_public = ("hooks", "tests", "importers", "own")
    meanings = [
        (path.name, _MEANINGS[path.suffix](path.read_text(encoding="utf-8")))
        for path in paths
        if path.suffix in _MEANINGS and path.parent.name not in not_public
    ]
    return files.digest(meanings, home_seed_rows)


def _within(root: Path, *folders: str) -> Iterator[Path]:
    for folder in folders:
        yield from sorted(
            path for path in (root / folder).rglob("[!.]*.*") if path.suffix != ".pyc"
        )


def _python(source: str) -> list[object]:
    """The syntax tree without docstrings. Not `ast.dump`, whose text differs between Pythons."""
    words: list[object] = []
    nodes: list[object] = [ast.parse(source)]
    while nodes:
        match nodes.pop():
            case ast.Expr(ast.Constant(str())) | ast.Constant("") | None:
                pass
            case ast.AST() as node:
                words.append(type(node).__name__)
                nodes += [value for _, value in ast.iter_fields(node)]
            case list() as items:
                nodes += items
            case value:
                words.append(repr(value))
    return words


def _sql(source: str) -> list[str]:
    return [word for word in _SQL_WORDS.findall(source) if word]


_MEANINGS: dict[str, Callable[[str], object]] = {
    ".py": _python,
    ".sql": _sql,
    ".csv": str.splitlines,
}
