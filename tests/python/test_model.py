"""The answer about one model."""

import pytest
from support import command, rows

import evalhouse


def said(home, *words):
    return " ".join(command(home, "model", *words).stdout.split())


def test_the_verdict_comes_first_and_python_gives_the_same(demo_home):
    query = """select rank, capability, capability_low, capability_high from standings
        where scope = 'overall' and model_id = 'dune-5'"""
    [(rank, capability, low, high)] = rows(demo_home, query)
    answer = evalhouse.open(demo_home).model.answer("Dune 5")
    assert answer.summary[0].startswith(f"Overall rank {rank} of")
    assert f"{capability:.0f} (90% interval {low:.0f} to {high:.0f})" in answer.summary[0]
    assert said(demo_home, "Dune 5").startswith(" ".join([answer.title, *answer.summary]))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Cirrus 5", "on 2026-08-01."),
        ("Cirrus 5", "It rises to"),
        ("Aurora 1", "Its maker retired it on 2026-02-01."),
        ("Aurora 2", "Its maker will retire it on 2026-10-01."),
        ("Aurora 4", "Borealis Labs (maker)"),
        ("Dune 5", "Median host's price:"),
    ],
)
def test_it_tells_a_buyer_what_matters(demo_home, name, words):
    assert words.lower() in said(demo_home, name).lower()


def test_each_ranked_result_counts_or_says_why_not(demo_home):
    scores = evalhouse.open(demo_home).model.answer("Dune 5").tables["scores"]
    found = scores.filter("rank is not null").project("score_id, counts, why_not_counted")
    query = "select score_id, counts, reason from counted_results() where model_id = 'dune-5'"
    expected = rows(demo_home, query)
    assert sorted(found.fetchall()) == sorted(expected)
    assert {counts for _, counts, _ in expected} == {True, False}


def test_a_model_below_the_gate_is_provisional(november):
    query = """select model_id from without_standing
        where scope = 'overall' and capability is not null order by model_id limit 1"""
    [(model_id,)] = rows(november, query)
    assert "A provisional capability of" in said(november, model_id)


def test_a_rank_on_a_frozen_board_of_old_models_says_so(november):
    [aider] = (
        line for line in command(november, "model", "gpt-5").stdout.splitlines() if "Aider" in line
    )
    assert "frozen; rivals to 2025-" in aider


def test_the_full_answer_has_past_prices(november):
    assert "$40.00 2025-04-16 2025-06-10" in said(november, "o3", "--full")
