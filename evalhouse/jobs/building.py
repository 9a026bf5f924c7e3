"""The jobs that change a home. Each holds the home's lock while it runs."""

import logging
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from evalhouse.jobs import (
    dbt_process,
    fetching,
    fingerprint,
    last_build,
    publish,
    release_log,
    status,
)
from evalhouse.private import store
from evalhouse.release import Release
from evalhouse_ingest.archive.blobs_and_runs import Archive
from evalhouse_ingest.errors import BuildFailed, Failure
from evalhouse_ingest.home import PROJECT, Home
from evalhouse_ingest.land import feed_status, landing
from evalhouse_ingest.timeline import FAILURES, Outcome, Timeline

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Job:
    """What a job came to. A job that could not go on raises `Failure` instead."""

    news: Sequence[Outcome] = ()  # Every outcome of its fetch but "unchanged".
    failures: Sequence[Outcome] = ()  # The feeds that were held back, whole or in part.
    published: bool = False


def ingest(home: Home, options: fetching.FetchOptions) -> Job:
    fetch = fetching.plan(home, options)
    with home.locked():
        run = fetch()
        landed = landing.land(home)
        job = _outcome_of(run, landed.timeline)
        landed.require_data()
        return job


def refresh(home: Home, options: fetching.FetchOptions) -> Job:
    fetch = fetching.plan(home, options)
    with home.locked():
        return build(home, fetch)


def rebuild(home: Home) -> Job:
    with home.locked():
        return build(home)


def demo(home: Home) -> Job:
    from evalhouse_ingest import demo as fictional

    with home.locked():
        if landing.land(home).timeline.has_real_data:
            raise Failure(f"{home.path} holds real data; give the demo another --home")
        fictional.record(Archive(home.archive))
        return build(home)


def build(home: Home, fetch: Callable[[], int] | None = None) -> Job:
    """Land, and build if that has changed anything. `fetch` runs while dbt starts up."""
    with dbt_process.standing_by(home) as dbt_build:
        with last_build.recording(home):
            run = fetch() if fetch else None
            landed = landing.land(home, lambda inputs: not publish.is_current(home, inputs))
            job = _outcome_of(run, landed.timeline) if run else Job()
            landed.require_data()
        if not landed.needs_build:
            store.place(home)  # The private seeds may have changed.
            last_build.forget(home)
            release_log.add_quiet_fetch(home)
            log.info("Nothing has changed; the release stands.")
            return job
        fingerprint.land_method_id(home, PROJECT)
        log.info("Building and testing with dbt...")
        earlier_failure = last_build.failure(home)
        passed, printed = dbt_build()
    if not passed:
        where = f"{home.logs / 'dbt.log'} has the details"
        if last_build.failure(home) == earlier_failure:  # dbt stopped before its last hook.
            with suppress(OSError):
                last_build.record_failure(home, f"dbt stopped early ({where})")
        raise BuildFailed("\n".join([f"the build failed; {where}", *printed]))
    for line in printed:
        log.info("%s", line)
    log.info("Published release %s at %s", Release(home.release).id, home.release)
    return replace(job, published=True)


def _outcome_of(first_run: int, timeline: Timeline) -> Job:
    """Damage to the archive counts as a failure, however old the file."""
    news = [event for event in timeline.events if event.run_number >= first_run]
    failures = [event for event in news if event.outcome in FAILURES]
    for level, events in (
        (logging.INFO, [e for e in news if e not in failures]),
        (logging.WARNING, failures),
    ):
        told = [
            (e.source, e.feed, e.outcome, feed_status.with_command(e)) for e in events if e.cause
        ]
        for line in status.in_words(told):
            log.log(level, "%s", line)
    counts = Counter(event.outcome for event in news)
    held = f", {counts['held']} held back in part" * bool(counts["held"])
    failed = len(failures) - counts["held"]
    log.info(
        "Feeds: %d landed, %d withdrawn, %d failed%s.",
        counts["landed"],
        counts["withdrawn"],
        failed,
        held,
    )
    damaged = [e for e in timeline.events if e.outcome == "damaged" and e.run_number < first_run]
    return Job(news, [*failures, *damaged])
