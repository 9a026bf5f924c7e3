"""What changed since an earlier moment: in the whole warehouse, or in one answer of `top`."""

from collections.abc import Mapping

from duckdb import DuckDBPyRelation as Relation

from evalhouse import dates, keywords
from evalhouse.answers import top
from evalhouse.answers.answer import Answer
from evalhouse.answers.changes import feeds, general, watch
from evalhouse.answers.changes.offers import Row
from evalhouse.answers.changes.period import History, Period, is_a_date, moment_of
from evalhouse.answers.top.question import Question, TopOptions
from evalhouse.jobs import last_build, status
from evalhouse.jobs.release_log import Refresh
from evalhouse.quoting import literal, rows_query
from evalhouse.release import Release
from evalhouse.words import counted
from evalhouse_ingest.errors import WrongCall

ROWS_WATCHED = 25  # As many as `top` prints.

_TEXTS = ("kind", "subject", "summary", "model_id", "axis_id", "scope", "source")
_COLUMNS = dict.fromkeys(_TEXTS, "text") | dict.fromkeys(("old_value", "new_value"), "double")
_OF_A_WATCH = {"effect": "text", "old_place": "bigint", "new_place": "bigint"}
_PRICES = "Prices are US dollars per million tokens."


def ask(
    release: Release,
    since: dates.When | None,
    subject: str = "",
    options: Mapping[str, object] = {},
) -> Answer:
    keywords.refuse_unknown(options, TopOptions)
    if since is None and is_a_date(subject):
        subject, since = "", subject
    if options.get("as_of") or options.get("own"):
        raise WrongCall("changes takes neither --as-of nor --own; --since gives the earlier day")
    history = History(release)
    start = None if since is None else history.given(since)
    filters = [value for name, value in options.items() if name != "limit"]
    if subject or any(value is not None and value is not False for value in filters):
        answer = _of_an_answer(release, subject, options, history, start)
    else:
        answer = _in_general(release, history, start)
    first = history.moments[0]
    if since is None or not moment_of(since) < first < history.now.fetched_at:
        return answer
    note = f"The history starts on {first.date()}, so these are the changes since then."
    return answer._replace(notes=[note, *answer.notes])


def _in_general(release: Release, history: History, asked: Refresh | None) -> Answer:
    start = asked or history.release_before()
    period = start and history.period(start)
    news = general.changes(release, period) if period else []
    rows = feeds.broken(release, asked and asked.fetched_at) + news
    notes, warnings = _remarks(history, period, rows)
    if period and news:
        [(added, withdrawn)] = release.relation(
            """select count(*) filter (change = 'added'), count(*) filter (change = 'withdrawn')
            from score_changes where changed_at > $since""",
            {"since": period.since},
        ).fetchall()
        if added or withdrawn:
            scores = counted(added, "score was", "scores were")
            notes.append(f"{scores} added and {withdrawn} withdrawn.")
        before = history.refresh_before()
        if not asked and before and before.data_at == history.now.data_at:
            day = history.last_fetch.date()
            warnings.append(f"These are not new: the last fetch, on {day}, published nothing.")
    if release.home and (failure := last_build.failure(release.home)):
        warnings.append(f"A later build failed, so newer data may be waiting: {failure.advice}")
    title = f"Changes {period.dates}" if period else "Changes"
    summary = general.verdict(release, news) if news else []
    return Answer(_table(release, rows, period), title, notes, warnings, "general", summary=summary)


def _of_an_answer(
    release: Release,
    subject: str,
    options: Mapping[str, object],
    history: History,
    asked: Refresh | None,
) -> Answer:
    if options.get("limit") is None:
        options = {**options, "limit": ROWS_WATCHED}
    answer, question = top.ask(release, subject, options), Question.checked(release, options)
    start = asked or history.refresh_before()
    period = start and history.period(start)
    rows, verdict = watch.changes(question, answer, period) if period else ([], [])
    notes, warnings = _remarks(history, period, rows)
    if release.home:  # A silent watch must mean that nothing changed, and not that it is blind.
        warnings += [f"Changes may be missing: {each}" for each in status.problems(release.home)]
    name = answer.title.removesuffix(" with its 90% interval")
    title = name + f", with {', '.join(question.wishes)}" * bool(question.wishes)
    title += ", best value only" * question.has("best_value") + ". Changes"
    return Answer(
        _table(release, rows, period, _OF_A_WATCH),
        f"{title} {period.dates}" if period else title,
        notes,
        warnings,
        "watch",
        tables={"top": answer.rows},
        summary=verdict,
    )


def _remarks(
    history: History, period: Period | None, rows: list[Row]
) -> tuple[list[str], list[str]]:
    """The notes and the warnings that go with any changes."""
    first, last = history.moments[0], history.moments[-1]
    notes = [_PRICES] * any(" in, $" in row["summary"] for row in rows)
    if not rows:
        notes = [f"Nothing has changed {period.dates}." if period else "Nothing has changed."]
        notes.append(f"The data last changed on {last.date()}.")
    if history.now.fetched_at == first:
        start = f"The history starts with this release, on {first.date()}"
        return [], [f"{start}, so there is nothing to compare."]
    return notes, []


def _table(
    release: Release, rows: list[Row], period: Period | None, more: Mapping[str, str] = {}
) -> Relation:
    columns = {**_COLUMNS, **more}
    changed = rows_query([{name: row.get(name) for name in columns} for row in rows], columns)
    since = literal(period.since) if period else "null"
    return release.relation(f"select *, {since}::timestamp as since from ({changed})")
