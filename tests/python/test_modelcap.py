"""ModelCap exports, and which dbt test catches each corruption of one."""

import json
import re
from itertools import pairwise

import pytest
from support import WORLD, command, contents, copy_home, evalhouse, rows, shared, value

from evalhouse_ingest import files
from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.land import reading
from evalhouse_ingest.sources import modelcap


def fictional_export():
    """The demo's export, and below its records a tie on each key. The last of those is fused."""
    [export] = map(json.loads, modelcap.sample(WORLD).values())
    for key, basis, share in (
        ("a", "measured", 1),
        ("b", "measured", 1),
        ("c", "measured", 0.5),
        ("d", "estimated", 0),
    ):
        position = len(export["records"]) + 1
        observation = {
            "board": "demo",
            "family": "general",
            "score": 10,
            "confidence": 1,
            "share": share,
        }
        terms = [{"term": "card", "mean": mean, "sigma": 2, "weight": 0.5} for mean in (8, 12)]
        export["records"].append(
            {
                "identityKey": f"tie/{key}",
                "name": f"Tie {key}",
                "basis": basis,
                "score": 10,
                "confidence": 80 * share,
                "rank": position,
                "allVersionRank": position,
                "interval": {"low": 5, "high": 15},
                "observations": [observation] if share else [],
                "fusion": [] if share else terms,
            }
        )
    return export


@pytest.fixture
def export():
    return fictional_export()


def save(folder, export):
    (path := folder / "export.json").write_text(json.dumps(export))
    return path


def first(export):
    return export["records"][0]


def swap_tie(rank, decided_by):
    """Swap the ranks of two neighbours that tie on everything before `decided_by`."""
    equal = ["score", "basis", "confidence", "identityKey"]
    equal = equal[: equal.index(decided_by)]

    def corrupt(export):
        ranked = sorted((r for r in export["records"] if r[rank]), key=lambda r: r[rank])
        one, other = next(
            (a, b)
            for a, b in pairwise(ranked)
            if all(a[k] == b[k] for k in equal) and a[decided_by] != b[decided_by]
        )
        one[rank], other[rank] = other[rank], one[rank]

    return corrupt


def leave_gap(export):
    max(export["records"], key=lambda record: record["rank"] or 0)["rank"] += 1


CORRUPTIONS = {
    "score": (lambda e: first(e)["observations"][0].update(score=50), {"scores_rebuild"}),
    "support": (lambda e: first(e).update(confidence=92.2), {"support_rebuilds"}),
    "tie on basis": (swap_tie("rank", "basis"), {"current_ranks_rebuild"}),
    "tie on support": (swap_tie("rank", "confidence"), {"current_ranks_rebuild"}),
    "tie on key": (swap_tie("allVersionRank", "identityKey"), {"all_version_ranks_rebuild"}),
    "gap in the ranks": (leave_gap, {"current_ranks_rebuild"}),
    "missing observation": (
        lambda e: first(e)["observations"].clear(),
        {"records_have_rebuildable_inputs", "scores_rebuild", "support_rebuilds"},
    ),
    "zero sigma": (
        lambda e: e["records"][-1]["fusion"][1].update(sigma=0),
        {"records_have_rebuildable_inputs", "scores_rebuild"},
    ),
    "repeated key": (
        lambda e: first(e).update(identityKey="tie/a"),
        {"identity_keys_are_unique"},
    ),
}


@pytest.mark.parametrize("name", CORRUPTIONS)
def test_a_corruption_is_caught_by_its_test(export, tmp_path, name):
    corrupt, expected = CORRUPTIONS[name]
    corrupt(export)
    done = command(tmp_path / "home", "verify-index", save(tmp_path, export), expect=1)
    assert set(re.findall(r"^FAIL modelcap_(\w+):", done.stdout, re.M)) == expected
    assert '"identity_key"' in done.stdout and not (tmp_path / "home").exists()


def snake_case(export):
    def record(r):
        evidence = [
            {"kind": o["family"], "value": o["score"], "weights": o} for o in r["observations"]
        ]
        return {
            **{
                "identity_key": r["identityKey"],
                "basis": r["basis"],
                "estimate_terms": r["fusion"],
            },
            "index": {"score": r["score"], "support": r["confidence"], "interval": r["interval"]},
            "ranks": {"current": r["rank"], "all_versions": r["allVersionRank"]},
            "evidence": {"admitted": evidence},
        }

    method = {"family_weights": export["method"]["familyWeights"], "tolerance": 0.15}
    return {"meta": {"method": method}, "data": {"models": [record(r) for r in export["records"]]}}


