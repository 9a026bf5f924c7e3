"""Finding a model or a benchmark by whatever name a person types."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from evalhouse.release import Release
from evalhouse.words import listed
from evalhouse_ingest.errors import Failure, WrongCall
from evalhouse_ingest.seeds import letters

LONGEST_NAME = 300


class Model(NamedTuple):
    """A model, with the effort or thinking budget that its typed name asked for."""

    model_id: str
    name: str
    effort: str | None = None
    thinking_budget: str | None = None
    is_own: bool = False
    remark: str | None = None  # What else the typed name could have meant.

    @property
    def label(self) -> str:
        """A name that tells it from any other model, and from its other efforts."""
        asked = " ".join(filter(None, (self.effort, self.thinking_budget)))
        name = self.model_id if self.is_own else self.name
        return f"{name} ({asked})" if asked else name


def model(release: Release, typed: str) -> Model:
    return models(release, [typed])[0]


def models(release: Release, typed: Iterable[str]) -> list[Model]:
    """Each name's model. An unknown name is a Failure that offers the nearest."""
    names = [name.strip() for name in typed]
    if not all(0 < len(name) <= LONGEST_NAME for name in names):
        raise WrongCall(f"a model's name takes 1 to {LONGEST_NAME} characters")
    # `find_model` starts with `look_up_model`, which is much quicker to ask by itself.
    rows = {
        name: row for name in names for row in release.rows("from look_up_model($n)", {"n": name})
    }
    if others := [
        name for name in names if name not in rows
    ]:  # The rules are planned once for all.
        query = "from unnest($names) as given (typed), find_model(given.typed)"
        rows |= {row["typed"]: row for row in release.rows(query, {"names": others})}
    return [_found(release, name, rows[name]) for name in names]


def _found(release: Release, typed: str, row: dict[str, Any]) -> Model:
    if row["name"] is None:
        nearest = _nearest(release, typed, row["model_id"] or typed)
        raise Failure(f"no model {typed!r}{_offer(nearest)}")
    remark = None
    if others := sorted({*row.get("meanings", ())} - {row["model_id"]}):
        remark = f"{typed} is taken as {row['model_id']}, and not {listed(others, 3)}."
    return Model(
        row["model_id"], row["name"], row["effort"], row["thinking_budget"], row["is_own"], remark
    )


def _nearest(release: Release, typed: str, model_id: str) -> list[str]:
    """The newest models whose id holds what was typed, and then the most alike."""
    return release.column(
        """with offers as (
            select if(is_own, name, model_id) as offer, if(is_own, lower($typed), $id) as wanted, released_on
            from all_models()
        )
        select offer
        from (
            select *, contains(lower(offer), wanted) as holds,
                jaro_winkler_similarity(regexp_replace(lower(offer), '-20[0-9]+$', ''), wanted) as likeness
            from offers
        )
        where $typed != '' and (holds or likeness > 0.7)
        order by holds desc, if(holds, released_on, null) desc nulls last, likeness desc, offer
        limit 5""",
        {"id": model_id, "typed": typed},
    )


def _offer(nearest: Sequence[str]) -> str:
    return f"; did you mean {', '.join(nearest)}?" if nearest else ""


def scopes(release: Release) -> dict[str, str]:
    """`overall` and the categories, by their `letters`. No subject at all means overall."""
    categories = release.column("select distinct category from benchmarks order by category")
    return {letters(scope): scope for scope in ("overall", *categories) if scope} | {"": "overall"}


def benchmark(release: Release, typed: str, also: Iterable[str] = ()) -> dict[str, Any]:
    """A row of `benchmarks`, by id or name. `also` are other words to offer for a mistyped one."""
    rows = release.rows("from all_benchmarks()")
    known = {letters(row[column]): row for row in rows for column in ("name", "benchmark_id")}
    if letters(typed) in known:
        return known[letters(typed)]
    offers = {key: row["benchmark_id"] for key, row in known.items()}
    raise WrongCall(unknown("benchmark", typed, {letters(word): word for word in also} | offers))


def unknown(kind: str, typed: str, offers: Mapping[str, str]) -> str:
    """The message for a name that is not among the offers, which are keyed by `letters`."""
    from difflib import get_close_matches

    typed = typed[:LONGEST_NAME]
    key = letters(typed)
    holding = [known for known in offers if key and key in known]
    close = holding + get_close_matches(key, offers, 6)
    nearest = list(dict.fromkeys(offers[known] for known in close))[:5]
    return f"no {kind} {typed!r}" + _offer(nearest)
