"""Filling the private store, which is attached as `private` and may be a copy of the one before."""

import json
import logging
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from evalhouse.private import history
from evalhouse.private.inputs import Inputs
from evalhouse.quoting import identifier
from evalhouse.release import Release
from evalhouse_ingest.archive.blobs_and_runs import Damaged

log = logging.getLogger(__name__)

_BATCH_BYTES, _BATCH_PAIRS = 4_000_000, 20

_ANSWERED = "select distinct score_id from private.own_answers"
_LIST_PRICES = "create view private.models_at_own_prices as from evalhouse.main.all_models()"
_UNKNOWN_PRICES = "select model from own_prices where model_id is null"

_STALE = """
select 'table', table_name from duckdb_tables()
where database_name = 'private' and table_name not in ('own_answers', 'own_pairs')
union all
select 'view', view_name from duckdb_views() where database_name = 'private' and not internal"""

_ADD_ANSWERS = """
insert into private.own_answers
select
    score_id, unnest(answers.question), unnest(answers.attempt), unnest(answers.score),
    unnest(answers.content_hash), unnest(answers.subject), unnest(answers.tokens), unnest(answers.cost_usd)
from (
    select unnest(from_json($runs, '[{"score_id": "text", "answers": {
        "question": ["text"], "attempt": ["bigint"], "score": ["double"], "content_hash": ["text"],
        "subject": ["text"], "tokens": ["bigint"], "cost_usd": ["double"]
    }}]'), max_depth := 2)
)"""

_UNPAIRED = """
select previous_score_id as first_score_id, score_id as second_score_id, unit, higher_is_better
from steps
where can_pair and not exists (
    from own_pairs where first_score_id = previous_score_id and second_score_id = steps.score_id
)
order by series, axis_id, step"""

# Two runs that share no question get a row too, so that they are not tried again.
_ADD_PAIRS = """
insert into private.own_pairs by name
select first_score_id, second_score_id, method_id, questions, gained, lost, paired_difference, paired_low,
    paired_high, p_value
from (select unnest($pairs, max_depth := 2))
left join pair_answers($pairs) using (first_score_id, second_score_id)
cross join release"""


def write(release: Release, given: Inputs) -> None:
    """The answers, and the tests between checkpoints, are kept from before. The rest is made anew."""
    database = release.database
    for kind, name in database.execute(_STALE).fetchall():
        database.execute(f"drop {kind} private.{identifier(name)}")
    database.execute(_script("answers.sql"))
    results = given.results(with_answers=_update_answers(release, given))
    database.execute(
        "create temp table inputs as select ? as results, ? as benchmarks, ? as aliases, ? as prices",
        [*map(_as_json, (results, given.private_benchmarks(), given.aliases, given.prices))],
    )
    database.execute(_script("tables.sql"))
    if given.aliases:  # These two are slow to plan, and most homes need neither.
        database.execute(_script("aliases.sql"))
    database.execute(_script("prices.sql") if given.prices else _LIST_PRICES)
    for unknown in release.column(_UNKNOWN_PRICES) if given.prices else ():
        log.warning("Your price for %r in seeds/models.csv names no known model.", unknown)
    if given.imports or given.prices or given.benchmarks:  # Else it would only slow each answer.
        database.execute(_script("together.sql"))
    pairs = iter(release.rows(_UNPAIRED))
    while batch := [*islice(pairs, _BATCH_PAIRS)]:
        database.execute(_ADD_PAIRS, {"pairs": batch})
    database.execute(_script("series.sql"))
    # Planning it is slow, so a store without answers leaves `compare` the release's empty one.
    database.execute(
        "create or replace macro private.all_pairings(compared_sides) as table from pair_runs(compared_sides)"
        if given.answers
        else "drop macro table if exists private.all_pairings"
    )
    history.listing(database, given.imports).create("private.main.own_imports")
    database.execute(
        "create table private.placed_from as select ? as release_id, ? as inputs",
        [release.id, given.digest],
    )


def _script(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _as_json(rows: Iterable[object]) -> str:
    return f"[{','.join(map(json.JSONEncoder(default=str, separators=(',', ':')).encode, rows))}]"


def _update_answers(release: Release, given: Inputs) -> set[str]:
    """Returns the runs whose answers the store now has."""
    held = set(release.column(_ANSWERED))
    if gone := [*held - given.answers.keys()]:
        release.database.execute(
            "delete from private.own_answers where score_id in (select unnest(?))", [gone]
        )
    for batch in _batches(given, held):
        release.database.execute(_ADD_ANSWERS, {"runs": f"[{','.join(batch)}]"})
    return set(release.column(_ANSWERED))


def _batches(given: Inputs, held: set[str]) -> Iterator[list[str]]:
    """The runs that the store lacks, each as JSON."""
    batch, size = [], 0
    for score_id, (each, sha256) in given.answers.items():
        if score_id not in held:
            try:
                answers = each.read(sha256).decode()
            except Damaged as cause:
                log.warning("Questions of your import %s are left out: %s", each.name, cause)
                continue
            batch.append(f'{{"score_id":"{score_id}","answers":{answers}}}')
            if (size := size + len(answers)) > _BATCH_BYTES:
                yield batch
                batch, size = [], 0
    if batch:
        yield batch
