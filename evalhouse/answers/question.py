"""Methods that give an answer's rows, or on request the whole answer."""

from collections.abc import Callable
from functools import update_wrapper
from types import MethodType
from typing import Any, Concatenate, Generic, ParamSpec

from duckdb import DuckDBPyRelation as Relation

from evalhouse.answers.answer import Answer

Arguments = ParamSpec("Arguments")


class Question(Generic[Arguments]):
    """`warehouse.top(...)` gives the rows. `warehouse.top.answer(...)` gives the whole `Answer`."""

    def __init__(self, answer: Callable[Arguments, Answer]) -> None:
        self.answer = answer
        update_wrapper(self, answer)

    def __call__(self, *values: Arguments.args, **options: Arguments.kwargs) -> Relation:
        return self.answer(*values, **options).delivered()

    def __get__(self, warehouse: object, owner: type) -> "Question[Arguments]":
        return self if warehouse is None else Question(MethodType(self.answer, warehouse))


def question(method: Callable[Concatenate[Any, Arguments], Answer]) -> Question[Arguments]:
    """Decorates a method that returns an `Answer`."""
    return Question(method)  # type: ignore[arg-type]  # `__get__` supplies the first argument.
