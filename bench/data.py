"""Inputs for the benchmark: generated mirrors, a million Arena rows and a long daily history."""

import csv
import io
import random
import shutil
from datetime import date, datetime, time, timedelta
from pathlib import Path

import duckdb

from evalhouse_ingest import demo, files, seeds, sources
from evalhouse_ingest.archive.blobs_and_runs import Archive
from evalhouse_ingest.feeds import Feed, Listing, Options
from evalhouse_ingest.fetch.upstreams import write_mirror
from evalhouse_ingest.fiction import World
from evalhouse_ingest.home import Home
from evalhouse_ingest.observe import observe
from evalhouse_ingest.parse import formats
from evalhouse_ingest.sources import epoch, lmarena

FIRST_DAY = date(2023, 1, 1)
RESTATED_DAILY = ("gpqa_diamond.csv", "weirdml_external.csv", "apex_agents_external.csv")
ARENA_ROWS_DAILY = 2_000
_SHARD = "text_style_control/latest-00000-of-00001.parquet"


def generated_mirror(folder: Path) -> Path:
    """About as many scores and Arena ratings as the real sources have."""
    categories = ("overall", *(f"topic_{number}" for number in range(120)))
    return write_mirror(folder, demo.sample_files(World(date(2026, 7, 1), 30, categories)))


def multiplied_mirror(mirror: Path, folder: Path, times: int) -> Path:
    """Every model of Epoch and Arena, which give nine rows in ten, under several names."""
    shutil.copytree(mirror, folder, copy_function=shutil.copyfile)
    for path in folder.rglob("*.parquet"):
        duckdb.execute(
            """copy (select * exclude (twin) replace (model_name || ' twin' || twin as model_name)
            from read_parquet($original), range($times) as twins (twin)) to $path (format parquet)""",
            {"original": str(mirror / path.relative_to(folder)), "times": times, "path": str(path)},
        )
    dice, members = random.Random(0), _epoch_members(mirror)
    for name, rule in seeds.by("epoch_files", "file").items():
        if name in members:
            members[name] = _twinned(members[name], rule["score_column"], times, dice)
    return write_mirror(folder, {epoch.URL: formats.write_zip(members)})


def _twinned(data: bytes, score: str, times: int, dice: random.Random) -> bytes:
    records = _records(data)
    for record in [
        record for record in records if record.get("Model version") and record.get(score)
    ]:
        for twin in range(1, times):
            changed = {
                "Model version": f"twin{twin}-{record['Model version']}",
                score: round(float(str(record[score])) * dice.uniform(0.9, 1), 4),
            }
            records.append(record | changed | ({"id": dice.random()} if "id" in record else {}))
    return formats.write_csv(records)


def with_news(mirror: Path, folder: Path) -> Path:
    """A copy in which a few scores are restated."""
    shutil.copytree(mirror, folder, copy_function=shutil.copyfile)
    members, dice = _epoch_members(mirror), random.Random(0)
    members |= {name: _restated(name, members[name], dice) for name in RESTATED_DAILY}
    return write_mirror(folder, {epoch.URL: formats.write_zip(members)})


def checkpoints(folder: Path, count: int) -> Path:
    """What lm-evaluation-harness writes for each checkpoint of one training run."""
    for step in range(1, count + 1):
        share = 0.3 + 0.5 * step / count
        metrics = {"hellaswag": "acc_norm", "mmlu": "acc", "winogrande": "acc", "piqa": "acc_norm"}
        results = {
            task: {f"{metric},none": share, f"{metric}_stderr,none": 0.01}
            for task, metric in metrics.items()
        }
        run = {"results": results, "model_name": f"runs/a/step-{step}", "config": {"model": "hf"}}
        files.write(folder / f"step-{step}" / "results.json", formats.write_json(run))
    return folder


def _epoch_members(mirror: Path) -> dict[str, bytes]:
    return formats.zip_members((mirror / epoch.URL.split("://")[1]).read_bytes(), lambda _: True)


def _records(data: bytes) -> list[dict[str, object]]:
    return list(map(dict, csv.DictReader(io.StringIO(data.decode(), newline=""))))


def arena_file(path: Path, rows: int, first_day: date) -> Path:
    """Boards of 400 names in 5 categories, a day at a time."""
    duckdb.execute(
        """copy (select 'model-' || i % 400 as model_name, 'lab-' || i % 20 as organization,
            'Proprietary' as license, 1500 - i % 400 - hash(i, $day) % 999983 / 1e6 as rating,
            rating - 1.959964 * sqrt(9 + hash(rating) % 9973 / 1e3) as rating_lower,
            2 * rating - rating_lower as rating_upper, 9 + hash(rating) % 9973 / 1e3 as variance,
            (hash(i) % 50000)::double as vote_count, (1 + i % 400)::double as rank,
            'topic_' || i // 400 % 5 as category,
            ($day + (i // 2000)::int)::text as leaderboard_publish_date
        from range($rows) as numbers (i)) to $path (format parquet)""",
        {"rows": rows, "day": first_day, "path": str(path)},
    )
    return path


def arena_mirror(folder: Path, parquet: Path) -> Path:
    index = formats.write_json({"sha": "bench", "siblings": [{"rfilename": _SHARD}]})
    return write_mirror(
        folder, {lmarena.INDEX: index, f"{lmarena.FILES}/bench/{_SHARD}": parquet.read_bytes()}
    )


def history(home: Home, mirror: Path, days: int) -> Path:
    """Archive one run a day of every feed, and return a mirror of the day after.

    Each day restates a score in each of three Epoch files, and brings a new day of Arena boards.
    """
    archive, dice = Archive(home.archive), random.Random(0)
    observe(home, sources.names(), Options(), str(mirror), datetime.combine(FIRST_DAY, time()))
    listings = archive.runs()[0]["listings"]
    members = _epoch_members(mirror)
    for number in range(1, days + 1):
        day = FIRST_DAY + timedelta(number)
        members |= {name: _restated(name, members[name], dice) for name in RESTATED_DAILY}
        parquet = arena_file(home.path / "day.parquet", ARENA_ROWS_DAILY, day)
        if number < days:
            news = {name: members[name] for name in RESTATED_DAILY}
            news["text_style_control"] = parquet.read_bytes()
            for listing in listings:
                listing["accepted"] = True
                for feed in (feed for feed in listing["feeds"] if feed["name"] in news):
                    changed = Listing("", "", [Feed("", "", (news[feed["name"]],))])
                    feed["files"] = archive.store("", changed)["feeds"][0]["files"]
            archive.record(listings, observed_at=datetime.combine(day, time()))
    paths = (path for path in mirror.rglob("*") if path.is_file())
    next_day = {f"https://{path.relative_to(mirror)}": path.read_bytes() for path in paths}
    next_day |= {url: parquet.read_bytes() for url in next_day if url.endswith(f"/{_SHARD}")}
    return write_mirror(home.path / "next-day", next_day | {epoch.URL: formats.write_zip(members)})


def _restated(name: str, data: bytes, dice: random.Random) -> bytes:
    records = _records(data)
    dice.choice(records)[seeds.by("epoch_files", "file")[name]["score_column"]] = dice.random()
    return formats.write_csv(records)
