"""Whether a run covers the benchmark's whole test set. Only such a run is placed."""

from evalhouse_ingest.importers.runs import Figure, Run
from evalhouse_ingest.importers.tasks import Task

_ROUNDING = 0.00005  # Tools print an error with four decimals.


def shortfall(run: Run, task: Task, figure: Figure) -> str | None:
    """Why the run is not of the whole test set, if it is not."""
    if run.doubt:
        return run.doubt
    if run.samples is not None and (task.sizes or run.available):
        return _by_count(run.samples, run.available, task)
    if run.subjects and run.subjects < (task.subjects or 0):
        return f"partial run: {run.subjects} of {task.subjects} subjects"
    if run.limit and not (task.sizes and run.limit >= task.sizes[0]):
        return f"partial run: limited to {run.limit:g}"
    return _by_error(figure, task) if run.is_printed and run.is_fraction else None


def _by_count(samples: int, available: int | None, task: Task) -> str | None:
    if samples < (available or 0):
        return f"partial run: {samples:,} of {max((available or 0, *task.sizes)):,} questions"
    if not task.is_mapped:
        return f"unknown test set: {samples:,} questions; map the task if it is the public one"
    # Some tasks repeat the whole set, to average several tries.
    if not task.sizes or any(samples and samples % size == 0 for size in task.sizes):
        return None
    if samples < task.sizes[0]:
        return f"partial run: {samples:,} of {task.sizes[0]:,} questions"
    return f"another test set: {samples:,} questions, not {task.sizes[0]:,}"


def _by_error(figure: Figure, task: Task) -> str | None:
    """A printed table has no counts, but a share p of n questions has the error √(p(1-p)/(n-1))."""
    share, stderr = figure
    if not task.sizes or not stderr or stderr <= _ROUNDING:
        return None
    spread = share * (1 - share)
    if 1 + (spread + _ROUNDING) / (stderr - _ROUNDING) ** 2 >= min(task.sizes):
        return None
    about = 1 + spread / stderr**2
    return f"partial run: its error implies about {about:,.0f} of {task.sizes[0]:,} questions"
