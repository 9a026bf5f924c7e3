"""How a table writes a model's prices and other facts, and marks those that need care."""

from evalhouse.cli.cell_text import Row
from evalhouse.words import dollars, size


def facts(row: Row) -> Row:
    def price(amount: float | None) -> str | None:
        if amount is None:
            return None
        mark = "*" * (row["price_basis"] == "median host")
        return f"{mark}{amount:.{3 if 0 < amount < 0.02 else 2}f}"

    return {
        "Price": price(row["output_price_usd"]),
        "Input": price(row["input_price_usd"]),
        "Output": price(row["output_price_usd"]),
        "Blended": price(row.get("blended_price_usd")),
        "Context": row["context_tokens"] and _tokens(row["context_tokens"]),
        "Tools": row["tool_calling"],
        "JSON": row["structured_output"],
        "Images": row["image_input"],
        "Size": row["parameters"] and size(row["parameters"]),
        "Released": row["launched_on"],
        "Open": row["open_weights"],
    }


def _tokens(count: int) -> str:
    return f"{count / 1e6:.3g}M" if count >= 999_500 else f"{count / 1e3:.3g}K"


def note(row: Row) -> str:
    marks = ["yours"] * bool(row["is_own"]) + ["your price"] * (row["price_basis"] == "yours")
    if row["coming_price_on"]:
        side = "input" if row["coming_output_price_usd"] == row["output_price_usd"] else "output"
        price = dollars(row[f"coming_{side}_price_usd"] or 0).removesuffix(".00")
        marks.append(f"{price}{' in' * (side == 'input')} from {row['coming_price_on']}")
    if row["is_retired"] or row["retires_on"]:
        marks.append("retired" if row["is_retired"] else f"retires {row['retires_on']}")
    return ", ".join(marks)


def legend(rows: list[Row], headings: list[str]) -> list[str]:
    """The prices' unit, unless the headings give it, and what a star means."""
    if rows and all(row["output_price_usd"] is None for row in rows):
        return ["No list price is known for any of these models."]
    sentences = []
    if rows and {"Price", "Input"} & {*headings}:
        sentences.append(
            f"Prices are US dollars per million {'output ' * ('Price' in headings)}tokens."
        )
    if any(row["price_basis"] == "median host" for row in rows):
        sentences.append("* is the median host's price, as the maker sells none.")
    return [" ".join(sentences)] * bool(sentences)
