"""The private store: answers and paired steps, linked models, and imports that fail or are large."""

import json
import resource
import time
from concurrent.futures import ThreadPoolExecutor

import archived
import duckdb
import pytest
from own_samples import inspect, lm_eval, logged_run, write
from support import command, copy_home, value
from support import evalhouse as in_a_process

import evalhouse
from evalhouse.private import attaching, history, store, tables
from evalhouse_ingest.archive.blobs_and_runs import Archive
from evalhouse_ingest.feeds import Feed, Listing
from evalhouse_ingest.home import Home
from evalhouse_ingest.importers import results

STEPS = {1: [0] * 20 + [1] * 20, 2: [1] * 30 + [0] + [1] * 9, 3: [1] * 40}


@pytest.fixture
def home(demo_home, tmp_path):
    return copy_home(demo_home, tmp_path / "home")


def ask(home, query):
    with evalhouse.open(home) as warehouse:
        return warehouse.sql(query).fetchall()


def said(home, *words, **options):
    return " ".join(command(home, *words, **options).output.split())


def table(tmp_path, name):
    return write(tmp_path / f"{name}.csv", f"model,benchmark,score\n{name},hle,20")


def files_of(home):
    return {p: p.read_bytes() for p in home.rglob("*") if p.is_file() and p.name[0] != "."}


def test_each_step_is_paired_once_and_other_settings_are_another_series(
    home, tmp_path, monkeypatch
):
    for step in (1, 2):
        logged_run(tmp_path / f"first/{step}", f"ours/step-{step}", STEPS[step], task="tickets")
    assert "step 2 is better on tickets" in said(home, "import", tmp_path / "first")

    earlier = {data for data in archived.blobs(home).values() if data.startswith(b'{"question"')}
    assert len(earlier) == 2
    read, blob = [], Archive.blob
    monkeypatch.setattr(Archive, "blob", lambda *given: read.append(blob(*given)) or read[-1])
    with duckdb.connect(home / "private.duckdb") as kept:  # A mark, which pairing again would lose.
        kept.execute("update own_pairs set questions = 41")
    logged_run(tmp_path / "next/3", "ours/step-3", STEPS[3], task="tickets")
    logged_run(tmp_path / "next/hot", "ours/step-4", [0] * 40, task="tickets", temperature=1)
    assert "+2.5 (-6.5 to 12.9, paired) too close to tell" in said(
        home, "import", tmp_path / "next"
    )
    assert read and not earlier & set(read)
    assert ask(home, "select step, questions, gained, lost, verdict from own_series") == [
        (1, None, None, None, None),
        (2, 41, 20, 1, "better"),
        (3, 40, 1, 0, "too close to tell"),
    ]
    command(home, "imports", "--remove", "first")
    assert ask(home, "select count(*), (select count(*) from own_pairs) from own_answers") == [
        (80, 0)
    ]


def test_a_partial_run_is_unplaced_and_paired_and_a_plain_client_reads_it(home, tmp_path):
    for step in (1, 2):
        logged_run(tmp_path / f"runs/{step}", f"ours/step-{step}", STEPS[step], available=198)
    command(home, "import", *tmp_path.glob("runs/1/*"), *tmp_path.glob("runs/2/samples*"))
    assert ask(home, "select distinct rank, questions from own_scores") == [(None, 40)]
    assert ask(home, "select max(paired_difference), max(nearest_model_id) from own_series") == [(47.5, None)]  # fmt: skip
    with duckdb.connect(home / "evalhouse.duckdb", read_only=True) as plain:
        plain.execute(f"attach '{home}/private.duckdb' (read_only); set search_path = 'evalhouse,private'")  # fmt: skip
        assert plain.sql("select avg(score) from own_answers").fetchall() == [(73.75,)]


def test_only_a_public_models_own_name_is_linked(home, tmp_path):
    [(model, name, maker, price)] = ask(home, "select model_id, name, organisation, input_price_usd from models where input_price_usd > 0 and organisation is not null order by 1 limit 1")  # fmt: skip
    linked = [model, name, f"{maker}/{model}", f"vllm/{maker}/{model}"]
    others = [
        f"acme/{model}",
        f"vllm/{model}",
        f"/models/{maker}/{model}",
        f"{model},revision=step5",
    ]
    for number, label in enumerate(linked + others):
        write(tmp_path / f"runs/{number}.json", lm_eval(label, task="tickets"))
    public = value(home, "select count(*) from scores")
    assert "runs of public models" in said(home, "import", tmp_path / "runs")
    found = ask(home, "select name, linked_model_id, input_price_usd from all_models() where is_own and (linked_model_id is not null or input_price_usd is not null)")  # fmt: skip
    assert sorted(found) == sorted((label, model, price) for label in linked)
    assert ask(home, "select count(*) from all_scores() where not is_own") == [(public,)]


