"""Harbor: each trial's outcome, from its own folder or else from the job's lists."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from evalhouse_ingest.importers import documents, outcomes, runs
from evalhouse_ingest.importers.outcomes import Outcome
from evalhouse_ingest.parse import cells
from evalhouse_ingest.parse.cells import Record


def listed(stats: Record) -> list[Outcome]:
    """A trial is named TASK__SUFFIX. It is listed under its reward, its exception, both or neither."""
    rewards = cells.section(cells.section(stats, "reward_stats"), "reward")
    failed = [(None, names) for names in cells.section(stats, "exception_stats").values()]
    scores = {
        str(trial): runs.number(reward)
        for reward, names in (*failed, *rewards.items())
        for trial in cells.sequence(names, "the trials")
    }
    return [Outcome(trial.rpartition("__")[0], scores[trial]) for trial in sorted(scores)]


def read(job: Path, key: str, stats: Record, attempts: int) -> list[Outcome]:
    """A trial without a reward counts 0, as in the job's score, unless its task has none at all."""
    trials = max([*_in_folders(job.parent, key)], listed(stats), key=len)
    tried = Counter(trial.question for trial in trials)
    for trial in {trial.question: trial for trial in trials}.values():
        unlisted = Outcome(trial.question, None, trial.content_hash)
        trials += [unlisted] * min(attempts - tried[trial.question], 1_000)
    scored = {trial.question for trial in trials if trial.score is not None}
    return [t._replace(score=t.score or 0) if t.question in scored else t for t in trials]


def _in_folders(job: Path, key: str) -> Iterator[Outcome]:
    for path in sorted(job.glob("*/result.json")):
        with cells.at(f"{path.parent.name}/{path.name}"):
            trial = documents.json_object(path)
            agent, used = cells.section(trial, "agent_info"), cells.section(trial, "agent_result")
            model = cells.section(agent, "model_info").get("name")
            names = (agent.get("name"), model, trial.get("source") or "adhoc")
            if "__".join(str(name) for name in names if name) != key:
                continue
            rewards = cells.section(cells.section(trial, "verifier_result"), "rewards")
            checksum = cells.text(trial, "task_checksum")
            tokens = [runs.count(used.get(f"n_{kind}_tokens")) for kind in ("input", "output")]
            yield Outcome(
                question=cells.name(trial, "task_name").split("/")[-1],
                score=runs.score(rewards.get("reward")),
                content_hash=checksum and outcomes.content_hash(checksum),
                tokens=runs.total(tokens),
                cost_usd=runs.number(used.get("cost_usd")) or None,  # Zero is a price not known.
            )
