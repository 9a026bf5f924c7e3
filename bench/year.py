"""A seeded year of daily mirrors, with ordinary life and faults: `python -m bench.year MIRROR`.

It counts the faults that were ranked, the good rows that were lost, and the alerts on ordinary days.
Nobody accepts anything. Four faults in five are mended upstream within ten days; the rest never are.
"""

import argparse
import time
from collections import Counter
from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path
from random import Random

from bench import boards, faults
from bench.boards import Board, Row
from bench.faults import Fault
from bench.rehearsal import Feeds, Figure, Mirror, Rehearsal, Store, mirror_of, saved_files
from evalhouse_ingest.timeline import FAILURES, Timeline

EPOCH_BOARDS = (
    *("gpqa_diamond", "otis_mock_aime_2024_2025", "frontiermath_tier_4_v2", "swe_bench_verified"),
    *("arc_agi_2_external", "simplebench_external", "deepswe_external", "weirdml_external"),
    *("vending_bench_2_external", "ale_bench_external"),
)
_NEWS_A_DAY = 0.15  # For each board.
_MENDED = 0.8
_NEVER = datetime.max  # noqa: DTZ901


@dataclass(frozen=True)
class Day:
    """One board on one day."""

    when: datetime
    sound: Feeds  # As it should have been published.
    published: Feeds
    fault: Fault | None
    fault_number: int


@dataclass
class Life:
    board: Board
    rows: list[Row]
    fault: Fault | None = None
    faulty_rows: list[Row] = field(default_factory=list)
    ends_in: float = 0
    days: list[Day] = field(default_factory=list)
    faults_seen: int = 0


@dataclass
class Report:
    faults: int = 0
    news: int = 0
    ranked: set[str] = field(default_factory=set)
    lost: set[str] = field(default_factory=set)
    false_alerts: list[str] = field(default_factory=list)
    untold: set[str] = field(default_factory=set)
    replay_seconds: float = 0


def simulate(mirror: Mirror, first_day: date, days: int, faults_a_day: float, seed: int) -> Report:
    dice, report = Random(seed), Report()
    every = [*(boards.epoch(mirror, name) for name in EPOCH_BOARDS), *boards.others(mirror)]
    lives = [Life(board, board.rows) for board in every]
    rehearsal = Rehearsal(Store(), datetime.fromisoformat(first_day.isoformat()))
    for number in range(days + 1):
        when = datetime.fromordinal(first_day.toordinal() + number)
        tonight: Mirror = {}
        for life in lives:
            has_news = number > 0 and _live(life, dice, when.date(), faults_a_day / len(lives))
            report.news += has_news and not life.fault
            if has_news or not life.days:
                sound = life.board.write(life.rows)
                published = life.board.write(life.faulty_rows) if life.fault else sound
                life.days.append(Day(when, sound, published, life.fault, life.faults_seen))
            tonight[life.board.listing] = (
                tonight.get(life.board.listing, {}) | life.days[-1].published
            )
        rehearsal.night(tonight)
    rehearsal.timeline()
    started = time.process_time()
    timeline = rehearsal.timeline()
    report.replay_seconds = time.process_time() - started
    for life in lives:
        report.faults += life.faults_seen
        _score(life, timeline, rehearsal.store, report)
    return report


def _live(life: Life, dice: Random, day: date, fault_rate: float) -> bool:
    """One day of one board. Returns whether it changed."""
    board = life.board
    life.ends_in -= 1
    if life.fault and life.ends_in <= 0:
        life.fault = None
        life.rows = (
            faults.new_model(board, life.rows, dice, day) if board.name == "arena" else life.rows
        )
    elif not life.fault and dice.random() < fault_rate:
        life.fault = dice.choice([each for each in faults.FAULTS if board.name not in each.spares])
        life.faulty_rows = life.fault.edit(board, life.rows, dice, day)
        life.ends_in = dice.randint(1, 10) if dice.random() < _MENDED else float("inf")
        life.faults_seen += 1
    elif dice.random() >= _NEWS_A_DAY:
        return False
    elif life.fault:  # New models go on coming to a board that has a fault.
        life.rows = faults.new_model(board, life.rows, dice, day)
        life.faulty_rows = [*life.faulty_rows, life.rows[-1]]
    else:
        [edit] = dice.choices(list(faults.LIFE), list(faults.LIFE.values()))
        life.rows = edit(board, life.rows, dice, day)
    return True


def _score(life: Life, timeline: Timeline, store: Store, report: Report) -> None:
    """While a whole board is in doubt, it need keep only the rows that it had."""
    source = life.board.listing[0]
    feeds = {feed for day in life.days for feed in day.published}
    snapshots = [s for s in timeline.snapshots.values() if s.source == source and s.feed in feeds]
    alerts = [
        e
        for e in timeline.events
        if e.source == source and e.feed in feeds and e.outcome in FAILURES
    ]
    store.figures([each.content_id for each in snapshots])
    due: Counter[Figure] = Counter()
    for day in life.days:
        sound = store.figures(store.contents(source, day.sound))
        due = due if day.fault and not day.fault.is_of_a_row else sound
        ranked = store.figures(
            each.content_id
            for each in snapshots
            if each.observed_at <= day.when < (each.replaced_at or _NEVER)
        )
        what = f"{life.board.name}, {day.fault or 'no fault'} (number {day.fault_number})"
        if ranked - sound:
            report.ranked.add(what)
        report.lost |= {f"{what}: {label}" for _, _, label, _ in due - ranked}
    for day, following in zip(life.days, [*life.days[1:], None], strict=True):
        told = [
            e
            for e in alerts
            if day.when <= e.observed_at < (following.when if following else _NEVER)
        ]
        if not day.fault:
            report.false_alerts += sorted(
                {f"{e.observed_at.date()} {life.board.name}: {e.cause}" for e in told}
            )
    for number in range(1, life.faults_seen + 1):
        onset = next(day for day in life.days if day.fault_number == number)
        if not any(event.observed_at == onset.when for event in alerts):
            report.untold.add(f"{life.board.name}, {onset.fault} (number {number})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "mirror", type=Path, help="a mirror of the real sources, named for its date"
    )
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    mirror = mirror_of(saved_files(arguments.mirror))
    report = simulate(mirror, date.fromisoformat(arguments.mirror.name), 365, 0.25, arguments.seed)
    print(f"A year with {report.news} ordinary changes and {report.faults} faults")
    for title, found, target in (
        ("Faults that were ranked", report.ranked, "none"),
        ("Faults that raised no alert", report.untold, "none"),
        ("Good rows that were lost", report.lost, "none"),
        ("Alerts on ordinary days", report.false_alerts, "under 12"),
    ):
        print(f"{title}: {len(found)} (target: {target})", *sorted(found)[:20], sep="\n  ")
    print(f"Replaying that year again takes {report.replay_seconds:.2f} s")


if __name__ == "__main__":
    main()
