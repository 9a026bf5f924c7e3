"""A sweep of checkpoints reads truly in every answer, also where its settings change."""

import pytest
from support import command, copy_home
from test_paired import changed, write_runs

import evalhouse
from evalhouse.cli.output import markdown


@pytest.fixture(scope="module")
def home(demo_home, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sweep")
    home = copy_home(demo_home, folder / "home")
    before, after = changed(1, 14, 541)
    steps = {(f"run/step-{n}", "ifeval"): after for n in range(3, 16)}
    early = {("run/step-1", "ifeval"): before, ("run/step-2", "ifeval"): after}
    prompted = {("prompted", "ifeval"): [1] * 541}
    files = (
        write_runs(folder / "steps.csv", steps, shots=0),
        write_runs(folder / "early.csv", early, shots=0),
        write_runs(folder / "prompted.csv", prompted, shots=5),
    )
    command(home, "import", *files)
    return home


@pytest.fixture(scope="module")
def file(home):
    return evalhouse.open(home).report(own=True)


def test_a_setting_that_differs_is_in_the_verdict_and_in_the_papers_caption(home):
    title = evalhouse.open(home).compare.answer("run/step-1", "prompted").title
    assert title.startswith("Better") and "also differ in shots: 0 against 5" in title
    paper = command(home, "compare", "run/step-1", "prompted", "--format", "markdown").stdout
    assert "the runs of run/step-1 and prompted differ in shots: 0 against 5" in paper


def test_the_page_pairs_the_early_steps_of_a_long_sweep(page):
    text = page.open("compare?pick=own:run/step-1&pick=own:run/step-2").text
    assert "run/step-2 is worse on IFEval" in text and "Maker" not in text


def test_the_page_takes_a_model_with_no_step_as_the_baseline(page):
    assert "Against prompted, " in page.open("compare?pick=own:prompted&pick=own:run/step-1").text


def test_an_import_of_early_steps_gives_their_verdict(home):
    summary = evalhouse.open(home).imported.answer("early.csv").summary
    assert "step 2 is worse on IFEval" in summary[0]


def test_a_result_with_no_public_rival_says_so(home, page):
    [result] = evalhouse.open(home).model.answer("prompted").tables["scores"].to_dicts()
    assert result["why_not_counted"] == "no public model has a comparable result"
    assert "No public model has a comparable result" in page.open("model?id=own:prompted").text


def test_an_address_in_markdown_leaves_out_the_punctuation_after_it():
    text = markdown("See https://a.example/x,y, or www.b.example/1. Then @c.")
    assert text == "See `https://a.example/x,y`, or `www.b.example/1`\\. Then `@c`."
