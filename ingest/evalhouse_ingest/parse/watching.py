"""What a reader does with a feed: the fields that it asks for, and the rows that it gives up on.

No reader lists the columns that it needs. Its records note each request, so that the next download
can be checked for all of them.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from evalhouse_ingest.errors import Rejected

T = TypeVar("T")

_MOST_FIELDS = 20
_NESTED = (dict, list)
_NAMES_A_CONDITION = re.compile(
    r"(?<![a-z])(tier|subset|split|shot|attempt|limit|timeout|budget|tool|setting|mode|variant"
    r"|difficulty)s?(?![a-z])"
)


@dataclass
class Records:
    """The records at one path of a document, such as all the rows of a CSV file."""

    path: str
    records: list[dict[str, Any]] = field(default_factory=list)
    asked_for: set[str] = field(default_factory=set)
    other_keys: set[str] = field(default_factory=set)  # Of objects there that seem no records.


@dataclass
class Watch:
    documents: list[dict[str, Records]] = field(default_factory=list)  # Each one by path.
    rows_tried: int = 0
    bad_rows: list[tuple[str, Rejected]] = field(default_factory=list)  # Each place and cause.


_watch: ContextVar[Watch | None] = ContextVar("watch", default=None)


class _Record(dict[str, Any]):
    """An object or list inside it is watched only once it is asked for, as most never are."""

    __slots__ = ("group", "groups", "unwatched")
    group: Records
    groups: dict[str, Records]
    unwatched: dict[str, Any]

    def __getitem__(self, name: str) -> Any:
        self.group.asked_for.add(name)
        value = dict.__getitem__(self, name)
        return self._inner(name, value) if type(value) in _NESTED else value

    def __contains__(self, name: Any) -> bool:
        self.group.asked_for.add(name)
        return dict.__contains__(self, name)

    def get(self, name: str, default: Any = None) -> Any:
        self.group.asked_for.add(name)
        value = dict.get(self, name, default)
        return self._inner(name, value) if type(value) in _NESTED else value

    def _inner(self, name: str, value: Any) -> Any:
        if value is self.unwatched.get(name):
            value = self[name] = _wrap(value, f"{self.group.path}{name}.", self.groups)
        return value


@contextmanager
def watch() -> Iterator[Watch]:
    """Collect what a reader does inside this block."""
    token = _watch.set(found := Watch())
    try:
        yield found
    finally:
        _watch.reset(token)


def watched(document: T) -> T:
    """An equal document, whose records note the fields that are asked of them."""
    if (current := _watch.get()) is None:
        return document
    groups: dict[str, Records] = {}
    current.documents.append(groups)
    return cast(T, _wrap(document, "", groups))


def _wrap(node: Any, path: str, groups: dict[str, Records]) -> Any:
    if type(node) in (list, tuple):
        return type(node)([_wrap(item, path, groups) for item in node])
    if type(node) is not dict:
        return node
    if path not in groups:
        groups[path] = Records(path)
    if (path or len(node) > _MOST_FIELDS) and _is_keyed_by_data(node):
        groups[path].other_keys.update(node if len(node) <= _MOST_FIELDS else ())
        return {name: _wrap(value, f"{path}*.", groups) for name, value in node.items()}
    groups[path].records.append(node)
    record = _Record(node)
    record.group, record.groups, record.unwatched = groups[path], groups, node
    return record


def _is_keyed_by_data(node: dict[str, Any]) -> bool:
    """Whether the keys name things, such as models, which come and go as no field does."""
    types = list(map(type, node.values()))
    objects, blanks = types.count(dict), types.count(type(None))
    return objects > _MOST_FIELDS or 0 < objects == len(node) - blanks


def names_a_condition(column: str) -> bool:
    """Whether an unread column's heading suggests that it tells how a test was run."""
    return bool(_NAMES_A_CONDITION.search(column.lower()))


@contextmanager
def row_may_fail(place: str, model: object = None) -> Iterator[None]:
    """A bad cell holds back only its row. Given the model's name, its earlier row stays in use."""
    current = _watch.get() or Watch()
    current.rows_tried += 1
    try:
        yield
    except Rejected as cause:
        named = f"{place} ({model[:100]})" if model and isinstance(model, str) else place
        current.bad_rows.append((named, cause))
