"""An export is whole, repeatable and public, and answers as its release does."""

import json
import shutil

import duckdb
import pytest
from support import command, contents, value

import evalhouse
from evalhouse_ingest import files


def digests(folder):
    return {path.name: files.sha256_of_file(path) for path in folder.iterdir()}


def test_it_is_whole_hashed_dated_and_credited(small_home, tmp_path):
    command(small_home, "export", tmp_path, "--format", "csv")
    command(small_home, "export", tmp_path)
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    assert manifest["release_id"] == value(small_home, "select release_id from release")
    assert manifest["data_date"] == value(
        small_home, "select last_changed_at::date::text from release"
    )
    assert manifest["evalhouse_version"] == evalhouse.__version__
    assert "CC-BY-4.0" in (tmp_path / "ATTRIBUTION.txt").read_text()
    assert not list(tmp_path.glob("*.csv"))
    tables = contents(small_home)
    assert set(tables) - {entry["table"] for entry in manifest["files"]} == {"release_contents"}
    for entry in manifest["files"]:
        assert files.sha256_of_file(tmp_path / entry["file"]) == entry["sha256"]
        written = len(duckdb.read_parquet(str(tmp_path / entry["file"])))
        assert written == entry["rows"] == tables[entry["table"]][0][0]


@pytest.mark.parametrize("format", ["parquet", "csv"])
def test_it_is_the_same_bytes_twice_and_answers_as_the_release_does(demo_home, tmp_path, format):
    home = evalhouse.open(demo_home)
    first, second = (home.export(tmp_path / name, format=format) for name in ("a [1]", "b"))
    assert digests(first) == digests(second)
    cited = evalhouse.open(first)
    for (table,) in home.sql(
        "select name from release_contents where definition is null"
    ).fetchall():
        query = f"select row_::text from {table} as row_ order by 1"
        assert cited.sql(query).fetchall() == home.sql(query).fetchall(), table
    for words in (
        ("top",),
        ("model", "AURORA-3 (high)"),
        ("compare", "Aurora 3", "dune-3"),
        ("changes",),
    ):
        assert command(first, *words).stdout == command(demo_home, *words).stdout
    assert "needs a home" in command(first, "build", expect=2).stderr


def test_only_what_the_build_published_is_exported(demo_home, tmp_path):
    release = shutil.copy(demo_home / "evalhouse.duckdb", tmp_path / "copy.duckdb")
    with duckdb.connect(release) as analyst:
        analyst.execute("""create table notes as select 'secret' as note;
            alter table scores add column note text default 'secret';
            insert into model_aliases (alias_id, model_id, is_users) values ('secret', 'x', true)""")
    folder = evalhouse.open(release).export(tmp_path / "export", format="csv")
    assert not [path.name for path in folder.iterdir() if "secret" in path.read_text()]


def test_it_overwrites_nobody_elses_file(demo_home, tmp_path):
    (tmp_path / "scores.csv").write_text("mine")
    command(demo_home, "export", tmp_path, "--format", "csv", expect=1)
    assert (tmp_path / "scores.csv").read_text() == "mine"


def test_an_interrupted_export_can_be_run_again(demo_home, tmp_path, monkeypatch):
    def interrupt(path):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(files, "sha256_of_file", interrupt)
        command(demo_home, "export", tmp_path / "again", "--format", "csv", expect=130)
    assert list(tmp_path.glob("again/*.csv")) and not (tmp_path / "again/manifest.json").exists()
    for name in ("again", "fresh"):
        command(demo_home, "export", tmp_path / name)
    assert digests(tmp_path / "again") == digests(tmp_path / "fresh")


def test_a_changed_export_is_refused_and_cannot_reach_other_files(demo_home, tmp_path):
    folder = evalhouse.open(demo_home).export(tmp_path / "export")
    manifest = json.loads((folder / "manifest.json").read_text())
    [top] = (macro for macro in manifest["macros"] if macro["name"] == "top")
    top["definition"] = f"select 1); copy (select 1) to '{folder}/x'; select (1"
    (folder / "manifest.json").write_text(json.dumps(manifest))
    assert "more than one query" in command(folder, "top", expect=1).stderr
    (folder / "scores.parquet").write_bytes(b"")
    assert "scores.parquet is missing, or does not fit" in command(folder, "top", expect=1).stderr
