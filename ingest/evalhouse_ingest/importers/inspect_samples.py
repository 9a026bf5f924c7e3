"""Inspect: each sample's outcome, from a log's summaries or else from its samples."""

import json
import math
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from evalhouse_ingest import limits
from evalhouse_ingest.importers import documents, outcomes, runs
from evalhouse_ingest.importers.outcomes import Outcome
from evalhouse_ingest.parse import cells
from evalhouse_ingest.parse.cells import Record

_GRADES = {"c": 1, "p": 0.5, "i": 0, "n": 0, "yes": 1, "true": 1, "no": 0, "false": 0}
_SUBJECTS = ("subject", "category", "subdomain", "domain", "topic")
# A summary shortens text and drops large values. Hashing no more than it keeps lets the two formats pair.
_TEXT, _VALUE = 5_120, 1_024
_DROPPED = "Key removed from summary (> 1k)"


def read(path: Path, model: str | None, score: Record, figure: float) -> list[Outcome]:
    """`score` is the entry of the log's results that holds the `figure` taken."""
    found: list[tuple[int, Outcome, object]] = []
    for sample in documents.inspect_samples(path):
        scores = cells.section(sample, "scores")
        given = scores.get(str(score.get("scorer") or score.get("name")), sample.get("score"))
        value = given.get("value") if isinstance(given, dict) else None
        found.append((runs.count(sample.get("epoch")) or 1, _unscored(sample, model), value))
        limits.enforce(len(found), outcomes.PER_RUN, "outcomes in a run")
    found.sort(key=lambda each: each[0])
    objects = [value for *_, value in found if isinstance(value, dict)]
    part = _part_taken(objects, str(score.get("name")), figure)
    return [
        outcome._replace(score=_number(value.get(part) if isinstance(value, dict) else value))
        for _, outcome, value in found
    ]


def _unscored(sample: Record, model: str | None) -> Outcome:
    metadata, usage = cells.section(sample, "metadata"), cells.section(sample, "model_usage")
    # A grader's tokens are not the model's.
    used = [cells.section(usage, name) for name in ([model] if model in usage else usage) if name]
    subjects = (metadata.get(name) for name in _SUBJECTS)
    return Outcome(
        question=str(sample.get("id")),
        score=None,
        content_hash=outcomes.content_hash(
            _texts(sample.get("input")),
            _texts(sample.get("target")),
            {name: _as_summarised(value) for name, value in metadata.items()},
        ),
        subject=next((subject for subject in subjects if isinstance(subject, str)), None),
        tokens=runs.total([runs.count(each.get("total_tokens")) for each in used]),
        cost_usd=sum(runs.number(each.get("total_cost")) or 0 for each in used) or None,
    )


def _texts(content: object) -> list[str]:
    """The words of some text or messages. A message's id is new in every run, so it is left out."""
    if isinstance(content, list):
        return [text for part in content for text in _texts(part)]
    if isinstance(content, dict):
        kind = f"({str(content.get('type')).capitalize()})"  # As a summary writes an image.
        return _texts(content.get("content", content.get("text", kind)))
    return [str(content)[:_TEXT]]


def _as_summarised(value: object) -> object:
    if isinstance(value, dict | list):
        is_large = len(json.dumps(value, indent=2, ensure_ascii=False)) > _VALUE
        return _DROPPED if is_large else value
    return " ".join(value[: 8 * _VALUE].split())[:900] if isinstance(value, str) else value


def _number(value: object) -> float | None:
    return (
        _GRADES.get(value.lower(), runs.score(value))
        if isinstance(value, str)
        else runs.score(value)
    )


def _part_taken(values: Sequence[Record], name: str, figure: float) -> str | None:
    """Where a sample's score has several parts: the one of that name, or the one that gives the figure."""
    parts = [*values[0]] if values else []
    if name in parts:
        return name
    for part in parts:
        scores = [score for value in values if (score := _number(value.get(part))) is not None]
        if scores and math.isclose(fmean(scores), figure, abs_tol=1e-9):
            return part
    return None
