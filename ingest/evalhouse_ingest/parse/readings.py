"""What a reader made of one feed."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from evalhouse_ingest.parse import watching
from evalhouse_ingest.parse.cells import Record
from evalhouse_ingest.parse.rows import Ratings


@dataclass
class Reading:
    rows: dict[str, list[dict[str, Any]]] = field(default_factory=lambda: defaultdict(list))
    ratings: list[Ratings] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    dates: set[date] = field(default_factory=set)
    bad_rows: list[str] = field(default_factory=list)  # Each unreadable row's place and cause.
    # Every result, with the whole upstream row, and whether its score is within the range.
    results: list[tuple[dict[str, Any], Record, bool]] = field(default_factory=list)
    records: list[watching.Records] = field(default_factory=list)  # What the reader was given.

    @property
    def row_count(self) -> int:
        """Facts about models count only in a feed that has no scores."""
        others = (*self.rows.values(), *(each.table for each in self.ratings))
        return len(self.rows["results"]) or sum(map(len, others))
