"""The columns that a feed's reader uses, and which of them a later download lacks."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain
from typing import TypedDict

from evalhouse_ingest.parse.watching import Records

_FEW = 3


class Used(TypedDict):
    """A column or JSON field that the reader asked for."""

    path: str
    name: str
    filled: int  # How many records have a value in it.
    records: int


class Columns(TypedDict):
    present: dict[str, list[str]]  # By path.
    used: list[Used]


def of(groups: Iterable[Records]) -> Columns:
    present: dict[str, list[str]] = defaultdict(list)
    used: list[Used] = []
    for group in groups:
        names = dict.fromkeys(chain.from_iterable(group.records))
        present[group.path] += [*sorted(group.other_keys), *names]
        for name in filter(group.asked_for.__contains__, names):
            filled = sum(record.get(name) not in (None, "") for record in group.records)
            used.append(Used(path=group.path, name=name, filled=filled, records=len(group.records)))
    return Columns(present=present, used=used)


def lost(old: Columns, new: Columns) -> list[Used]:
    """Those that had values and are gone, or were mostly filled and are now blank."""
    if _is_rewrapped(old, new):
        return []
    filled = {_name(column): column["filled"] for column in new["used"]}
    return [
        column
        for column in old["used"]
        if column["filled"]
        and column["path"] in new["present"]
        and (
            column["name"] not in new["present"][column["path"]]
            or (filled.get(_name(column)) == 0 and 2 * column["filled"] >= column["records"])
        )
    ]


def _is_rewrapped(old: Columns, new: Columns) -> bool:
    """The same fields were read, but in one of the two from inside a further object."""
    inner, outer = sorted(({*map(_name, each["used"])} for each in (old, new)), key=len)
    return any({key, *(f"{key}.{name}" for name in inner)} == outer for key in outer - inner)


def is_rare(column: Used) -> bool:
    """A field that only one or two of many records have may well leave with them."""
    return column["filled"] < min(_FEW, column["records"] / 4)


def in_words(gone: list[Used], old: Columns, new: Columns) -> str:
    gained = [
        path + name
        for path in dict.fromkeys(column["path"] for column in gone)
        for name in new["present"][path]
        if name not in old["present"][path]
    ]
    in_its_place = f" (and gained {_listed(gained)})" if gained else ""
    return f"lost {_listed(map(_name, gone))}{in_its_place}"


def _name(column: Used) -> str:
    return column["path"] + column["name"]


def _listed(names: Iterable[str]) -> str:
    quoted = [repr(name) for name in dict.fromkeys(names)]
    return f"the column{'s' * (len(quoted) > 1)} {', '.join(quoted)[:300]}"
