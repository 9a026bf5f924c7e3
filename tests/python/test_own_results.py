"""Imported results are placed against the public cohort, and never become part of it."""

import json
import stat
from concurrent.futures import ThreadPoolExecutor

import archived
import duckdb
import pytest
from own_samples import SECRET, lm_eval, one_of_each, write
from support import command, copy_home, dbt, rows, value

import evalhouse
from evalhouse.jobs import importing
from evalhouse_ingest.archive.blobs_and_runs import Archive
from evalhouse_ingest.feeds import Feed, Listing
from evalhouse_ingest.home import PROJECT, Home

HEADER = "model,benchmark,score\n"


@pytest.fixture
def home(demo_home, tmp_path):
    return copy_home(demo_home, tmp_path / "home")


def ask(home, query, *values):
    with evalhouse.open(home) as warehouse:
        return warehouse.sql(query, values or None).fetchall()


def said(home, *words, **options):
    """The output, unwrapped. Every line of it fits a terminal."""
    done = command(home, *words, **options)
    assert max(map(len, done.stdout.splitlines()), default=0) <= 100
    return " ".join(done.output.split())


def test_a_twin_of_a_public_model_gets_its_places(home, tmp_path):
    assert ask(home, "select import_name, step from own_scores") == []
    assert ask(home, "select composite from own_composites") == []
    twin = value(home, "select model_id from composites where version = 'v1' and category = 'reasoning' and vendor_claims = 0 order by rank limit 1 offset 3")  # fmt: skip
    public = rows(home, "select benchmark_id, benchmark_version, coalesce(tools::text, 'undisclosed'), coalesce(harness, ''), provenance_class, score from scores where score_id in (select score_id from leaderboards where model_id = ?)", twin)  # fmt: skip
    lines = "".join(f"{twin},{','.join(map(str, row))}\n" for row in public)
    table = f"model,benchmark,benchmark_version,tools,harness,provenance,score\n{lines}"
    command(home, "import", write(tmp_path / "twin.csv", table))

    places = "select axis_id, rank, percentile from {} where model_id = ? and axis_id in (select axis_id from own_scores) order by 1"
    assert len(public) > 4
    assert ask(home, places.format("own_scores"), f"own:{twin}") == ask(
        home, places.format("leaderboards"), twin
    )
    composites = "select version, category, composite, rank, leave_one_out_low from {} where model_id = ? order by 1, 2"
    assert ask(home, composites.format("own_composites"), f"own:{twin}") == ask(
        home, composites.format("composites"), twin
    )
    assert ask(home, "from own_standings where scope = 'reasoning' and standing_low < standing")


def test_defaults_and_unplaced_runs_are_explained(home, tmp_path):
    table = "model,benchmark,score,harness,benchmark_version\na,Terminal-Bench,99,Terminus 2,2\nb,terminal_bench,99,in-house,2.0\nc,Terminal-Bench 2.0,99\na,hle,30\na,sciq,90"
    write(tmp_path / "in/limited.json", lm_eval("a", samples=10, limit=10))
    shown = said(home, "import", write(tmp_path / "in/ours.csv", table).parent)
    for part in (
        "exact_match,flexible-extract",
        "taken from the reference axis, giving hle:full:no-tools",
        "terminal_bench:2.0:tools:in-house has no public cohort",
        "(harness undisclosed). Name the scaffold with --harness",
        "(partial run: 10 of 198 questions)",
        "not imported: sciq.",
    ):
        assert part in shown
    placed = (
        "select model_label, percentile from own_scores where benchmark_id != 'hle' order by all"
    )
    assert ask(home, placed) == [("a", 100), ("a", None), ("b", None), ("c", None)]


def test_two_labels_are_two_models_and_neither_is_public(home, tmp_path):
    public = value(home, "select min(model_id) from leaderboards")
    table = f"model,gpqa_diamond,hle\nruns/a/step-500,90,10\nruns/b/step-500,10,90\nacme/{public},50,\n{public},50,\nOurs,20,\nours,20,"
    command(home, "import", write(tmp_path / "x.csv", table))
    assert ask(home, "select count(*), count(distinct series) from own_models") == [(6, 2)]
    assert not ask(home, "from own_models semi join models using (model_id)")
    assert not ask(home, "from own_composites where composite = 100")

    write(home / "seeds/aliases.csv", "alias,model,source,reason\nours,Ours,own,A slip of the keys")
    command(home, "import", tmp_path / "x.csv")
    assert ask(home, "select results from own_models where name ilike 'ours'") == [(2,)]
    assert ask(home, "select reason from own_aliases") == [("A slip of the keys",)]


