"""How fast the frontier moves, how far each group lags, and how fast the price of a level falls."""

import re
from calendar import monthrange
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from typing import Any

from evalhouse.answers import finding
from evalhouse.answers.answer import Answer
from evalhouse.answers.top import typed
from evalhouse.answers.top.choosing_axes import axes_meant
from evalhouse.answers.top.question import Question
from evalhouse.dates import When
from evalhouse.release import Release
from evalhouse.words import counted, dollars, interval, listed
from evalhouse_ingest.errors import WrongCall
from evalhouse_ingest.seeds import letters

Row = dict[str, Any]

_RECORDS = """select frontiers.*, models.name as model from frontiers join models using (model_id)
    where subject = $subject order by record_on desc, kind, frontiers.name"""


def ask(release: Release, subject: str, since: When | int | None, until: When | None) -> Answer:
    first, last = (None if each is None else str(each) for each in (since, until))
    period = {"since": first and typed.first_day(first), "until": last and _last_day(last)}
    for option, text in (("since", first), ("until", last)):
        if text is not None and not period[option]:
            raise WrongCall(f"--{option} takes a date as YYYY-MM-DD, YYYY-MM or YYYY, not {text!r}")
    if (
        isinstance(start := period["since"], date)
        and isinstance(end := period["until"], date)
        and start > end
    ):
        raise WrongCall("--since is after --until")
    subject, name, notes, warnings = _subject(release, subject)
    asked = {"subject": subject}
    # The release stores the usual answer for each scope.
    rows = release.relation("from trends where subject = $subject", asked).materialize()
    if first or last or not len(rows):
        query = "from trend(trend_subject := $subject, since := $since, until := $until)"
        rows = release.relation(query, {**asked, **period}).materialize()
    records = release.relation(_RECORDS, asked).materialize()
    figures = rows.to_dicts()
    summary = [*_growth(figures), *_lags(figures), *_prices(figures)]
    warnings += _left_out(figures, records.to_dicts())
    return Answer(rows, name, notes, warnings, tables={"records": records}, summary=summary)


def _last_day(text: str) -> date | None:
    """A day, or the last day of a month or a year."""
    if day := typed.day(text):
        return day
    start = typed.first_day(f"{text.strip()}-12" if re.fullmatch(r"\s*\d+\s*", text) else text)
    return start and start.replace(day=monthrange(start.year, start.month)[1])


def _subject(release: Release, subject: str) -> tuple[str, str, list[str], list[str]]:
    """Its id and name, with notes and warnings."""
    scopes = finding.scopes(release)
    if scope := scopes.get(letters(subject)):
        name = f"{scope.replace('_', ' ').capitalize()}, by estimated capability"
        is_ranked = release.column("from standings where scope = $scope limit 1", {"scope": scope})
        thin = "No model here has enough results for a rank, so these figures are too weak to cite."
        meaning = release.column("select meaning from capability_scale")
        return scope, name, meaning, [] if is_ranked else [thin]
    axis = axes_meant(Question.checked(release, {}), subject, [*scopes.values()])[0]
    caveats = release.column(
        "select caveat from axis_freshness where axis_id = $id and caveat is not null",
        {"id": axis["axis_id"]},
    )
    name = axis["name"] + ", where lower is better" * (not axis["higher_is_better"])
    return axis["axis_id"], name, [], caveats


def _of(figures: Sequence[Row], measure: str) -> list[Row]:
    return [row for row in figures if row["measure"] == measure]


def _figure(row: Row) -> str:
    value, ends = interval(row["value"], row["low"], row["high"], row["unit"])
    figure = f"{'at least ' * bool(row['is_at_least'])}{value} {row['unit']}"
    return f"{figure} ({ends})" if ends else figure


def _period(row: Row) -> str:
    return f"from {row['period_start']} to {row['period_end']}"


def _growth(figures: Sequence[Row]) -> Iterator[str]:
    for row in _of(figures, "doubling_days") or _of(figures, "growth"):
        verb = "doubles every" if row["measure"] == "doubling_days" else "moves"
        figure = _figure(row).replace("(", "(90% interval ")
        yield f"The frontier {verb} {figure}, fitted to {row['models']} records {_period(row)}."


def _lags(figures: Sequence[Row]) -> Iterator[str]:
    lags = _of(figures, "lag_months")
    for row in (row for row in lags if row["name"] == "open"):
        before = row["year_before"]
        earlier = "" if before is None else f" A year before, it was {before:.0f}."
        yield f"Open weights lag by {_figure(row)}, on average {_period(row)}.{earlier}"
    countries = [row for row in lags if row["name"] != "open"]
    if len(countries) > 1:
        behind = [f"{row['name']} lags by {_figure(row)}" for row in countries[1:3]]
        yield f"Of the countries, {countries[0]['name']} is nearest the frontier. {', and '.join(behind)}."


def _prices(figures: Sequence[Row]) -> Iterator[str]:
    for row in _of(figures, "price_fall")[:1]:
        factor = _figure(row).replace(" times", "")
        yield (
            f"The price of matching {row['name']} falls by a factor of {factor}: from"
            f" {dollars(row['start_value'])} to {dollars(row['end_value'])} per million tokens,"
            f" {_period(row)}."
        )


def _left_out(figures: Sequence[Row], records: Sequence[Row]) -> Iterator[str]:
    if not records:
        yield "No model has a public result here that a trend could rest on."
        return
    if not _of(figures, "growth"):
        yield "No growth is given: it needs three records in the period. --since starts it earlier."
    if _of(figures, "price_fall"):
        yield "A price that no list dates is taken to have held since launch, which may understate a fall."
    else:
        yield "No fall in price is given: no level's lowest price moved often or steadily enough."
    if _of(figures, "lag_months") and not any(row["height_error"] for row in records):
        yield "These scores state no error, so the lags have no interval."
    start = min((row["period_start"] for row in figures), default=date.max)
    end = max((row["period_end"] for row in figures), default=date.min)
    used = [r for r in records if r["record_on"] <= end and (r["held_until"] or date.max) > start]
    doubts: dict[str, Callable[[Row], bool]] = {
        "provisional, and counted at the low end of the interval": lambda r: r["is_provisional"],
        "a vendor's claim": lambda r: r["provenance"] == "vendor_claimed",
        "of unknown launch, and dated by its first result": lambda r: r["dated_by"] != "release",
    }
    for words, applies in doubts.items():
        if names := [*dict.fromkeys(row["model"] for row in used if applies(row))]:
            yield f"{counted(len(names), 'record is', 'records are')} {words}: {listed(names, 4)}."
