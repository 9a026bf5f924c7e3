"""Pydantic's price list, which dates its prices and keeps retired models."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.feeds import Listing, Options, Web, fetch_optional
from evalhouse_ingest.fiction import World
from evalhouse_ingest.parse import barred, cells, formats, offers, watching
from evalhouse_ingest.parse.rows import LeftOut, Offer, Row

URL = "https://raw.githubusercontent.com/pydantic/genai-prices/refs/heads/main/prices/new_data/v2/data.json"

_STAND_IN = re.compile(r"(imported from|seen on) openrouter|can't find pricing", re.I)
_SAMPLE_RISE = ("Cirrus 5", "2026-08-01")


async def fetch(web: Web, options: Options) -> list[Listing]:
    return await fetch_optional(web, "prices", URL)


def read(feed: str, files: Sequence[bytes]) -> Iterator[Row]:
    document = formats.json_document(files[0])
    providers = document.get("providers") if isinstance(document, dict) else document
    return offers.standard(_entries(cells.sequence(providers, "the providers")))


def _entries(providers: list[object]) -> Iterator[Row]:
    for each in providers:
        provider = cells.mapping(each, "a provider")
        spelling = cells.name(provider, "id")
        for number, model in enumerate(cells.sequence(provider.get("models"), "'models'"), 1):
            name = model.get("id") if isinstance(model, dict) else None
            with watching.row_may_fail(f"{spelling}, model {number}", name):
                yield from _offers(offers.seller(spelling), cells.mapping(model, "a model"))


def _offers(seller: str, model: cells.Record) -> list[Row]:
    comment = cells.text(model, "price_comments") or ""
    if reason := barred.citation(notes=comment):
        return [reason]
    if _STAND_IN.match(comment):
        return [LeftOut("prices that the list copied from another seller")]
    dated = _by_start(model.get("prices"))
    return [
        Offer(
            seller=seller,
            model_label=cells.name(model, "id"),
            starts_on=starts_on,
            ends_on=ends_on,
            input_price_usd=_base_price(rates, "input_mtok"),
            output_price_usd=_base_price(rates, "output_mtok"),
            cached_input_price_usd=_base_price(rates, "cache_read_mtok"),
            context_tokens=cells.amount(model, "context_window"),
            is_deprecated=model.get("deprecated") is True,
        )
        for (starts_on, rates), ends_on in zip(dated.items(), [*list(dated)[1:], None], strict=True)
    ]


def _by_start(prices: object) -> dict[date | None, cells.Record]:
    """The standard rates from each day on, in order. The list's last entry that holds applies.

    Of rates for some hours of the day, the dearest is the standard one. They carry no date, so
    they belong to the latest period.
    """
    if not isinstance(prices, list):
        return {None: cells.mapping(prices, "'prices'")}
    dated: dict[date | None, cells.Record] = {}
    for each in prices:
        entry = cells.mapping(each, "a price")
        rates, constraint = cells.section(entry, "prices"), cells.section(entry, "constraint")
        if unknown := constraint.keys() - {"start_date", "start_time", "end_time", "type"}:
            raise Rejected(f"a price has the unknown constraint {cells.shown(min(unknown))}")
        starts_on = cells.day(constraint, "start_date")
        if "start_time" in constraint and dated:
            starts_on = starts_on or list(dated)[-1]
            rates = max(rates, dated.get(starts_on, {}), key=_output_price)
        first = starts_on or date.min
        dated = {day: held for day, held in dated.items() if (day or date.min) < first}
        dated[starts_on] = rates
    return dated or {None: {}}


def _output_price(rates: cells.Record) -> float:
    return _base_price(rates, "output_mtok") or 0


def _base_price(rates: cells.Record, field: str) -> float | None:
    """A price with tiers has its rate for short prompts under `base`."""
    tiered = rates.get(field)
    return offers.price(tiered, "base") if isinstance(tiered, dict) else offers.price(rates, field)


def sample(world: World) -> dict[str, bytes]:
    """The makers of closed models, one of which has announced a rise."""
    providers: dict[str, list[cells.Record]] = {}
    for entry in world.board("prices", 1):
        model = entry.model
        prices: list[cells.Record] = [{"prices": _sample_rates(entry.cost)}]
        if model.name == _SAMPLE_RISE[0]:
            constraint = {"start_date": _SAMPLE_RISE[1]}
            prices.append({"constraint": constraint, "prices": _sample_rates(2 * entry.cost)})
        if not model.open_weights:
            listed = {"id": model.slug, "prices": prices}
            providers.setdefault(model.organisation, []).append(listed)
    return {URL: formats.write_json([{"id": k, "models": v} for k, v in providers.items()])}


def _sample_rates(cost: float) -> dict[str, float]:
    return {"input_mtok": cost, "output_mtok": 4 * cost, "cache_read_mtok": cost / 10}
