"""What users stored with an earlier release opens whole.

Each fixture was written by the commit that it is named for, and is never edited. Its models are fictional.
1ca6c18's holds two nights of two sources, a retraction, an import, and both home seed files.
d8fd055's holds four nights of four sources, a retraction, an accepted change, each tool's files,
a model card, a removed import, and all five home seed files.
"""

import shutil
import stat

import pytest

import evalhouse
from evalhouse_ingest.home import PROJECT


def built(once, commit):
    def steps(home):
        shutil.copytree(PROJECT / f"tests/fixtures/home_{commit}", home)
        assert evalhouse.open(home).build().published

    return once(f"stored-{commit}", steps)


@pytest.fixture(scope="module")
def home(once):
    return built(once, "1ca6c18")


@pytest.fixture(scope="module")
def later(once):
    return built(once, "d8fd055")


def rows(home, query):
    with evalhouse.open(home) as warehouse:
        return warehouse.sql(query).fetchall()


def test_its_snapshots_keep_their_ids_and_its_retraction_holds(home):
    assert dict(rows(home, "select snapshot_id, is_retracted from snapshots")) == {
        "e4129ca3394d6d35": False,
        "a6eb31e2ebe6d34c": False,
        "13340d544180f4ba": False,
        "55eb0558f4d8a562": False,
        "c9eb4fdd92252c3c": True,
    }
    query = "select score from {} where model_id = 'cinder-3' and benchmark_id = 'gpqa_diamond'"
    assert rows(home, query.format("scores")) == [(65,)]
    assert rows(home, query.format("scores_as_of('2026-03-15')")) == [(60,)]


def test_its_alias_and_its_composite_version_give_the_same_numbers(home):
    assert dict(
        rows(home, "select model_id, composite from composites where version = 'ours'")
    ) == {
        "aurora-1": 80,
        "basalt-2": 80,
        "cinder-3": 50,
        "dune-4": 30,
        "ember-5": 10,
    }


def test_its_import_is_placed_as_before(home):
    assert rows(home, "select model_label, score, percentile from own_scores order by line") == [
        ("Ours 1", 72.5, 80),
        ("Ours 1", 60, 60),
        ("Ours 1", 66, 60),
    ]


def test_only_its_owner_can_read_its_archive_and_work_database(home):
    paths = [home / "work.duckdb", home / "archive", *(home / "archive").rglob("*")]
    assert {stat.S_IMODE(path.stat().st_mode) for path in paths} == {0o700, 0o600}


def test_the_later_homes_retraction_and_acceptance_hold(later):
    assert dict(rows(later, "select snapshot_id, is_retracted from snapshots")) == {
        "c9db9c80fedc7acd": False,
        "d9a6faac6ac4a689": True,
        "113d0db1ada8b4ba": False,
        "17088c22fb0aff82": False,
        "e8896065b7fc9000": False,
        "f65794de1a22fd72": False,
    }
    query = "select benchmark_id, count(*), max(score) from scores group by all order by all"
    assert rows(later, query) == [
        ("aider_polyglot", 35, 88),
        ("bfcl", 6, 90.8),
        ("mmlu_pro", 18, 70.5),
    ]


def test_the_later_homes_imports_are_placed_as_before(later):
    query = "select model_id, benchmark_id, score, percentile from own_scores order by all"
    assert rows(later, query) == [
        ("own:Ours 2", "mmlu_pro", 80.5, 100),
        ("own:Ours 2", "tickets", 81, 75),
        ("own:openai/ours", "terminal_bench", 40, None),
        ("own:ours", "gpqa_diamond", 50, None),
        ("own:ours", "math_500", 80, None),
        ("own:ours", "mmlu_pro", 71.5, 100),
        ("own:ours", "swe_bench_verified", 5, None),
        ("own:ours", "tickets", 75, 25),
        *[("own:vllm/ours", "aime_2025", 60, None)] * 2,
    ]


def test_the_later_homes_seeds_still_apply(later):
    query = "select model_id from scores where source = 'bfcl' and model_label like 'Cirrus 3%'"
    assert rows(later, query) == [("cirrus-2",)]
    query = "select round(max(composite), 2), count(*) from composites where version = 'ours'"
    assert rows(later, query) == [(94.83, 15)]
    query = "select output_price_usd, parameters from all_models() where model_id = 'basalt-5'"
    assert rows(later, query) == [(4.4, 70e9)]
