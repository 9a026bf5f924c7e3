"""The models.dev catalogue: facts about models. Its benchmark entries are never read."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date

from evalhouse_ingest import seeds
from evalhouse_ingest.feeds import Listing, Options, Web, fetch_single
from evalhouse_ingest.fiction import World
from evalhouse_ingest.parse import cells, formats, watching
from evalhouse_ingest.parse.rows import DataDate, LeftOut, ModelFact, Row

URL = "https://models.dev/catalog.json"

_AGREEING_HOSTS = 2


async def fetch(web: Web, options: Options) -> list[Listing]:
    return await fetch_single(web, "catalog", URL)


def read(feed: str, files: Sequence[bytes]) -> Iterator[Row]:
    catalog = cells.mapping(formats.json_document(files[0]), "the catalogue")
    cells.require(catalog, "models", "providers")
    models, providers = cells.section(catalog, "models"), cells.section(catalog, "providers")
    unlisted = _makers_offers(providers)
    for key in models:
        with watching.row_may_fail(f"models.{key}"):
            model = cells.section(models, key)
            maker, _, name = key.partition("/")
            elsewhere = unlisted.pop(key.lower(), {})
            offer = cells.section(_offers(providers, maker), name)
            fact = _fact(key, model, offer if offer.get("cost") else elsewhere)
            yield from (DataDate(fact.released_on), fact)
            if isinstance(benchmarks := dict(model).get("benchmarks"), list):
                yield LeftOut("benchmark entries, most of them barred", len(benchmarks))
    for key, offer in unlisted.items():
        with watching.row_may_fail(f"the offer of {key}"):
            yield _fact(key, offer, offer)
    named = {key.rpartition("/")[2].lower() for key in (*models, *unlisted)}
    for name, day in _hosts_dates(providers).items():
        if not any(each.startswith(name) for each in named):
            yield ModelFact(model_label=name, released_on=day)


def _offers(providers: cells.Record, provider: str) -> cells.Record:
    return cells.section(cells.section(providers, provider), "models")


def _makers_offers(providers: cells.Record) -> dict[str, cells.Record]:
    """What makers charge for their own models, by maker/model.

    A maker can sell under another id than its own, and can resell others' models. A price of zero
    here is a trial or a subscription, which is no price.
    """
    found: dict[str, cells.Record] = {}
    for shop in seeds.rows("models_dev_providers"):
        offers = _offers(providers, shop["provider"])
        for name in offers:
            if re.fullmatch(shop["own_models"], name, re.I):
                with watching.row_may_fail(f"providers.{shop['provider']}.models.{name}"):
                    offer = cells.section(offers, name)
                    key = f"{shop['maker']}/{name.split('/')[-1]}".lower()
                    is_priced = cells.number(cells.section(offer, "cost"), "output")
                    if not found.get(key, {}).get("cost"):
                        found[key] = offer if is_priced else {**offer, "cost": None}
    return found


def _hosts_dates(providers: cells.Record) -> dict[str, date]:
    """By model, the release date on which hosts agree. One host often gives the day it listed it."""
    stated: dict[str, Counter[date]] = defaultdict(Counter)
    for provider in providers.values():
        offers = provider.get("models") if isinstance(provider, dict) else None
        for key, offer in offers.items() if isinstance(offers, dict) else ():
            if isinstance(offer, dict) and (day := cells.whole_day(offer, "release_date")):
                stated[key.rpartition("/")[2].lower()][day] += 1
    return {
        name: day
        for name, days in stated.items()
        for day, hosts in days.most_common(1)
        if hosts >= _AGREEING_HOSTS and 2 * hosts >= days.total()
    }


def _fact(key: str, model: cells.Record, offer: cells.Record) -> ModelFact:
    maker, _, name = key.partition("/")
    price, is_open = cells.section(offer, "cost"), model.get("open_weights")
    return ModelFact(
        model_label=cells.name({"id": name or key}, "id"),
        display_name=cells.text(model, "name"),
        organisation=maker,
        released_on=cells.whole_day(model, "release_date"),
        open_weights=is_open if isinstance(is_open, bool) else None,
        context_tokens=cells.number(cells.section(model, "limit"), "context") or None,
        input_price_usd=cells.number(price, "input"),
        output_price_usd=cells.number(price, "output"),
    )


def sample(world: World) -> dict[str, bytes]:
    models = {
        f"demo/{model.slug}": {"name": model.name, "limit": {"context": 128_000}}
        for model in world.models
    }
    offers = {
        entry.model.slug: {
            "id": entry.model.slug,
            "cost": {"input": entry.cost, "output": 4 * entry.cost},
        }
        for entry in world.board("prices", 1)
    }
    return {URL: formats.write_json({"models": models, "providers": {"demo": {"models": offers}}})}
