"""Adding, listing and removing imports. None of them runs dbt or touches the release."""

import logging
import os
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Unpack

import duckdb

from evalhouse import earlier_versions
from evalhouse.private import history, naming, remarks, store
from evalhouse.private.history import Change, Import
from evalhouse.private.import_options import ImportOptions as ImportOptions
from evalhouse.private.import_options import check
from evalhouse.release import Release
from evalhouse_ingest.archive.blobs_and_runs import Archive, Retraction
from evalhouse_ingest.errors import Failure, WrongCall
from evalhouse_ingest.feeds import Feed
from evalhouse_ingest.home import Home
from evalhouse_ingest.importers import collecting, detecting, private_seeds, results
from evalhouse_ingest.importers.results import OwnResult
from evalhouse_ingest.timeline import OWN

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Imported:
    names: Sequence[str]  # As in own_scores.import_name.
    notes: Sequence[str]  # What was replaced or left out.
    refused: Sequence[str]  # The faulty files of a folder, each with its cause.


def add(
    home: Home, paths: Sequence[str | os.PathLike[str]], **options: Unpack[ImportOptions]
) -> Imported:
    """Each path is one import, unless `name` makes one of them all."""
    if not paths:
        raise WrongCall("name a file or folder to import")
    tasks = private_seeds.tasks(home.seeds)
    name, given = check(options, tasks)
    named = (detecting.results_for(Path(each).expanduser()) for each in paths)
    distinct = {path.resolve(): path for path in named}
    found = {path: collecting.collect(path, tasks, given) for path in distinct.values()}
    notes = remarks.on_reading(found.values(), tasks, home)
    refused = [cause for each in found.values() for cause in each.refused]
    read = {path: each.results for path, each in found.items() if each.results}
    if not read:
        raise Failure("\n".join(["nothing was imported.", *refused, *notes]))
    labels = {name for each in read.values() for result in each for name in result.written_as}
    for label in given.join.keys() - labels:
        raise WrongCall(f"--join: no imported model is labelled {label!r}")
    for cause in refused:
        log.warning("Left out %s", cause)

    with home.turn():
        _require_release(home)
        before = history.read(Archive(home.archive)).in_use
        feeds = _as_feeds(read, name, before)
        store.change(home, Change(feeds))  # Storing the same bytes again mends a damaged copy.
        replaced = [(before[feed.name], feed.files[0]) for feed in feeds if feed.name in before]
    return Imported(
        [feed.name for feed in feeds], [*remarks.on_replacing(replaced), *notes], refused
    )


def _as_feeds(
    read: Mapping[Path, Sequence[OwnResult]], name: str | None, in_use: Mapping[str, Import]
) -> list[Feed]:
    labels = {path: {result.model_label for result in read[path]} for path in read}
    if name is None:
        names = naming.names(labels, in_use)
        return [Feed(names[p], naming.origin(p), results.files_of(read[p])) for p in read]
    endings = naming.names(labels, {})  # So that `file` tells a/results.csv from b/results.csv.
    together = (
        replace(result, file=f"{endings[path]}/{result.file}" if path.is_dir() else endings[path])
        for path in read
        for result in read[path]
    )
    return [Feed(name, naming.NAMED, results.files_of([*together]))]


def listing(home: Home) -> duckdb.DuckDBPyRelation:
    return history.listing(duckdb.connect(), history.read(Archive(home.archive)).in_use.values())


def remove(home: Home, names: Sequence[str]) -> None:
    archive = Archive(home.archive)
    with home.turn():
        in_use = history.read(archive).in_use
        for name in (name for name in names if name not in in_use):
            raise WrongCall(f"no import is named {name!r}; `evalhouse imports` lists them")
        _require_release(home)
        feeds = [
            Feed(name, in_use[name].origin, withheld=history.REMOVED)
            for name in dict.fromkeys(names)
        ]
        store.change(home, Change(feeds))
    for feed in feeds:
        log.info("Removed %s; its figures stay in the archive.", feed.name)


def retract(home: Home, snapshot_id: str) -> bool:
    """Take back one version of an import, if this is the id of one. The caller holds the lock."""
    archive = Archive(home.archive)
    version = history.read(archive).every.get(snapshot_id.strip().lower())
    if version is None:
        return False
    _require_release(home)
    retraction = Retraction(
        snapshot_id=version.snapshot_id,
        source=OWN,
        feed=version.name,
        observed_at=version.imported_at.isoformat(timespec="microseconds"),
        files=[version.sha256],
    )
    store.change(home, Change(retractions=[retraction]))
    log.info("Retracted your import %s of %s.", version.name, version.imported_at.date())
    return True


def _require_release(home: Home) -> None:
    """A home that an earlier version built, or that is landed and not built, needs one build first."""
    if home.release.exists():
        with closing((release := Release(home.release)).database):
            if not earlier_versions.is_outdated(release):
                return
    from evalhouse.jobs import building

    building.build(home)
