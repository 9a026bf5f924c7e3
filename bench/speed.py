"""Each speed ratio beside its target."""

import re
import sys
import tempfile
from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import partial
from pathlib import Path

import duckdb

import evalhouse
from bench import data
from bench.timing import Cost, medians, process, query, timed
from evalhouse.warehouse import Warehouse
from evalhouse_ingest.home import PROJECT, Home

BIN = Path(sys.executable).parent
EVALHOUSE = BIN / "evalhouse"


def report(work: str, measured: float, yardstick: float, target: float, unit: str = "s") -> None:
    ratio = measured / yardstick
    verdict = "met" if ratio <= target else "MISSED"
    sides = f"{measured:9.3f} /{yardstick:9.3f} {unit:2}"
    print(f"  {work:52}{sides} ={ratio:6.2f}  at most {target:<4g} {verdict}", flush=True)


def seconds(*command: object, home: Path | None = None) -> float:
    return process(*command, home=home).seconds


def fresh(scratch: Path) -> Path:
    scratch.mkdir(parents=True, exist_ok=True)
    return Path(tempfile.mkdtemp(dir=scratch))


def empty_build(home: Path) -> float:
    project = ("--project-dir", PROJECT, "--profiles-dir", PROJECT)
    paths = ("--target-path", home / "target", "--log-path", home / "logs")
    return seconds(BIN / "dbt", "build", "--empty", *project, *paths, home=home)


def release_queries(day: object) -> dict[str, str]:
    names = sorted(path.stem for path in PROJECT.glob("models/marts/analyses/*.sql"))
    as_of = {name: f"from {name}('{day}')" for name in ("scores_as_of", "composites_as_of")}
    return {name: f"from {name}" for name in names} | as_of


def open_release(home: Path) -> duckdb.DuckDBPyConnection:
    return duckdb.connect(Home(home).release, read_only=True)


def against_baseline(mirror: Path, scratch: Path, baseline: Path) -> None:
    def first_refresh(program: Path) -> float:
        return seconds(program, "refresh", "--mirror", mirror, home=fresh(scratch))

    now, then = medians([partial(first_refresh, program) for program in (EVALHOUSE, baseline)], 3)
    report("first refresh / the same in version 0.2.0", now, then, 1.25)


def one_mirror(mirror: Path, scratch: Path, pandas: Path) -> dict[str, Cost]:
    """The ratios that need one mirror. Returns each command's cost, for the comparison of sizes."""
    home, refresh = scratch / "home", (EVALHOUSE, "refresh", "--mirror", mirror)
    costs = {"refresh": process(*refresh, "--observed-at", "2026-12-01", home=home)}
    build, floor = costs["refresh"].seconds, empty_build(fresh(scratch))
    report("first refresh / dbt build --empty", build, floor, 1.3)
    log = (home / "logs" / "dbt.log").read_text()
    for fit, target in (("difficulties", 0.5), ("estimates", 1.5)):
        taken = re.findall(rf"main\.fit_{fit} .* in ([\d.]+)s", log)
        report(f"fitting the {fit} / a second", float(taken[-1]), 1, target)
    [unchanged] = medians([partial(seconds, *refresh, home=home)], 3)
    report("unchanged refresh / first refresh", unchanged, build, 0.1)
    # So that there is something for `changes` to find.
    process(*refresh[:-1], data.with_news(mirror, scratch / "news"), home=home)

    leaders = evalhouse.open(home).top(limit=2).select("model_id").fetchall()
    # In a spelling that no source has used, so that the name rules must run.
    first, second = (f"some-host/{model_id.upper()}" for (model_id,) in leaders)
    quick: dict[str, Sequence[object]] = {
        "sql": ("sql", "select * from composites"),
        "top": ("top",),
        "top --version": ("top", "coding", "--version", "v2"),
        "top BENCHMARK": ("top", "gpqa_diamond"),
        "top arena": ("top", "arena"),
        "model": ("model", first),
        "compare": ("compare", first, second),
        "top --best-value": ("top", "--best-value", "--needs", "tools"),
        "model, known name": ("model", leaders[0][0]),
        "compare, known names": ("compare", leaders[0][0], leaders[1][0]),
        "trend": ("trend",),
        "trend BENCHMARK": ("trend", "gpqa_diamond"),
        "status": ("status",),
    }
    fitting = {
        "top --as-of": ("top", "--as-of", "2026-12-01"),
        "changes": ("changes",),
        "changes SUBJECT": ("changes", "coding", "--max-price", "5"),
        "estimate": ("estimate", first),
        "import of 200 checkpoints": ("import", data.checkpoints(scratch / "runs", 200)),
    }
    writing = {"export": ("export", scratch / "export"), "report": ("report",)}

    cited = evalhouse.open(home).export(scratch / "cited")
    quick["top, on an export"] = ("top", "--home", cited)

    def timer(words: Sequence[object]) -> Callable[[], float]:
        return partial(seconds, EVALHOUSE, *words, home=home)

    bare, with_pandas, *times = medians(
        [
            partial(seconds, sys.executable, "-c", "import duckdb"),
            partial(seconds, pandas, Path(__file__).with_name("load_with_pandas.py"), mirror),
            *map(timer, quick.values()),
        ],
        9,
    )
    for name, measured in zip(quick, times, strict=True):
        report(f"{name} / import duckdb", measured, bare, 2)
    report("slowest of those / pandas loading the files", max(times), with_pandas, 0.33)
    for name, measured in zip(fitting, medians([*map(timer, fitting.values())], 3), strict=True):
        report(f"{name} / first refresh", measured, build, 0.1)
    _in_python(home, first, second)
    for name, words in (quick | fitting | writing).items():
        costs[name] = process(EVALHOUSE, *words, home=home)
    return costs


