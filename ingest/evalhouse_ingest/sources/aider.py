"""Aider's polyglot leaderboard: one YAML list of runs."""

from collections.abc import Iterator, Sequence

from evalhouse_ingest.feeds import Listing, Options, Web, fetch_single
from evalhouse_ingest.fiction import World
from evalhouse_ingest.parse import cells, formats, watching
from evalhouse_ingest.parse.rows import Result, Row, fits_counts, partial

URL = (
    "https://raw.githubusercontent.com/Aider-AI/aider/main"
    "/aider/website/_data/polyglot_leaderboard.yml"
)
PAGE = "https://aider.chat/docs/leaderboards/"

_EXERCISES = 225
_RECORDED = (
    "dirname",
    "date",
    "model",
    "editor_model",
    "edit_format",
    "reasoning_effort",
    "thinking_tokens",
    "pass_rate_1",
    "pass_rate_2",
    "pass_num_1",
    "pass_num_2",
    "test_cases",
    "total_tests",
    "total_cost",
    "percent_cases_well_formed",
    "seconds_per_case",
    "command",
    "commit_hash",
    "versions",
)


async def fetch(web: Web, options: Options) -> list[Listing]:
    return await fetch_single(web, "polyglot", URL)


def read(feed: str, files: Sequence[bytes]) -> Iterator[Row]:
    runs = cells.sequence(formats.yaml_document(files[0]), "the leaderboard")
    for number, entry in enumerate(runs, 1):
        run = cells.mapping(entry, f"entry {number}")
        with watching.row_may_fail(f"entry {number}", run.get("model")):
            # YAML cut short is still YAML; the date, near an entry's end, shows that it is whole.
            cells.require(run, "dirname", "date")
            edit_format = cells.name(run, "edit_format")
            cost = cells.number(run, "total_cost") or None
            score, ran = cells.required_number(run, "pass_rate_2"), cells.number(run, "test_cases")
            yield Result(
                benchmark_id="aider_polyglot",
                benchmark_version="original",
                tools=False,
                harness=f"aider/{edit_format}",
                model_label=cells.name(run, "model"),
                effort=cells.text(run, "reasoning_effort"),
                score=score,
                is_scale_proven=fits_counts(score, cells.number(run, "pass_num_2"), ran),
                cost_usd=cost,
                cost_basis="run" if cost else None,
                provenance="measured",
                is_system=edit_format == "architect" or bool(dict(run).get("editor_model")),
                unranked_reason=partial(ran, _EXERCISES),
                run_id=cells.name(run, "dirname"),
                page_url=PAGE,
                evaluated_on=cells.day(run, "date"),
                source_record=cells.pick(run, *_RECORDED),
            )


def sample(world: World) -> dict[str, bytes]:
    import yaml

    runs = [
        {
            "dirname": f"{entry.run_on}--{entry.model.slug}-{edit_format}",
            "test_cases": 225,
            "model": entry.model.name,
            "edit_format": edit_format,
            "pass_num_2": (passed := round(entry.share * 225)),
            "pass_rate_2": round(passed / 2.25, 1),
            "total_tests": 225,
            "date": entry.run_on.isoformat(),
            "total_cost": round(entry.cost * 12, 2),
        }
        for edit_format, coverage in (("diff", 0.7), ("whole", 0.3))
        for entry in world.board(f"aider {edit_format}", coverage)
    ]
    # One model was also run on part of the test, which is stored and never ranked.
    oldest = min(runs, key=lambda run: str(run["date"]))
    cut_short = {"test_cases": 50, "pass_num_2": 40, "pass_rate_2": 80.0}
    runs.append(oldest | cut_short | {"dirname": f"{oldest['dirname']}-cut-short"})
    return {URL: yaml.safe_dump(runs, sort_keys=False).encode()}
