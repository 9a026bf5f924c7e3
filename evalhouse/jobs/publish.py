"""Copying the tested marts into a new release, which then takes the old one's place.

`evalhouse.duckdb` is a link to a file that belongs to one release. A client that still has an
earlier release open therefore cannot change this one, and one that connects again sees it.
"""

import json
import secrets
import shutil
from collections.abc import Iterator, Sequence
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

import duckdb

from evalhouse.jobs import fingerprint, release_log
from evalhouse.private import store
from evalhouse.quoting import identifier, literal
from evalhouse_ingest import files
from evalhouse_ingest.home import PROJECT, Home

Node = dict[str, Any]  # A model or seed, as dbt describes it.

_CONTENTS = {
    "name": "A table or table macro of this release.",
    "columns": "A table's columns. An export holds these and no others.",
    "parameters": "A macro's parameters.",
    "definition": "A macro's query.",
    "position": "The order in which they can be created.",
}


def publish(
    home: Home, work: duckdb.DuckDBPyConnection, nodes: Sequence[Node], project: Path
) -> None:
    nodes = _in_order(nodes)
    [(inputs,)] = work.execute("select inputs from raw.landing").fetchall()
    path = home.releases / secrets.token_hex(4) / home.release.name
    earlier = home.release.resolve()
    # The release before stays until the next, as a reader may be following the link just now.
    for folder in home.releases.glob("*"):
        if folder.resolve() != earlier.parent:
            shutil.rmtree(folder)
    with files.replacing(path) as scratch:
        work.execute(f"attach {literal(scratch)} as next_release (storage_version 'v1.0.0')")
        with work.cursor() as copier:
            copier.execute("use next_release; begin")
            for node in [*nodes, _contents(nodes)]:
                copier.execute(";\n".join(_statements(node)))
            copier.execute("commit; checkpoint next_release")
        work.execute("detach next_release")
    _log_of(home.release).unlink(missing_ok=True)  # Older clients keep theirs beside the link.
    with files.replacing(home.release) as link:
        link.symlink_to(path.relative_to(home.path))
    release_log.add(home, work)
    store.place(home)
    files.write(home.built_from, _receipt(home, inputs, project))


def is_current(home: Home, inputs: str) -> bool:
    """Whether the release is whole, unedited, and built from exactly these data and files."""
    if not (home.release.exists() and home.built_from.exists()):
        return False
    if _log_of(home.release).exists() or _log_of(home.release.resolve()).exists():
        return False
    return home.built_from.read_bytes() == _receipt(home, inputs, PROJECT)


def _log_of(database: Path) -> Path:
    """Where DuckDB keeps edits that are not yet in the file, and replays them from."""
    return database.with_name(f"{database.name}.wal")


def _receipt(home: Home, inputs: str, project: Path) -> bytes:
    receipt = {
        "inputs": inputs,
        "project": fingerprint.of_files(project),
        "release_sha256": files.sha256_of_file(home.release),
    }
    return json.dumps(receipt).encode()


def _is_macro(node: Node) -> bool:
    return bool(node["config"]["materialized"] == "table_function")


def _in_order(nodes: Sequence[Node]) -> list[Node]:
    """The same order in every build: tables by name, then each macro after those that it calls."""
    by_id = {node["unique_id"]: node for node in sorted(nodes, key=lambda node: node["alias"])}
    calls = {id_: node["depends_on"]["nodes"] for id_, node in by_id.items() if _is_macro(node)}
    tables = [node for id_, node in by_id.items() if id_ not in calls]
    return tables + [by_id[id_] for id_ in TopologicalSorter(calls).static_order() if id_ in calls]


def _contents(nodes: Sequence[Node]) -> Node:
    """The list of what was published, as one more table."""
    rows = ", ".join(
        f"({literal(node['alias'])}, null, {literal(node['config']['parameters'])},"
        f" {literal(node['compiled_code'])}, {position})"
        if _is_macro(node)
        else f"({literal(node['alias'])}, [{', '.join(map(literal, node['columns']))}],"
        f" null, null, {position})"
        for position, node in enumerate(nodes, 1)
    )
    return {
        "alias": "release_contents",
        "description": "One row per table and table macro that the build published.",
        "config": {"materialized": "table"},
        "relation_name": f"(values {rows}) as listed ({', '.join(map(identifier, _CONTENTS))})",
        "columns": {name: {"description": text} for name, text in _CONTENTS.items()},
    }


def _statements(node: Node) -> Iterator[str]:
    name, description = identifier(node["alias"]), literal(node["description"])
    if _is_macro(node):
        parameters = node["config"]["parameters"]
        yield f"create macro {name}({parameters}) as table ({node['compiled_code']}\n)"
        yield f"comment on macro table {name} is {description}"
        return
    yield f"create table {name} as from {node['relation_name']}"
    yield f"comment on table {name} is {description}"
    for column, about in node["columns"].items():
        yield f"comment on column {name}.{identifier(column)} is {literal(about['description'])}"
