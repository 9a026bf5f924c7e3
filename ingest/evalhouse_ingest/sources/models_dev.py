"""The models.dev catalogue: facts about models, and offers. Its benchmark entries are never read."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any

from evalhouse_ingest import seeds
from evalhouse_ingest.feeds import Listing, Options, Web, fetch_single
from evalhouse_ingest.fiction import World
from evalhouse_ingest.parse import cells, formats, offers, watching
from evalhouse_ingest.parse.rows import DataDate, LeftOut, ModelFact, Offer, Row

URL = "https://models.dev/catalog.json"

_AGREEING_HOSTS = 2


async def fetch(web: Web, options: Options) -> list[Listing]:
    return await fetch_single(web, "catalog", URL)


def read(feed: str, files: Sequence[bytes]) -> Iterator[Row]:
    catalog = cells.mapping(formats.json_document(files[0]), "the catalogue")
    cells.require(catalog, "models", "providers")
    return offers.standard(
        _entries(cells.section(catalog, "models"), cells.section(catalog, "providers"))
    )


def _entries(models: cells.Record, providers: cells.Record) -> Iterator[Row]:
    """The catalogue's own models come first. Its sellers' entries tell of those that it lacks."""
    described = {key.lower() for key in models}
    for key in models:
        with watching.row_may_fail(f"models.{key}"):
            model = cells.section(models, key)
            fact = _fact(key, model)
            yield from (DataDate(fact.released_on), fact)
            if isinstance(benchmarks := dict(model).get("benchmarks"), list):
                yield LeftOut("benchmark entries, most of them barred", len(benchmarks))
    dates: dict[str, Counter[date]] = defaultdict(Counter)
    for provider in providers:
        sold = cells.section(cells.section(providers, provider), "models")
        shop = seeds.by("models_dev_providers", "provider").get(provider)
        for label in sold:
            with watching.row_may_fail(f"providers.{provider}.models.{label}"):
                entry, name = cells.section(sold, label), label.rpartition("/")[2].lower()
                # A maker can sell under another id than its own, and can resell others' models.
                if shop and re.fullmatch(shop["own_models"], label, re.I):
                    if (key := f"{shop['maker']}/{name}") not in described:
                        described.add(key)
                        yield _fact(key, entry)
                elif day := cells.whole_day(entry, "release_date"):
                    dates[name][day] += 1
                yield _offer(provider, label, entry)
    named = "".join(f"/{key.rpartition('/')[2]}" for key in described)
    yield from _agreed_dates(
        {name: days for name, days in dates.items() if f"/{name}" not in named}
    )


def _agreed_dates(stated: dict[str, Counter[date]]) -> Iterator[ModelFact]:
    """The release dates on which hosts agree. One host often gives the day that it listed a model."""
    for name, days in stated.items():
        [(day, hosts)] = days.most_common(1)
        if hosts >= _AGREEING_HOSTS and 2 * hosts >= days.total():
            yield ModelFact(model_label=name, released_on=day)


def _fact(key: str, model: cells.Record) -> ModelFact:
    maker, _, name = key.partition("/")
    return ModelFact(
        model_label=cells.name({"id": name or key}, "id"),
        display_name=cells.text(model, "name"),
        organisation=maker,
        released_on=cells.whole_day(model, "release_date"),
        open_weights=offers.flag(model, "open_weights"),
        **_abilities(model),
    )


def _offer(provider: str, label: str, entry: cells.Record) -> Offer:
    cost = cells.section(entry, "cost")
    return Offer(
        seller=offers.seller(provider),
        model_label=cells.name({"id": label}, "id"),
        input_price_usd=offers.price(cost, "input"),
        output_price_usd=offers.price(cost, "output"),
        cached_input_price_usd=offers.price(cost, "cache_read"),
        is_deprecated=entry.get("status") == "deprecated",
        **_abilities(entry),
    )


def _abilities(entry: cells.Record) -> dict[str, Any]:
    kinds = cells.section(entry, "modalities").get("input")
    return {
        "context_tokens": cells.amount(cells.section(entry, "limit"), "context"),
        "tool_calling": offers.flag(entry, "tool_call"),
        "structured_output": offers.flag(entry, "structured_output"),
        "image_input": "image" in kinds if isinstance(kinds, list) else None,
    }


def sample(world: World) -> dict[str, bytes]:
    models = {
        f"demo/{model.slug}": {
            "name": model.name,
            "limit": {"context": 1_000_000 if model.skill > 0.5 else 128_000},
            "modalities": {"input": ["text"] if model.open_weights else ["text", "image"]},
        }
        for model in world.models
    }
    sold = {
        entry.model.slug: {
            "id": entry.model.slug,
            "cost": {"input": entry.cost, "output": 4 * entry.cost},
        }
        for entry in world.board("prices", 1)
    }
    return {URL: formats.write_json({"models": models, "providers": {"demo": {"models": sold}}})}
