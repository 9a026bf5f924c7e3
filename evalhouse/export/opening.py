"""Showing an export as the release that it was written from."""

import glob
import json
import re
import threading
from pathlib import Path
from typing import Any

import duckdb

from evalhouse.export import MANIFEST
from evalhouse.quoting import FORMULA, identifier, is_number, literal
from evalhouse.release import Connection, Prepare
from evalhouse_ingest import files
from evalhouse_ingest.errors import Failure

_WORD = re.compile(r"\w+")


def load(folder: Path, database: Connection) -> Prepare:
    """A view of each file, and the macros. The export is outside text, so it may read only itself."""
    database.execute("attach ':memory:' as evalhouse; use evalhouse")
    database.execute(
        f"set allowed_directories = [{literal(folder)}, {literal(glob.escape(str(folder)))}]"
    )
    database.execute("set enable_external_access = false")
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        unmade = {entry["table"]: _view(folder, entry) for entry in manifest["files"]}
        unmade |= {
            macro["name"]: f"create macro {identifier(macro['name'])}({macro['parameters']})"
            f" as table ({macro['definition']}\n)"
            for macro in manifest.get("macros", ())
        }
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise Failure(f"{folder / MANIFEST} is not an export's manifest ({error!r})") from None
    making = threading.Lock()

    def prepare(connection: Connection, query: str | None) -> None:
        """Making them all takes longer than any answer, so each waits until a query names it."""
        with making:
            for name in _needed(query, unmade):
                parsed, *more = connection.extract_statements(unmade[name])
                if more:
                    raise Failure(f"{folder / MANIFEST} holds a macro that is more than one query")
                connection.execute(parsed)
                del unmade[name]

    return prepare


def _needed(query: str | None, statements: dict[str, str]) -> list[str]:
    """In the manifest's order, where each macro comes after all that it reads."""
    words = {*statements} if query is None else {*_WORD.findall(query)}
    needed = []
    for name in reversed(statements):
        if name in words:
            needed.append(name)
            # A view reads only its file, whose path may hold any word.
            if statements[name].startswith("create macro"):
                words.update(_WORD.findall(statements[name]))
    return needed[::-1]


def _view(folder: Path, entry: dict[str, Any]) -> str:
    path = folder / Path(entry["file"]).name
    if not path.is_file() or files.sha256_of_file(path) != entry["sha256"]:
        raise Failure(f"{path} is missing, or does not fit its hash in the manifest")
    file = literal(glob.escape(str(path)))
    if path.suffix == ".parquet":
        query = f"from read_parquet({file}, hive_partitioning = false)"
    elif "columns" in entry:
        as_text = ", ".join(f"{literal(name)}: 'text'" for name in entry["columns"])
        query = (
            f"select {', '.join(_typed(*column) for column in entry['columns'].items())}"
            f" from read_csv({file}, columns = {{{as_text}}}, header = true, auto_detect = false,"
            " allow_quoted_nulls = false, hive_partitioning = false)"
        )
    else:
        query = f"from read_csv({file}, hive_partitioning = false)"
    return f"create view {identifier(entry['table'])} as {query}"


def _typed(name: str, type_name: str) -> str:
    """A CSV column in its own type, without the apostrophe that kept it from being a formula."""
    kind, column = duckdb.sqltype(type_name), identifier(name)
    text = column if is_number(kind.id) else f"regexp_replace({column}, '^''(''*{FORMULA})', '\\1')"
    return f"cast({text} as {kind}) as {column}"
