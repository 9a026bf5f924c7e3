"""Task names, as tools and people write them, and the benchmarks that they stand for."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache, lru_cache
from unicodedata import normalize

from evalhouse_ingest import limits, seeds
from evalhouse_ingest.errors import Rejected

# Words after a tool's name for a task that say how it was prompted, and leave the test the same.
_REMARK = re.compile(
    r"[\W_]+((\d+|zero|few)[ _-]?shots?|cot|acc(uracy|_norm)?|exact_match|lighteval)[\W_]*$",
    re.IGNORECASE,
)
_NUMBER_ONLY = re.compile(r"^[vV]|\.0$")
_VERSIONED = re.compile(r"(.+?)(?:@|[ _-](?=v?\d(?:[\w.-]*\d)?$))([\w.-]+)")


@dataclass(frozen=True)
class Benchmark:
    benchmark_id: str
    name: str
    category: str | None
    unit: str
    lowest: float | None
    highest: float | None
    higher_is_better: bool
    scaffold_sensitive: bool
    note: str | None


@dataclass(frozen=True)
class Task:
    benchmark: Benchmark
    version: str | None = None
    # The size of the whole test set, then its sizes in tools that drop repeated questions.
    sizes: tuple[int, ...] = ()
    subjects: int | None = None
    metrics: tuple[str, ...] = ()  # The conventional ones, best first.
    # False if only the benchmark's name matches. A tool's task of that name may be a public
    # sample, where the ranked models took a private set.
    is_mapped: bool = True

    @property
    def benchmark_id(self) -> str:
        return self.benchmark.benchmark_id

    @property
    def is_percent(self) -> bool:
        return self.benchmark.unit == "percent"


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """Case and punctuation tell no two benchmarks apart, but HumanEval+ and `MMLU ±` are others."""
    return seeds.letters(normalize("NFKC", name).replace("+", "plus").replace("±", "error"))


class Tasks:
    """The catalogue's benchmarks and the packaged task names, with any private benchmarks."""

    def __init__(self, private: Iterable[Benchmark] = ()) -> None:
        self._known: dict[str, Task] = {}
        self._found: dict[str, Task | None] = {}
        self._versions: dict[tuple[str, str | None], Task] = {}
        public = public_benchmarks()
        plain = {name: Task(benchmark, is_mapped=False) for name, benchmark in public.items()}
        for row in reversed(seeds.rows("tasks")):
            task = Task(
                public[row["benchmark_id"]],
                row["benchmark_version"] or None,
                tuple(int(size) for size in row["questions"].split("|") if size),
                int(row["subjects"] or 0) or None,
                tuple(filter(None, row["metrics"].split("|"))),
            )
            self._known |= {key(name): task for name in row["tasks"].split("|") if name}
            self._versions[task.benchmark_id, task.version] = task
            if not task.version:  # A benchmark's first such row also serves its own name.
                plain[task.benchmark_id] = task
        own = [Task(benchmark) for benchmark in private if benchmark.benchmark_id not in public]
        for task in (*plain.values(), *own):
            self._known |= dict.fromkeys(map(key, (task.benchmark.name, task.benchmark_id)), task)

    def add(self, names: Mapping[str, Task]) -> None:
        self._known |= {key(name): replace(task, is_mapped=True) for name, task in names.items()}
        self._found.clear()

    def is_public(self, task: Task) -> bool:
        return task.benchmark_id in public_benchmarks()

    def find(self, name: str) -> Task | None:
        if name not in self._found:
            self._found[name] = self._find(name) if len(name) <= limits.NAME_LENGTH else None
        return self._found[name]

    def exactly(self, name: str) -> Task | None:
        """A name may write its number with a v, as ARC-AGI v2 does."""
        return self._known.get(key(name)) or self._known.get(re.sub(r"v(?=\d$)", "", key(name)))

    def version_of(self, task: Task, version: str) -> Task:
        """With that version's size, if the seed gives one."""
        version = as_listed(task.benchmark_id, version)
        unlisted = replace(task, version=version, sizes=(), is_mapped=True)
        return self._versions.get((task.benchmark_id, version), unlisted)

    def require(self, name: str) -> Task:
        if task := self.find(name):
            return task
        nearest = ", ".join(self.nearest(name, cutoff=0.3)) or "none"
        raise Rejected(f"unknown benchmark {name[:100]!r}; nearest: {nearest}")

    def nearest(self, name: str, cutoff: float) -> list[str]:
        close = get_close_matches(key(name[:100]), self._known, 6, cutoff)
        return list(dict.fromkeys(self._known[found].benchmark_id for found in close))[:3]

    def _find(self, name: str) -> Task | None:
        while not self.exactly(name):
            shorter = _REMARK.sub("", name).strip()
            if shorter == name:
                versioned = _VERSIONED.fullmatch(name)
                task = self._known.get(key(versioned[1])) if versioned else None
                if not versioned or not task:
                    return None
                return self.version_of(task, versioned[2])
            name = shorter
        return self.exactly(name)


@cache
def versions(benchmark_id: str) -> list[str]:
    """Those that a user has to choose from. One named for a month is only a board's own rerun."""
    replaced = {
        version
        for row in seeds.rows("superseded_versions")
        if row["benchmark_id"] == benchmark_id
        and not re.fullmatch(r"\d{4}-\d\d", row["superseded_by"])
        for version in (row["benchmark_version"], row["superseded_by"])
    }
    named = {
        r["benchmark_version"] for r in seeds.rows("tasks") if r["benchmark_id"] == benchmark_id
    }
    return sorted(replaced | named - {""}) if replaced else []


def as_listed(benchmark_id: str, version: str) -> str:
    """People write one version as 2, v2 and 2.0, and a date with or without its hyphens."""
    if is_date := re.fullmatch(r"(20\d\d)(\d\d)(\d\d)", version):
        return "-".join(is_date.groups())
    numbers = {_NUMBER_ONLY.sub("", each): each for each in versions(benchmark_id)}
    return numbers.get(_NUMBER_ONLY.sub("", version), version)


@cache
def public_benchmarks() -> dict[str, Benchmark]:
    return {row["benchmark_id"]: _public(row) for row in seeds.rows("benchmark_catalog")}


def _public(row: seeds.Seed) -> Benchmark:
    return Benchmark(
        benchmark_id=row["benchmark_id"],
        name=row["name"],
        category=row["category"] or None,
        unit=row["unit"],
        lowest=float(row["lowest"]) if row["lowest"] else None,
        highest=float(row["highest"]) if row["highest"] else None,
        higher_is_better=row["higher_is_better"] == "true",
        scaffold_sensitive=row["scaffold_sensitive"] == "true",
        note=row["note"] or None,
    )
