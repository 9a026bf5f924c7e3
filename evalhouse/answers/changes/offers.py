"""Changes of price and retirements, in words."""

from typing import Any

from evalhouse.answers.changes.period import Period
from evalhouse.answers.top.verdict import prices
from evalhouse.release import Release

Row = dict[str, Any]

_WORDS = {
    "retirement": "{retired}",
    "first price": "first priced at {new}",
    "price cut": "cut from {old} to {new}",
    "price rise": "raised from {old} to {new}",
    "withdrawn price": "no longer priced; it was {old}",
    "announced price": "to cost {coming} from {coming_price_on}, in place of {new}",
    "announced retirement": "to be retired by its maker on {retires_on}",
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
    old_basis, basis = row.get("old_price_basis"), row["price_basis"]
    is_other_basis = old_basis and basis and old_basis != basis
    old = prices(row, "old_") + (f" (the {old_basis}'s)" if is_other_basis else "")
    new = prices(row) + (f" (the {basis}'s)" if is_other_basis or basis == "median host" else "")
    day = row["retires_on"]
    retired = f"retired by its maker on {day}" if day else "no longer sold by its maker"
    return _WORDS[row["kind"]].format(
        old=old, new=new, coming=prices(row, "coming_"), retired=retired, **row
    )
