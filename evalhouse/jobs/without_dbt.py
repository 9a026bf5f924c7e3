"""Running a few of the project's SQL files directly, where starting dbt would take most of the time."""

import re
from pathlib import Path

import duckdb
import jinja2

from evalhouse.quoting import literal
from evalhouse_ingest.home import PROJECT


class Project:
    """Builds each model or seed that a file refers to, once, as a temporary table."""

    def __init__(self, work: duckdb.DuckDBPyConnection) -> None:
        self._work = work
        self._unbuilt = {
            path.stem: path
            for pattern in ("models/**/*.sql", "seeds/*.csv")
            for path in PROJECT.glob(pattern)
        }
        self._macros = [
            path.read_text(encoding="utf-8") for path in PROJECT.glob("macros/**/*.sql")
        ]
        self._jinja = jinja2.Environment(extensions=["jinja2.ext.do"])
        self._jinja.globals |= {
            "ref": self._ref,
            "source": lambda schema, table: f"{schema}.{table}",
            "config": lambda **settings: "",
            "var": lambda name, default: default,
        }

    def failing_rows(self, test: Path) -> list[str]:
        query = f"select to_json(failing)::text from ({self._sql(test)}\n) as failing order by 1"
        return [row for (row,) in self._work.execute(query).fetchall()]

    def _ref(self, name: str) -> str:
        if path := self._unbuilt.pop(name, None):
            query = f"from read_csv({literal(path)})" if path.suffix == ".csv" else self._sql(path)
            self._work.execute(f"create temporary table {name} as {query}")
        return name

    def _sql(self, path: Path) -> str:
        source = path.read_text(encoding="utf-8")
        return self._jinja.from_string(self._macros_for(source) + source).render()

    def _macros_for(self, source: str) -> str:
        """The macro files that a text calls on, directly or not. Compiling them all would be slow."""
        needed: list[str] = []
        for text in (texts := [source]):
            called = {*re.findall(r"(\w+)\(", text)}
            for file in self._macros:
                if file not in needed and called & {*re.findall(r"macro (\w+)\(", file)}:
                    needed.append(file)
                    texts.append(file)
        return "".join(needed)
