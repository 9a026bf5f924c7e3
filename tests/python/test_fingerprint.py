"""The release id follows all that decides a number, and nothing else."""

import shutil

import pytest

from evalhouse.jobs import fingerprint
from evalhouse_ingest.home import PROJECT
from evalhouse_ingest.land import home_seeds

INGEST = "ingest/evalhouse_ingest"
EDITS = [
    ("evalhouse/stats/standings.py", "SEED = 7\n", True),
    (f"{INGEST}/sources/aider.py", "SCALE = 7\n", True),
    (f"{INGEST}/timeline.py", "SHRINK = 7\n", True),
    ("models/marts/composites/composites.sql", "limit 7\n", True),
    ("seeds/aliases.csv", "a,b,,,,,reason\n", True),
    ("seeds/readers/epoch_files.csv", "new.csv\n", True),
    ("evalhouse/stats/standings.py", '# A comment.\n"""A docstring."""\n', False),
    (f"{INGEST}/fetch/http.py", "ATTEMPTS = 7\n", False),
    ("evalhouse/cli/top.py", "ROWS = 7\n", False),
    ("models/marts/composites/composites.sql", "\n-- It's a comment.\n{# Another. #}", False),
    ("models/marts/composites/composites.yml", "# A comment.\n", False),
    ("tests/data/warnings/feeds_are_fresh.sql", "limit 7\n", False),
]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy = tmp_path_factory.mktemp("project")
    for folder in ("evalhouse", "ingest", "models", "macros", "seeds", "tests/data"):
        shutil.copytree(PROJECT / folder, copy / folder)
    return copy


@pytest.mark.parametrize(("file", "added", "matters"), EDITS)
def test_an_edit_changes_the_method_only_if_it_can_move_a_number(
    project, monkeypatch, file, added, matters
):
    monkeypatch.setattr(fingerprint, "_CODE", project / "evalhouse")
    monkeypatch.setattr(fingerprint, "_INGEST", project / INGEST)
    before = fingerprint.of_method(project, {})
    (project / file).write_text((project / file).read_text() + added)
    assert (fingerprint.of_method(project, {}) != before) == matters


def test_a_home_seed_counts_and_its_private_reason_does_not(tmp_path):
    def method(row):
        (tmp_path / "aliases.csv").write_text(f"alias,model,reason\n{row}\n")
        return fingerprint.of_method(PROJECT, home_seeds.read(tmp_path))

    assert method("a,b,one") == method("a,b,another") != method("a,c,one")
