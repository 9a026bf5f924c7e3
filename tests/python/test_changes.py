"""`changes` in general. test_watch.py has the changes in one answer."""

import json
from datetime import date

import duckdb
import pytest
from support import command, copy_home, rows

import evalhouse


@pytest.fixture(scope="module")
def changes(demo_home):
    return evalhouse.open(demo_home).changes().to_dicts()


def of_kind(changes, kind, *columns):
    return sorted(
        tuple(row[column] for column in columns) for row in changes if row["kind"] == kind
    )


def test_new_models_are_those_that_the_release_before_lacked(demo_home, changes):
    query = "select model_id from scores where model_id is not null except select model_id from scores_as_of('2026-03-01')"
    assert of_kind(changes, "new model", "model_id") == sorted(rows(demo_home, query)) != []
    assert of_kind(changes, "first price", "model_id") == []  # A new model's line has its price.


def test_new_leaders_are_of_capability_benchmarks_and_arena(demo_home, changes):
    query = """select axis_id from (select axis_id, model_id from leaderboards where rank = 1
        except select axis_id, model_id from leaderboards_as_of('2026-03-01') where rank = 1)
        intersect select axis_id from leaderboards_as_of('2026-03-01')"""
    on_axes = [
        (row["axis_id"],) for row in changes if row["kind"] == "new leader" and row["axis_id"]
    ]
    assert sorted(on_axes) == sorted(rows(demo_home, query)) != []
    before = evalhouse.open(demo_home).top(as_of="2026-03-01").to_dicts()[0]["name"]
    summaries = dict(of_kind(changes, "new leader", "subject", "summary"))
    assert summaries["overall, by capability"].startswith("Aurora 5 took the lead")
    assert summaries["overall, by capability"].endswith(f"before, {before}")
    assert "Arena text style control" in summaries


def test_the_verdict_comes_first_and_no_jargon_follows(demo_home):
    text = command(demo_home, "changes", "--limit", "100").stdout
    assert text.split("\n\n")[1].startswith("Overall, Aurora 5 took the lead")
    assert not any(word in text for word in ("axis", "axes", "supersedes"))


def test_versions_restatements_and_prices(demo_home, changes):
    [(subject, summary)] = of_kind(changes, "new benchmark version", "subject", "summary")
    assert subject == "ProofBench" and summary.endswith("it replaces the first version")
    restated = rows(
        demo_home,
        "select model_id, old_score, new_score from score_changes where change = 'restated'",
    )
    assert (
        of_kind(changes, "restatement", "model_id", "old_value", "new_value")
        == sorted(restated)
        != []
    )
    [(price,)] = rows(demo_home, "select output_price_usd from models where model_id = 'aurora-4'")
    assert of_kind(changes, "price change", "model_id", "old_value", "new_value") == [
        ("aurora-4", 2 * price, price)
    ]


def test_only_a_model_with_other_results_had_another_capability(demo_home):
    moved = """select model_id from standings_before('2026-03-01') as earlier
        join standings as today using (scope, model_id) where earlier.capability != today.capability"""
    rescored = """select model_id from leaderboards as today
        full join leaderboards_as_of('2026-03-01') as earlier using (axis_id, model_id)
        where today.score is distinct from earlier.score"""
    assert rows(demo_home, moved) and not rows(demo_home, f"{moved} except {rescored}")
    same = """select scope, model_id, rank, capability from standings
        except select scope, model_id, rank, capability from standings_before('2026-07-01')"""
    assert rows(demo_home, same) == []


@pytest.mark.parametrize(
    ("since", "is_empty", "remark"),
    [
        ("2026-03-01", False, ""),
        ("2026-06-30", False, ""),
        ("2026-07-01", True, "last changed on 2026-07-01"),
        ("2020-01-01", False, "history starts on 2026-03-01"),
        ("week", True, "Nothing has changed"),
        ("999 months", False, "history starts on 2026-03-01"),
    ],
)
def test_since_counts_from_the_end_of_a_day(demo_home, changes, since, is_empty, remark):
    done = command(demo_home, "changes", "--since", since, "--format", "json")
    assert [row["summary"] for row in json.loads(done.stdout)] == (
        [] if is_empty else [row["summary"] for row in changes]
    )
    assert remark in done.stderr


def test_python_takes_the_day_by_position_or_by_name(demo_home, changes):
    warehouse = evalhouse.open(demo_home)
    assert warehouse.changes("2026-03-01").to_dicts() == changes
    assert warehouse.changes(date(2026, 3, 1)).to_dicts() == changes
    assert warehouse.changes(since=date(2026, 7, 1)).to_dicts() == []
    with pytest.raises(TypeError, match="max_prize"):
        warehouse.changes(max_prize=None)


def test_a_feed_that_broke_since_the_build_is_listed_first(small_home, tmp_path):
    first = command(small_home, "changes")
    assert first.stdout == "" and "nothing to compare" in first.stderr
    home = copy_home(small_home, tmp_path / "home")
    next(path for path in (home / "mirror").rglob("catalog.json")).write_text("<html>")
    command(home, "ingest", "--mirror", home / "mirror", "--source", "models_dev", expect=3)
    assert (
        "## Broken feeds (1)\n\n- models\\_dev catalog: rejected"
        in command(home, "changes", "--format", "markdown").stdout
    )
    watch = command(home, "changes", "coding")
    assert watch.stdout == "" and "Changes may be missing: models_dev catalog" in watch.stderr


def test_the_release_before_may_be_several_fetches_back(demo_home, tmp_path, changes):
    home = copy_home(demo_home, tmp_path / "home")
    release = home / "evalhouse.duckdb"
    with duckdb.connect(release.resolve()) as edited:  # As if a third fetch had shared the build.
        edited.execute(
            """update snapshots set observed_at = '2026-06-01'
            where snapshot_id = (select min(snapshot_id) from snapshots where observed_at > '2026-06-01')"""
        )

    def compared_with(path):
        return {row["since"].date() for row in evalhouse.open(path).changes().to_dicts()}

    assert compared_with(home) == {date(2026, 6, 1)}  # No release came before this one.
    log = home / "releases.log"  # A line as earlier versions wrote it.
    log.write_text(f"{changes[0]['since'].isoformat()}\n{log.read_text()}")
    assert compared_with(home) == {date(2026, 3, 1)}
    assert compared_with(release) == {date(2026, 6, 1)}


def test_a_damaged_log_is_an_empty_one(demo_home, tmp_path, changes):
    home = copy_home(demo_home, tmp_path / "home")
    (home / "published_models.parquet").write_bytes(b"\xff")
    for log in (b"2026-03-01T00:00:00\n", b"\xff\x00"):
        (home / "releases.log").write_bytes(log)
        assert evalhouse.open(home).changes().to_dicts() == changes


def test_a_night_without_news_says_so(demo_home, tmp_path):
    home = copy_home(demo_home, tmp_path / "home")
    assert "not new" not in command(home, "changes").stdout
    status = home / "status.json"
    status.write_text(status.read_text().replace("2026-07-01T", "2026-07-02T"))
    assert "not new: the last fetch, on 2026-07-02" in command(home, "changes").stdout
