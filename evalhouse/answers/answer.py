"""What every question returns."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from duckdb import DuckDBPyRelation as Relation

FEW_MODELS = 10  # A place among fewer than this says little.


class Answer(NamedTuple):
    """Rows, with all that the command prints around them."""

    rows: Relation
    title: str
    notes: Sequence[str] = ()  # How to read the rows.
    warnings: Sequence[str] = ()  # What was left out, and why there are no rows if there are none.
    kind: str = ""  # Which of a question's forms the rows take.
    tables: Mapping[str, Relation] = {}  # Others by name, such as the models left unranked.
    summary: Sequence[str] = ()  # The verdict in a few sentences, to go before the rows.

    def delivered(self) -> Relation:
        """The rows, for a program. The sentences go to the `evalhouse` logger.

        They are worked out now, as two queries with parameters of one name cannot be combined.
        """
        import logging

        log = logging.getLogger("evalhouse")
        for note in (self.title, *self.summary, *self.notes):
            log.info("%s", note)
        for warning in self.warnings:
            log.warning("%s", warning)
        return self.rows.materialize()
