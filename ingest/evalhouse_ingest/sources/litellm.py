"""LiteLLM's price list: today's offers of makers and hosts, by the name that a client sends."""

from collections.abc import Iterator, Sequence

from evalhouse_ingest.feeds import Listing, Options, Web, fetch_optional
from evalhouse_ingest.fiction import World
from evalhouse_ingest.parse import barred, cells, formats, offers, watching
from evalhouse_ingest.parse.rows import LeftOut, Offer, Row

URL = "https://raw.githubusercontent.com/BerriAI/litellm/main/model_prices_and_context_window.json"

_PER_MILLION = "1e6"
_SAMPLE_RETIREMENTS = {"Aurora 1": "2026-02-01", "Aurora 2": "2026-10-01"}


async def fetch(web: Web, options: Options) -> list[Listing]:
    return await fetch_optional(web, "prices", URL)


def read(feed: str, files: Sequence[bytes]) -> Iterator[Row]:
    return offers.standard(_entries(cells.mapping(formats.json_document(files[0]), "the list")))


def _entries(entries: cells.Record) -> Iterator[Row]:
    for key in entries:
        with watching.row_may_fail(key):
            entry = cells.section(entries, key)
            provider = cells.text(entry, "litellm_provider")
            if not provider or entry.get("mode") not in ("chat", "responses"):
                yield LeftOut("entries that are no chat model")
            else:
                yield barred.citation(cells.text(entry, "source")) or _offer(key, provider, entry)


def _offer(key: str, provider: str, entry: cells.Record) -> Offer:
    # A key may start with the provider, or with the first part of it, as vertex_ai-qwen_models does.
    route, _, name = key.partition("/")
    is_routed = name and provider.replace("-", "_").startswith(route.replace("-", "_"))
    tiers = cells.sequence(entry.get("tiered_pricing") or [], "'tiered_pricing'")
    is_tiered = tiers and "output_cost_per_token" not in entry
    rates = cells.mapping(tiers[0], "a tier") if is_tiered else entry
    return Offer(
        seller=offers.seller(provider),
        model_label=cells.name({"key": name if is_routed else key}, "key"),
        input_price_usd=offers.price(rates, "input_cost_per_token", _PER_MILLION),
        output_price_usd=offers.price(rates, "output_cost_per_token", _PER_MILLION),
        cached_input_price_usd=offers.price(rates, "cache_read_input_token_cost", _PER_MILLION),
        context_tokens=cells.amount(entry, "max_input_tokens"),
        tool_calling=offers.flag(entry, "supports_function_calling"),
        structured_output=offers.flag(entry, "supports_response_schema"),
        image_input=offers.flag(entry, "supports_vision"),
        retires_on=cells.whole_day(entry, "deprecation_date"),
    )


def sample(world: World) -> dict[str, bytes]:
    """Makers sell their closed models, and retire the oldest. Three hosts sell the open ones."""
    entries = {}
    for entry in world.board("prices", 1):
        model = entry.model
        hosts = {"harbour": 0.5, "lighthouse": 1, "quay": 2}
        for seller, factor in (hosts if model.open_weights else {model.organisation: 1}).items():
            entries[f"{seller}/{model.slug}"] = {
                "litellm_provider": seller,
                "mode": "chat",
                "input_cost_per_token": factor * entry.cost / 1e6,
                "output_cost_per_token": 4 * factor * entry.cost / 1e6,
                "max_input_tokens": 128_000,
                "supports_function_calling": model.skill > -1,
                "supports_response_schema": model.skill > 0,
                "deprecation_date": _SAMPLE_RETIREMENTS.get(model.name),
            }
    return {URL: formats.write_json(entries)}