def test_imports_are_kept_replaced_and_removed_by_name(home, tmp_path):
    first = write(tmp_path / "a/results.csv", HEADER + "a,hle,10\na,aime25,20")
    command(home, "import", first)
    command(home, "import", write(tmp_path / "b/results.csv", HEADER + "b,hle,30"))
    kept = "select import_name, score from own_scores order by score"
    before = [("results.csv", 10), ("results.csv", 20), ("b/results.csv", 30)]
    assert ask(home, kept) == before
    assert "Already imported" in said(home, "import", first) and ask(home, kept) == before

    shown = said(home, "import", write(first, HEADER + "a,hle,10"))
    assert "Replaced the import results.csv" in shown
    assert "removed 1 of its 2 results: a on aime_2025 (20)" in shown
    status = json.loads(command(home, "status", "--format", "json").stdout)
    command(
        home, "retract", *(feed["snapshot_id"] for feed in status if feed["feed"] == "results.csv")
    )
    assert ask(home, kept) == before

    warehouse = evalhouse.open(home)
    assert warehouse.import_results(first, name="b/results.csv", model="c").names == [
        "b/results.csv"
    ]
    warehouse.remove_import("results.csv")
    assert warehouse.sql("select model_label from own_scores").fetchall() == [("c",)]
    assert "b/results.csv" in said(home, "imports")
    assert "no import is named 'x'" in said(home, "imports", "--remove", "x", expect=2)


def test_a_refused_file_changes_nothing(tmp_path):
    good, bad = (write(tmp_path / f"{score}.csv", f"{HEADER}a,hle,{score}") for score in (30, 0.3))
    assert "0.3.csv: line 2" in command(tmp_path / "home", "import", good, bad, expect=1).stderr
    assert not (tmp_path / "home").exists()


def test_a_series_shows_each_change_beside_its_error(home, tmp_path):
    for step, score in ((500, 0.4), (1000, 0.42), (10_000, 0.6)):
        write(tmp_path / f"runs/a/step-{step}/results.json", lm_eval("served", score))
    write(tmp_path / "runs/cut-off.json", '{"results": {')
    shown = said(home, "import", tmp_path / "runs", expect=3)
    query = "select step, change, round(change_error, 1), exceeds_error from own_series"
    assert ask(home, query) == [
        (500, None, None, None),
        (1000, 2, 9.7, False),
        (10_000, 18, 9.7, True),
    ]
    nearest = value(home, "select score from leaderboards where axis_id like 'gpqa_diamond:%' order by abs(score - 60) limit 1")  # fmt: skip
    assert "40.0 42.0 60.0 +18.0 ± 9.7 better" in shown and f"({nearest:.1f})" in shown
    assert "cut-off.json: malformed JSON" in shown


def test_imports_that_come_at_once_take_turns(home, tmp_path):
    tables = [write(tmp_path / f"{name}.csv", f"{HEADER}{name},hle,20") for name in "ab"]
    with ThreadPoolExecutor(2) as jobs:
        list(jobs.map(lambda table: importing.add(Home(home), [table]), tables))
    assert ask(home, "select model_label from own_scores order by 1") == [("a",), ("b",)]


def test_the_example_imports(home):
    command(home, "import", PROJECT / "examples/own_results/checkpoints.csv")
    assert ask(home, "select step from own_models") == [(1000,), (2000,), (3000,)]


def test_runs_on_a_private_benchmark_are_ranked_against_each_other(home, tmp_path):
    catalog = write(home / "seeds/benchmark_catalog.csv", "benchmark_id;name;unit;higher_is_better\nlatency;Our Latency;seconds;no\nhle;;;\ntickets;;;")  # fmt: skip
    write(
        home / "seeds/tasks.csv",
        'task,benchmark_id,metric\ntickets_v7,tickets,"exact_match,flexible-extract"',
    )
    write(tmp_path / "in/a.json", lm_eval("ours", 0.7, task="tickets_v7"))
    table = "model,Our Latency,tickets,hle\nours,0.5,,99\nopenai/gpt-5,2,60,\nother,2,80,"
    write(home / "seeds/benchmarks.csv", "")
    write(tmp_path / "in/x.csv", table)
    assert "benchmarks.csv" in said(home, "import", tmp_path)  # It holds the home too.
    ranks = "select benchmark_id, list(rank order by model_id) from own_leaderboards where is_private_benchmark group by 1 order by 1"
    assert ask(home, ranks) == [("latency", [2, 2, 1]), ("tickets", [3, 1, 2])]
    assert ask(home, "select count(*) from own_benchmarks") == [(2,)]
    rerun = said(home, "import", write(tmp_path / "again.csv", "model,tickets\nother,75"))
    assert ask(home, "select rank from own_scores where score = 75") == [(1,)]
    assert "another run counts" in rerun

    catalog.unlink()
    command(home, "build")
    reasons = "select distinct unranked_reason from own_scores where benchmark_id = 'latency'"
    assert ask(home, reasons) == [("benchmark not in the catalogue",)]


