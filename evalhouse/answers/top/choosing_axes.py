"""Which axes of a benchmark a typed subject means."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from evalhouse.answers import finding
from evalhouse.answers.top.question import Question
from evalhouse_ingest.errors import WrongCall
from evalhouse_ingest.seeds import letters

Axis = dict[str, Any]


class Meant(NamedTuple):
    axis: Axis  # The one named, or else the current version's.
    harnesses: list[Axis]  # That version in its other harnesses, unless one axis was named.
    others: list[Axis]  # The rest of the benchmark's.


def axes_meant(question: Question, subject: str, also: Sequence[str]) -> Meant:
    release, typed_id = question.release, subject.strip().lower()
    axes = release.rows(
        """select axis_id, benchmark_id, benchmark_version, harness, axes.name, axes.category, axes.is_own,
            benchmarks.name as benchmark, axes.unit, axes.higher_is_better, superseded_by, cohort_size
        from all_axes() as axes join all_benchmarks() as benchmarks using (benchmark_id)
        where cohort_size > 0 or score_count = 0 or axes.is_own
        order by axes.is_own, is_default desc, is_superseded, cohort_size desc, axis_id"""
    )
    named = [axis for axis in axes if axis["axis_id"] == typed_id] or _named(axes, subject)
    benchmark = named[0] if named else finding.benchmark(release, subject.partition(":")[0], also)
    siblings = [axis for axis in axes if axis["benchmark_id"] == benchmark["benchmark_id"]]
    if not siblings:
        raise WrongCall(f"{benchmark['name']} has no ranked result in this release")
    if not named and ":" not in subject:
        named = siblings
    wanted = _of_version(question, named) if question.version else named
    if not wanted:
        known = ", ".join(axis["axis_id"] for axis in siblings)
        raise WrongCall(f"no such ranked axis; those of {siblings[0]['benchmark']}: {known}")
    if question.as_of:  # The current version may have come later.
        sizes = release.rows(
            "select distinct axis_id, cohort_size from leaderboards_as_of($day)",
            {"day": question.as_of},
        )
        then = {row["axis_id"]: row for row in sizes}
        wanted = [
            axis | then[axis["axis_id"]] for axis in wanted if axis["axis_id"] in then
        ] or wanted
    axis, *rest = wanted
    harnesses = [
        other
        for other in rest
        if other["harness"] and other["benchmark_version"] == axis["benchmark_version"]
    ]
    taken = {each["axis_id"] for each in (axis, *harnesses)}
    return Meant(axis, harnesses, [other for other in siblings if other["axis_id"] not in taken])


def _named(axes: list[Axis], subject: str) -> list[Axis]:
    """By the benchmark's name, then with a version after it, then by the axis's own name."""
    key = letters(subject)
    for spelling in (
        "{benchmark}",
        "{benchmark_id}",
        "{benchmark} {benchmark_version}",
        "{benchmark_id} {benchmark_version}",
        "{benchmark} v{benchmark_version}",
        "{name}",
    ):
        if named := [axis for axis in axes if letters(spelling.format_map(axis)) == key]:
            return named
    return []


def _of_version(question: Question, axes: list[Axis]) -> list[Axis]:
    """The benchmark's own version of that name, or else the axis that a composite version pins."""
    versions = (question.version, f"v{question.version}")
    pinned = question.release.column(
        "select axis_id from composite_versions where version = $version",
        {"version": question.version},
    )
    return [axis for axis in axes if axis["benchmark_version"] in versions] or [
        axis for axis in axes if axis["axis_id"] in pinned
    ]
