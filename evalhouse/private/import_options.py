"""The options of an import, checked before any file is read."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from evalhouse import keywords
from evalhouse_ingest import limits
from evalhouse_ingest.errors import Rejected, WrongCall
from evalhouse_ingest.importers.collecting import Given
from evalhouse_ingest.importers.scales import SCALES
from evalhouse_ingest.importers.tasks import Tasks


class ImportOptions(TypedDict, total=False):
    """The keyword arguments of `import_results`, named as the command line's options."""

    name: str | None
    model: str | None
    benchmark: str | Sequence[str] | None
    harness: str | None
    scale: str | None
    join: Mapping[str, str] | None


def check(options: ImportOptions, tasks: Tasks) -> tuple[str | None, Given]:
    """The import's name, and the rest. Each `TASK=BENCHMARK` is added to `tasks`."""
    keywords.refuse_unknown(options, ImportOptions)
    if (scale := options.get("scale")) not in (None, *SCALES):
        raise WrongCall(f"--scale is {scale!r}; choose from {', '.join(SCALES)}")
    model, harness = _text(options.get("model"), "model"), _text(options.get("harness"), "harness")
    benchmark = _benchmark(options.get("benchmark") or (), tasks)
    join = {label: str(_text(name, "join")) for label, name in (options.get("join") or {}).items()}
    return _text(options.get("name"), "name"), Given(model, benchmark, harness, scale, join)


def _text(value: str | None, option: str) -> str | None:
    if value is None:
        return None
    text = " ".join(value.split())
    if not text or not text.isprintable() or len(text) > limits.NAME_LENGTH:
        raise WrongCall(f"--{option} must be 1 to {limits.NAME_LENGTH} printable characters")
    return text


def _benchmark(given: str | Sequence[str], tasks: Tasks) -> str | None:
    alone = []
    for value in [given] if isinstance(given, str) else given:
        task, _, benchmark = value.rpartition("=")
        try:
            found = tasks.require(benchmark)
        except Rejected as cause:
            raise WrongCall(f"--benchmark: {cause}") from None
        if task:
            tasks.add({task: found})
        else:
            alone.append(benchmark)
    if len(alone) > 1:
        raise WrongCall("write several benchmarks as --benchmark TASK=BENCHMARK")
    return alone[0] if alone else None
