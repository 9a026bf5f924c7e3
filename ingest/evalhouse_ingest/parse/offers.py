"""What the price lists share: one name for each seller, and which rates are the standard ones."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from evalhouse_ingest import seeds
from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.parse import cells
from evalhouse_ingest.parse.rows import LeftOut, Offer, Row

_REGION = r"(us|eu|au|jp|apac|us-gov|regional|[a-z]{2}(-gov)?-[a-z]+-\d)"
# A name marks another rate by a word of its own. The pattern's group gives the reason.
_OTHER_RATES = re.compile(
    rf"(?P<regional>(^|/){_REGION}[./]|-(us|eu)$)"
    r"|(?P<tuned>^ft:|\.ft-)"
    r"|(?P<special>[:-](batch|flex|priority|extended|nitro|floor|free|variant\d+)$|-commitment/)",
    re.I,
)
_REASONS = {
    "regional": "rates for one region",
    "tuned": "rates for fine-tuned copies",
    "special": "batch, priority, trial and other special rates",
}


@cache
def seller(spelling: str) -> str:
    """A seller's name, which for a maker is its name in `organisations`. Empty if it is left out."""
    slug = re.sub(r"[\s_]+", "-", spelling.lower())
    named = (row["seller"] for row in seeds.rows("sellers") if re.fullmatch(row["pattern"], slug))
    known = seeds.organisation(slug)
    return next(named, spelling.replace("_", "-") if known == slug else known)


def price(record: cells.Record, field: str, scale: str = "1") -> float | None:
    """Dollars per million tokens. Lists write zero for a trial, a subscription or a gap."""
    value = cells.number(record, field, scale)
    if value is not None and value < 0:
        raise Rejected(f"{field!r} is {value:g}, which is no price")
    return round(value or 0, 6) or None


def flag(record: cells.Record, field: str) -> bool | None:
    value = record.get(field)
    return value if isinstance(value, bool) else None


def standard(rows: Iterable[Row]) -> Iterator[Row]:
    """A list's rows, with only the standard offers, and each of those once."""
    seen = set()
    for row in rows:
        if not isinstance(row, Offer):
            yield row
        elif not row.seller:
            yield LeftOut("subscriptions, and shops for one country")
        elif other := _OTHER_RATES.search(row.model_label):
            yield LeftOut(_REASONS[str(other.lastgroup)])
        elif row.input_price_usd is None or row.output_price_usd is None:
            yield LeftOut("offers with no price for text in and out")
        elif (key := (row.seller, row.model_label, row.starts_on)) not in seen:
            seen.add(key)
            yield row
