"""`evalhouse verify-index`."""

from argparse import ArgumentParser

from evalhouse.cli import output
from evalhouse.warehouse import Warehouse

_SUMMARY = """\
{scores} scores: {current} current and {all_version_only} all-version-only. {unfused_measured} unfused measured rows;
among the current ones, {caps} capped differences in {capped_models} models.
Largest differences: score {score_difference:.4f}, support {support_difference:.4f}; the tolerance is {tolerance}."""
_LIMITS = """\
Passing shows that the published scores and order follow from the exported inputs.
It does not establish that the right checkpoint was read, that effort matched across sources,
that a licence is right, or that the normalisation is a good one."""


def add_field_map(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--modelcap-fields",
        metavar="FILE",
        help="YAML or JSON map of the ModelCap export's field paths (default: MODELCAP_FIELDS)",
    )


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="default: MODELCAP_EVIDENCE")
    add_field_map(parser)


def run(warehouse: Warehouse, file: str | None, modelcap_fields: str | None) -> int:
    verdict = warehouse.verify_index(file, modelcap_fields)
    output.say(f"{verdict.address}  SHA-256 {verdict.sha256}")
    for level, tests in (("WARN", verdict.warnings), ("FAIL", verdict.misses)):
        for test, rows in tests.items():
            output.say(f"{level} {test}: {len(rows)} row(s)")
            for row in rows:
                output.say(f"  {row}")
    print(_SUMMARY.format(**verdict.figures))
    print(
        "FAILED: see above."
        if verdict.misses
        else "PASSED: every score, support and rank was rebuilt."
    )
    print(_LIMITS)
    return int(bool(verdict.misses))
