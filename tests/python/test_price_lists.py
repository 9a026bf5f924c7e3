"""What the three price lists' readers take as an offer."""

from datetime import date

import pytest

from evalhouse_ingest.land import reading
from evalhouse_ingest.parse import formats


def read(source, document):
    return reading.read(source, "prices", [formats.write_json(document)])


def offers(source, document, *fields):
    return [tuple(row[f] for f in fields) for row in read(source, document).rows["offers"]]


def entry(provider="openai", **more):
    rates = {"input_cost_per_token": 1.1e-6, "output_cost_per_token": 4.4e-6}
    return {"litellm_provider": provider, "mode": "chat", **rates, **more}


def priced(prices, **more):
    return [{"id": "deepseek", "models": [{"id": "zed", "prices": prices, **more}]}]


def rate(output, **constraint):
    return {"prices": {"input_mtok": 1, "output_mtok": output}, "constraint": constraint}


def test_litellm_gives_the_standard_rate_per_million_tokens():
    tiers = [{"input_cost_per_token": n / 1e6, "output_cost_per_token": n / 1e5} for n in (1, 5)]
    document = {
        "zed": entry(output_cost_per_token_batches=2.2e-6, supports_vision=False),
        "dashscope/zed": {"litellm_provider": "dashscope", "mode": "chat", "tiered_pricing": tiers},
    }
    fields = ("seller", "model_label", "output_price_usd", "image_input", "tool_calling")
    assert offers("litellm", document, *fields) == [
        ("OpenAI", "zed", 4.4, False, None),
        ("Alibaba", "zed", 10, None, None),
    ]


@pytest.mark.parametrize(
    ("key", "other"),
    [
        ("sample_spec", entry(mode="one of: chat, embedding")),
        ("zed-latest", {"mode": "chat"}),
        ("zed-embed", entry(mode="embedding")),
        ("zed-trial", entry(input_cost_per_token=0, output_cost_per_token=0)),
        ("ft:zed", entry()),
        ("zed:batch", entry()),
        ("azure/eu/zed", entry("azure")),
        ("us.acme.zed", entry("bedrock_converse")),
        ("bedrock/ap-south-1/acme.zed", entry("bedrock")),
        ("chatgpt/zed", entry("chatgpt")),
        ("zed-air", entry(source="https://artificialanalysis.ai/models/zed-air")),
    ],
)
def test_what_is_no_standard_offer_is_left_out_and_counted(key, other):
    found = read("litellm", {"zed": entry(), key: other})
    assert [row["model_label"] for row in found.rows["offers"]] == ["zed"]
    assert found.left_out.total() == 1


@pytest.mark.parametrize("price", [-1, "free", float("inf")])
def test_an_impossible_price_costs_only_its_own_row(price):
    document = {"zed": entry(), "zed-slip": entry(output_cost_per_token=price)}
    assert offers("litellm", document, "model_label") == [("zed",)]


def test_one_seller_under_several_ids_has_one_offer():
    document = {"bedrock/zed": entry("bedrock"), "zed": entry("bedrock_converse")}
    assert offers("litellm", document, "seller", "model_label") == [("Amazon", "zed")]


JUNE = date(2026, 6, 1)
PEAK = {"start_time": "01:00:00Z", "end_time": "04:00:00Z"}


@pytest.mark.parametrize(
    ("prices", "periods"),
    [
        pytest.param(
            {"input_mtok": 1, "output_mtok": {"base": 6, "tiers": [{"start": 1e5, "price": 9}]}},
            [(None, None, 6)],
            id="short prompts",
        ),
        pytest.param(
            [rate(40), rate(8, start_date="2026-06-01")],
            [(None, JUNE, 40), (JUNE, None, 8)],
            id="a dated cut",
        ),
        pytest.param([rate(2), rate(1, **PEAK)], [(None, None, 2)], id="an off-peak discount"),
        pytest.param(
            [rate(1), rate(2, start_date="2026-06-01"), rate(4, **PEAK)],
            [(None, JUNE, 1), (JUNE, None, 4)],
            id="peak hours belong to the latest period",
        ),
        pytest.param(
            [rate(1), rate(2, start_date="2026-07-01"), rate(3, start_date="2026-06-01")],
            [(None, JUNE, 1), (JUNE, None, 3)],
            id="the last entry that holds applies",
        ),
    ],
)
def test_genai_prices_gives_one_offer_for_each_period(prices, periods):
    fields = ("starts_on", "ends_on", "output_price_usd")
    assert offers("genai_prices", priced(prices), *fields) == periods
    assert offers("genai_prices", {"units": {}, "providers": priced(prices)}, *fields) == periods


@pytest.mark.parametrize(
    "doubtful",
    [
        priced([rate(2), rate(1, weekdays=[6, 7])]),
        priced([rate(2)], price_comments="Imported from OpenRouter pricing; verify."),
    ],
)
def test_a_rate_that_may_not_be_the_sellers_standard_one_is_left_out(doubtful):
    sound = [{"id": "x-ai", "models": [{"id": "grok", "prices": [rate(5)]}]}]
    assert offers("genai_prices", doubtful + sound, "seller") == [("xAI",)]


def test_models_dev_gives_every_sellers_offer_and_facts_only_from_makers():
    def shop(**prices):
        facts = {"tool_call": True, "modalities": {"input": ["text"]}}
        return {"models": {k: {"cost": {"input": 1, "output": v}} | facts for k, v in prices.items()}}  # fmt: skip

    providers = {
        "alibaba": shop(qwen9=5, glm8=6, qwen8=0),
        "alibaba-cn": shop(qwen9=2),
        "harbour": shop(qwen7=8),
    }
    found = read("models_dev", {"models": {"zhipuai/glm9": {}}, "providers": providers}).rows
    sold = [(row["seller"], row["model_label"]) for row in found["offers"]]
    assert sold == [("Alibaba", "qwen9"), ("Alibaba", "glm8"), ("harbour", "qwen7")]
    facts = {r["model_label"]: (r["tool_calling"], r["image_input"]) for r in found["model_facts"]}
    assert facts == {"glm9": (None, None), "qwen9": (True, False), "qwen8": (True, False)}
