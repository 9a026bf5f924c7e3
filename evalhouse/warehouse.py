"""The public API. It takes values and returns data, and the command line only prints that.

Each method imports its module when it is called, so that one question does not wait for the others.
"""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self, Unpack

from duckdb import DuckDBPyRelation as Relation

from evalhouse import earlier_versions
from evalhouse.answers import query as queries
from evalhouse.answers.answer import Answer as Answer
from evalhouse.answers.question import question
from evalhouse.connections import Connections
from evalhouse.export import MANIFEST
from evalhouse.private import attaching
from evalhouse.release import Release
from evalhouse_ingest.errors import Failure, WrongCall
from evalhouse_ingest.home import Home

if TYPE_CHECKING:
    from evalhouse.answers.top.question import TopOptions
    from evalhouse.dates import When
    from evalhouse.jobs.building import Job
    from evalhouse.jobs.fetching import FetchOptions
    from evalhouse.jobs.importing import Imported, ImportOptions
    from evalhouse.jobs.verify import Verdict

PathLike = str | os.PathLike[str]


class Warehouse:
    """A home, a release file or an export. Only a home can be changed.

    It keeps reading the release that it first saw, until one of its own jobs replaces that.
    """

    def __init__(self, path: PathLike | None = None) -> None:
        home = Home(Path(path) if path else None)
        self.path = home.path
        is_file = self.path.is_file() or (self.path.suffix == ".duckdb" and not self.path.is_dir())
        is_export = (self.path / MANIFEST).exists() and not (
            home.archive.exists() or home.release.exists()
        )
        self._home = None if is_file or is_export else home
        self._reading: Path | None = None  # The file or export that it first saw.

    def __repr__(self) -> str:
        return f"evalhouse.open({str(self.path)!r})"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        if connections := vars(self).pop("_connections", None):
            connections.close()
        self._reading = None

    @property
    def home(self) -> Home:
        if self._home is None:
            raise WrongCall(f"{self.path} is a release or an export; this needs a home")
        return self._home

    @property
    def release(self) -> Release:
        """The open release: its `id`, `data_date` and DuckDB connection, `database`."""
        return self._connections.release()

    @cached_property
    def _connections(self) -> Connections:
        release = self._open()
        if self._home:
            attaching.attach(release, self._home)
        release.connection.execute("set enable_external_access = false")
        return Connections(release)

    def _open(self) -> Release:
        path = self._reading or (self._home.release if self._home else self.path)
        if self._reading and not path.exists():
            raise Failure(
                f"the release that was being read has left {self.path}; open it again for the newest"
            )
        if not path.exists():
            raise Failure(
                f"no release in {self.path}: run `evalhouse refresh`, or `evalhouse demo`"
            )
        if path.is_dir():
            from evalhouse.export import opening

            release = Release(path, opening.load)
        else:
            release = Release(path)
        self._reading = release.path
        return release

    def _current(self) -> Release:
        """The release, for a question that an earlier evalhouse's could not answer."""
        earlier_versions.require_current(release := self.release)
        return release

    def _importing(self) -> Home:
        """The home, for a change to the imports. The next question sees it, beside the same release."""
        if "_connections" in vars(self) and earlier_versions.is_outdated(self.release):
            self._reading = None  # The import will build a new one.
        vars(self).pop("_connections", None)
        return self.home

    def _building(self) -> Home:
        """The home, for a job. The next question opens whatever that job publishes."""
        vars(self).pop("_connections", None)
        self._reading = None
        return self.home

    # Questions

    def sql(
        self,
        query: str | None = None,
        params: Mapping[str, object] | Sequence[object] | None = None,
        *,
        analysis: str | None = None,
    ) -> Relation:
        """Run a read-only query, or a ready analysis, which the query can read as `analysis`."""
        return queries.run(self.release, query, params, analysis)

    @question
    def top(
        self, subject: str | None = None, category: str = "", **options: Unpack["TopOptions"]
    ) -> Answer:
        """The leaders overall, in a category, on a benchmark or in Arena: `top("arena", "coding")`."""
        from evalhouse.answers import top

        return top.ask(self._current(), f"{subject or ''} {category}".strip(), options)

    @question
    def model(self, name: str, *, composite_parts: bool = True) -> Answer:
        """All that is known of one model. The `section` column says what each row is.

        The answer's tables hold each section by itself. Without `composite_parts` it comes sooner.
        """
        from evalhouse.answers import model

        return model.ask(self._current(), name, composite_parts)

    @question
    def compare(self, *models: str | Iterable[str], questions: bool = False) -> Answer:
        """One row for each pair of the models and each axis that the pair shares.

        The answer's tables are `models`, `tally`, `sources` and, with `questions`, `changed_questions`.
        """
        from evalhouse.answers import compare

        names = [
            name for given in models for name in ([given] if isinstance(given, str) else given)
        ]
        return compare.ask(self._current(), names, questions)

    @question
    def changes(
        self,
        subject: "When | None" = None,
        category: str = "",
        *,
        since: "When | None" = None,
        **options: Unpack["TopOptions"],
    ) -> Answer:
        """What is new, or with `top`'s subject or filters, what changed in that answer and why.

        `since` is a day, or a span such as "week". A date in place of the subject is taken for it.
        """
        from evalhouse.answers import changes

        return changes.ask(self._current(), since, f"{subject or ''} {category}".strip(), options)

    @question
    def trend(
        self, subject: str = "", *, since: "When | int | None" = None, until: "When | None" = None
    ) -> Answer:
        """How fast the field moves, overall, in a category or on a benchmark: one row for each figure."""
        from evalhouse.answers import trend

        return trend.ask(self._current(), subject or "", since, until)

    @question
    def estimate(self, model: str) -> Answer:
        """What a model would probably score on the axes that it was not run on."""
        from evalhouse.answers import estimate

        return estimate.ask(self._current(), model)

    @question
    def imported(self, *names: str) -> Answer:
        """What these imports came to, as `evalhouse import` prints it. Without names, all of them."""
        from evalhouse.answers import imported

        return imported.ask(self._current(), names)

    def imports(self) -> Relation:
        """Your imports, by name."""
        from evalhouse.jobs import importing

        return importing.listing(self.home)

    def status(self) -> Relation:
        """Each feed's last outcome and freshness, after any failed build."""
        from evalhouse.jobs import status

        return status.feeds(self.home)

    def problems(self) -> list[str]:
        """What needs a person now. Each line names the command to run."""
        from evalhouse.jobs import status

        return status.problems(self.home)

    # Files made from a release

    def export(self, directory: PathLike, *, format: str = "parquet") -> Path:
        """Write the public tables as `parquet` or `csv`, with a manifest to cite."""
        from evalhouse.export import writing

        release = self._open()  # Without the private store, and free to write files.
        with closing(release.connection):
            earlier_versions.require_current(release)
            return writing.write(release, Path(directory), format)

    def report(self, file: PathLike | None = None, *, own: bool = False) -> Path:
        """Write the page, by default as report.html in the home."""
        from evalhouse.page import report

        return report.write(self._current(), Path(file) if file else None, own=own)

    def verify_index(self, evidence: str | None = None, fields: str | None = None) -> "Verdict":
        """Rebuild a ModelCap export in a throwaway home, and say which numbers miss."""
        from evalhouse.jobs import verify

        return verify.verify_index(evidence, fields)

    # Jobs, which change the home

    def refresh(self, **options: Unpack["FetchOptions"]) -> "Job":
        """Fetch, archive and land the sources, then build, test and publish."""
        from evalhouse.jobs import building

        return building.refresh(self._building(), options)

    def ingest(self, **options: Unpack["FetchOptions"]) -> "Job":
        """Fetch, archive and land the sources, without building."""
        from evalhouse.jobs import building

        return building.ingest(self.home, options)

    def build(self) -> "Job":
        """Build, test and publish what is archived, offline."""
        from evalhouse.jobs import building

        return building.rebuild(self._building())

    def demo(self) -> "Job":
        """Build a release from fictional data, offline."""
        from evalhouse.jobs import building

        return building.demo(self._building())

    def retract(self, *snapshot_ids: str) -> "Job":
        """Take bad snapshots out of use, and build."""
        from evalhouse.jobs import retracting

        return retracting.retract(self._building(), snapshot_ids)

    def import_results(self, *paths: PathLike, **options: Unpack["ImportOptions"]) -> "Imported":
        """Place your own results, from files or folders, against the public cohort."""
        from evalhouse.jobs import importing

        return importing.add(self._importing(), paths, **options)

    def remove_import(self, *names: str) -> None:
        """Take imports out of use, by name."""
        from evalhouse.jobs import importing

        importing.remove(self._importing(), names)
