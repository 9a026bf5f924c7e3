"""A table with a row for each question."""

import pytest

from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.importers import columns, grids, tables
from evalhouse_ingest.importers.runs import Run
from evalhouse_ingest.importers.tasks import Tasks


def runs(text, benchmark=None):
    tasks = Tasks()
    found = grids.from_bytes(text.encode(), lambda cell: columns.is_heading(cell, tasks))
    return [run for run in tables.read(found, tasks, benchmark, None) if isinstance(run, Run)]


def scores(run):
    return [(outcome.question, outcome.score) for outcome in run.outcomes("score")]


@pytest.mark.parametrize(
    "table",
    [
        "model,benchmark,question,score\na,tickets,q1,1\na,tickets,q2,0\nb,tickets,q1,1\nb,tickets,q2,1",
        "Model;Task;Question ID;Correct;Answer\na;tickets;q1;TRUE;x\na;tickets;q2;FALSE;y\nb;tickets;q1;yes;x\nb;tickets;q2;yes;z",
        "benchmark,question,a,b\ntickets,q1,1,1\ntickets,q2,0,1\ntickets,Total,1,2",
        "benchmark,question,a,b\ntickets,q1,pass,pass\ntickets,q2,fail,pass",
    ],
)
def test_every_layout_gives_each_models_outcomes_and_their_mean(table):
    first, second = runs(table)
    assert (first.model, first.task, first.samples, first.is_fraction) == ("a", "tickets", 2, True)
    assert scores(first) == [("q1", 1), ("q2", 0)]
    assert [run.figures["score"].value for run in (first, second)] == [0.5, 1]


def test_attempts_at_a_question_are_averaged_first():
    [run] = runs("model,question,attempt,score\na,1,1,1\na,1,2,0\na,2,1,1\na,2,2,1\na,3,1,0", "hle")
    assert (run.figures["score"].value, run.samples, run.doubt) == (0.5, 3, None)


def test_a_column_that_repeats_every_question_is_a_condition_and_no_attempt():
    found = runs("model,question,prompt,score\na,1,x,1\na,2,x,1\na,1,y,0\na,2,y,1", "hle")
    assert [run.figures["score"].value for run in found] == [1, 0.5]
    assert all("'prompt'" in run.doubt for run in found)


def test_a_question_without_a_score_makes_the_run_partial():
    [run] = runs("model,question,score\na,1,1\na,2,", "hle")
    assert (run.samples, run.available) == (1, 2)


def test_a_questions_text_is_kept_only_as_a_hash():
    [by_text] = runs("model,question,score\na,Who is Zebulon?,1", "hle")
    [by_id] = runs(
        "model,doc_id,question,score,subject,tokens\na,7,Who is Zebulon?,1,law,90", "hle"
    )
    [first], [second] = by_text.outcomes("score"), by_id.outcomes("score")
    assert "Zebulon" not in repr((first, second)) and first.content_hash == second.content_hash
    assert (second.question, second.subject, second.tokens) == ("7", "law", 90)


@pytest.mark.parametrize("text", ["法国的首都是哪里", "富士山の高さは何ですか", "17*23=?"])
def test_a_question_written_without_spaces_is_no_id(text):
    [run] = runs(f"model,question,score\na,{text},1\na,HumanEval/7,0\na,数学_12,0", "hle")
    hashed, *ids = (question for question, _ in scores(run))
    assert text not in hashed and ids == ["HumanEval/7", "数学_12"]


def test_an_id_takes_its_subject_only_where_subjects_share_ids():
    [run] = runs("model,subject,question,score\na,law,1,1\na,art,1,0", "hle")
    assert scores(run) == [("law/1", 1), ("art/1", 0)]


def test_a_bad_outcome_is_refused_by_line():
    with pytest.raises(Rejected, match=r"line 3.*'maybe'"):
        runs("model,question,score\na,1,1\na,2,maybe", "hle")
