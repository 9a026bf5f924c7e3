"""`evalhouse.open()`, as a notebook uses it."""

import asyncio
import json
import sys

import duckdb
import pytest
from support import WORLD, copy_home, run, sample_mirror

import evalhouse
from evalhouse_ingest.sources import aider, bfcl

NEWS = "select count(*) > 0 from scores where model_label like 'Zenith%'"


def test_a_notebook_refreshes_beside_its_own_connection_and_sees_the_new_release(
    small_home, tmp_path
):
    home = copy_home(small_home, tmp_path / "home")
    renamed = aider.sample(WORLD)[aider.URL].replace(b"Aurora", b"Zenith")
    mirror = sample_mirror(tmp_path / "mirror", {aider.URL: renamed, bfcl.URL: b"<html>"})
    plain = duckdb.connect(home / "evalhouse.duckdb", read_only=True)
    earlier, warehouse = evalhouse.open(home), evalhouse.open(home)
    answer = earlier.sql(NEWS)
    assert warehouse.sql(NEWS).fetchall() == [(False,)]

    async def cell():
        return warehouse.refresh(mirror=mirror)

    job = asyncio.run(cell())
    assert job.published and [failure.source for failure in job.failures] == ["bfcl"]
    assert answer.fetchall() == plain.sql(NEWS).fetchall() == [(False,)]
    for newer in (warehouse, evalhouse.open(home), evalhouse.open(home / "evalhouse.duckdb")):
        assert newer.sql(NEWS).fetchall() == [(True,)]
    again = duckdb.connect(home / "evalhouse.duckdb", read_only=True)
    assert again.sql(NEWS).fetchall() == [(True,)]
    assert [problem.split()[0] for problem in warehouse.problems()] == ["bfcl"]
    assert not warehouse.build().published  # The lock was given back.

    # The one that was open before goes on with the release that it has been reading.
    manifest = json.loads((earlier.export(tmp_path / "export") / "manifest.json").read_bytes())
    assert manifest["release_id"] == earlier.release.id != warehouse.release.id
    (tmp_path / "ours.csv").write_text("model,benchmark,score\nours,gpqa_diamond,55\n")
    earlier.import_results(tmp_path / "ours.csv")
    assert earlier.release.id == manifest["release_id"]
    for each in (earlier, evalhouse.open(home)):
        assert each.sql("select score from own_scores").fetchall() == [(55,)]


def test_an_answer_outlives_its_warehouse_and_converts_to_arrow(demo_home):
    rows = evalhouse.open(demo_home).sql("from composites where rank <= $n", {"n": 2})
    assert set(rows.arrow().read_all()["rank"].to_pylist()) == {1, 2}


def test_mistakes_are_exceptions(demo_home, tmp_path):
    with pytest.raises(evalhouse.Failure, match="no release in"):
        evalhouse.open(tmp_path).sql("from scores")
    with pytest.raises(evalhouse.WrongCall, match="unknown source 'nowhere'"):
        evalhouse.open(tmp_path).refresh(source="nowhere", mirror=tmp_path)
    with pytest.raises(TypeError, match="'miror'"):
        evalhouse.open(tmp_path).refresh(miror=tmp_path, mirror=tmp_path)
    with pytest.raises(evalhouse.WrongCall, match=r"without '\?'"):
        evalhouse.open(tmp_path / "why?").demo()
    (tmp_path / "text.duckdb").write_text("no database")
    with pytest.raises(evalhouse.Failure, match="cannot be opened as a release"):
        evalhouse.open(tmp_path / "text.duckdb").sql("from scores")
    with pytest.raises(duckdb.PermissionException):
        evalhouse.open(demo_home).sql(f"from read_text('{__file__}')").fetchall()


def test_a_users_own_ingest_script_is_no_obstacle(demo_home, tmp_path):
    (tmp_path / "ingest.py").write_text("import evalhouse\nprint(len(evalhouse.open().top()) > 0)")
    assert run([sys.executable, tmp_path / "ingest.py"], demo_home).stdout == "True\n"
