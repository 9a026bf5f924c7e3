"""Changes of price and retirements, in words."""

from typing import Any

from evalhouse.answers.changes.period import Period
from evalhouse.answers.top.shortlist import prices
from evalhouse.release import Release

Row = dict[str, Any]

_WORDS = {
    "retirement": "retired by its maker",
    "first price": "first priced at {new}",
    "price cut": "cut from {old} to {new}",
    "price rise": "raised from {old} to {new}",
    "withdrawn price": "no longer has a price; it was {old}",
    "announced price": "goes from {new} to {coming} on {coming_price_on}",
    "announced retirement": "its maker will retire it on {retires_on}",
}
KINDS = tuple(_WORDS)


def changes(release: Release, period: Period) -> list[Row]:
    """The rows of `offer_changes` with a summary, the most capable model first."""
    rows = release.rows(
        """select changed.*, name as subject, old_output_price_usd as old_value, output_price_usd as new_value
        from offer_changes($from_day, $to_day, published := $published) as changed
        left join (select model_id, capability from all_standings() where scope = 'overall') using (model_id)
        order by capability desc, model_id""",
        {"from_day": period.from_day, "to_day": period.to_day, "published": period.published},
    )
    return [row | {"summary": _summary(row)} for row in rows]


def _summary(row: Row) -> str:
    basis = " (the median host's)" * (row["price_basis"] == "median host")
    amounts = {"old": prices(row, "old_"), "new": prices(row) + basis}
    return _WORDS[row["kind"]].format(coming=prices(row, "coming_"), **amounts, **row)
