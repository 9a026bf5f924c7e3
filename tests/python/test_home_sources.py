"""A table at an address, declared in the home's seeds/sources.csv."""

import json
import re

import pytest
from archived import holding
from own_samples import workbook, write
from support import command, copy_home, rows, value

from evalhouse_ingest.errors import Failure
from evalhouse_ingest.home_sources import declared
from evalhouse_ingest.land import reading

HEADER = "source,url,licence,citation,provenance,benchmark,harness,scale\n"
MODELS = ("Aurora 5", "Basalt 5 (high)", "Cirrus 5", "Dune 5", "Ember 5", "Fjord 4", "Zenith 1")
BOARD = "model,GPQA Diamond,tools\n" + "".join(
    f"{m},{99 - 9 * n},no\n" for n, m in enumerate(MODELS)
)


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")


def declare(home, url, rest="CC0-1.0,Acme's board.,measured", name="acme"):
    write(home / "seeds/sources.csv", f"{HEADER}{name},{url},{rest}\n")


def ingest(home, *words, expect=0):
    return command(home, "ingest", "--source", "acme", *words, expect=expect)


def feed(home):
    listed = json.loads(command(home, "status", "--format", "json").stdout)
    return next(feed for feed in listed if feed["source"] == "acme")


def landed(table, **terms):
    data = table if isinstance(table, bytes) else table.encode()
    terms = json.dumps({"url": "https://acme.example/b", "provenance": "measured"} | terms)
    return reading.read("acme", "table", [data, terms.encode()])


def test_its_rows_are_public_announced_once_and_go_with_its_row(small_home, tmp_path, server):
    home, only_it = copy_home(small_home, tmp_path / "home"), ("--source", "acme")
    composites = "from composites order by all"
    server.respond = lambda request: request.reply(BOARD.encode(), ETag='"1"')
    address = server.url.replace("//", "//me:s3cret@") + "/board.csv?token=s3cret"
    declare(home, address, f"CC0-1.0,Acme's board at {address},measured")
    first = command(home, "refresh", *only_it)
    assert server.requests[0][0].endswith("token=s3cret") and server.requests[0][1]["Authorization"]
    query = "select model_id, effort, axis_id, licence, provenance, source_url from scores where source = 'acme' and score = 90"
    axis, url = "gpqa_diamond:original:no-tools", f"{server.url}/board.csv"
    assert rows(home, query) == [("basalt-5", "high", axis, "CC0-1.0", "measured", url)]

    assert "acme v3" in first.output and "published composite" in first.output
    assert "also counts acme" in command(home, "top", "reasoning", "--version", "v3").output
    assert "composites v1, v2, v3" in value(
        home, "select citation from sources where source = 'acme'"
    )
    assert "acme" not in command(home, "refresh", *only_it).output
    assert "s3cret" not in first.output and holding(home, b"s3cret") == [home / "seeds/sources.csv"]

    write(home / "seeds/sources.csv", HEADER)
    assert "acme" not in command(home, "build").output + command(home, "status").output
    assert rows(home, composites) == rows(small_home, composites)
    assert not rows(home, "from snapshots where source = 'acme'")


def test_with_a_mirror_its_address_is_never_asked(tmp_path, server):
    server.respond = lambda request: request.reply(BOARD.encode())
    home, mirror = tmp_path / "home", tmp_path / "mirror"
    mirror.mkdir()
    declare(home, server.url.replace("//", "//me:s3cret@") + "/s/a1s3cret0123456789abcdef/b.csv")
    done = ingest(home, "--mirror", mirror, expect=1)
    assert "leave out --mirror" in done.output and "s3cret" not in done.output
    write(mirror / server.url[7:] / "s/a1s3cret0123456789abcdef/b.csv", BOARD)
    assert "1 landed" in ingest(home, "--mirror", mirror).stdout and not server.requests
    assert holding(home, b"s3cret") == [home / "seeds/sources.csv"]


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ("<!doctype html><title>Sign in</title>", "nor a table"),
        (BOARD.replace(",tools", "").replace(",no", ""), "'tools'"),
        ("model,GPQA Diamond,tools\n" + "".join(f"{m},{45 + 9 * n},no\n" for n, m in enumerate(MODELS)), "--accept acme"),
        (BOARD.replace("Dune 5,72", "Dune 5,#REF!"), "Dune 5"),
        ("model,GPQA Diamond,tools\n" + "".join(f"{m},0.{99 - 9 * n},no\n" for n, m in enumerate(MODELS)), "a scale in seeds/sources.csv"),
    ],
    ids=["a login page", "a lost column", "a reversed order", "a bad cell", "fractions"],
)  # fmt: skip
def test_it_is_guarded_as_the_others_are(tmp_path, server, changed, cause):
    declare(tmp_path, f"{server.url}/board.csv")
    server.respond = lambda request: request.reply(BOARD.encode())
    ingest(tmp_path)
    server.respond = lambda request: request.reply(changed.encode())
    assert cause in ingest(tmp_path, expect=3).output
    assert feed(tmp_path)["rows"] == len(MODELS)
    server.respond = lambda request: request.reply(BOARD.encode())
    ingest(tmp_path)


