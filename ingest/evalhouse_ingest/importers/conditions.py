"""What the words around a figure say of how it was run. `table_words.csv` holds those we know.

Each function gives cells by column, as if a table had stated them. Words that are not understood
give a `doubt`. One named `doubt_of_COLUMN` is lifted if narrower words state that column,
or leave it empty.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from evalhouse_ingest import limits, seeds
from evalhouse_ingest.importers import redacting
from evalhouse_ingest.importers.grids import BREAK
from evalhouse_ingest.importers.tasks import Task, Tasks, as_listed

Cells = dict[str, str]

_TOOL = (
    "tools?|python|search|browsing|browser|web|internet|retrieval|code[ -](?:interpreter|execution)"
)
_TOOLS = (
    rf"(?:(?:an?|any|the|external) ){{0,2}}(?:{_TOOL})(?:(?: and | ?[,&+/] ?| )(?:an? )?(?:{_TOOL})){{0,5}}"
    r"(?:[ -](?:use|usage|calls?|calling|access))?"
)
_COLUMNS = ("tools", "benchmark_version", "shots", "effort", "harness", "provenance")
_WORD_ENDS = re.compile(r"(?:[^\W_]|@|(?<=\d)\.(?=\d))+\+?")
_OPENS_A_REMARK = re.compile(rf"\)?\s*(?:[(\[,:]|{BREAK}|-\s)")
_OF_SEVERAL_TRIES = re.compile(r"@|best.of|majority|consistency")
_SHORT = 8  # Words in a title. In a longer text, a word such as "normalized" tells nothing.


class Words(NamedTuple):
    found: dict[str, tuple[str, str]]  # By kind, the value and the words that gave it.
    unknown: str


class Named(NamedTuple):
    """A benchmark's name, and the words before and after it."""

    name: str
    task: Task
    before: str = ""
    after: str = ""


@cache
def _vocabulary(benchmark_id: str) -> list[tuple[str, str, re.Pattern[str]]]:
    whole_words = "(?<![a-z0-9])(?:{})(?![a-z0-9])"
    return [
        (row["kind"], row["value"], re.compile(whole_words.format(pattern)))
        for row in seeds.rows("table_words")
        if re.fullmatch(row["benchmarks"] or ".*", benchmark_id)
        for pattern in [row["pattern"].replace("{tools}", _TOOLS)]
    ]


@lru_cache(maxsize=4096)
def read(text: str, benchmark_id: str = "", with_topics: bool = False) -> Words:
    """A topic, such as Coding, is harmless over a benchmark's name. After it, it is a subset."""
    rest = text[:2_000].lower().replace(BREAK, " ").replace("_", " ").replace("\N{EN DASH}", "-")
    rest = " ".join(re.sub(r"^\W*\+", "with ", rest).split())
    found: dict[str, tuple[str, str]] = {}
    for kind, value, pattern in _vocabulary(benchmark_id):
        if kind == "topic" and not with_topics:
            continue
        for match in pattern.finditer(rest):
            said = match.expand(value)
            is_both = kind == "tools" and found.get(kind, (said,))[0] != said
            found[kind] = ("?" if is_both else said, match[0])
        rest = pattern.sub(" ", rest)
    return Words(found, " ".join(re.findall(r"[^\W_]+", rest)))


def names_nothing(text: str) -> bool:
    """Whether a label says only how something was run, as "w/ tools" or "Pass@1" does."""
    found, unknown = read(text)
    kinds = found.keys() - {"plain"}  # "Ours" and "High" can be models.
    return not unknown and bool(kinds) and kinds <= {"tools", "shots", "metric", "other_metric"}


def split_name(text: str, tasks: Tasks) -> Named | None:
    """The longest known name that starts a line of the text.

    Unknown words in brackets are a condition. Without brackets they make another name, as
    MMLU-Redux is not MMLU.
    """
    if len(text) > limits.NAME_LENGTH:
        return None
    for start in (0, *(found.end() for found in re.finditer(BREAK, text))):
        flat = text[start:].replace(BREAK, " " * len(BREAK))
        for end in reversed([found.end() for found in _WORD_ENDS.finditer(flat)]):
            if not (task := tasks.exactly(flat[:end])):
                continue
            name, after = " ".join(flat[:end].split()), text[start + end :]
            if name.count("(") > name.count(")") and after.startswith(")"):
                name, after = f"{name})", after[1:]
            bare = re.split(rf"[(\[,]|{BREAK}", after)[0]
            if _OPENS_A_REMARK.match(after) or not read(bare, task.benchmark_id).unknown:
                return Named(name, task, text[:start], after.strip())
    return Named(text, task) if (task := tasks.find(text)) else None


