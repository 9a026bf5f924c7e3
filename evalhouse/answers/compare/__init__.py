"""Two or more models, pair by pair, on the benchmarks that they share."""

from collections.abc import Sequence
from contextlib import nullcontext
from itertools import combinations

from duckdb import DuckDBPyRelation as Relation

from evalhouse.answers import finding
from evalhouse.answers.answer import Answer
from evalhouse.answers.compare import gaps, verdicts
from evalhouse.answers.finding import Model
from evalhouse.release import Release
from evalhouse_ingest.errors import WrongCall

MOST_MODELS = 26

_OWN_MODELS = "from all_models() where is_own and list_has_any($ids, [model_id, linked_model_id])"

_MODELS = """
select side.label as name, models.* exclude (name), placed.* exclude (model_id, is_own)
from (select unnest($sides) as side, unnest(range(len($sides))) as place)
join all_models() as models on side.model_id = models.model_id
-- A capability rests on a model's best runs, so it says nothing of one effort.
left join (from all_standings() where scope = 'overall') as placed
    on side.model_id = placed.model_id and coalesce(side.effort, side.thinking_budget) is null
order by place"""

_SOURCES = """
select score_id, is_own, unranked_reason, provenance_class, sources.name as source, scores.licence,
    if(is_own, null, coalesce(source_page_url, source_url)) as url
from all_scores() as scores left join sources using (source)
where score_id in (select unnest($ids::text[]))
order by score_id"""

_CHANGED_QUESTIONS = """
select first_name, second_name, axis_name, subject, change, question, first_score, second_score
from paired_questions($pairs) where change is not null
order by first_name, second_name, axis_name, subject, change desc, try_cast(question as bigint), question"""
_OF_A_PAIR = ("first_score_id", "second_score_id", "unit", "higher_is_better")


def ask(release: Release, typed: Sequence[str], questions: bool) -> Answer:
    if not 2 <= len(typed) <= MOST_MODELS:
        raise WrongCall(f"compare takes 2 to {MOST_MODELS} models")
    models = finding.models(release, typed)
    names = [model.label for model in models]
    if twice := [name for name in names if names.count(name) > 1]:
        raise WrongCall(f"{twice[0]} is named twice")
    sides = {"sides": [_side(model) for model in models]}
    own_models = release.rows(_OWN_MODELS, {"ids": [model.model_id for model in models]})
    with nullcontext() if own_models else release.public_only():  # Which is quicker.
        compared = release.relation("from compare_sides($sides)", sides).materialize()
    rows = compared.to_dicts()
    pairs = {
        pair: [row for row in rows if (row["first_name"], row["second_name"]) == pair]
        for pair in combinations(names, 2)
    }
    tables = {
        "models": release.relation(_MODELS, sides),
        "tally": _tally(compared),
        "sources": release.relation(
            _SOURCES, {"ids": [row[f"{s}_score_id"] for row in rows for s in ("first", "second")]}
        ),
    }
    # Where your run of a public model is compared, both meanings of its name are.
    linked = {row["linked_model_id"] for row in own_models}
    warnings = [model.remark for model in models if model.remark and model.model_id not in linked]
    warnings += gaps.explained(release, models, rows, bool(own_models))
    warnings += gaps.on_boards(release, rows)
    if questions and (paired := [row for row in rows if row["questions"]]):
        keys = (*_OF_A_PAIR, "first_name", "second_name", "axis_name")
        asked = {"pairs": [{key: row[key] for key in keys} for row in paired]}
        tables["changed_questions"] = release.relation(_CHANGED_QUESTIONS, asked)
    elif questions:
        warnings.append("No questions can be listed, as no two of these runs could be paired.")
    title, *summary = verdicts.sentences(pairs, any(model.is_own for model in models))
    return Answer(compared, title, [], warnings, tables=tables, summary=summary)


def _side(model: Model) -> dict[str, str | None]:
    fields = ("model_id", "effort", "thinking_budget", "label")
    return {field: getattr(model, field) for field in fields}


def _tally(compared: Relation) -> Relation:
    """One row for each pair that shares anything."""
    columns = "first_name, second_name, first_wins, second_wins, ties"
    return compared.project(columns).distinct().order("first_name, second_name")