def test_one_checkpoint_with_two_labels_is_joined_as_the_summary_says(home, tmp_path):
    write(tmp_path / "runs/a.json", lm_eval("ours"))
    write(tmp_path / "runs/b.json", inspect())
    assert "import again with --join vllm/ours ours" in said(home, "import", tmp_path / "runs")
    assert "no imported model is labelled 'x'" in said(home, "import", tmp_path / "runs", "--join", "x", "y", expect=2)  # fmt: skip
    shown = said(home, "import", tmp_path / "runs", "--join", "vllm/ours", "ours")
    assert "Joined: vllm/ours to ours" in shown and "--join" not in shown
    assert ask(home, "select name, results from own_models") == [("ours", 2)]
    answer = evalhouse.open(home).imported.answer("runs")
    assert answer.title in shown and len(answer.rows.fetchall()) == 2


def test_an_earlier_import_stays_and_says_what_importing_again_would_add(home):
    result = {"tool": "lm-eval", "file": "x.json", "line": 1, "model_label": "old", "benchmark_id": "hle", "score": 20.0, "tools_stated": False, "provenance": "measured"}  # fmt: skip
    document = results.MARK + b'"results":' + json.dumps([result]).encode() + b"}"
    archive = Archive(Home(home).archive)
    archive.record([archive.store("own", Listing("own", "", [Feed("old", "path:1", (document,))]))])
    store.place(Home(home))
    assert ask(home, "select score, rank > 0, questions, lacks_questions from own_scores") == [(20, True, None, True)]  # fmt: skip
    assert "Importing the files again would add their questions" in said(home, "imports")


def fail(error):
    def failing(*_, **__):
        raise error

    return failing


@pytest.mark.parametrize(
    ("step", "error"),
    [
        ("evalhouse.private.tables.write", MemoryError()),
        ("evalhouse.private.tables.write", duckdb.OutOfMemoryException("out of memory")),
        ("evalhouse.private.history.Change.store", OSError("No space left on device")),
    ],
)
def test_a_failed_import_leaves_nothing(home, tmp_path, monkeypatch, step, error):
    command(home, "import", table(tmp_path, "a"))
    before = files_of(home)
    monkeypatch.setattr(step, fail(error))
    assert "left as they were" in said(home, "import", table(tmp_path, "b"), expect=1)
    assert files_of(home) == before


def test_an_import_that_finds_no_room_on_disk_leaves_nothing(home, tmp_path):
    def limited():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    before = files_of(home)
    done = in_a_process(home, "import", table(tmp_path, "a"), expect=1, preexec_fn=limited)
    assert "left as they were" in done.stderr and files_of(home) == before


@pytest.mark.parametrize(
    ("step", "error", "names"),
    [
        ("evalhouse_ingest.archive.blobs_and_runs.Archive.record", OSError("full"), ["a"]),
        ("evalhouse_ingest.archive.blobs_and_runs.Archive.record", KeyboardInterrupt(), ["a"]),
        ("evalhouse.private.store._put_in_place", KeyboardInterrupt(), ["a", "b"]),
        ("evalhouse.private.store._put_in_place", OSError("full"), ["a", "b"]),
    ],
)
def test_answers_follow_the_archive_wherever_an_import_stops(
    home, tmp_path, monkeypatch, step, error, names
):
    command(home, "import", table(tmp_path, "a"))
    monkeypatch.setattr(step, fail(error))
    status = command(home, "import", table(tmp_path, "b"), expect=None).returncode
    assert ask(home, "select list(model_label order by 1) from own_scores") == [(names,)]
    assert (status == 1) == (isinstance(error, OSError) and names == ["a"])


def test_a_home_refuses_more_results_than_a_refresh_can_place(home, tmp_path, monkeypatch):
    monkeypatch.setattr(store, "MOST_RESULTS", 1)
    command(home, "import", table(tmp_path, "a"))
    assert "at most 1 own results" in said(home, "import", table(tmp_path, "b"), expect=1)


def test_imports_that_cannot_be_placed_stop_no_build_and_no_answer(
    home, tmp_path, monkeypatch, caplog
):
    command(home, "import", table(tmp_path, "a"))
    (home / "private.duckdb").unlink()
    with monkeypatch.context() as patched:
        patched.setattr(tables, "write", fail(MemoryError()))
        store.place(Home(home))
    assert "could not be placed" in caplog.text

    monkeypatch.setattr(attaching, "STAND_IN_BYTES", 10)
    monkeypatch.setattr(history.Import, "results", property(fail(AssertionError("read"))))
    assert evalhouse.open(home).top().fetchall()
    assert "Your own results are left out" in caplog.text


def test_imports_wait_for_a_job_and_a_job_for_an_import(home, tmp_path):
    def job():
        with Home(home).locked():
            pass

    def importing():
        evalhouse.open(home).import_results(table(tmp_path, "a"))

    with ThreadPoolExecutor(1) as pool:
        for holding, waiting in ((Home(home).locked(), importing), (Home(home).turn(), job)):
            with holding:
                started = pool.submit(waiting)
                time.sleep(0.5)
                assert not started.done()
            started.result()