def of_setting(text: str, task: Task, tasks: Tasks, with_topics: bool = False) -> Cells:
    """From words that can only be about the run, so that every one of them must be understood."""
    words = read(text, task.benchmark_id, with_topics)
    again = tasks.exactly(words.unknown) if words.unknown else None  # As in LiveCodeBench (LCB).
    is_clear = not words.unknown or (again and again.benchmark_id == task.benchmark_id)
    stated = {kind: value for kind, (value, _) in words.found.items() if kind in _COLUMNS}
    if version := stated.get("benchmark_version"):
        stated["benchmark_version"] = as_listed(task.benchmark_id, version)
    if stated.get("tools") == "?":
        del stated["tools"]
        stated["doubt_of_tools"] = f"unclear whether it used tools: {quoted(text)}"
    if "metric" in words.found:
        stated["doubt_of_metric"] = ""
    if "other_metric" in words.found:
        return stated | {"doubt": f"another metric or mode: {quoted(text)}"}
    if "part" in words.found:
        return stated | {"doubt": f"part of the test: {quoted(text)}"}
    return stated if is_clear else stated | {"doubt": f"not understood: {quoted(text)}"}


def of_heading(text: str, task: Task, tasks: Tasks, is_strict: bool = False) -> Cells:
    """From a title, which may say anything. Unless `is_strict`, only telling words raise a doubt."""
    text = re.sub(r"^\d[\d.]*[.)]? (?!shot)", "", text)
    if (named := split_name(text, tasks)) and named.task.benchmark_id == task.benchmark_id:
        return of_setting(named.after, task, tasks, with_topics=True)
    words = read(text, task.benchmark_id, with_topics=True)
    if is_strict or not words.unknown:
        return of_setting(text, task, tasks, with_topics=True)
    return of_prose(text, task, "a heading")


def of_prose(text: str, task: Task, where: str) -> Cells:
    """Doubts alone, as a sentence can turn its words round. It may be private, so little is quoted."""
    found = read(text, task.benchmark_id).found
    doubts = {}
    if found.get("tools", ("false",))[0] != "false" and not task.benchmark.scaffold_sensitive:
        doubts["doubt_of_tools"] = found["tools"][1]
    if found.get("benchmark_version", ("",))[0] == "text-only":
        doubts["doubt_of_benchmark_version"] = found["benchmark_version"][1]
    if "part" in found:
        doubts["doubt"] = found["part"][1]
    elif metric := found.get("other_metric", ("", ""))[1]:
        if len(text.split()) <= _SHORT:
            doubts["doubt"] = metric
        elif _OF_SEVERAL_TRIES.search(metric):
            doubts["doubt_of_metric"] = metric
    return {name: f"{where} says {quoted(words)}" for name, words in doubts.items()}


def of_model(label: str, task: Task) -> Cells:
    """A model's label may end in how it was run, as "Ours (w/ tools)" does."""
    found = read(label, task.benchmark_id).found
    stated = {"tools": found["tools"][0]} if found.get("tools", "?")[0] != "?" else {}
    if _OF_SEVERAL_TRIES.search(found.get("other_metric", ("", ""))[1]):
        return stated | {"doubt": f"another metric or mode: {quoted(found['other_metric'][1])}"}
    return stated


def settled(stated: Cells, task: Task) -> Cells:
    """With the one doubt that is left, if any."""
    known = {*stated, *(["benchmark_version"] if task.version else [])}
    doubts = [
        reason
        for name, reason in stated.items()
        if reason
        and name.startswith("doubt")
        and name.removeprefix("doubt_of_") not in known - {"doubt"}
    ]
    rest = {name: value for name, value in stated.items() if not name.startswith("doubt")}
    return rest | {"doubt": doubts[-1]} if doubts else rest


def quoted(text: str) -> str:
    shown = redacting.without_credentials(" ".join(text.replace(BREAK, " ").split()))
    return repr(
        shown.strip("() ")[:120] if shown.count("(") == 1 and shown[0] == "(" else shown[:120]
    )
