"""What Epoch says of models: in its model tables, and beside each score."""

from collections.abc import Iterable, Iterator

from evalhouse_ingest.parse import cells, formats, watching
from evalhouse_ingest.parse.rows import ModelFact
from evalhouse_ingest.seeds import Seed

# By the first word of a model's accessibility. Any other, such as "Unknown", tells nothing.
_IS_OPEN = {"Open": True, "API": False, "Hosted": False, "Limited": False, "Unreleased": False}


def read(columns: Seed, data: bytes) -> Iterator[ModelFact]:
    """A model table, whose row of the seed `epoch_model_tables` names its columns."""
    for place, record in formats.csv_records(data, [columns["model"]]):
        with watching.row_may_fail(place, record[columns["model"]]):
            if cells.text(record, columns["model"]):
                is_open = _IS_OPEN.get(record.get(columns["accessibility"], "").partition(" ")[0])
                yield ModelFact(
                    model_label=cells.name(record, columns["model"]),
                    group_name=cells.text(record, columns["group"]),
                    organisation=_first(record, columns["organisation"]),
                    country=_first(record, columns["country"]),
                    released_on=cells.whole_day(record, columns["date"]),
                    open_weights=is_open,
                    # The size of a closed model is often a guess, even where Epoch is confident.
                    parameters=cells.amount(record, columns["parameters"]) if is_open else None,
                )


def beside_scores(records: Iterable[cells.Record]) -> Iterable[ModelFact]:
    """Each different thing that a benchmark file says of a model."""
    return dict.fromkeys(
        ModelFact(
            model_label=cells.name(record, "Model version"),
            organisation=_first(record, "Organization"),
            country=_first(record, "Country"),
            released_on=cells.whole_day(record, "Release date"),
        )
        for record in records
        if cells.text(record, "Model version")
    )


def _first(record: cells.Record, column: str) -> str | None:
    """Joint work lists its lead maker first."""
    return (cells.text(record, column) or "").split(",")[0].strip() or None
