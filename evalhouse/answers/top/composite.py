"""The leaders of one version of a category's composite, and its unscored rail."""

from evalhouse.answers.answer import Answer
from evalhouse.answers.top import evidence, verdict
from evalhouse.answers.top.question import Question
from evalhouse.answers.top.shortlist import THIN, Shortlist
from evalhouse_ingest.errors import WrongCall


def ask(question: Question, category: str, version: str) -> Answer:
    pinned = question.release.rows(
        "select category, version, axis_id from composite_versions order by all"
    )
    versions = list(dict.fromkeys(row["version"] for row in pinned if row["category"] == category))
    if not versions:
        categories = ", ".join(dict.fromkeys(row["category"] for row in pinned))
        raise WrongCall(f"{category} has no composite; --version goes with {categories}")
    if version not in versions:
        raise WrongCall(f"unknown composite version {version!r}; choose from {', '.join(versions)}")
    axes = [
        row["axis_id"] for row in pinned if (row["category"], row["version"]) == (category, version)
    ]
    found = Shortlist(question, "top_composite", category, version)
    answer = found.answer(
        "composite",
        f"{category.capitalize()}, by composite {version}",
        f"No model has enough of the benchmarks of {category} {version}.",
    )
    tables = {"unscored": found.table(found.left_out(THIN)).order("launched_on desc, model_id")}
    if question.wants_evidence:
        tables |= evidence.on_axes(question, axes, found.shown)
    return answer._replace(
        summary=verdict.verdict(question, found.rows, lambda row: f"{row['composite']:.1f}"),
        notes=[
            *answer.notes,
            *evidence.run_costs(question, category, found.shown),
            f"Versions: {', '.join(versions)}.",
        ],
        warnings=[
            *answer.warnings,
            *evidence.caveats(question, axes),
            *_home_sources(question, category, version),
        ],
        tables={**answer.tables, **tables},
    )


def _home_sources(question: Question, category: str, version: str) -> list[str]:
    """The home's own sources, where they have entered a published version's cohorts."""
    sources = question.release.column(
        """select distinct source from home_sources_in_composites
        where version = $version and category = $category order by source""",
        {"version": version, "category": category},
    )
    names = ", ".join(sources)
    return [f"This is not the published {version}: it also counts {names}."] if sources else []