def _in_python(home: Path, first: str, second: str) -> None:
    calls: dict[str, Callable[[Warehouse], duckdb.DuckDBPyRelation]] = {
        "sql": lambda warehouse: warehouse.sql("from composites"),
        "top": lambda warehouse: warehouse.top(),
        "model": lambda warehouse: warehouse.model(first),
        "compare": lambda warehouse: warehouse.compare(first, second),
        "estimate": lambda warehouse: warehouse.estimate(first),
        "trend": lambda warehouse: warehouse.trend(),
        "changes": lambda warehouse: warehouse.changes(),
    }

    def call(name: str) -> float:
        return timed(lambda: calls[name](evalhouse.open(home)).fetchall())

    times = medians([partial(call, name) for name in calls], 5)
    shown = (f"{name} {1000 * each:.0f}" for name, each in zip(calls, times, strict=True))
    print(f"  In Python, with opening, in ms: {', '.join(shown)}")
    with open_release(home) as release:
        queries = release_queries("2100-01-01")
        runs = [partial(query, release, sql) for sql in ("from scores", *queries.values())]
        read_all, *times = medians(runs, 7)
    slowest, name = max(zip(times, queries, strict=True))
    report(f"slowest query ({name}) / scores", slowest, read_all, 5)


def growth(small: dict[str, Cost], large: dict[str, Cost]) -> None:
    for name in small:
        report(f"{name}, time at ten times / at one", large[name].seconds, small[name].seconds, 10)
    name = max(small, key=lambda name: large[name].megabytes / small[name].megabytes)
    report(
        f"most growth in memory ({name})", large[name].megabytes, small[name].megabytes, 10, "MB"
    )


def million_rows(scratch: Path) -> None:
    parquet = data.arena_file(scratch / "arena.parquet", 1_000_000, data.FIRST_DAY)
    mirror = data.arena_mirror(scratch / "arena", parquet)
    bare = "import duckdb, sys; duckdb.connect(sys.argv[1]).execute(sys.argv[2])"
    create = f"create table t as from '{parquet}'"

    runs = [
        lambda: seconds(
            EVALHOUSE, "ingest", "--source", "lmarena", "--mirror", mirror, home=fresh(scratch)
        ),
        lambda: seconds(sys.executable, "-c", bare, fresh(scratch) / "bare.duckdb", create),
    ]
    landing, yardstick = medians(runs, 5)
    report("ingest / create table from the file", landing, yardstick, 3)


def long_history(mirror: Path, scratch: Path) -> None:
    first = seconds(EVALHOUSE, "refresh", "--mirror", mirror, home=scratch / "first")
    for days in (100, 1000):
        home = scratch / f"{days}-days"
        next_day = data.history(Home(home), mirror, days)
        process(EVALHOUSE, "refresh", "--source", "aider", "--mirror", mirror, home=home)
        daily = process(EVALHOUSE, "refresh", "--mirror", next_day, home=home)
    report("a day's refresh on 1,000 days / first refresh", daily.seconds, first, 2)
    report("its memory / 2 GB", daily.megabytes, 2000, 1, "MB")
    with open_release(scratch / "100-days") as short, open_release(scratch / "1000-days") as long:
        times = {
            name: medians([partial(query, each, sql) for each in (long, short)], 9)
            for name, sql in release_queries(data.FIRST_DAY + timedelta(50)).items()
        }
    name = max(times, key=lambda name: times[name][0])
    report(f"slowest query ({name}), 1,000 days / 100", times[name][0], times[name][1], 2)
