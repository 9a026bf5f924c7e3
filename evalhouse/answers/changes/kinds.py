"""Each kind of change. A function gives its rows, the most notable first."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from evalhouse.answers.changes.leaders import ARENA_KNOWN_AT, new_leaders
from evalhouse.release import Release
from evalhouse.words import counted, dollars

Change = dict[str, Any]


def in_the_data(release: Release, since: datetime) -> Iterator[Change]:
    from evalhouse import fitted

    standings_then = fitted.standings_as_of(release, since).filter("reason is null").to_dicts()
    yield from new_leaders(release, since, standings_then)
    yield from new_models(release, since, standings_then)
    for kind in (new_versions, restatements, price_changes):
        yield from kind(release, since)


def new_models(
    release: Release, since: datetime, standings_then: Sequence[Change]
) -> Iterator[Change]:
    """Those never seen before, and then those that now have enough results for an overall rank."""
    rows = release.rows(
        f"""with seen as (
            select model_id, valid_from as seen_at from score_history
            union all
            select model_id, {ARENA_KNOWN_AT} from arena_ratings join snapshots using (snapshot_id)
        )
        select model_id, name, organisation, launched_on, open_weights, rank, first_seen_at > $since as is_new,
            (select count(*) from leaderboards where leaderboards.model_id = models.model_id) as axes
        from models
        join (select model_id, min(seen_at) as first_seen_at from seen group by model_id) using (model_id)
        left join (from standings where scope = 'overall') using (model_id)
        where is_new or (rank is not null and not list_contains($ranked_then::text[], model_id))
        order by is_new desc, rank, launched_on desc nulls last, model_id""",
        {
            "since": since,
            "ranked_then": [row["model_id"] for row in standings_then if row["scope"] == "overall"],
        },
    )
    for row in rows:
        results = (
            f"ranked on {counted(row['axes'], 'axis', 'axes')}"
            if row["axes"]
            else "no ranked result yet"
        )
        known = (
            row["organisation"],
            row["launched_on"] and f"released {row['launched_on']}",
            row["open_weights"] and "open weights",
            f"overall rank {row['rank']}" if row["rank"] else results,
        )
        kind = "new model" if row["is_new"] else "newly ranked model"
        yield row | {
            "kind": kind,
            "subject": row["name"],
            "summary": ", ".join(filter(None, known)),
        }


def new_versions(release: Release, since: datetime) -> Iterator[Change]:
    rows = release.rows(
        """with versions as (
            select benchmark_id, benchmark_version, min(valid_from) as seen_at,
                min(seen_at) over (partition by benchmark_id) > $since as is_new_benchmark
            from score_history group by benchmark_id, benchmark_version
        )
        select benchmarks.name, benchmark_version, is_new_benchmark, max(cohort_size) as models,
            first(axis_id order by cohort_size desc, axis_id) as axis_id,
            (
                select min(old.benchmark_version) from axes as old
                where old.benchmark_id = versions.benchmark_id and old.superseded_by = versions.benchmark_version
            ) as replaces
        from versions join axes using (benchmark_id, benchmark_version) join benchmarks using (benchmark_id)
        where seen_at > $since and cohort_size > 0
        group by benchmarks.name, versions.benchmark_id, versions.benchmark_version, is_new_benchmark
        -- A benchmark that arrives with several versions is one piece of news.
        qualify not is_new_benchmark or row_number() over (
            partition by versions.benchmark_id
            order by bool_or(is_default) desc, models desc, versions.benchmark_version
        ) = 1
        order by is_new_benchmark, models desc, axis_id""",
        {"since": since},
    )
    for row in rows:
        summary = counted(row["models"], "model")
        if row["benchmark_version"] != "original":
            summary = f"version {row['benchmark_version']}, with {summary}"
        if row["replaces"] and not row["is_new_benchmark"]:
            is_first = row["replaces"] == "original"
            summary += "; it replaces " + ("the first version" if is_first else row["replaces"])
        kind = "new benchmark" if row["is_new_benchmark"] else "new benchmark version"
        yield {"kind": kind, "subject": row["name"], "summary": summary, "axis_id": row["axis_id"]}


def restatements(release: Release, since: datetime) -> Iterator[Change]:
    rows = release.rows(
        """select coalesce(models.name, model_label) as name, model_id, axes.name as axis_name, axis_id, source,
            configuration, old_score as old_value, new_score as new_value
        from score_changes join axes using (axis_id) left join models using (model_id)
        where change = 'restated' and changed_at > $since
        order by abs(new_score - old_score) / greatest(abs(new_score), abs(old_score)) desc,
            axis_id, name, configuration, source, changed_at""",
        {"since": since},
    )
    for row in rows:
        old, new = row["old_value"], row["new_value"]
        decimals = next((n for n in range(1, 6) if f"{old:.{n}f}" != f"{new:.{n}f}"), 6)
        subject = row["name"] + f" ({row['configuration']})" * bool(row["configuration"])
        summary = f"{row['axis_name']} went from {old:.{decimals}f} to {new:.{decimals}f}"
        yield row | {"kind": "restatement", "subject": subject, "summary": summary}


def price_changes(release: Release, since: datetime) -> Iterator[Change]:
    rows = release.rows(
        """select name, model_id, source,
            first(old_input_price_usd order by changed_at) as old_input,
            last(changed.input_price_usd order by changed_at) as new_input,
            first(old_output_price_usd order by changed_at) as old_value,
            last(changed.output_price_usd order by changed_at) as new_value
        from price_changes as changed join models using (model_id)
        where changed_at > $since
        group by all
        order by abs(new_value - old_value) / greatest(new_value, old_value, 1e-9) desc, model_id""",
        {"since": since},
    )
    for row in rows:
        sides = {
            "input": (row["old_input"], row["new_input"]),
            "output": (row["old_value"], row["new_value"]),
        }
        moves = [
            f"{side} from {dollars(old)} to {dollars(new)}"
            for side, (old, new) in sides.items()
            if old != new and None not in (old, new)
        ]
        if moves:
            summary = f"{', '.join(moves)}, per million tokens"
            yield row | {"kind": "price change", "subject": row["name"], "summary": summary}


def broken_feeds(release: Release, since: datetime | None) -> Iterator[Change]:
    """The feeds that fail now, and with `since`, those that failed and were mended after it."""
    from evalhouse_ingest.land import feed_status
    from evalhouse_ingest.timeline import FAILURES

    rows = release.rows(
        """select source, feed, outcome, cause, resolved_at from feed_outcomes
        where outcome in $failures and (resolved_at is null or resolved_at > $since::timestamp)
        qualify row_number() over (partition by source, feed order by observed_at desc) = 1
        order by source, feed""",
        {"failures": list(FAILURES), "since": since},
    )
    # A night on which feeds only fail publishes nothing, so a home knows more than its release.
    if release.home and (feeds := feed_status.read(release.home)):
        failing = [feed for feed in feeds if feed["outcome"] in FAILURES]
        rows = failing + [row for row in rows if row["resolved_at"]]
    for row in rows:
        mended = f" (mended on {row['resolved_at'].date()})" if row.get("resolved_at") else ""
        yield {
            "kind": "broken feed",
            "subject": f"{row['source']} {row['feed']}",
            "summary": f"{row['outcome']}{mended}: {row['cause']}",
            "source": row["source"],
        }
