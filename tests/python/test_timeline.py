"""Snapshots and outcomes from runs. Here a feed's content is its row count, and a letter."""

from datetime import datetime
from itertools import permutations

import pytest
from support import WORLD, command, feeds, sample_mirror

from evalhouse_ingest.archive.blobs_and_runs import Archive
from evalhouse_ingest.parse import formats
from evalhouse_ingest.replay.clock import in_observed_order
from evalhouse_ingest.replay.runs import replay
from evalhouse_ingest.sources import epoch
from evalhouse_ingest.timeline import Content


def run(day, accepted=False, demo=False, **contents):
    seen = [{"name": name, "url": "", "files": [content]} for name, content in contents.items()]
    listing = {
        "source": "s",
        "name": "all",
        "url": "",
        "error": None,
        "accepted": accepted,
        "feeds": seen,
    }
    return {
        "number": day,
        "observed_at": f"2026-01-{day:02}",
        "demo": demo,
        "listings": [listing],
        "retractions": [],
    }


def retraction(number, day, content):
    retracted = {"source": "s", "feed": "f", "observed_at": f"2026-01-{day:02}", "files": [content]}
    return run(number) | {"listings": [], "retractions": [retracted]}


class Counts(dict):
    """Its guard refuses a download that has lost over half its rows."""

    def content(self, source, feed, files):
        return self.setdefault(
            hash(files), Content(hash(files), source, feed, [*files], int(files[0][:-1]))
        )

    def by_id(self, content_id):
        return self[content_id]

    def judge(self, question):
        [(feed, old)], [new] = question.old.items(), question.new.values()
        has_shrunk = 2 * self[new].row_count < self[old].row_count
        refused = [feed] * (has_shrunk and not (question.is_trusted or question.accepted))
        doubts = [{"feed": feed, "kind": "left", "cause": "shrank", "rows": []} for feed in refused]
        counts = dict.fromkeys(("gained", "lost", "restated"), 0)
        return {"contents": {}, "refused": refused, "doubts": doubts, "moves": [], **counts}


def play(*runs):
    return replay(list(runs), Counts(), ["s"])


def acceptance(day, content):
    accepted = {"source": "s", "feed": "f", "files": [content], "kinds": ["left"]}
    return run(day) | {"listings": [], "acceptances": [accepted]}


def in_use(timeline):
    return {feed: snapshot.files[0] for (_, feed), snapshot in timeline.current.items()}


def test_unchanged_bytes_add_no_snapshot_and_a_return_adds_one():
    timeline = play(run(1, f="9a"), run(2, f="9a"), run(3, f="9b"), run(4, f="9a"))
    assert [snapshot.observed_at.day for snapshot in timeline.snapshots.values()] == [1, 3, 4]


def test_an_acceptance_covers_only_the_bytes_that_were_shown():
    shown = run(1, f="40a"), run(2, f="9b")
    assert in_use(play(*shown)) == {"f": "40a"}
    assert in_use(play(*shown, acceptance(3, "9b"), run(4, f="1c"))) == {"f": "9b"}
    assert in_use(play(*shown, run(3, f="1c"), acceptance(4, "9b"))) == {"f": "40a"}


def test_a_run_in_which_an_earlier_evalhouse_accepted_all_still_does():
    timeline = play(run(1, f="10a", g="1a"), run(2, True, f="4a"), run(3, f="4a"))
    assert in_use(timeline) == {"f": "4a", "g": "1a"} and not timeline.alerts


def test_a_retraction_holds_while_the_same_bytes_come_and_spares_earlier_ones():
    runs = [run(1, f="9a"), run(2, f="9b"), run(3, f="9a"), retraction(4, 3, "9a"), run(5, f="9a")]
    timeline = play(*runs)
    assert [snapshot.is_retracted for snapshot in timeline.snapshots.values()] == [
        False,
        False,
        True,
    ]
    assert in_use(timeline) == {"f": "9b"} and timeline.latest["s", "f"].outcome == "retracted"
    assert in_use(play(*runs, run(6, True, f="9a"))) == {"f": "9a"}


def test_a_retraction_outlasts_a_rejected_download_and_an_earlier_mirror():
    runs = [run(1, f="9a"), run(2, f="9b"), run(3, f="9b"), run(4, f="1c"), run(5, f="9b")]
    assert in_use(play(*runs, retraction(6, 3, "9b"))) == {"f": "9a"}


def test_a_snapshot_that_a_retraction_let_in_can_be_retracted_too():
    runs = [run(1, f="4a"), run(2, f="99b"), run(3, f="4c"), retraction(4, 2, "99b")]
    assert in_use(play(*runs)) == {"f": "4c"}
    assert in_use(play(*runs, retraction(5, 3, "4c"))) == {"f": "4a"}


def test_the_first_real_snapshot_drops_the_demo():
    assert in_use(play(run(1, demo=True, f="9a"))) == {"f": "9a"}
    assert in_use(play(run(1, g="1a"), run(2, demo=True, f="9a"))) == {"g": "1a"}


def test_the_order_of_loading_never_matters(tmp_path):
    days, found = {1: "10a", 2: "3a", 3: "9b"}, []
    for number, order in enumerate(permutations(days)):
        archive = Archive(tmp_path / str(number))
        for day in order:
            archive.record(
                run(day, f=days[day])["listings"],
                observed_at=datetime.fromisoformat(f"2026-01-0{day}"),
            )
        found.append(play(*archive.runs()).snapshots)
    assert len(found[0]) == 2 and all(snapshots == found[0] for snapshots in found)


@pytest.mark.parametrize(
    ("clocks", "expected"),
    [
        ("2027-01 2037-01 2027-03", "2027-01 2027-03 2027-03"),
        ("2037-01 2027-03", "2027-03 2027-03"),
        ("2027-01 2037-01 2037-02 2027-04 2027-05", "2027-01 2027-04 2027-04 2027-04 2027-05"),
        ("2027-01 2027-02 1970-01 2027-04", "2027-01 2027-02 2027-02 2027-04"),
        ("2027-01 2027-05 2027-09 2027-04", "2027-01 2027-05 2027-09 2027-09"),
    ],
)
def test_a_wrong_clock_never_puts_a_run_before_one_recorded_earlier(clocks, expected):
    runs = [
        run(number) | dict.fromkeys(("observed_at", "recorded_at"), f"{month}-01")
        for number, month in enumerate(clocks.split())
    ]
    found = [(each["number"], each["observed_at"][:7]) for each in in_observed_order(runs)]
    assert found == list(enumerate(expected.split()))


def test_a_rebuilt_zip_is_no_news_and_freshness_follows_the_data(tmp_path):
    home, ingest = tmp_path / "home", ("ingest", "--source=epoch", "--source=aider", "--mirror")
    command(home, *ingest, sample_mirror(tmp_path / "1"))
    members = formats.zip_members(epoch.sample(WORLD)[epoch.URL], bool)
    rebuilt = {
        epoch.URL: formats.write_zip({f"saved/{name}": members[name] for name in reversed(members)})
    }
    assert not command(home, *ingest, sample_mirror(tmp_path / "2", rebuilt)).stderr
    found = feeds(home)
    assert {feed["outcome"] for feed in found.values()} == {"unchanged", "not checked"}
    assert (
        found["epoch", "gpqa_diamond.csv"]["is_stale"]
        and not found["aider", "polyglot"]["is_stale"]
    )
