"""Finding a model or a benchmark by whatever name a person types."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from evalhouse.release import Release
from evalhouse_ingest.errors import Failure, WrongCall
from evalhouse_ingest.seeds import letters

LONGEST_NAME = 300
_EFFORT = re.compile(r"(.+) \((minimal|low|medium|high|xhigh|max)\)")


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
    found = _known_spellings(release, names)
    for name, own in _own_models(release, names).items():
        if name in found:
            remark = f"{name} is the public model; your own is {own.model_id}."
            found[name] = found[name]._replace(remark=remark)
        else:
            found[name] = own
    if others := [name for name in names if name not in found]:
        found |= _by_the_rules(release, others)
    return [found[name] for name in names]


def _own_models(release: Release, names: list[str]) -> dict[str, Model]:
    """By id, name, label or series, as written. A name that covers several steps means the last."""
    if release.home is None:
        return {}
    own, found = release.rows("from own_models order by step desc nulls first, model_id"), {}
    for name in names if own else ():
        if rows := _called(name, own):
            last = rows[0]
            remark = f"{name} names {len(rows)} of your models; this is {last['name']}."
            found[name] = Model(
                last["model_id"], last["name"], is_own=True, remark=remark if rows[1:] else None
            )
    return found


def _called(name: str, own: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Two labels may differ in case alone, so an exact match comes first."""
    for key in ("model_id", "name", "series", "model_label"):
        if rows := [row for row in own if row[key] == name]:
            return rows
    for key in ("name", "model_label"):
        if rows := [row for row in own if (row[key] or "").lower() == name.lower()]:
            return rows
    return []


def _known_spellings(release: Release, names: list[str]) -> dict[str, Model]:
    """Names that need no rules: an id, a display name or a source's spelling, with any `(effort)`.

    It saves planning the rules, which takes as long as an answer. A test holds the two equal.
    """
    parts = {name: _EFFORT.fullmatch(name.lower()) for name in names}
    split = {
        name: found.groups() if found else (name.lower(), None) for name, found in parts.items()
    }
    # The last word may be part of another model's name, as in GPT-5.1 Codex Max.
    joined = {
        name: {f"{stem} {effort}", f"{stem}-{effort}"} for name, (stem, effort) in split.items()
    }
    rows = release.database.execute(
        """select spelling, model_id, name, effort, thinking_budget
        from (
            select 1 as preference, model_id, null as effort, null as thinking_budget,
                unnest([model_id, lower(name), regexp_extract(lower(name), '^claude ([a-z]+ [0-9].*)', 1)]) as spelling
            from models
            union all
            -- A seed may give a spelling its meaning in one source, or for a while only.
            select 2, model_id, effort, thinking_budget, lower(model_label) from model_names where resolved_by = 'rule'
        )
        join models using (model_id)
        where list_contains($stems, spelling)
        order by preference desc, model_id""",
        {"stems": [text for name in names for text in (split[name][0], *joined[name])]},
    ).fetchall()
    known = {spelling: Model(*found) for spelling, *found in rows}
    return {
        name: known[stem]._replace(effort=effort) if effort else known[stem]
        for name, (stem, effort) in split.items()
        if stem in known
        and not (effort and known[stem].effort)
        and all(
            known[text].model_id == known[stem].model_id for text in joined[name] & known.keys()
        )
    }


def _by_the_rules(release: Release, names: list[str]) -> dict[str, Model]:
    rows = release.database.execute(
        """select typed, found.model_id, found.name, found.effort, found.thinking_budget
        from unnest($names) as asked (typed), find_model(asked.typed) as found""",
        {"names": names},
    ).fetchall()
    for typed, model_id, name, *_ in rows:
        if name is None:
            raise Failure(
                f"no model {typed!r}{_offer(_nearest(release, typed, model_id or typed))}"
            )
    return {typed: Model(*found) for typed, *found in rows}


def _nearest(release: Release, typed: str, model_id: str) -> list[str]:
    """The newest models whose id holds what was typed, and then the most alike."""
    own = "union all select name, lower($typed), null from own_models" if release.home else ""
    return release.column(
        f"""with offers as (select model_id as offer, $id as wanted, released_on from models {own})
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


def benchmark(release: Release, typed: str, also: Iterable[str] = ()) -> dict[str, Any]:
    """A row of `benchmarks`, by id or name. `also` are other words to offer for a mistyped one."""
    rows = release.rows(
        "from benchmarks" + " union all by name from own_benchmarks" * bool(release.home)
    )
    known = {letters(row[column]): row for row in rows for column in ("name", "benchmark_id")}
    if letters(typed) in known:
        return known[letters(typed)]
    offers = {key: row["benchmark_id"] for key, row in known.items()}
    raise WrongCall(unknown("benchmark", typed, {letters(word): word for word in also} | offers))


def axes_sql(with_own: bool) -> str:
    """A query of the axes to look names up in, with those that only your own results are on."""
    public = """select axis_id, name, unit, category, higher_is_better, is_superseded, benchmark_id, cohort_size
        from axes"""
    own = """union all
        select distinct axis_id, coalesce(if(axis_id like '%:original:no-tools', named.name, null), axis_id),
            own_scores.unit, named.category, own_scores.higher_is_better, false, benchmark_id, 0
        from own_scores anti join axes using (axis_id) left join own_benchmarks as named using (benchmark_id)"""
    return f"{public} {own}" if with_own else public


def unknown(kind: str, typed: str, offers: Mapping[str, str]) -> str:
    """The message for a name that is not among the offers, which are keyed by `letters`."""
    from difflib import get_close_matches

    typed = typed[:LONGEST_NAME]
    key = letters(typed)
    holding = [known for known in offers if key and key in known]
    close = holding + get_close_matches(key, offers, 6)
    nearest = list(dict.fromkeys(offers[known] for known in close))[:5]
    return f"no {kind} {typed!r}" + _offer(nearest)
