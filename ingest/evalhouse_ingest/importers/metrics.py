"""Which of a run's figures is the one that people quote."""

import math
import re
from collections.abc import Mapping, Sequence

from evalhouse_ingest.importers.runs import Figure

# After a task's own conventions, best first. A name without a filter matches any filter.
_USUAL = (
    "pass@1",
    "acc",
    "accuracy",
    "accuracy_avg",
    "exact_match,strict-match",
    "exact_match",
    "extractive_match",
    "em",
    "qem",
    "acc_norm",
    "acc_norm_nospace",
    "mean",
    "score",
)
_PASS_AT_1 = re.compile(
    r"(?:[a-z]+-)?pass(?:@1|-at-1|@k:k=1|@k-with-k(?:&n)?)(?::(\d{1,4})(?:-samples)?|&n=(\d{1,4}))?"
)
NO_SHARE = re.compile(r"ppl|perplexity|loss|bits.per", re.IGNORECASE)
# The best or the majority of several tries, and scores for a partly right answer.
_NOT_COMPARABLE = re.compile(rf"@|pass-at| by |maj|cons|f1|bleu|rouge|{NO_SHARE.pattern}")
_ONE_TRY = re.compile(r"(?:avg|mean)@|maj1?@1\b")  # The mean of several tries is that of one.


def choose(
    figures: Mapping[str, Figure], conventional: Sequence[str], is_public: bool
) -> str | None:
    for wanted in map(_plain, (*conventional, *_USUAL)):
        if wanted == "pass@1" and (found := _pass_at_1(figures)):
            return found
        for name in figures:
            metric, *way = re.split(",|-with-", _plain(name), maxsplit=1)
            if wanted == _plain(name) or (wanted == metric and all(map(_is_comparable, way))):
                return name
    if len(figures) != 1:
        return None
    [only] = figures
    return None if is_public and not _is_comparable(_plain(only)) else only


def _is_comparable(name: str) -> bool:
    return not _NOT_COMPARABLE.search(_ONE_TRY.sub("", name))


def _plain(name: str) -> str:
    return name.lower().replace("_", "-")


def _pass_at_1(figures: Mapping[str, Figure]) -> str | None:
    """The figure with the most samples.

    Some lighteval runs drew few samples and divided by many, so that a figure's count of right
    answers is that of a figure with fewer samples. Those figures are passed over.
    """
    samples = {
        name: int(found[1] or found[2] or 1)
        for name in figures
        if (found := _PASS_AT_1.fullmatch(_plain(name).partition(",")[0]))
    }
    right = {name: figures[name].value * count for name, count in samples.items()}
    credible = [
        name
        for name, count in samples.items()
        if not any(math.isclose(right[name], right[n]) for n in samples if samples[n] < count)
    ]
    return max(credible, key=samples.__getitem__, default=None)
