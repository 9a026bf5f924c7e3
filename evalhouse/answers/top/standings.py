"""The leaders overall or in a category, by capability."""

from evalhouse.answers.answer import Answer
from evalhouse.answers.top import evidence, verdict
from evalhouse.answers.top.question import Question
from evalhouse.answers.top.shortlist import PROVISIONAL, THIN, Row, Shortlist
from evalhouse.quoting import literal
from evalhouse.words import listed

_WHY_EMPTY = (
    "Too few models have enough independent results here for any to be ranked."
    " `top BENCHMARK` ranks them on one."
)


def ask(question: Question, scope: str) -> Answer:
    found = Shortlist(question, "top", scope, **_fit(question, scope))
    title = f"{scope.replace('_', ' ').capitalize()}, by capability with its 90% interval"
    answer = found.answer("standings", title, _WHY_EMPTY)
    shown, contenders = found.shown, _would_be_shown(found)
    tables = {
        "provisional": found.table(contenders),
        "unranked": found.table(found.left_out(PROVISIONAL, THIN)).order(
            "launched_on desc, model_id"
        ),
    }
    notes = [*answer.notes, *evidence.run_costs(question, scope, shown)]
    if own := [row["name"] for row in found.left_out(THIN) if row["is_own"]]:
        notes.append(f"Yours, too thinly measured to rank: {listed(own)}.")
    if shown or contenders:
        notes.append(_scale(question, scope, is_ranked=any(row["rank"] for row in found.rows)))
    if not question.wishes and not question.is_on_a_budget:
        versions = {row["version"] for row in found.rows} - {None}
        notes += [f"For the composite: `top {scope} --version {version}`." for version in versions]
    if question.wants_evidence:
        tables |= evidence.of_capabilities(question, scope, shown)
    summary = verdict.verdict(question, found.rows, _capability)
    return answer._replace(summary=summary, notes=notes, tables={**answer.tables, **tables})


def _fit(question: Question, scope: str) -> dict[str, str]:
    """The release stores today's standings only, so an earlier day's are fitted now."""
    if question.as_of is None:
        return {}
    from evalhouse import fitted

    rows = fitted.standings_as_of(question.release, question.as_of)
    in_scope = rows.filter(f"scope = {literal(scope)}").set_alias("fit")
    [(fit,)] = in_scope.aggregate("to_json(list(fit))").fetchall()
    return {"fit": fit or "[]"}


def _capability(row: Row) -> str:
    return "{capability:.0f} ({capability_low:.0f} to {capability_high:.0f})".format_map(row)


def _would_be_shown(found: Shortlist) -> list[Row]:
    """The provisional models that would enter the rows shown, and all of your own."""
    shown = [row for row in found.shown if not row["is_own"]]
    is_full = len(shown) == found.question.limit
    last = max((row["position"] for row in shown), default=0)
    return [
        row
        for row in found.left_out(PROVISIONAL)
        if row["is_own"] or not is_full or row["position"] < last
    ]


def _scale(question: Question, scope: str, is_ranked: bool) -> str:
    """What the numbers mean, and how many points a year is."""
    [about] = question.release.rows(
        f"""select meaning, (select value from trends where subject = {literal(scope)} and measure = 'growth')
        as growth from capability_scale"""
    )
    year = f" A year adds {about['growth']:.0f}." if about["growth"] else ""
    return f"{about['meaning']}{year * (is_ranked and not question.as_of)}"
