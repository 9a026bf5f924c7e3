"""The options of `top`, checked."""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from typing import Any, NamedTuple, TypedDict

from evalhouse import dates, keywords
from evalhouse.answers.top import typed
from evalhouse.release import Release
from evalhouse.words import dollars, size
from evalhouse_ingest.errors import WrongCall


class TopOptions(TypedDict, total=False):
    version: str | None
    as_of: dates.When | None
    open_weights: bool
    max_price: float | str | None
    max_input_price: float | str | None
    max_parameters: float | str | None
    min_context: int | str | None
    released_after: dates.When | int | None
    needs: str | Iterable[str] | None
    max_cost: float | str | None
    best_value: bool
    mix: str | None
    provisional: bool
    own: bool
    limit: int | None
    evidence: bool  # Adds the tables `evidence` and `credit`, which a shortlist in Markdown prints.


_SWITCHES = ("open_weights", "best_value", "provisional", "own")
_DOLLARS = (typed.dollars, "US dollars, such as 2.50")
# Each option that takes a value: its reader, and what to say when that fails.
_READERS: dict[str, tuple[Callable[[str], object], str]] = {
    "as_of": (typed.day, "a date as YYYY-MM-DD"),
    "max_price": _DOLLARS,
    "max_input_price": _DOLLARS,
    "max_cost": _DOLLARS,
    "max_parameters": (typed.size, "a size, such as 35B"),
    "min_context": (typed.tokens, "a number of tokens, such as 128k"),
    "released_after": (typed.first_day, "a date as YYYY-MM-DD, YYYY-MM or YYYY"),
    "needs": (typed.needs, f"any of {','.join(typed.NEEDS)}"),
    "mix": (typed.mix, "input tokens to output tokens, such as 3:1"),
}
# Each filter in words, so that an answer shows how its values were read.
_WISHES: dict[str, Callable[[Any], str]] = {
    "open_weights": lambda _: "open weights",
    "max_price": lambda limit: f"output at up to {dollars(limit)}/M tokens",
    "max_input_price": lambda limit: f"input at up to {dollars(limit)}/M tokens",
    "max_cost": lambda limit: f"a run's cost of up to {dollars(limit)}",
    "max_parameters": lambda limit: f"up to {size(limit)} parameters",
    "min_context": lambda limit: f"at least {limit:,} tokens of context",
    "released_after": lambda day: f"a launch since {day}",
    "needs": lambda needs: ", ".join(needs).replace("-", " "),
}


class Question(NamedTuple):
    release: Release
    version: str | None
    limit: int | None
    wants_evidence: bool
    arguments: dict[str, Any]  # For the release's macro, by the names of its parameters.

    @classmethod
    def checked(cls, release: Release, options: Mapping[str, object]) -> "Question":
        keywords.refuse_unknown(options, TopOptions)
        texts = {name: _text(value) for name, value in options.items() if value is not None}
        if texts.get("needs") == "":
            del texts["needs"]
        arguments = {name: _read(name, texts[name]) for name in _READERS if name in texts}
        arguments |= {name: True for name in _SWITCHES if options.get(name)}
        if "own" in arguments and "as_of" in arguments:
            raise WrongCall(
                "own results are placed against today's cohort, so --own takes no --as-of"
            )
        if "own" in arguments and release.home is None:
            raise WrongCall("--own needs a home; a release file or an export holds no own results")
        if not re.fullmatch("[0-9]{1,18}", texts.get("limit", "0")):
            raise WrongCall("--limit takes a whole number, and cannot be negative")
        return cls(
            release,
            texts["version"].strip().lower() if "version" in texts else None,
            int(texts["limit"]) if "limit" in texts else None,
            bool(options.get("evidence")),
            arguments,
        )

    def has(self, *options: str) -> bool:
        """Whether any of these was given."""
        return not self.arguments.keys().isdisjoint(options)

    @property
    def as_of(self) -> date | None:
        return self.arguments.get("as_of")

    @property
    def when(self) -> str:
        return f", as of {self.as_of}" if self.as_of else ""

    @property
    def wishes(self) -> list[str]:
        return [say(self.arguments[name]) for name, say in _WISHES.items() if self.has(name)]

    @property
    def is_on_a_budget(self) -> bool:
        return self.has("max_price", "max_input_price", "best_value", "mix")


def _text(value: object) -> str:
    if isinstance(value, Iterable) and not isinstance(value, str):
        return ",".join(map(str, value))
    return str(value)


def _read(option: str, text: str) -> object:
    read, wanted = _READERS[option]
    if (value := read(text)) is None:
        raise WrongCall(f"--{option.replace('_', '-')} takes {wanted}, not {text!r}")
    return value
