"""A comparison's tables on the terminal. Each model goes by a letter."""

from itertools import groupby
from string import ascii_uppercase

from evalhouse.cli import cell_text, fact_cells, output
from evalhouse.cli.cell_text import Row
from evalhouse.warehouse import Answer
from evalhouse.words import listed

MODELS_TO_A_TABLE = 6
QUESTIONS_TO_A_LINE = 30
_FACTS = ["Input", "Output", "Context", "Tools", "JSON", "Images", "Open"]
_SIDES = ("first", "second")


def show(answer: Answer) -> list[str]:
    """Print the tables, and return the legend of the marks in them."""
    models, pairs = answer.tables["models"].to_dicts(), answer.rows.to_dicts()
    letters = {row["name"]: letter for row, letter in zip(models, ascii_uppercase, strict=False)}
    output.table([_model(row, letters[row["name"]]) for row in models])
    _paired([pair for pair in pairs if pair["questions"]], letters)
    by_score = [pair for pair in pairs if not pair["questions"]]
    if len(models) == 2:
        _two(by_score, letters)
    else:
        _several(pairs, answer.tables["tally"].to_dicts(), letters)
    if "changed_questions" in answer.tables:
        _changed(answer.tables["changed_questions"].to_dicts(), letters)
    priced = [row for row in models if row["output_price_usd"] is not None]
    return [*_legend(by_score, are_two=len(models) == 2), *fact_cells.legend(priced, _FACTS)]


def _model(row: Row, letter: str) -> Row:
    interval = cell_text.span(row["capability_low"], row["capability_high"], ".0f")
    return {
        "": letter,
        "Model": row["name"],
        "Rank": row["rank"] or (interval and "provisional"),
        "Capability": interval and f"{row['capability']:.0f} ({interval})",
        **{heading: cell for heading, cell in fact_cells.facts(row).items() if heading in _FACTS},
        "Note": fact_cells.note(row | {"is_own": False}),
    }


def _paired(pairs: list[Row], letters: dict[str, str]) -> None:
    """Regressions first. The scores are over the questions that both runs scored."""
    pairs = sorted(
        pairs, key=lambda pair: ("worse", "better", "too close to tell").index(pair["verdict"])
    )
    before, after = ("A", "B") if len(letters) == 2 else ("First", "Second")
    tests, spending = [], []
    for pair in pairs:
        label: Row = {"Benchmark": _benchmark(pair)}
        if len(letters) > 2:
            label["Pair"] = " to ".join(letters[pair[f"{side}_name"]] for side in _SIDES)
        first, second, change, low, high = (
            cell_text.score(pair[name], pair["unit"])
            for name in (
                *("first_paired_score", "second_paired_score"),
                *("paired_difference", "paired_low", "paired_high"),
            )
        )
        tests.append(
            label
            | {before: first, after: second, "Change": f"{change} ({low} to {high})"}
            | {"Gained": pair["gained"], "Lost": pair["lost"], "Of": pair["questions"]}
            | {"p": f"{pair['p_value']:.2g}", "Verdict": pair["verdict"].removesuffix(" to tell")}
        )
        spent = {
            "Tokens a question": _from_to(pair, "tokens", ",.0f"),
            "US dollars a question": _from_to(pair, "question_cost_usd", ".3g"),
        }
        spending += [label | spent] if any(spent.values()) else []
    output.table(tests)
    output.table(spending)


def _from_to(pair: Row, column: str, format: str) -> str | None:
    first, second = (pair[f"{side}_{column}"] for side in _SIDES)
    if not first or second is None:
        return None
    return f"{first:{format}} to {second:{format}} ({second / first - 1:+z.0%})"


def _changed(questions: list[Row], letters: dict[str, str]) -> None:
    def title(row: Row) -> str:
        return f"{row['axis_name']}, {letters[row['first_name']]} to {letters[row['second_name']]}"

    for heading, rows in groupby(questions, title):
        output.note(heading)
        for (subject, change), group in groupby(rows, lambda row: (row["subject"], row["change"])):
            ids = [row["question"] for row in group]
            about = f"{subject}: {change}" if subject else change
            output.note(f"{about} {len(ids)}: {listed(ids, QUESTIONS_TO_A_LINE)}", label="- ")
        print()


def _is_own_of_public(run: Row) -> bool:
    return bool(run["is_own"] and not run["model_id"].startswith("own:"))


def _benchmark(pair: Row) -> str:
    return cell_text.axis(pair) + " (lower is better)" * (not pair["higher_is_better"])


def _run(pair: Row, side: str) -> Row:
    names = ("name", "model_id", "score", "effort", "cost_usd", "provenance_class", "is_own")
    return {name: pair[f"{side}_{name}"] for name in names} | {"unit": pair["unit"]}


def _score(run: Row | None, decimals: int) -> str | None:
    if run is None:
        return None
    mark = "*" if run["provenance_class"] == "vendor_claimed" else "^" * _is_own_of_public(run)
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


def _several(pairs: list[Row], tally: list[Row], letters: dict[str, str]) -> None:
    """Who beats whom, then the scores, then the costs, a few models to a table."""
    runs: dict[str, dict[str, Row]] = {}
    for pair in pairs:
        for run in (_run(pair, side) for side in _SIDES):
            runs.setdefault(_benchmark(pair), {})[run["name"]] = run
    places = cell_text.cost_decimals(run for by_name in runs.values() for run in by_name.values())
    names, decimals = list(letters), _decimals(pairs)
    for start in range(0, len(names) if pairs else 0, MODELS_TO_A_TABLE):
        shown = {name: letters[name] for name in names[start : start + MODELS_TO_A_TABLE]}
        output.table([_record(tally, name, letters[name], shown) for name in names])
        scores, costs = [], []
        for benchmark, by_name in runs.items():
            scored = {letter: _score(by_name.get(name), decimals) for name, letter in shown.items()}
            paid = {letter: by_name.get(name, {}).get("cost_usd") for name, letter in shown.items()}
            scores += [{"Score": benchmark, **scored}] if any(scored.values()) else []
            costs += [{"Cost": benchmark, **paid}] if any(paid.values()) else []
        output.table(scores)
        output.table(costs, dict.fromkeys(shown.values(), places))


def _record(tally: list[Row], name: str, letter: str, rivals: dict[str, str]) -> Row:
    wins = {(pair["first_name"], pair["second_name"]): pair["first_wins"] for pair in tally}
    wins |= {(pair["second_name"], pair["first_name"]): pair["second_wins"] for pair in tally}
    row: Row = {"Wins-losses of": f"{letter} {name}"}
    for rival, rivals_letter in rivals.items():
        record = f"{wins.get((name, rival), 0)}-{wins.get((rival, name), 0)}"
        row[f"vs {rivals_letter}"] = None if rival == name else record
    return row


def _legend(pairs: list[Row], are_two: bool) -> list[str]:
    runs = [_run(pair, side) for pair in pairs for side in _SIDES]
    applies = {
        "* a vendor's claim": any(run["provenance_class"] == "vendor_claimed" for run in runs),
        "^ your own run": any(map(_is_own_of_public, runs)),
        "~ within the 95% error": are_two and any(row["exceeds_error"] is False for row in pairs),
        "( ) not in the tally": are_two and not all(row["is_counted"] for row in pairs),
    }
    marks = [text for text, is_needed in applies.items() if is_needed]
    return [f"{'; '.join(marks)}."] if marks else []
