"""Moving tables between DuckDB and the fits."""

import json

import numpy as np
from duckdb import DuckDBPyConnection as Connection
from duckdb import DuckDBPyRelation as Relation

from evalhouse.stats.columns import Array, Columns

_TYPES = {"f": "double", "i": "bigint", "b": "boolean", "O": "text"}


def read(rows: Relation) -> Columns:
    """In one order, so that sums always round alike. Null becomes NaN in numbers, else None."""
    return {name: _filled(column) for name, column in rows.order("all").fetchnumpy().items()}


def relation(database: Connection, table: Columns) -> Relation:
    """The table as a relation that stores nothing in the database. NaN becomes null."""
    selected = []
    for name, column in table.items():
        kind = _TYPES[column.dtype.kind]
        selected.append(f"""unnest(from_json(${name}, '["{kind}"]')) as {name}""")
    values = {name: _as_json(column) for name, column in table.items()}
    return database.sql(f"select {', '.join(selected)}", params=values)


def as_json_rows(table: Columns) -> str:
    """The table as a macro of the release takes it. NaN becomes null."""
    rows = zip(*(column.tolist() for column in table.values()), strict=True)
    known = ({name: v for name, v in zip(table, row, strict=True) if v == v} for row in rows)
    return json.dumps([*known])


def _filled(column: Array) -> Array:
    if not np.ma.is_masked(column):
        return np.asarray(column)
    # NumPy turns None into NaN when it makes a number of it.
    return np.array(column.tolist(), object if column.dtype.kind == "O" else float)


def _as_json(column: Array) -> str:
    text = json.dumps(column.tolist())
    return text.replace("NaN", "null") if column.dtype.kind == "f" else text
