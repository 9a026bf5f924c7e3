"""A short run of the simulated year, with faults far more often than in the benchmark's."""

from datetime import date

from guarding import mirror
from support import NEWEST

from bench import year


def test_no_fault_is_ranked_no_good_row_is_lost_and_ordinary_days_are_silent():
    report = year.simulate(mirror(), date.fromisoformat(NEWEST), days=30, faults_a_day=1, seed=1)
    assert report.faults >= 15 and report.news >= 30
    assert [*report.ranked, *report.untold, *report.lost, *report.false_alerts] == []
