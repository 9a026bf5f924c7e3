"""What readers yield. Each dataclass is a raw table, and its fields are the columns."""

from dataclasses import dataclass
from datetime import date
from math import isclose
from typing import TYPE_CHECKING

from evalhouse_ingest import limits, seeds
from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.parse.cells import Record

if TYPE_CHECKING:
    import pyarrow as pa

UNDISCLOSED = "undisclosed"
PARTIAL = "partial run"
Z_95 = 1.959964
_WHOLE_ENOUGH = 0.98  # Boards rank runs that lost a task or two to a crash.


class OutOfRange(Rejected):
    """A score cannot be right as it stands. If a whole board's are so, its unit may have changed."""

    def __init__(self, message: str, result: "Result") -> None:
        super().__init__(message)
        self.result = result


def partial(ran: float | None, whole: float | None) -> str | None:
    """The reason not to rank a run that covered only part of its test."""
    return PARTIAL if ran is not None and whole and ran < _WHOLE_ENOUGH * whole else None


def fits_counts(percentage: float, passed: float | None, ran: float | None) -> bool:
    """Whether a row's own counts give its score."""
    return bool(passed and ran and isclose(percentage, 100 * passed / ran, abs_tol=0.1))


@dataclass(frozen=True, kw_only=True)
class Result:
    """One published score, on the benchmark's own scale."""

    benchmark_id: str
    benchmark_version: str | None
    tools: bool | None
    harness: str | None = None
    model_label: str
    effort: str | None = None
    setting: str | None = None  # What else tells two runs of one model apart, such as shots.
    revision: int = 0  # A higher one rescores the same run.
    score: float
    is_scale_proven: bool = False  # The row itself shows that a score under 1 is no fraction.
    stderr: float | None = None
    interval_low: float | None = None  # The interval as published, in the score's unit.
    interval_high: float | None = None
    cost_usd: float | None = None
    cost_basis: str | None = None
    provenance: str
    is_system: bool = False  # Several models, a router or a placeholder: the label is no model.
    unranked_reason: str | None = None  # What the row's own evidence says, such as "partial run".
    run_id: str | None = None  # The source's own id for the run, where it has one.
    licence: str | None = None  # Where it is not the source's own.
    copy_of: str | None = None
    source_url: str | None = None  # What the row cites.
    page_url: str | None = None  # A page about the result, for people to read.
    evaluated_on: date | None = None
    source_record: Record

    def __post_init__(self) -> None:
        benchmark = seeds.by("benchmark_catalog", "benchmark_id")[self.benchmark_id]
        low, high = float(benchmark["lowest"] or "-inf"), float(benchmark["highest"] or "inf")
        if not low <= self.score <= high:
            raise OutOfRange(
                f"{self.model_label} scores {self.score:g} {benchmark['unit']} at the declared"
                f" scale, outside the range {low:g} to {high:g}",
                self,
            )
        if min(self.stderr or 0, self.cost_usd or 0) < 0:
            raise Rejected(f"{self.model_label} has a negative error or cost")
        for value in (self.model_label, self.benchmark_version, self.harness, self.effort):
            limits.enforce(len(value or ""), limits.NAME_LENGTH, "characters in a name")


@dataclass(frozen=True, kw_only=True)
class ModelFact:
    """What one catalogue says of one model."""

    model_label: str
    display_name: str | None = None
    group_name: str | None = None
    organisation: str | None = None
    country: str | None = None
    released_on: date | None = None
    open_weights: bool | None = None
    context_tokens: float | None = None
    parameters: float | None = None  # The total count.
    tool_calling: bool | None = None
    structured_output: bool | None = None
    image_input: bool | None = None


@dataclass(frozen=True, kw_only=True)
class Offer:
    """What one list says that one seller asks for one name: its standard rate per million tokens."""

    seller: str  # In the list's own spelling.
    model_label: str
    starts_on: date | None = None  # A list that dates its prices gives one offer for each.
    ends_on: date | None = None  # The day on which the next one starts.
    input_price_usd: float | None
    output_price_usd: float | None
    cached_input_price_usd: float | None = None
    context_tokens: float | None = None
    tool_calling: bool | None = None
    structured_output: bool | None = None
    image_input: bool | None = None
    retires_on: date | None = None
    is_deprecated: bool = False  # The seller has withdrawn it, or will, on a day not given.


@dataclass(frozen=True)
class Ratings:
    """Arena rows, which come by the million and so stay in Arrow."""

    table: "pa.Table"
    constants: dict[str, object]  # Columns with one value for the whole table.


@dataclass(frozen=True, kw_only=True)
class FamilyWeight:
    family: str
    weight: float | None


@dataclass(frozen=True, kw_only=True)
class Observation:
    board: str | None
    family: str | None
    configuration: str | None
    published_at: str | None
    source_url: str | None
    score: float | None
    confidence: float | None
    share: float | None
    is_barred: bool = False


@dataclass(frozen=True, kw_only=True)
class FusionTerm:
    term: str | None
    mean: float | None
    sigma: float | None
    weight: float | None
    provenance: str | None
    is_barred: bool = False


@dataclass(frozen=True, kw_only=True)
class IndexRecord:
    """One record of a ModelCap export. Gaps land as nulls, for the dbt tests to find."""

    record_number: int
    identity_key: str | None
    name: str | None
    basis: str | None
    score: float | None
    support: float | None
    rank: int | None
    all_version_rank: int | None
    interval_low: float | None
    interval_high: float | None
    observations: list[Observation]
    fusion: list[FusionTerm]
    family_weights: list[FamilyWeight]
    tolerance: float
    source_record: Record


@dataclass(frozen=True)
class LeftOut:
    reason: str
    count: int = 1


@dataclass(frozen=True)
class DataDate:
    """A date that the feed gives itself, where its rows have none."""

    day: date | None


Row = Result | ModelFact | Offer | Ratings | IndexRecord | LeftOut | DataDate
