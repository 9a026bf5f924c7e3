"""Call every macro of a home's release with columns as its arguments, and print what each gives.

It needs only DuckDB, so that `.ci/installed` can compare what several versions of it print.
"""

import hashlib
import re
import sys

import duckdb

DAY = "date '2100-01-01'"
OWN_RESULTS = "(select list(own) from (select * exclude (source_record) from own_scores) as own)"
RUN_PAIRS = """(
    select list({'first_score_id': a.score_id, 'second_score_id': b.score_id, 'unit': a.unit, 'higher_is_better': true})
    from own_scores as a join own_scores as b using (axis_id) where a.questions > 0 and a.score_id < b.score_id
)"""
SIDES = """(
    select list({'model_id': model_id, 'effort': null::text, 'thinking_budget': null::text} order by model_id)
    from own_models
)"""
# By parameter, or by macro and parameter. An optional parameter that is not here keeps its default.
ARGUMENTS = {
    "label": "'openai/gpt-5'",
    "look_up_model.label": "'Opus 4.6'",
    "from_source": "'epoch'",
    "run_on": DAY,
    "as_of": DAY,
    "moment": DAY,
    "on_day": DAY,
    "from_day": "date '2025-01-01'",
    "to_day": DAY,
    "standings_before.since": DAY,
    "since": "date '2025-01-01'",
    "trend_subject": "'math'",
    "first_model": "'Claude 3.5 Sonnet'",
    "second_model": "'GPT-5 (high)'",
    "more": "['o3']",
    "first_id": "'claude-opus-4.6'",
    "second_id": "'gpt-5.3-codex'",
    "first_stderr": "1.5",
    "second_stderr": "2.0",
    "compared_sides": SIDES,
    "run_pairs": RUN_PAIRS,
    "placed_scores": OWN_RESULTS,
    "own_names": "['openai/gpt-5-mini', 'acme/Qwen3-32B']",
    "results": "(select to_json(list(own))::text from own_scores as own)",
    "tested_steps": """(
        select list(steps) from (
            select * exclude (verdict, corrected_p), true as higher_is_better, true as can_pair, 'percent' as unit
            from own_series
        ) as steps
    )""",
    "difficulties_json": "(select to_json(list(fitted))::text from difficulties as fitted)",
    "fitted_json": "(select to_json(list(fitted))::text from estimates as fitted where model_id like 'o%')",
    "subject": "'coding'",
    "top.as_of": None,
    "top_benchmark.subject": "'terminal_bench'",
    "top_runs.subject": "'deepswe'",
    "top_arena.subject": "'text_style_control'",
    "of_category": "'overall'",
    "composite_version": "'v2'",
    "max_price": "30",
    "needs": "['tools']",
    "best_value": "true",
}


def call(macro: str, parameters: str) -> str:
    columns, passed = ["1"], []
    for name, is_optional in re.findall(r"(?:^|,) *(\w+)( :=)?", parameters):
        value = ARGUMENTS.get(f"{macro}.{name}", ARGUMENTS.get(name))
        assert value or is_optional, f"ARGUMENTS needs a value for {macro}.{name}"
        if value:
            columns.append(f"{value} as given_{name}")
            passed.append(f"{name} := " * bool(is_optional) + f"given.given_{name}")
    return f"select called.* from (select {', '.join(columns)}) as given, {macro}({', '.join(passed)}) as called"


def plain(value: object) -> object:
    """Without what may differ between versions: the last digits, and the order within a list."""
    if isinstance(value, list | tuple):
        return sorted(map(str, map(plain, value)))
    if isinstance(value, dict):
        return None  # A map is another type of value in each version.
    return f"{value:z.5g}" if isinstance(value, float) else value


database = duckdb.connect(f"{sys.argv[1]}/evalhouse.duckdb", read_only=True)
for (table,) in database.execute("show tables").fetchall():
    print(table, len(database.execute(f"from {table}").fetchall()))
database.execute(f"attach '{sys.argv[1]}/private.duckdb' (read_only)")
database.execute("set search_path = 'private,evalhouse'")
listing = "select name, parameters from release_contents where definition is not null order by name"
for macro, parameters in database.execute(listing).fetchall():
    rows = database.execute(call(macro, parameters)).fetchall()
    assert rows, f"{macro} gave no rows"
    text = str(sorted(str([*map(plain, row)]) for row in rows))
    print(macro, len(rows), hashlib.sha256(text.encode()).hexdigest()[:12], flush=True)
