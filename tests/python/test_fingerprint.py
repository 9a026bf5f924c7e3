"""The release id follows all that makes a release, and not the code that only shows one."""

import shutil

import pytest

from evalhouse.jobs import fingerprint
from evalhouse_ingest import fingerprint as readers
from evalhouse_ingest.home import PROJECT

INGEST = "ingest/evalhouse_ingest"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy = tmp_path_factory.mktemp("project")
    for folder in ("evalhouse", "ingest", "models", "macros", "seeds", "tests/data"):
        shutil.copytree(PROJECT / folder, copy / folder)
    shutil.copy(PROJECT / "dbt_project.yml", copy)
    return copy


@pytest.fixture
def of_the_copy(project, monkeypatch):
    monkeypatch.setattr(fingerprint, "CODE", project / "evalhouse")
    monkeypatch.setattr(readers, "PACKAGE", project / INGEST)
    monkeypatch.setattr(readers, "SEEDS", project / "seeds")
    return lambda: fingerprint.of_files(project)


@pytest.mark.parametrize(
    ("file", "matters"),
    [
        (f"{INGEST}/seeds.py", True),
        (f"{INGEST}/limits.py", True),
        (f"{INGEST}/sources/aider.py", True),
        ("evalhouse/stats/estimates.py", True),
        ("models/marts/composites/composites.sql", True),
        ("seeds/_seeds.yml", True),
        ("seeds/readers/epoch_files.csv", True),
        ("dbt_project.yml", True),
        ("evalhouse/cli/top.py", False),
        ("evalhouse/page/report.py", False),
    ],
)
def test_an_edit_changes_the_fingerprint_if_it_can_reach_a_release(
    project, of_the_copy, file, matters
):
    before = of_the_copy()
    (project / file).write_text((project / file).read_text() + "more\n")
    assert (of_the_copy() != before) == matters
