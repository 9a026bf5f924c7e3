"""How a table writes a model's prices and other facts, and marks those that need care."""

from evalhouse.cli.cell_text import Row
from evalhouse.words import size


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
        "Context": row["context_tokens"],
        "Tools": row["tool_calling"],
        "JSON": row["structured_output"],
        "Images": row["image_input"],
        "Size": row["parameters"] and size(row["parameters"]),
        "Released": row["launched_on"],
        "Open": row["open_weights"],
    }


def note(row: Row) -> str:
    rises = any(
        (row[f"coming_{side}_price_usd"] or 0) > (row[f"{side}_price_usd"] or 0)
        for side in ("input", "output")
    )
    marks = {
        "yours": row["is_own"],
        "your price": row["price_basis"] == "yours",
        "price rising": rises,
        "retired": row["is_retired"],
        "retiring": row["retires_on"] and not row["is_retired"],
    }
    return ", ".join(mark for mark, applies in marks.items() if applies)


def legend(rows: list[Row], headings: list[str]) -> list[str]:
    if not rows or not {"Price", "Input"} & {*headings}:
        return []
    if all(row["output_price_usd"] is None for row in rows):
        return ["No list price is known for any of these models."]
    text = "Prices are US dollars per million " + "output " * ("Price" in headings) + "tokens"
    if any(row["price_basis"] == "median host" for row in rows):
        text += "; * is the median host's, as the maker sells none"
    return [text + "."]