@pytest.mark.parametrize(
    ("table", "terms"),
    [
        ("model,benchmark,score,harness\nDune 5,Terminal-Bench 2,40,Terminus 2", {}),
        ("Model,Score\nDune 5,0.4", {"benchmark": "terminal_bench@2.0", "harness": "Terminus 2", "scale": "fraction"}),
        ("| Benchmark | Dune 5 |\n|-|-|\n| Terminal-Bench 2.0 | 40 |\n| OurBench | 9 |", {"harness": "Terminus 2"}),
        (workbook(["Model", "Terminal-Bench 2.0"], ["Dune 5", 40]), {"harness": "Terminus 2"}),
    ],
    ids=["long", "named by the seed", "a card", "a workbook"],
)  # fmt: skip
def test_any_layout_that_import_reads_lands_on_the_public_axis(table, terms):
    [row] = landed(table, **terms).rows["results"]
    names = ("model_label", "benchmark_id", "benchmark_version", "tools", "harness", "score")
    assert [row[name] for name in names] == [
        "Dune 5",
        "terminal_bench",
        "2.0",
        True,
        "Terminus 2",
        40,
    ]


def test_a_row_can_lower_the_provenance_given_but_not_raise_it():
    table = "model,hle,provenance\nDune 5,5,measured\nEmber 5,6,vendor_claimed"
    found = landed(table, provenance="community_reported").rows["results"]
    assert [row["provenance"] for row in found] == ["community_reported", "vendor_claimed"]


@pytest.mark.parametrize(
    "table",
    [
        "model,hle,from\nDune 5,12.3456,Artificial Analysis\nEmber 5,6,us",
        "model,hle,source_url\nDune 5,12.3456,https://scale.com/leaderboard\nEmber 5,6,",
        "model,hle,MMLU-Pro (AA)\nEmber 5,6,12.3456",
        "# Ours\n|Model|HLE|\n|-|-|\n|Ember 5|6|\n# Others\n|Model|HLE|\n|-|-|\n|Dune 5|12.3456|\n\nFrom artificialanalysis.ai.",
    ],
)
def test_a_barred_publishers_figures_stay_barred(table):
    found = landed(table)
    assert [row["score"] for row in found.rows["results"]] == [6]
    assert [reason[:6] for reason in found.left_out] == ["barred"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Terminal-Bench,URL,MIT,Ours.,measured", "already uses the name"),
        ("own,URL,MIT,Ours.,measured", "already uses the name"),
        ("URL,acme,MIT,Ours.,measured", "source should be"),
        ("acme,s3cret.csv,MIT,Ours.,measured", "url should start"),
        ("acme,URL,,Ours.,measured", "'licence'"),
        ("acme,URL,MIT,Ours.,URL", "provenance should be one of"),
        ("acme,URL,MIT,Ours.,measured,gpqa_dimond", "nearest: gpqa_diamond"),
        ("acme,URL,MIT,Artificial Analysis.,measured", "barred: Artificial Analysis"),
        ("acme,https://artificialanalysis.ai/a.csv,MIT,Ours.,measured", "barred"),
        ("acme,URL,MIT,\x1b[32mOurs.,measured", "control character"),
        ("first,URL,MIT,Ours.,measured", "same source"),
    ],
)
def test_a_bad_row_is_refused_by_line_without_quoting_its_address(tmp_path, row, cause):
    text = f"{HEADER}first,URL,MIT,Ours.,measured\n{row}"
    write(tmp_path / "sources.csv", text.replace("URL", "https://me:s3cret@acme.example/b.csv"))
    with pytest.raises(Failure, match=f"sources.csv: line 3: .*{cause}") as refusal:
        declared.read(tmp_path)
    assert "s3cret" not in str(refusal.value)


def test_a_file_without_its_header_is_refused_without_quoting_its_row(tmp_path):
    write(tmp_path / "sources.csv", "acme,https://me:s3cret@acme.example/b.csv,MIT,Ours.,measured")
    with pytest.raises(Failure, match="missing column") as refusal:
        declared.read(tmp_path)
    assert "s3cret" not in str(refusal.value)


def test_a_change_that_was_reported_can_be_accepted(tmp_path, server):
    declare(tmp_path, f"{server.url}/board.csv")
    server.respond = lambda request: request.reply(BOARD.encode())
    ingest(tmp_path)
    before = feed(tmp_path)["snapshot_id"]
    server.respond = lambda request: request.reply(BOARD.replace(",tools", ",owner").encode())
    [advised] = re.findall(r"--accept (acme[^`]*)", ingest(tmp_path, expect=3).output)
    ingest(tmp_path, "--accept", advised)
    assert feed(tmp_path)["snapshot_id"] != before and not feed(tmp_path)["needs_person"]
