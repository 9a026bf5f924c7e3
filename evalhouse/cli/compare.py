"""`evalhouse compare`."""

from argparse import ArgumentParser
from string import ascii_uppercase

from evalhouse.answers import compare
from evalhouse.cli import cell_text, options, output
from evalhouse.cli.cell_text import Row
from evalhouse.warehouse import Warehouse

MODELS_TO_A_TABLE = 6
_SIDES = ("first", "second")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "models",
        nargs="+",
        metavar="MODEL",
        help='two or more, each with an effort if you like: "Opus 5 (low)"',
    )
    options.add_format(parser)


def run(warehouse: Warehouse, models: list[str], format: str) -> None:
    answer = warehouse.compare.answer(models)
    output.heading(answer.title, *answer.summary, format=format)
    legend = []
    if format != "table":
        output.show(answer.rows, format)
    else:
        facts, pairs = answer.tables["models"].to_dicts(), answer.rows.to_dicts()
        letters = {row["name"]: letter for row, letter in zip(facts, ascii_uppercase, strict=False)}
        output.table(
            [_model(row, letters[row["name"]]) for row in facts],
            {"Standing": 1, "Input": 2, "Output": 2},
        )
        (_two if len(facts) == 2 else _several)(pairs, letters)
        legend = _legend(facts, pairs)
    output.footer(warehouse.release, format, [*answer.warnings, *answer.notes, *legend])


def _model(row: Row, letter: str) -> Row:
    return {
        "": letter,
        "Model": row["name"],
        "Overall rank": row["rank"],
        "Standing": row["standing"],
        "Input": row["input_price_usd"],
        "Output": row["output_price_usd"],
        "Open": row["open_weights"],
    }


def _benchmark(pair: Row) -> str:
    return cell_text.axis(pair) + " (lower is better)" * (not pair["higher_is_better"])


def _run(pair: Row, side: str) -> Row:
    names = ("name", "score", "effort", "cost_usd", "provenance_class")
    return {name: pair[f"{side}_{name}"] for name in names} | {"unit": pair["unit"]}


def _score(run: Row | None, decimals: int) -> str | None:
    if run is None:
        return None
    mark = "*" if run["provenance_class"] == "vendor_claimed" else ""
    return mark + cell_text.score(run["score"], run["unit"], decimals)


def _decimals(pairs: list[Row]) -> int:
    """One decimal, unless that would hide a gap."""
    return (
        2 if any(0 < abs(pair["gap"]) < 0.05 for pair in pairs if pair["unit"] == "percent") else 1
    )


def _two(pairs: list[Row], letters: dict[str, str]) -> None:
    rows, decimals = [], _decimals(pairs)
    for pair in pairs:
        a, b = (_run(pair, side) for side in _SIDES)
        leader = letters.get(pair["leader_name"], "tie")
        within_error = pair["exceeds_error"] is False and leader != "tie"
        rows.append(
            {"Benchmark": _benchmark(pair), "A": _score(a, decimals), "B": _score(b, decimals)}
            | {"Win": (leader if pair["is_counted"] else f"({leader})") + " ~" * within_error}
            | {
                "A effort": a["effort"],
                "B effort": b["effort"],
                "A cost": a["cost_usd"],
                "B cost": b["cost_usd"],
            }
        )
    places = cell_text.cost_decimals(_run(pair, side) for pair in pairs for side in _SIDES)
    output.table(rows, {"A cost": places, "B cost": places})


def _several(pairs: list[Row], letters: dict[str, str]) -> None:
    """Who beats whom, then the scores, then the costs, a few models to a table."""
    runs: dict[str, dict[str, Row]] = {}
    for pair in pairs:
        for run in (_run(pair, side) for side in _SIDES):
            runs.setdefault(_benchmark(pair), {})[run["name"]] = run
    places = cell_text.cost_decimals(run for by_name in runs.values() for run in by_name.values())
    names, decimals = list(letters), _decimals(pairs)
    for start in range(0, len(names) if pairs else 0, MODELS_TO_A_TABLE):
        shown = {name: letters[name] for name in names[start : start + MODELS_TO_A_TABLE]}
        output.table([_record(pairs, name, letters[name], shown) for name in names])
        scores, costs = [], []
        for benchmark, by_name in runs.items():
            scored = {letter: _score(by_name.get(name), decimals) for name, letter in shown.items()}
            paid = {letter: by_name.get(name, {}).get("cost_usd") for name, letter in shown.items()}
            scores += [{"Score": benchmark, **scored}] if any(scored.values()) else []
            costs += [{"Cost": benchmark, **paid}] if any(paid.values()) else []
        output.table(scores)
        output.table(costs, dict.fromkeys(shown.values(), places))


def _record(pairs: list[Row], name: str, letter: str, rivals: dict[str, str]) -> Row:
    row: Row = {"Wins-losses of": f"{letter} {name}"}
    for rival, rivals_letter in rivals.items():
        wins, losses, _ = compare.record(pairs, name, rival)
        row[f"vs {rivals_letter}"] = None if rival == name else f"{wins}-{losses}"
    return row


def _legend(facts: list[Row], pairs: list[Row]) -> list[str]:
    runs = [_run(pair, side) for pair in pairs for side in _SIDES]
    applies = {
        "* is a vendor's claim.": any(run["provenance_class"] == "vendor_claimed" for run in runs),
        "~ is a gap within the 95% error.": len(facts) == 2
        and any(pair["exceeds_error"] is False for pair in pairs),
        "A win in brackets is not in the tally.": len(facts) == 2
        and not all(pair["is_counted"] for pair in pairs),
        cell_text.COST: any(run["cost_usd"] for run in runs),
        "Input and Output are list prices, in US dollars per million tokens.": any(
            row["output_price_usd"] is not None for row in facts
        ),
    }
    return [text for text, is_needed in applies.items() if is_needed]
