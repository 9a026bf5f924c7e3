"""New leaders: of each scope's standings, of the composites, of each axis, and of Arena."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from evalhouse.release import Release
from evalhouse.words import listed

# First places then and now. `board` names the contest, and `merit` is the leader's number.
_FIRST_PLACES = """
with held as (
    select 3 as position, axes.name as board, null as scope, axis_id, axes.cohort_size,
        model_id, score as merit, valid_from, valid_to
    from leaderboard_history join axes using (axis_id) where rank = 1
    union all
    select 4, category || ', composite ' || version, category, null, null, model_id, composite, valid_from, valid_to
    from composite_history where rank = 1
),

arena as (
    select 'Arena ' || replace(arena, '_', ' ') as board, model_id, rating as merit, is_latest,
        published_on, {arena_known_at} <= $since as was_known
    from arena_ratings join snapshots using (snapshot_id) where rank = 1 and category = 'overall'
),

scopes as (
    select scope, model_id, standing as merit, true as is_now from standings where rank = 1
    union all
    select unnest($scopes::text[]), unnest($ids::text[]), null, false
)

select *, 1 as position, replace(scope, '_', ' ') || ', by standing' as board, not is_now as is_then from scopes
union all by name
select 2 as position, board, model_id, merit, is_latest as is_now,
    published_on = max(published_on) filter (was_known) over (partition by board) as is_then
from arena
union all by name
select * exclude (valid_from, valid_to), valid_to is null as is_now,
    valid_from <= $since and coalesce(valid_to > $since, true) as is_then
from held"""

# A board that is fetched again moves to the later snapshot, so its own date counts too.
ARENA_KNOWN_AT = "least(observed_at, published_on + interval 7 days)"


def new_leaders(
    release: Release, since: datetime, standings_then: Sequence[dict[str, Any]]
) -> Iterator[dict[str, Any]]:
    earlier = [row for row in standings_then if row["rank"] == 1]
    boards = release.rows(
        f"""select board, scope, axis_id, max(merit) filter (is_now) as new_value,
            max(merit) filter (is_then) as old_value,
            list({{'model_id': model_id, 'name': name}} order by name) filter (is_now) as leaders,
            list(name order by name) filter (is_then) as before
        from ({_FIRST_PLACES.format(arena_known_at=ARENA_KNOWN_AT)}) join models using (model_id)
        where is_now or is_then
        group by position, board, scope, axis_id, cohort_size
        having bool_or(is_now) and bool_or(is_then)
        order by position, scope != 'overall', cohort_size desc, board""",
        {
            "since": since,
            "scopes": [row["scope"] for row in earlier],
            "ids": [row["model_id"] for row in earlier],
        },
    )
    for board in boards:
        leaders = {leader["name"]: leader["model_id"] for leader in board["leaders"]}
        new = [name for name in leaders if name not in board["before"]]
        if not new:
            continue
        merit = f"{board['new_value']:.{1 if abs(board['new_value']) >= 10 else 3}f}"
        before = listed(list(dict.fromkeys(board["before"])), 3)
        verb = "took the lead with" if len(new) == len(leaders) else "drew level at"
        yield board | {
            "kind": "new leader",
            "subject": board["board"],
            "summary": f"{listed(new, 3)} {verb} {merit}; before, {before}",
            "model_id": leaders[new[0]],
        }