def test_the_store_is_private_and_can_be_thrown_away(home, tmp_path):
    for name, content in one_of_each().items():
        write(tmp_path / "in" / name, content)
    release, store = home / "evalhouse.duckdb", home / "private.duckdb"
    before, reader = release.read_bytes(), evalhouse.open(home)
    assert reader.sql("from own_scores").fetchall() == []
    command(home, "import", tmp_path / "in")
    assert reader.sql("from own_scores").fetchall() == []
    assert release.read_bytes() == before
    assert not archived.holding(home, SECRET.encode())
    assert [stat.S_IMODE(path.stat().st_mode) for path in (store, home / "archive")] == [
        0o600,
        0o700,
    ]

    placed = ask(home, "from own_scores")
    with duckdb.connect(release, read_only=True) as plain:
        plain.execute(f"attach '{store}' (read_only); set search_path = 'evalhouse,private'")
        assert plain.sql("from own_scores").fetchall() == placed != []
    for spoil in (lambda: store.write_text("junk"), store.unlink):
        spoil()
        assert ask(home, "from own_scores") == placed
    command(home, "build")
    assert store.exists() and ask(home, "from own_scores") == placed


def test_a_build_places_again_keeps_nothing_private_and_outlives_a_damaged_import(home, tmp_path):
    table = HEADER + "Zebulon,hle,30\nZebulon,aime25,50"
    damaged = write(tmp_path / "damaged.csv", HEADER + "Quixote,hle,20")
    command(home, "import", write(tmp_path / "zebulon.csv", table), damaged)
    [blob] = [path for path, data in archived.blobs(home).items() if b"Quixote" in data]
    blob.write_text("junk")
    write(home / "seeds/composite_axes.csv", "version,category,benchmark_id,benchmark_version,tools,admits_vendor_claims\nmine,math,hle,full,false,yes\nmine,math,aime_2025,original,false,yes")  # fmt: skip
    write(home / "seeds/aliases.csv", "Alias;Model;Reason\nOur Name;GPT-5;The Zebulon contract")
    dbt(home, "build")
    assert ask(home, "select version, model_label from own_composites") == [("mine", "Zebulon")]
    assert ask(home, "select model_id from resolve_model('our-name (high)')") == [("gpt-5-20250807",)]  # fmt: skip
    for name in ("evalhouse.duckdb", "work.duckdb"):
        assert b"zebulon" not in (home / name).read_bytes().lower()
    assert "damaged.csv damaged" in command(home, "status", "--check", expect=1).output

    command(home, "import", damaged)
    assert ask(home, "select count(*) from own_scores") == [(3,)]


def test_what_version_0_1_archived_is_read_by_its_rules(home, tmp_path):
    archive = Archive(Home(home).archive)
    for name, text in (
        ("ours.csv", "Old 1;GPQA Diamond;8²;0,0347;x"),
        ("results.csv", "Old 2;hle;30"),
    ):
        data = f"Model;Benchmark;Score;stderr;step\n{text}".encode("cp1252")
        listing = Listing(name, f"file:{name}", [Feed(name, f"file:{name}", (data,))])
        archive.record([archive.store("own", listing, accepted=True)])
    (home / "private.duckdb").unlink()
    query = "select feed, model_label, score, stderr from own_scores order by score"
    assert ask(home, query) == [
        ("results.csv", "Old 2", 30, None),
        ("ours.csv", "Old 1", 82, 0.0347),
    ]

    same_file = write(tmp_path / "new/ours.csv", HEADER + "Old 1,gpqa_diamond,83")
    another = write(tmp_path / "new/results.csv", HEADER + "New,hle,40")
    assert "Replaced the import ours.csv" in said(home, "import", same_file, another)
    assert [row[0] for row in ask(home, query)] == ["results.csv", "new/results.csv", "ours.csv"]
