"""Each name rule's example, and the reference file of names and ids."""

import csv
import os
import re
from pathlib import Path

import duckdb
import jinja2
import pytest
from support import rows

from evalhouse_ingest.home import PROJECT

MACROS = sorted((PROJECT / "macros/identity").glob("*.sql"))
FUNCTIONS = [PROJECT / f"models/functions/identity/{step}_model_name.sql" for step in ("split", "spell", "parse")]  # fmt: skip
RULES = re.findall(
    r"^ +rule (\w+): (.+) becomes (\S+)(?: \((\w+)\))?$",
    "\n".join(path.read_text() for path in [*MACROS, *FUNCTIONS]),
    re.MULTILINE,
)
REFERENCE = Path(__file__).with_name("names_and_ids.tsv")


@pytest.fixture(scope="module")
def functions():
    """The SQL of each function, in which a comment names each rule."""
    words = {}
    jinja = jinja2.Environment(extensions=["jinja2.ext.do"])
    jinja.globals |= {"config": dict, "ref": lambda name: {"identifier": name}}
    jinja.globals["return"] = words.update
    jinja.from_string((PROJECT / "macros/identity/name_words.sql").read_text()).module.name_words()
    jinja.globals |= {"name_words": lambda: words, "config": lambda **options: ""}
    macros = "".join(path.read_text() for path in MACROS if path.stem != "name_words")
    return {path.stem: jinja.from_string(macros + path.read_text()).render() for path in FUNCTIONS}


@pytest.fixture(scope="module")
def parse(demo_home, functions):
    with duckdb.connect() as database:
        database.execute(
            f"attach '{(demo_home / 'evalhouse.duckdb').resolve()}' as demo (read_only)"
        )
        database.execute("set search_path = 'memory,demo'")

        def run(name, without=None):
            for function, sql in functions.items():
                steps = rf"-- rule {without}(\n +, '.*)+"
                sql = re.sub(steps, lambda rule: "\n, '^$', '', 'g')" * rule[0].count("\n"), sql)
                database.execute(f"create or replace macro {function}(label) as table {sql}")
            return database.execute(
                "select model_id, effort from parse_model_name(?)", [name]
            ).fetchone()

        yield run


@pytest.mark.parametrize(
    ("rule", "example", "model_id", "effort"), RULES, ids=[r[0] for r in RULES]
)
def test_an_example_needs_its_rule(parse, rule, example, model_id, effort):
    assert parse(example) == (model_id, effort or None)
    assert parse(example, without=rule) != (model_id, effort or None)


def test_every_rewrite_belongs_to_one_named_rule(functions):
    sql = "".join(functions.values())
    assert sorted(re.findall(r"-- rule (\w+)", sql)) == sorted({rule[0] for rule in RULES})
    assert not re.findall(r"\n +, '.*'g'\)", re.sub(r"-- rule \w+(\n +, '.*)+", "", sql))


def test_names_resolve_as_the_reference_file_says(demo_home):
    """To add a name, add a line. Run with UPDATE_NAMES=1 to rewrite the ids, and read the diff."""
    with REFERENCE.open(newline="") as file:
        header, *expected = csv.reader(file, delimiter="\t")
    query = """select typed, model_id, coalesce(effort, '') from unnest(?) as names (typed),
        resolve_model(typed) order by model_id, typed"""
    found = [list(row) for row in rows(demo_home, query, [row[0] for row in expected])]
    if os.environ.get("UPDATE_NAMES"):
        with REFERENCE.open("w", newline="") as file:
            csv.writer(file, delimiter="\t", lineterminator="\n").writerows([header, *found])
    assert found == expected
