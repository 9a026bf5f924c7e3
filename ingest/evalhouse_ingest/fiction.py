"""The fictional models behind the demo, and their scores. Everything follows from the names."""

import math
import random
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

SITE = "https://demo.invalid"

# On this day one score is corrected, one price is cut and one benchmark gets a new version.
_NEWS_DAY = date(2026, 5, 1)
_RESTATED = ("gpqa_diamond.csv", "Cirrus 4")
_PRICE_CUT = ("prices", "Aurora 4")

_LABS = (
    ("Aurora", "Borealis Labs", "Norway", False),
    ("Basalt", "Quarry Works", "Canada", True),
    ("Cirrus", "Stratus Research", "Japan", False),
    ("Dune", "Open Sands", "Chile", True),
    ("Ember", "Hearth Systems", "Kenya", False),
    ("Fjord", "Inlet Collective", "Norway", True),
)


@dataclass(frozen=True)
class Model:
    name: str
    organisation: str
    country: str
    open_weights: bool
    released_on: date
    skill: float

    @property
    def slug(self) -> str:
        return self.name.lower().replace(" ", "-")

    @property
    def parameters(self) -> int | None:
        """Only the makers of open models tell their size."""
        return round(60 * 3**self.skill) * 10**9 if self.open_weights else None


@dataclass(frozen=True)
class Entry:
    """One model's run on one board."""

    model: Model
    share: float  # Of the tasks, solved.
    cost: float
    run_on: date


@dataclass(frozen=True)
class World:
    today: date
    generations: int = 5
    arena_categories: tuple[str, ...] = ("overall", "coding")

    @cached_property
    def models(self) -> list[Model]:
        models = []
        for family, organisation, country, is_open in _LABS:
            for generation in range(1, self.generations + 1):
                name = f"{family} {generation}"
                dice = random.Random(name)
                age = (generation - dice.random()) / self.generations
                released_on = date(2024, 6, 1) + timedelta(int(age * 750))
                skill = 3.2 * age - 1.6 - 0.5 * is_open + dice.gauss(0, 0.2)
                models.append(Model(name, organisation, country, is_open, released_on, skill))
        return [model for model in models if model.released_on < self.today]

    @property
    def has_had_news(self) -> bool:
        return self.today >= _NEWS_DAY

    def board(self, name: str, coverage: float = 0.7) -> list[Entry]:
        """The models that a board has run, best first."""
        difficulty = random.Random(name).uniform(-0.8, 0.9)
        entries = []
        for model in self.models:
            dice = random.Random(f"{name} {model.name}")
            share = 1 / (1 + math.exp(difficulty - model.skill + dice.gauss(0, 0.3)))
            cost = math.exp(model.skill - model.open_weights + dice.gauss(0, 0.6))
            if self.has_had_news and (name, model.name) == _RESTATED:
                share -= 0.03
            if self.has_had_news and (name, model.name) == _PRICE_CUT:
                cost /= 2
            if dice.random() < coverage:
                entries.append(Entry(model, round(share, 3), round(cost, 2), model.released_on))
        return sorted(entries, key=lambda entry: -entry.share)
