"""What happens to boards: ordinary life, and faults of each kind. Each edit returns new rows."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from random import Random

from bench.boards import Board, Row, cell, with_cell

Edit = Callable[[Board, list[Row], Random, date], list[Row]]


def _by_date(board: Board, rows: list[Row]) -> list[Row]:
    def day_of(row: Row) -> str:
        return "".join(str(cell(row, place[:-1]).get(place[-1]) or "") for place in board.dates)

    return sorted(rows, key=day_of)


def _newcomer(board: Board, rows: list[Row], dice: Random, day: date, score: float | str) -> Row:
    like = board.best_first(rows)[len(rows) // 3]
    return board.newcomer(like, f"Model {day:%j}-{dice.randrange(10**6)}", score, day)


def _capped(board: Board, score: float) -> float:
    return min(score, board.highest or score)


def _scaled(board: Board, rows: list[Row], some: list[Row], factor: float) -> list[Row]:
    return [board.scored(row, board.score_of(row) * factor) if row in some else row for row in rows]


def new_model(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    score = board.score_of(dice.choice(rows)) * dice.uniform(0.95, 1.08)
    return [*rows, _newcomer(board, rows, dice, day, _capped(board, score))]


def breakthrough(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    """A new model doubles the record, as far as the scale allows. A rating gains a tenth."""
    factor = {"vectara": 0.5, "arena": 1.1}.get(board.name, 2)
    score = _capped(board, factor * board.score_of(board.best_first(rows)[0]))
    return [*rows, _newcomer(board, rows, dice, day, score)]


def restatement(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    return _scaled(board, rows, dice.sample(rows, dice.randint(1, 3)), dice.uniform(0.95, 0.999))


def old_row_dropped(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    leaders = board.best_first(rows)[:3]
    oldest = next(row for row in _by_date(board, rows) if row not in leaders)
    return [row for row in rows if row is not oldest]


def cosmetic_change(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    """The rows come in another order, with a new column of remarks and one name respelt."""
    first, *rest = ({**row, "Remark": f"seen {day} {n}"} for n, row in enumerate(rows))
    label = cell(first, board.label)
    first = with_cell(first, board.label, f"{label} new") if isinstance(label, str) else first
    return dice.sample([first, *rest], len(rows))


def leaders_leave(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    return board.best_first(rows)[2:]


def best_rows_leave(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    return board.best_first(rows)[round(0.44 * len(rows)) :]


def oldest_rows_leave(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    return _by_date(board, rows)[round(0.4 * len(rows)) :]


def older_copy(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    """A copy from before the newest quarter of the rows."""
    return _by_date(board, rows)[: -round(len(rows) / 4) - 1]


def easier_tier(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    factor = 0.6 if board.name == "vectara" else 1.4
    easier = [board.scored(r, _capped(board, factor * board.score_of(r))) for r in rows[::3]]
    return [*(row | {"Band": "full"} for row in rows), *(row | {"Band": "lite"} for row in easier)]


def partial_rerun(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    return _scaled(board, rows, _by_date(board, rows)[round(0.3 * len(rows)) :], 0.55)


def _moved(board: Board, rows: list[Row], order: Callable[[list[Row]], list[Row]]) -> list[Row]:
    rows = board.best_first(rows)
    return [board.scored(r, board.score_of(o)) for r, o in zip(rows, order(rows), strict=True)]


def reversed_scores(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    return _moved(board, rows, lambda rows: rows[::-1])


def slip_by_a_row(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    return _moved(board, rows, lambda rows: [rows[-1], *rows[:-1]])


def makers_for_models(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    """The column of names holds another column's values."""
    return [with_cell(row, board.label, f"Maker {n % 3}") for n, row in enumerate(rows)]


def one_score_for_all(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    return [board.scored(row, board.score_of(rows[0])) for row in rows]


def two_scores_swapped(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    return _moved(board, rows, lambda rows: [rows[-3], *rows[1:-3], rows[0], *rows[-2:]])


def other_unit(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    return _scaled(board, rows, rows, 0.01 if board.highest == 100 else 100)


def one_score_a_hundredfold(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    return _scaled(board, rows, [board.best_first(rows)[len(rows) // 3]], 100)


def leaders_at_zero(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    return _scaled(board, rows, board.best_first(rows)[:2], 0)


def new_row_in_other_unit(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    score = board.score_of(board.best_first(rows)[len(rows) // 4])
    return [
        *rows,
        _newcomer(board, rows, dice, day, score * (0.01 if board.highest == 100 else 100)),
    ]


def new_row_pending(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    return [*rows, _newcomer(board, rows, dice, day, "pending")]


def leader_unreadable(board: Board, rows: list[Row], dice: Random, day: date) -> list[Row]:
    first, *rest = board.best_first(rows)
    return [board.scored(first, "n/a"), *rest]


@dataclass(frozen=True)
class Fault:
    edit: Edit
    is_of_a_row: bool = False  # So the board's other news must still land.
    spares: tuple[str, ...] = ()  # Boards on which it cannot happen, or would be no fault.

    def __str__(self) -> str:
        return self.edit.__name__


LIFE: dict[Edit, int] = {  # How often each happens, beside the others.
    new_model: 40,
    restatement: 10,
    old_row_dropped: 8,
    cosmetic_change: 4,
    breakthrough: 1,
}
FAULTS = (
    Fault(leaders_leave),
    Fault(best_rows_leave),
    Fault(oldest_rows_leave),
    Fault(older_copy),
    Fault(easier_tier, spares=("arena",)),
    Fault(partial_rerun),
    Fault(reversed_scores),
    Fault(slip_by_a_row),
    Fault(makers_for_models, spares=("bfcl",)),  # There a name also gives the harness.
    Fault(one_score_for_all),
    Fault(two_scores_swapped),
    Fault(other_unit),
    Fault(one_score_a_hundredfold, is_of_a_row=True),
    Fault(leaders_at_zero, is_of_a_row=True),
    Fault(new_row_in_other_unit, is_of_a_row=True),
    Fault(new_row_pending, is_of_a_row=True, spares=("arena",)),  # Parquet's numbers are typed.
    Fault(leader_unreadable, is_of_a_row=True, spares=("arena",)),
)
