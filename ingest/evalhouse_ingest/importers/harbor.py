"""Harbor: a job's result.json, with the config.json that lies beside it."""

import math
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from evalhouse_ingest.importers import documents, harbor_trials, runs
from evalhouse_ingest.importers.outcomes import Outcome
from evalhouse_ingest.importers.runs import Figure, Run
from evalhouse_ingest.importers.tasks import Tasks
from evalhouse_ingest.parse import cells
from evalhouse_ingest.parse.cells import Record
from evalhouse_ingest.parse.rows import UNDISCLOSED

TOOL = "harbor"
# A newer config names Terminal-Bench's version only by a digest.
_VERSIONS = {"sha256:39d9f44b": "4.0"}
_RESOURCES = ("cpus", "memory_mb", "storage_mb", "gpus")


def recognises(document: Record) -> bool:
    return "n_total_trials" in document and "stats" in document


def read(document: Record, path: Path, tasks: Tasks) -> Iterator[Run | str]:
    beside = path.with_name("config.json")
    with cells.at("its config.json"):
        config = documents.json_object(beside) if beside.is_file() else {}
    agents, datasets = (_objects(config, key) for key in ("agents", "datasets"))
    evals = cells.section(cells.section(document, "stats"), "evals")
    attempts = runs.count(config.get("n_attempts"))
    for key in evals:
        # AGENT__MODEL__DATASET, where the model lacks its provider and can be absent.
        agent, _, rest = key.partition("__")
        model, _, dataset = rest.rpartition("__")
        about = _agent_settings(agents, agent, model)
        chosen = next((each for each in datasets if each.get("name") == dataset), {})
        stats, name = cells.section(evals, key), dataset.split("/")[-1]
        # For other datasets, the version is that of Harbor's packaging and not of the benchmark.
        version = _version(chosen) if name == "terminal-bench" else None
        task = f"{name}@{version}" if version else name
        listed = harbor_trials.listed(stats)
        tried = len({trial.question for trial in listed})
        trials, planned = max(len(listed), tried * (attempts or 1)), tried
        if len({each.rpartition("__")[2] for each in evals}) == 1 and len(datasets) <= 1:
            trials = (runs.count(document["n_total_trials"]) or 0) // max(len(evals), len(agents))
            planned = trials // attempts if attempts else tried
        figures = runs.figures(next(iter(_objects(stats, "metrics")), {}))
        rewards = [trial.score for trial in listed if trial.score is not None]
        rewarded = runs.count(stats.get("n_trials", trials)) or 0
        if len(rewards) == rewarded <= trials and rewards:
            # Harbor's own mean leaves out a trial without a reward since 0.26, and counted it 0 before.
            figures["mean"] = Figure(math.fsum(rewards) / trials)
        if rewarded < trials:
            yield (
                f"{model or agent} on {task}: {trials - rewarded:,} of {trials:,} trials ended in an"
                " error, and count 0."
            )
        changes = _changed_limits(config, about)
        known = tasks.find(task)
        yield Run(
            model=cells.text(about, "model_name") or model or None,
            task=task,
            # Versions 2.0 and 2.1 have as many tasks, so only the config tells them apart.
            version=UNDISCLOSED if name == "terminal-bench" and not version else None,
            figures=figures,
            outcomes=partial(_outcomes, path, key, stats, attempts or 1),
            settings=changes
            | runs.settings(cells.section(about, "kwargs"), *runs.SAMPLING, "max_turns"),
            samples=planned or None,
            limit=_limit(chosen),
            doubt=_unfinished(document, chosen)
            or _unscored(listed, planned, trials - rewarded, attempts or 1)
            or (_not_standard(changes) if known and tasks.is_public(known) else None),
            setting=" ".join(f"{name}={value}" for name, value in changes.items()) or None,
            tools=True,
            tools_stated=True,
            harness=agent,
            effort=cells.text(cells.section(about, "kwargs"), "reasoning_effort"),
            written_date=document.get("started_at"),
        )


def _outcomes(job: Path, key: str, stats: Record, attempts: int, metric: str) -> list[Outcome]:
    return harbor_trials.read(job, key, stats, attempts) if metric == "mean" else []


def _version(dataset: Record) -> str | None:
    return cells.text(dataset, "version") or _VERSIONS.get(str(dataset.get("ref"))[:15])


def _changed_limits(config: Record, agent: Record) -> dict[str, str]:
    """The time and resources, where they are not those that the tasks ask for."""
    times = {
        f"{part}_time_multiplier": config.get(f"{part}_timeout_multiplier")
        or config.get("timeout_multiplier")
        for part in ("agent", "verifier")
    }
    environment = cells.section(config, "environment")
    changed = {
        **{name: times[name] for name in times if times[name] != 1},
        "time_limit": agent.get("override_timeout_sec") or agent.get("max_timeout_sec"),
        **{name: environment.get(f"override_{name}") for name in _RESOURCES},
    }
    return runs.settings(changed, *changed)


def _not_standard(changes: dict[str, str]) -> str | None:
    named = ", ".join(f"{name.replace('_', ' ')} {value}" for name, value in changes.items())
    return f"not the benchmark's own limits: {named}" if changes else None


def _unscored(
    listed: list[Outcome], planned: int, without_reward: int, attempts: int
) -> str | None:
    """A task that no trial gave a reward says nothing of the model."""
    scored = {trial.question for trial in listed if trial.score is not None}
    if without_reward > 0 and not scored and attempts > 1:
        return f"partial run: {without_reward:,} trials have no score"
    # The lists cut long names short, so they can hold fewer tasks than were scored.
    missing = min(planned - len(scored), without_reward // attempts)
    return f"partial run: {missing:,} of {planned:,} tasks have no score" if missing > 0 else None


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
