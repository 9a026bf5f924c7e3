"""The leaders of one version of a category's composite, and its unscored rail."""

from evalhouse.answers.answer import Answer
from evalhouse.answers.top.filtering import FACTS, narrowed, passes
from evalhouse.answers.top.question import Question
from evalhouse.words import counted
from evalhouse_ingest.errors import WrongCall

MEANING = (
    "A composite is the mean of a model's percentiles on the version's benchmarks. It needs at"
    " least half of them, and at least two."
)


def ask(question: Question, category: str) -> Answer:
    release, which = question.release, {"version": question.version, "category": category}
    pinned = release.rows("select distinct category, version from composite_versions order by all")
    versions = [row["version"] for row in pinned if row["category"] == category]
    if not versions:
        categories = ", ".join(dict.fromkeys(row["category"] for row in pinned))
        raise WrongCall(f"{category} has no composite; --version goes with {categories}")
    if question.version not in versions:
        raise WrongCall(
            f"unknown composite version {question.version!r}; choose from {', '.join(versions)}"
        )
    own = " union all by name from own_composites" if question.own else ""
    ranked = release.relation(
        f"""select rank, model_id, composite, version, category, benchmarks_present, benchmarks_canonical,
            coverage, vendor_claims, open_weights, leave_one_out_low, leave_one_out_high, organisation, {FACTS}
        from (from {question.table("composites")}{own}) left join {question.models} using (model_id)
        where version = $version and category = $category """,
        which,
    )

    unscored = release.relation(
        f"""select model_id, benchmarks_present, benchmarks_canonical, missing_benchmarks, {FACTS}
        from {question.table("unscored")} left join {question.models} using (model_id)
        where version = $version and category = $category and {passes(question)}
        order by launched_on desc nulls last, model_id""",
        which,
    )
    why_empty = f"No model has enough of the benchmarks of {category} {question.version}."
    rows, notes, warnings = narrowed(question, ranked, "rank, composite desc, model_id", why_empty)
    rail = (
        f"{category} {question.version}: {counted(len(unscored), 'more model is', 'more models are')}"
        f" unscored, below the coverage gate. Versions: {', '.join(versions)}."
    )
    title = f"{category.capitalize()}, by composite {question.version}{question.when}"
    return Answer(
        rows, title, [rail, *notes, MEANING], warnings, "composite", {"unscored": unscored}
    )
