"""What a run scored on each question. No question, prompt or answer is kept, only a hash of it."""

import hashlib
import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from evalhouse_ingest import files, limits

PER_RUN = 1_000_000
PER_IMPORT = 10_000_000


class Outcome(NamedTuple):
    """One attempt at one question. Attempts are numbered in the order that they are given."""

    question: str  # Its id, which is unique within the run's task.
    score: float | None  # On the scale of the run's figures. None if it was not scored.
    content_hash: str | None = None
    subject: str | None = None
    tokens: int | None = None  # Read and written.
    cost_usd: float | None = None


class Rebuilt(NamedTuple):
    """The score that some outcomes amount to, with the attempts at each question averaged first."""

    questions: int
    mean: float
    mean_of_subjects: float
    stderr: float | None

    def gives(self, score: float) -> bool:
        """Tools average a group's subjects in either way, and some round to four decimals."""
        return any(abs(score - mean) < 0.00006 for mean in (self.mean, self.mean_of_subjects))


def content_hash(*content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True, default=str).encode()).hexdigest()[
        :16
    ]


def rebuild(outcomes: Iterable[Outcome]) -> Rebuilt | None:
    """None if no question has a score."""
    attempts: dict[tuple[str | None, str], list[float]] = defaultdict(list)
    for outcome in outcomes:
        if outcome.score is not None:
            attempts[outcome.subject, outcome.question].append(outcome.score)
    by_subject: dict[str | None, list[float]] = defaultdict(list)
    for (subject, _), scores in attempts.items():
        by_subject[subject].append(sum(scores) / len(scores))
    means = [mean for subject in by_subject.values() for mean in subject]
    if not means:
        return None
    count, mean = len(means), fmean(means)
    squares = math.fsum((each - mean) ** 2 for each in means)
    stderr = math.sqrt(squares / (count - 1) / count) if count > 1 else None
    return Rebuilt(count, mean, fmean(map(fmean, by_subject.values())), stderr)


def document(outcomes: Sequence[Outcome], factor: int) -> bytes:
    """As they are archived: a list for each column that has values, with scores times `factor`."""
    columns = dict(zip(Outcome._fields, zip(*outcomes, strict=True), strict=True))
    columns["score"] = tuple(s if s is None else round(s * factor, 12) for s in columns["score"])
    for name in ("question", "subject"):
        short = {text: text and _as_id(text) for text in set(columns[name])}
        columns[name] = tuple(map(short.get, columns[name]))
    seen = Counter[str]()
    attempts = []
    for question in columns["question"]:
        seen[question] += 1
        attempts.append(seen[question])
    columns["attempt"] = tuple(attempts)
    filled = {name: values for name, values in columns.items() if set(values) != {None}}
    return json.dumps(filled, separators=(",", ":")).encode()


def _as_id(text: str) -> str:
    """Anything too long for a name is likely to be the question itself."""
    is_name = len(text) <= limits.NAME_LENGTH and text.isprintable()
    return text if is_name else files.digest(text)
