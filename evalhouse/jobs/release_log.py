"""What a home had published after each refresh, so that `changes` knows what its reader last saw.

It is kept beside the releases and not in them, as a release depends on the archive alone. A log that
is missing or damaged is empty, as no number rests on it.
"""

from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

import duckdb

from evalhouse_ingest import files
from evalhouse_ingest.home import Home
from evalhouse_ingest.land import feed_status

_REFRESHES = "releases.log"
# A price list can date a change before the fetch that first shows it, and other facts have no dates.
# So each release adds the rows of `models` that differ from those of the release before.
_MODELS = "published_models.parquet"


class Refresh(NamedTuple):
    fetched_at: datetime
    data_at: datetime  # When the data of the release then in force had last changed.


def add(home: Home, work: duckdb.DuckDBPyConnection) -> None:
    """Note the release that has just been published from the work database."""
    [(data_at,)] = work.execute(
        "select max(greatest(observed_at, replaced_at)) from snapshots"
    ).fetchall()
    with work.cursor() as log, files.replacing(home.path / _MODELS) as scratch:
        _load_models(home, log)
        log.execute("delete from logged where data_at >= ?", [data_at])
        log.execute(
            """insert into logged select ?, * from (
                select model_id, to_json(models)::text from models
                except select model_id, arg_max(facts, data_at) from logged group by model_id
            )""",
            [data_at],
        )
        log.execute("copy logged to ? (format parquet, compression zstd)", [str(scratch)])
    _note(home, data_at)


def add_quiet_fetch(home: Home) -> None:
    """Note a refresh that left the release as it was."""
    if earlier := refreshes(home):
        _note(home, earlier[-1].data_at)


def refreshes(home: Home) -> list[Refresh]:
    """In the order of time. Earlier versions wrote one moment a line, which stands for both."""
    try:
        lines = [line.split() for line in (home.path / _REFRESHES).read_text().splitlines()]
        return sorted(Refresh(*map(datetime.fromisoformat, (at[0], at[-1]))) for at in lines if at)
    except (FileNotFoundError, ValueError):
        return []


def last_fetch(home: Home, at_least: datetime) -> datetime:
    moments = (datetime.fromisoformat(feed["observed_at"]) for feed in feed_status.read(home))
    return max([at_least, *moments])


def models_published(home: Home, data_at: datetime) -> str | None:
    """If that release is on record: as JSON, those of its rows of `models` that have changed since."""
    if data_at not in {refresh.data_at for refresh in refreshes(home)}:
        return None
    with duckdb.connect() as log:
        _load_models(home, log)
        [(is_on_record, rows)] = log.execute(
            """select count(*) > 0, string_agg(facts_then, ',') filter (has_changed) from (
                select max(data_at) > $at as has_changed,
                    arg_max(facts, data_at) filter (data_at <= $at) as facts_then
                from logged group by model_id
            ) where facts_then is not null""",
            {"at": data_at},
        ).fetchall()
    return f"[{rows or ''}]" if is_on_record else None


def _load_models(home: Home, log: duckdb.DuckDBPyConnection) -> None:
    log.execute("create temporary table logged (data_at timestamp, model_id text, facts text)")
    with suppress(duckdb.Error):
        log.execute("insert into logged from read_parquet(?)", [str(home.path / _MODELS)])


def _note(home: Home, data_at: datetime) -> None:
    noted = dict(refreshes(home)) | {last_fetch(home, data_at): data_at}
    lines = (f"{fetched.isoformat()} {data.isoformat()}\n" for fetched, data in noted.items())
    files.write(home.path / _REFRESHES, "".join(lines).encode())
