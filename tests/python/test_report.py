"""The file that `evalhouse report` writes."""

import base64
import re
import shutil
import stat
import zlib

import duckdb
import pytest
from support import command, copy_home

import evalhouse
from evalhouse.page import view_queries


def everything_in(file):
    """The page's text, with its tables unpacked."""
    text = file.read_text(encoding="utf-8")
    tables = re.findall(r'<script id="table-\w+" type="application/zlib">(.*?)</script>', text)
    return text + "".join(zlib.decompress(base64.b64decode(table)).decode() for table in tables)


def test_only_the_private_page_holds_anything_private(demo_home, tmp_path):
    home = copy_home(demo_home, tmp_path / "home")
    command(home, "report", tmp_path / "before.html")
    (home / "seeds").mkdir(exist_ok=True)
    (home / "seeds/benchmark_catalog.csv").write_text(
        "benchmark_id,name,category,unit,lowest,highest,higher_is_better,scaffold_sensitive\n"
        "secret_test,Secret Test,coding,percent,0,100,true,false\n"
    )
    (home / "seeds/models.csv").write_text("model,output_price_usd\nAurora 2,0.7654321\n")
    (home / "seeds/aliases.csv").write_text("alias,model,reason\nsecret-codename,Aurora 2,Ours\n")
    (tmp_path / "ours.csv").write_text(
        "model,benchmark,score\nSecret 1,GPQA Diamond,61\nSecret 1,secret_test,40\n"
    )
    command(home, "import", tmp_path / "ours.csv")
    command(home, "report", tmp_path / "after.html")
    assert (tmp_path / "after.html").read_bytes() == (tmp_path / "before.html").read_bytes()
    command(home, "build")  # Which reads the home's seeds.
    command(home, "report")
    assert "only you can read it" in command(home, "report", "--own").stdout

    public, private = home / "report.html", home / "report-private.html"
    assert all(text in everything_in(private) for text in ("Secret 1", "Secret Test", "0.7654321"))
    assert not re.search(r'(?i)secret[ _-]|0\.7654321|"own:', everything_in(public))
    assert stat.S_IMODE(private.stat().st_mode) == 0o600
    command(home, "report", "--own", public)
    assert stat.S_IMODE(public.stat().st_mode) == 0o600


def test_the_private_page_estimates_from_the_same_scores_as_the_command(demo_home, tmp_path):
    warehouse = evalhouse.open(copy_home(demo_home, tmp_path / "home"))
    lines = [
        f"{provenance} 1,{benchmark},60,{provenance}"
        for provenance in ("measured", "estimated")
        for benchmark in ("gpqa_diamond", "mmlu_pro", "aime_2025", "math_500")
    ]
    (tmp_path / "ours.csv").write_text("\n".join(["model,benchmark,score,provenance", *lines]))
    warehouse.import_results(tmp_path / "ours.csv")
    on_the_page = dict(view_queries.read(warehouse.release, own=True))["estimates"]
    assert len(warehouse.estimate("measured 1")) and "own:measured 1" in on_the_page
    assert not len(warehouse.estimate("estimated 1")) and "own:estimated 1" not in on_the_page


def test_an_export_gives_the_same_page_and_has_no_private_one(demo_home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with evalhouse.open(demo_home) as warehouse:
        page, export = warehouse.report("home.html"), warehouse.export("export")
    command(export, "report")
    assert (tmp_path / "report.html").read_bytes() == page.read_bytes()
    assert "needs a home" in command(export, "report", "--own", expect=2).stderr
    assert "should end in .html" in command(export, "report", "page.csv", expect=2).stderr


def test_a_broken_feed_shows_without_its_cause(demo_home, tmp_path):
    path = shutil.copyfile(demo_home / "evalhouse.duckdb", tmp_path / "broken.duckdb")
    with duckdb.connect(path) as release:
        release.execute(
            """insert into feed_outcomes by name
            select 'epoch' as source, 'lost.csv' as feed, last_changed_at as observed_at,
                'failed' as outcome, 'no file /home/secret/mirror' as cause from release;
            insert into feed_health by name
            select 'epoch' as source, 'lost.csv' as feed, 'failed' as state, 'failed' as outcome"""
        )
    command(path, "report", tmp_path / "page.html")
    text = everything_in(tmp_path / "page.html")
    assert "lost.csv" in text and '"broken feed"' in text and "/home/secret" not in text


def test_no_query_of_the_public_page_can_reach_the_private_store(demo_home, tmp_path, monkeypatch):
    (tmp_path / "views").mkdir()
    (tmp_path / "views/careless.sql").write_text("-- table: leak\nfrom private.own_scores")
    monkeypatch.setattr(view_queries, "PAGE", tmp_path)
    with evalhouse.open(demo_home) as warehouse:
        assert warehouse.sql("from private.own_scores").columns
        with pytest.raises(duckdb.Error, match="private"):
            warehouse.report(tmp_path / "page.html")
