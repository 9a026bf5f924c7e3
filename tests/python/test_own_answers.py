"""Own models, private benchmarks and checkpoints in `top`, `model` and `compare`."""

import pytest
from support import command, copy_home

import evalhouse

ODD_NAME = "模型" * 40 + " [x](y) " + "w" * 90


@pytest.fixture(scope="module")
def home(demo_home, tmp_path_factory):
    home = copy_home(demo_home, tmp_path_factory.mktemp("own") / "home")
    home.joinpath("seeds").mkdir(exist_ok=True)
    home.joinpath("seeds/benchmark_catalog.csv").write_text(
        "benchmark_id,name,category,unit,lowest,highest,higher_is_better,scaffold_sensitive\n"
        "triage,Ticket Triage,reasoning,percent,0,100,false,false\n"
    )
    lines = [
        "model,benchmark,score,stderr,cost_usd",
        f"{'v' * 90},triage,60,,",
        "Dune 5,triage,7,,",
        f"{ODD_NAME},triage,50,,",
    ]
    for step, score in ((500, 20), (1000, 30), (1500, 30.5)):
        lines += [
            f"runs/a/step-{step},{name},{score},1,0.5"
            for name in ("gpqa_diamond", "arc_agi_2", "triage")
        ]
    home.joinpath("ours.csv").write_text("\n".join(lines), encoding="utf-8")
    evalhouse.open(home).import_results(home / "ours.csv")
    return home


@pytest.mark.parametrize(
    ("subject", "options"),
    [
        ("reasoning", {}),
        ("reasoning", {"version": "v2"}),
        ("gpqa_diamond", {}),
        ("arc_agi_2", {"max_cost": 1}),
    ],
)
def test_own_models_appear_only_when_asked_and_move_no_public_number(
    home, demo_home, subject, options
):
    public = evalhouse.open(demo_home).top(subject, **options).to_dicts()
    both = evalhouse.open(home).top(subject, own=True, **options).to_dicts()
    assert evalhouse.open(home).top(subject, **options).to_dicts() == public
    assert [row for row in both if not row["is_own"]] == public and len(both) == len(public) + 3
    order = [row["behind_leader"] for row in both]
    assert order == sorted(order)


def test_an_own_run_has_one_rank_with_or_without_a_budget(home):
    def ranks(**options):
        found = evalhouse.open(home).top("arc_agi_2", own=True, **options).to_dicts()
        return {row["score_id"]: row["rank"] for row in found if row["is_own"]}

    assert ranks() == ranks(max_cost=1000) != {}


def test_an_own_model_outlasts_the_limit_and_the_filters(home):
    found = (
        evalhouse.open(home).top("gpqa_diamond", own=True, limit=1, open_weights=True).to_dicts()
    )
    assert [row["is_own"] for row in found] == [False, True]


def test_a_private_benchmark_ranks_your_runs(home):
    found = evalhouse.open(home).top("ticket triage").to_dicts()
    assert [(row["rank"], row["score"]) for row in found] == [
        (1, 7),
        (2, 20),
        (3, 30),
        (4, 30.5),
        (5, 50),
        (6, 60),
    ]


def test_compare_takes_own_and_public_models(home):
    found = (
        evalhouse.open(home).compare("runs/a/step-500", "runs/a/step-1500", "Aurora 5").to_dicts()
    )
    leaders = {(row["axis_name"], row["second_name"]): row["leader"] for row in found}
    assert leaders["Ticket Triage", "own:runs/a/step-1500"] == "own:runs/a/step-500"
    assert leaders["GPQA Diamond", "own:runs/a/step-1500"] == "own:runs/a/step-1500"
    assert leaders["GPQA Diamond", "Aurora 5"] == "aurora-5"


def test_a_series_shows_each_change_beside_its_error(home):
    found = (
        evalhouse.open(home)
        .model("runs/a/step-*")
        .filter("section = 'series' and axis_id like 'gpqa%'")
        .to_dicts()
    )
    assert [(row["step"], row["change"], row["exceeds_error"]) for row in found] == [
        (500, None, None),
        (1000, 10, True),
        (1500, 0.5, False),
    ]
    assert found[0]["nearest_name"] in command(home, "model", "runs/a/step-500").stdout


def test_a_label_that_is_also_a_public_name_hides_neither_model(home):
    assert "is taken as dune-5, and not own:Dune 5" in command(home, "model", "Dune 5").stdout
    assert "your own model" in command(home, "model", "own:Dune 5").stdout


@pytest.mark.parametrize(
    "words",
    [
        ["top", "triage"],
        ["model", ODD_NAME],
        ["compare", ODD_NAME, "runs/a/step-500"],
    ],
)
def test_any_name_fits_100_columns(home, words):
    shown = command(home, *words).stdout
    assert (
        "模型" in shown
        and max(len(line) + line.count("模") + line.count("型") for line in shown.splitlines())
        <= 100
    )
