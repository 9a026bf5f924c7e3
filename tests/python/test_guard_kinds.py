"""Each kind of fault, and of ordinary news, on a board of every source."""

from datetime import date
from random import Random

import pytest
from guarding import EPOCH_BOARDS, OTHER_BOARDS, Nights, board

from bench import faults

BOARDS = (*EPOCH_BOARDS, *OTHER_BOARDS)
DAY = date(2026, 11, 25)
CASES = [(fault, name) for fault in faults.FAULTS for name in BOARDS if name not in fault.spares]


def edited(edit, name, rows=None):
    return edit(board(name), rows or board(name).rows, Random(1), DAY)


def repaired(name):
    """Arena publishes the same rows under a later date."""
    later = {"leaderboard_publish_date": str(DAY)} if name == "arena" else {}
    return [row | later for row in board(name).rows]


@pytest.mark.parametrize(("fault", "name"), CASES, ids=str)
def test_a_fault_is_told_and_changes_nothing_ranked_and_its_repair_is_silent(fault, name):
    nights = Nights.of(board(name))
    before = nights.ranked
    assert nights.edit(edited(fault.edit, name))
    assert nights.ranked == before
    assert not nights.versions
    assert not nights.edit(repaired(name))
    assert nights.ranked == before and not nights.now.alerts and not nights.now.failing


@pytest.mark.parametrize(("fault", "name"), [c for c in CASES if c[0].is_of_a_row], ids=str)
def test_a_bad_row_is_told_once_and_holds_up_no_other(fault, name):
    nights = Nights.of(board(name))
    [*_, newcomer] = edited(faults.new_model, name)
    if name == "arena":  # On a later day's board, no earlier rating stands in for a held one.
        newcomer["leaderboard_publish_date"] = board(name).rows[0]["leaderboard_publish_date"]
    nights.edit(rows := edited(fault.edit, name))
    before = nights.ranked
    alerts = nights.edit([*rows, newcomer])
    assert nights.ranked == before + (
        nights.listed([*board(name).rows, newcomer]) - nights.listed(board(name).rows)
    )
    # An entry whose only score is unreadable is a feed that fails.
    assert not alerts or name in ("tau_bench", "terminal_bench", "openhands")


@pytest.mark.parametrize("name", BOARDS)
@pytest.mark.parametrize("edit", faults.LIFE, ids=lambda edit: edit.__name__)
def test_ordinary_news_lands_in_silence(edit, name):
    nights = Nights.of(board(name))
    assert not nights.edit(rows := edited(edit, name))
    assert nights.ranked == nights.listed(rows) and not nights.versions


@pytest.mark.parametrize(("fault", "name"), CASES, ids=str)
def test_accepting_ends_the_alert_and_the_earlier_rows_can_still_come_back(fault, name):
    nights = Nights.of(board(name))
    before = nights.ranked
    alerts = nights.edit(rows := edited(fault.edit, name))
    if all("--accept" in cause for cause in alerts.values()) and alerts:
        nights.accept()
        assert not nights.edit(rows)
        assert not nights.needs_person
    assert not nights.edit(repaired(name))
    assert nights.ranked == before
    assert not nights.versions or nights.now.version_changes[-1].is_return
