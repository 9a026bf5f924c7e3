"""The filter values that the command reads. The page's tests hold its readers to the same table."""

from datetime import date
from pathlib import Path

import pytest

from evalhouse.answers.top import typed

TABLE = Path(__file__).with_name("typed_values.tsv").read_text(encoding="utf-8")
# For each kind: its reader, and how the table writes its value.
KINDS = {
    "dollars": (typed.dollars, float),
    "size": (typed.size, int),
    "tokens": (typed.tokens, int),
    "date": (typed.first_day, date.fromisoformat),
    "mix": (typed.mix, str),
    "needs": (typed.needs, lambda value: value.split(",")),
}


@pytest.mark.parametrize(
    ("kind", "text", "value"), [line.split("\t") for line in TABLE.splitlines()[1:]]
)
def test_a_typed_value_is_read_or_refused(kind, text, value):
    read, written = KINDS[kind]
    assert read(text) == (None if value == "refused" else written(value))
