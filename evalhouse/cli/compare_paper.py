"""A comparison as a table for a paper or a model card, in Markdown or LaTeX."""

from collections.abc import Iterator
from string import ascii_lowercase
from typing import NamedTuple

from evalhouse.cli import cell_text, latex, output
from evalhouse.cli.cell_text import Row
from evalhouse.warehouse import Answer


class Cell(NamedTuple):
    score: str
    error: str | None
    is_best: bool
    marks: str  # The number of its source, a letter for each condition, and a dagger for a claim.


class Paper(NamedTuple):
    models: list[str]
    rows: dict[str, dict[str, Cell]]  # By benchmark, then by model.
    notes: list[str]  # Numbered from 1.
    caption: str


def show(answer: Answer, format: str, release_label: str) -> None:
    lines = (_markdown if format == "markdown" else _latex)(_arranged(answer, release_label))
    print("\n".join(lines))


def _arranged(answer: Answer, release_label: str) -> Paper:
    models = [row["name"] for row in answer.tables["models"].to_dicts()]
    # A paper names your models as you did, unless a public one has the same name.
    headings = {name: name.removeprefix("own:") for name in models}
    headings |= {name: name for name, short in headings.items() if short in models}
    notes: dict[str, int] = {}
    conditions: dict[str, str] = {}
    rows: dict[str, dict[str, Cell]] = {}
    for benchmark, runs in _runs(answer).items():
        whole = [run["merit"] for run in runs.values() if not run["unranked_reason"]]
        for model, run in ((model, runs[model]) for model in models if model in runs):
            marks = [str(notes.setdefault(_origin(run), len(notes) + 1))]
            for words in filter(
                None, (run["effort"] and f"effort {run['effort']}", run["unranked_reason"])
            ):
                marks.append(conditions.setdefault(words, _letters(len(conditions))))
            marks += "†" * (run["provenance_class"] == "vendor_claimed")
            is_best = len(whole) > 1 and not run["unranked_reason"] and run["merit"] == max(whole)
            score = cell_text.score(run["score"], run["unit"])
            rows.setdefault(benchmark, {})[headings[model]] = Cell(
                score, _error(run), is_best, ",".join(marks)
            )
    has_claims = any("†" in cell.marks for cells in rows.values() for cell in cells.values())
    legend = [f"{mark}: {words}" for words, mark in conditions.items()]
    legend += ["†: a vendor's claim"] * has_claims
    legend += dict.fromkeys(
        f"On {pair['axis_name']}, the runs of {headings[pair['first_name']]} and"
        f" {headings[pair['second_name']]} differ in {', '.join(pair['differences'])}"
        for pair in answer.rows.to_dicts()
        if pair["differences"]
    )
    caption = (
        "Scores are percentages unless stated, ± one standard error where known, with the best in"
        f" bold. {'; '.join(legend)}{'. ' * bool(legend)}Made with evalhouse. {release_label}"
    )
    return Paper([*headings.values()], rows, [*notes], caption)


def _runs(answer: Answer) -> dict[str, dict[str, Row]]:
    """Each model's run by benchmark. Of a benchmark's boards, those that a tally counts."""
    sources = {row["score_id"]: row for row in answer.tables["sources"].to_dicts()}
    pairs = sorted(answer.rows.to_dicts(), key=lambda pair: pair["axis_name"].lower())
    counted = {pair["axis_id"]: pair["benchmark_id"] for pair in pairs if pair["is_counted"]}
    runs: dict[str, dict[str, Row]] = {}
    for pair in pairs:
        if pair["axis_id"] not in counted and pair["benchmark_id"] in counted.values():
            continue
        about = (
            pair["unit"] * (pair["unit"] != "percent"),
            "lower is better" * (not pair["higher_is_better"]),
            "estimated" * (pair["first_provenance_class"] == "estimated"),
        )
        by_model = runs.setdefault(", ".join(filter(None, (cell_text.axis(pair), *about))), {})
        for side in ("first", "second"):
            run = {name: pair[f"{side}_{name}"] for name in ("score", "stderr", "effort")}
            run |= sources[pair[f"{side}_score_id"]] | {"unit": pair["unit"]}
            shown = float(cell_text.score(run["score"], run["unit"]))  # What looks equal is equal.
            run["merit"] = shown if pair["higher_is_better"] else -shown
            by_model.setdefault(pair[f"{side}_name"], run)
    return runs


def _letters(number: int) -> str:
    return ascii_lowercase[number % 26] * (number // 26 + 1)


def _origin(run: Row) -> str:
    if run["is_own"]:
        return "Our own run" if run["provenance_class"] == "measured" else "Imported by us"
    return f"{run['source']}, {run['url']}"


def _error(run: Row) -> str | None:
    """To the same decimals as its score."""
    decimals = len(cell_text.score(run["score"], run["unit"]).partition(".")[2])
    return None if run["stderr"] is None else f"{run['stderr']:.{decimals}f}"


def _markdown(paper: Paper) -> Iterator[str]:
    def line(*cells: str) -> str:
        return f"| {' | '.join(cells)} |"

    def figure(cell: Cell | None) -> str:
        if cell is None:
            return "\N{EN DASH}"
        score = f"**{cell.score}**" if cell.is_best else cell.score
        return f"{score}{f' ± {cell.error}' if cell.error else ''} <sup>{cell.marks}</sup>"

    yield line("Benchmark", *map(output.markdown, paper.models))
    yield line(":--", *["--:"] * len(paper.models))
    for benchmark, cells in paper.rows.items():
        yield line(output.markdown(benchmark), *(figure(cells.get(m)) for m in paper.models))
    yield f"\n{output.markdown(paper.caption)}\n"
    for number, note in enumerate(paper.notes, 1):
        yield f"{number}. {output.markdown(note)}"


def _latex(paper: Paper) -> Iterator[str]:
    """It needs no package. Each first cell starts with a brace, so no name is read as an option."""

    def line(first: str, *cells: str) -> str:
        return " & ".join((f"{{{latex.text(first)}}}", *cells)) + r" \\"

    def figure(cell: Cell | None) -> str:
        if cell is None:
            return "--"
        score = cell.score.replace("-", "$-$")
        score = rf"\textbf{{{score}}}" if cell.is_best else score
        error = rf" $\pm$ {cell.error}" if cell.error else ""
        return rf"{score}{error}\textsuperscript{{{latex.text(cell.marks)}}}"

    yield from (r"\begin{table}", r"\centering\footnotesize\renewcommand{\arraystretch}{1.2}")
    yield rf"\caption{{{latex.text(paper.caption)}}}\smallskip"
    yield from (rf"\begin{{tabular}}{{l{'r' * len(paper.models)}}}", r"\hline")
    yield from (line("Benchmark", *map(latex.text, paper.models)), r"\hline")
    for benchmark, cells in paper.rows.items():
        yield line(benchmark, *(figure(cells.get(model)) for model in paper.models))
    yield from (r"\hline", r"\end{tabular}", r"\par\smallskip\raggedright\scriptsize")
    for number, note in enumerate(paper.notes, 1):
        breakable = latex.text(note).replace("/", r"/\allowbreak{}")
        yield rf"\textsuperscript{{{number}}}{breakable}."
    yield r"\end{table}"
