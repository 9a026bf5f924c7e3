"""Harbor: a job's result.json, with the config.json that lies beside it."""

from collections.abc import Iterator
from pathlib import Path

from evalhouse_ingest.importers import documents, runs
from evalhouse_ingest.importers.runs import Run
from evalhouse_ingest.importers.tasks import Tasks
from evalhouse_ingest.parse import cells
from evalhouse_ingest.parse.cells import Record
from evalhouse_ingest.parse.rows import UNDISCLOSED

TOOL = "harbor"


def recognises(document: Record) -> bool:
    return "n_total_trials" in document and "stats" in document


def read(document: Record, path: Path, tasks: Tasks) -> Iterator[Run]:
    beside = path.with_name("config.json")
    with cells.at("its config.json"):
        config = documents.json_object(beside) if beside.is_file() else {}
    agents, datasets = (_objects(config, key) for key in ("agents", "datasets"))
    evals = cells.section(cells.section(document, "stats"), "evals")
    trials, attempts = runs.count(document["n_total_trials"]), runs.count(config.get("n_attempts"))
    timeouts = runs.number(
        config.get("agent_timeout_multiplier") or config.get("timeout_multiplier")
    )
    planned = None
    if trials and attempts and evals and len(datasets) == 1:
        planned = trials // attempts // len(evals)
    for key in evals:
        # AGENT__MODEL__DATASET, where the model lacks its provider and can be absent.
        agent, _, rest = key.partition("__")
        model, _, dataset = rest.rpartition("__")
        about = _agent_settings(agents, agent, model)
        chosen = next((each for each in datasets if each.get("name") == dataset), {})
        stats, name = cells.section(evals, key), dataset.split("/")[-1]
        # For other datasets, the version is that of Harbor's packaging and not of the benchmark.
        version = cells.text(chosen, "version") if name == "terminal-bench" else None
        yield Run(
            model=cells.text(about, "model_name") or model or None,
            task=f"{name}@{version}" if version else name,
            # Versions 2.0 and 2.1 have as many tasks, so only the config tells them apart.
            version=UNDISCLOSED if name == "terminal-bench" and not version else None,
            figures=runs.figures(next(iter(_objects(stats, "metrics")), {})),
            samples=planned or _tasks_tried(stats),
            limit=_limit(chosen),
            doubt=_unfinished(document, chosen),
            setting=f"timeouts x{timeouts:g}" if timeouts not in (None, 1) else None,
            tools=True,
            tools_stated=True,
            harness=agent,
            effort=cells.text(cells.section(about, "kwargs"), "reasoning_effort"),
            written_date=document.get("started_at"),
        )


def _objects(record: Record, field: str) -> list[Record]:
    items = cells.sequence(record.get(field) or [], repr(field))
    return [cells.mapping(item, f"each of {field!r}") for item in items]


def _agent_settings(agents: list[Record], agent: str, model: str) -> Record:
    """One job can run a model in several agents. A custom agent has no name in the config."""
    same_model = [each for each in agents if f"/{each.get('model_name')}".endswith(f"/{model}")]
    return max(same_model, key=lambda each: each.get("name") == agent, default={})


def _limit(dataset: Record) -> float | None:
    named = dataset.get("task_names")
    return len(named) if isinstance(named, list) and named else runs.number(dataset.get("n_tasks"))


def _unfinished(document: Record, dataset: Record) -> str | None:
    if not document.get("finished_at"):
        return "unfinished run"
    return "partial run: some tasks were excluded" if dataset.get("exclude_task_names") else None


def _tasks_tried(stats: Record) -> int | None:
    """A trial is named TASK__SUFFIX, and is listed under its reward or its exception."""
    rewards = cells.section(cells.section(stats, "reward_stats"), "reward")
    listed = [*rewards.values(), *cells.section(stats, "exception_stats").values()]
    trials = (trial for names in listed for trial in cells.sequence(names, "the trials"))
    return len({str(trial).rpartition("__")[0] for trial in trials}) or None
