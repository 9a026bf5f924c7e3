"""The options of a fetch, checked before anything is touched."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypedDict

from evalhouse import dates, keywords
from evalhouse.jobs import accepting
from evalhouse_ingest import sources
from evalhouse_ingest.archive.blobs_and_runs import now
from evalhouse_ingest.errors import WrongCall
from evalhouse_ingest.feeds import Options
from evalhouse_ingest.home import Home
from evalhouse_ingest.home_sources import declared
from evalhouse_ingest.observe import observe
from evalhouse_ingest.parse import cells

Location = str | os.PathLike[str]


class FetchOptions(TypedDict, total=False):
    """The keyword arguments of `refresh` and `ingest`, named as the command line's options."""

    source: str | Sequence[str] | None
    mirror: Location | None
    observed_at: dates.When | None
    accept: str | Sequence[str] | None
    arena_history: bool
    modelcap_evidence: Location | None
    modelcap_fields: Location | None


def plan(home: Home, given: FetchOptions) -> Callable[[], int]:
    """A function that accepts, fetches and archives, and returns the number of its first run."""
    keywords.refuse_unknown(given, FetchOptions)
    known = [*sources.names(), *declared.read(home.seeds)]
    named, accepted = _names(given.get("source")), _names(given.get("accept"))
    if unknown := {*named, *(name.partition(":")[0] for name in accepted)} - {*known}:
        raise WrongCall(f"unknown source {min(unknown)!r}; choose from {', '.join(known)}")
    options = Options(
        given.get("arena_history", False),
        _text(given.get("modelcap_evidence")) or os.environ.get("MODELCAP_EVIDENCE"),
        _text(given.get("modelcap_fields")) or os.environ.get("MODELCAP_FIELDS"),
    )
    if "modelcap" in named and not options.modelcap_evidence:
        raise WrongCall("set MODELCAP_EVIDENCE to the export's file or address")
    mirror = _text(given.get("mirror"))
    if mirror is not None and not cells.link(mirror) and not (mirror and Path(mirror).is_dir()):
        raise WrongCall("--mirror is neither a folder nor an http(s) address")
    observed_at = dates.moment(when) if (when := given.get("observed_at")) else None
    if observed_at and observed_at > now():
        raise WrongCall("--observed-at is in the future, and would hide every refresh until then")
    wanted = [name for name in known if name in named or not named]

    def fetch() -> int:
        accepted_in = accepting.accept(home, accepted, observed_at) if accepted else None
        fetched_in = observe(home, wanted, options, mirror, observed_at)
        return accepted_in or fetched_in

    return fetch


def _text(location: Location | None) -> str | None:
    return None if location is None else os.fspath(location)


def _names(given: str | Sequence[str] | None) -> list[str]:
    return [name.lower() for name in ([given] if isinstance(given, str) else given or ())]
