"""What a reader made of one feed."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from evalhouse_ingest.parse import watching
from evalhouse_ingest.parse.rows import Ratings


@dataclass
class Reading:
    rows: dict[str, list[dict[str, Any]]] = field(default_factory=lambda: defaultdict(list))
    ratings: list[Ratings] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    row_count: int = 0
    dates: set[date] = field(default_factory=set)
    records: list[watching.Records] = field(default_factory=list)  # What the reader was given.
