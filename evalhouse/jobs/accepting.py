"""Recording that a person takes what an alert showed them to be right."""

import logging
from collections.abc import Collection
from datetime import datetime

from evalhouse_ingest.archive.blobs_and_runs import Acceptance, Archive, now
from evalhouse_ingest.home import Home
from evalhouse_ingest.land import landing

log = logging.getLogger(__name__)


def accept(home: Home, names: Collection[str], observed_at: datetime | None) -> int | None:
    """Returns the number of the run that records it, unless there was nothing to accept.

    A name is an alert's, or a source's for all its alerts that `status --check` shows. The record
    names the bytes that were shown, so whatever is fetched afterwards is judged as usual.
    """
    timeline = landing.land(home).timeline
    acceptances, times = [], [observed_at or now()]
    for name in names:
        named = [
            (key, alert)
            for key in timeline.alerts.keys() & timeline.latest.keys()
            for alert in timeline.alerts[key]
            if name == alert.name or (name == alert.source and timeline.needs_person(key, alert))
        ]
        if not named:
            log.warning("Nothing was accepted as %s: `evalhouse status` shows no such alert.", name)
        for key, alert in sorted(named, key=lambda each: each[0]):
            shown = timeline.last_files[key]
            acceptances.append(
                Acceptance(source=key[0], feed=key[1], files=shown, kinds=alert.kinds)
            )
            times.append(timeline.latest[key].observed_at)
    if not acceptances:
        return None
    return Archive(home.archive).record(observed_at=max(times), acceptances=acceptances)
