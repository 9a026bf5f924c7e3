"""What a dbt user expects of the project: worked analyses, descriptions and dbt's own behaviour."""

import json
import shutil

import duckdb
import pytest
from support import copy_home, dbt, rows

from evalhouse_ingest.home import PROJECT


@pytest.fixture(scope="module")
def documented(once, demo_home):
    """What `dbt docs generate` writes, with the compiled analyses."""

    def steps(home):
        dbt(copy_home(demo_home, home), "docs", "generate")

    return once("documented", steps) / "plain-target"


@pytest.mark.parametrize("analysis", sorted(path.name for path in PROJECT.glob("analyses/*.sql")))
def test_a_worked_analysis_compiles_and_answers_on_the_release(documented, october, analysis):
    assert rows(october, (documented / "compiled/evalhouse/analyses" / analysis).read_text())


def test_the_docs_open_on_this_project_and_describe_every_model(documented):
    manifest = json.loads((documented / "manifest.json").read_bytes())
    assert "# evalhouse" in manifest["docs"]["doc.evalhouse.__overview__"]["block_contents"]
    nodes = [n for n in manifest["nodes"].values() if n["resource_type"] in ("model", "seed")]
    assert len(nodes) > 100
    assert [node["name"] for node in nodes if not node["description"]] == []


def test_a_table_keeps_its_hooks_and_docs_and_ours_refuses_them(demo_home, tmp_path):
    home, project = copy_home(demo_home, tmp_path / "home"), tmp_path / "project"
    for folder in ("models", "macros", "seeds"):
        shutil.copytree(PROJECT / folder, project / folder)
    for file in ("dbt_project.yml", "profiles.yml"):
        shutil.copy(PROJECT / file, project)
    wants = "post_hook='insert into {{ this }} values (2)', persist_docs={'relation': true}"
    for name, kind in (("theirs", "table"), ("ours", "table_in_place")):
        sql = f"{{{{ config(materialized='{kind}', {wants}) }}}} select 1 as n"
        (project / "models" / f"{name}.sql").write_text(sql)
    (project / "models/theirs.yml").write_text("models: [{name: theirs, description: Kept.}]")
    done = dbt(home, "run", "--select", "theirs", "ours", project=project, expect=1)
    assert "ours needs `materialized: table`" in done.output
    with duckdb.connect(home / "work.duckdb") as work:
        assert work.sql("from theirs").fetchall() == [(1,), (2,)]
        comment = "select comment from duckdb_tables() where table_name = 'theirs'"
        assert work.sql(comment).fetchall() == [("Kept.",)]
