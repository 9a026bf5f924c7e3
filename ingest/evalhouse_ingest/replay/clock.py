"""Putting runs in observed order, also when the machine's clock was wrong for some of them."""

from datetime import datetime

from evalhouse_ingest.archive.blobs_and_runs import Run

_EARLIEST_CLOCK = "2026"  # No version of evalhouse ran before then.


def in_observed_order(runs: list[Run]) -> list[Run]:
    """Sort the runs by the time observed, after correcting any time that a wrong clock gave.

    A clock was wrong if a run was recorded at a time before that of an earlier run. Either the
    earlier runs were dated too late, or this one too early. The earlier runs are blamed if the gap
    between this run and them is longer than the time that they cover; they then get the date of the
    next sound run. Otherwise this run is put after them.
    """
    runs = [run.copy() for run in sorted(runs, key=lambda run: run["number"])]
    latest, redated = "", {}
    for position, run in enumerate(runs):
        clock = run.get("recorded_at")  # Records of the first release lack it.
        if clock and clock < latest:
            ahead = [earlier for earlier in runs[:position] if earlier["observed_at"] > clock]
            first = min(earlier["observed_at"] for earlier in ahead)
            if clock > _EARLIEST_CLOCK and _seconds(clock, first) > _seconds(first, latest):
                for wrong in ahead:
                    redated[wrong["observed_at"]] = _between_neighbours(wrong, runs, clock)
                    wrong["observed_at"] = redated[wrong["observed_at"]]
                latest = max(earlier["observed_at"] for earlier in runs[:position])
            elif run["observed_at"] == clock:
                run["observed_at"] = latest
        latest = max(latest, run["observed_at"])
    for run in runs if redated else ():
        run["retractions"] = [
            each | {"observed_at": redated.get(each["observed_at"], each["observed_at"])}
            for each in run["retractions"]
        ]
    return sorted(runs, key=lambda run: run["observed_at"])


def _between_neighbours(wrong: Run, runs: list[Run], clock: str) -> str:
    """The time of the next run with a possible date, but not before those recorded earlier."""
    possible = [run for run in runs if run["observed_at"] <= clock]
    earlier = [run["observed_at"] for run in possible if run["number"] < wrong["number"]]
    later = (run["observed_at"] for run in possible if run["number"] > wrong["number"])
    return max([*earlier, next(later, clock)])


def _seconds(start: str, end: str) -> float:
    return (datetime.fromisoformat(end) - datetime.fromisoformat(start)).total_seconds()