FIELD_MAP = """
records: data.models
family_weights: meta.method.family_weights
tolerance: meta.method.tolerance
identity_key: identity_key
score: index.score
support: index.support
interval_low: index.interval.low
interval_high: index.interval.high
rank: ranks.current
all_version_rank: ranks.all_versions
observations: evidence.admitted
fusion: estimate_terms
observation_family: kind
observation_score: value
observation_confidence: weights.confidence
observation_share: weights.share
"""


def test_another_layout_is_explained_and_then_adapted_by_a_field_map(export, tmp_path):
    path = save(tmp_path, snake_case(export))
    message = evalhouse(tmp_path, "verify-index", path, expect=1).stderr
    assert "missing records (looked for 'records')" in message and "data.models" in message
    (tmp_path / "map.yml").write_text(FIELD_MAP)
    variables = {"MODELCAP_EVIDENCE": path, "MODELCAP_FIELDS": tmp_path / "map.yml"}
    shown = evalhouse(tmp_path, "verify-index", env=variables).stdout
    assert files.sha256_of_file(path) in shown and "does not establish" in shown
    assert f"{len(export['records'])} scores" in shown and "PASSED" in shown


def test_the_sample_has_the_published_counts(tmp_path):
    shown = command(tmp_path, "verify-index", shared("modelcap/evidence.json")).stdout
    assert "418 scores: 279 current and 139 all-version-only. 230 unfused measured rows" in shown
    assert "24 capped differences in 22 models" in shown


def test_an_export_with_no_records_fails(export, tmp_path):
    path = save(tmp_path, export | {"records": []})
    assert "no records" in evalhouse(tmp_path, "verify-index", path, expect=1).stderr


def test_a_misspelt_field_in_the_map_is_refused(export):
    with pytest.raises(Rejected, match="'scroe' is not one of"):
        reading.read("modelcap", "evidence", [json.dumps(export).encode(), b"scroe: x"])


def test_the_worked_example_is_one_query(october):
    query = """select general_score, list(contribution order by weight desc), rebuilt_score, rebuilt_support
        from modelcap_index join modelcap_steps using (record_number, name, general_score)
        where name = 'Claude Fable 5.1' group by all"""
    [(general, steps, score, support)] = rows(october, query)
    expected = [88.3223, -0.7827, -0.4261, -0.2257, 86.8878, 83.2209]
    assert [general, *steps, score, support] == pytest.approx(expected, abs=0.0005)
    sha256 = value(october, "select sha256 from snapshots where source = 'modelcap'")
    assert sha256 == files.sha256_of_file(shared("modelcap/evidence.json"))


BARRED_SCORE = fictional_export()["records"][0]["observations"][1]["score"]


@pytest.fixture
def home_with_export(once, small_home):
    def steps(home):
        copy_home(small_home, home)
        export = fictional_export()
        export["records"][0]["observations"][1]["board"] = "ScaleAI coding"
        path = save(home, export)
        evalhouse(home, "refresh", "--source=modelcap", env={"MODELCAP_EVIDENCE": path})

    return once("modelcap", steps)


def test_a_barred_board_is_checked_and_not_published(home_with_export):
    home = home_with_export
    assert value(home, "select count(*) from modelcap_index") == len(fictional_export()["records"])
    assert value(home, "select count(*) from modelcap_index where rebuilt_score is null") == 0
    for table in ("index", "observations", "steps"):
        text = value(home, f"select string_agg(row_::text) from modelcap_{table} as row_")
        assert str(BARRED_SCORE) not in text and "ScaleAI" not in text, table


def test_three_misses_show_in_status_and_one_command_recovers(home_with_export, tmp_path):
    home = copy_home(home_with_export, tmp_path / "home")
    before = contents(home)
    for night, verb in enumerate(("ingest", "ingest", "refresh"), 1):
        export = fictional_export()
        export["records"][0]["confidence"] += night
        bad = {"MODELCAP_EVIDENCE": save(tmp_path, export)}
        done = evalhouse(home, verb, "--source=modelcap", env=bad, expect=int(verb == "refresh"))
    assert '"published":95.0,"rebuilt":92.0' in done.stderr and contents(home) == before
    alert = command(home, "status", "--check", expect=1).stdout
    assert "modelcap_support_rebuilds failed" in alert
    archived = set(home.glob("archive/**/*"))
    evalhouse(home, *re.search(r"evalhouse (retract \w+)", alert)[1].split())
    assert archived < set(home.glob("archive/**/*"))
    assert value(home, "select count(*) from snapshots where is_retracted") == 3
    assert contents(home)["modelcap_index"] == before["modelcap_index"]
    assert "dbt build" not in command(home, "status").stdout
    again = evalhouse(home, "refresh", "--source=modelcap", env=bad, expect=3)
    assert "still the retracted" in again.stderr
