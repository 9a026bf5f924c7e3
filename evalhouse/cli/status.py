"""`evalhouse status`."""

from argparse import ArgumentParser
from itertools import groupby
from typing import Any

from evalhouse.cli import options, output
from evalhouse.warehouse import Warehouse

Feed = dict[str, Any]

_OF_EACH_FEED = ("source", "feed", "state", "rows", "newest_date", "data_date", "snapshot_id")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--check", action="store_true", help="show only what is wrong, and exit 1 if anything is")
    add("--feeds", action="store_true", help="list every feed, and what was left out of it")
    options.add_format(parser)


def run(warehouse: Warehouse, check: bool, feeds: bool, format: str) -> int:
    problems = warehouse.problems()
    if format != "table":
        output.show(warehouse.status(), format)
    else:
        need = "1 thing needs" if len(problems) == 1 else f"{len(problems)} things need"
        output.say(f"{need} a person:" if problems else "Nothing is wrong.")
        for problem in problems:
            output.say(f"- {problem}")
        if not check:
            _show_feeds(warehouse, feeds)
    return int(check and bool(problems))


def _show_feeds(warehouse: Warehouse, every_feed: bool) -> None:
    status = warehouse.status()
    feeds = [dict(zip(status.columns, row, strict=True)) for row in status.fetchall()]
    feeds = sorted((f for f in feeds if f["source"] != "dbt"), key=lambda feed: feed["source"])
    if every_feed:
        output.table([{name: feed[name] for name in _OF_EACH_FEED} for feed in feeds])
    else:
        output.table([_summary([*its]) for _, its in groupby(feeds, lambda feed: feed["source"])])
    for feed in feeds:
        name = f"{feed['source']} {feed['feed']}"
        is_known = feed["held"] and not feed["needs_person"]
        if feed["cause"] and (every_feed or is_known or feed["outcome"] == "not checked"):
            output.say(f"{name} {feed['state'] or feed['outcome']}: {feed['cause']}")
        if every_feed and feed["held"]:
            output.say(f"{name} holds back: {'; '.join(feed['held'])}")
        if every_feed and feed["left_out"]:
            counts = ", ".join(f"{count} ({why})" for why, count in feed["left_out"].items())
            output.say(f"{name} left out: {counts}")
    if not every_feed:
        output.say("`evalhouse status --feeds` lists every feed, with its snapshot id.")
    if warehouse.home.release.exists():
        output.say(warehouse.release.label)


def _summary(feeds: list[Feed]) -> dict[str, object]:
    in_use = [feed for feed in feeds if feed["snapshot_id"]]
    states = sorted(feed["state"] for feed in in_use if feed["state"])
    fetched = max(filter(None, (feed["observed_at"] for feed in feeds)), default=None)
    return {
        "source": feeds[0]["source"],
        "feeds": ", ".join(f"{len([*n])} {state}" for state, n in groupby(states)) or len(in_use),
        "rows": sum(feed["rows"] or 0 for feed in in_use),
        "newest date": max(filter(None, (feed["newest_date"] for feed in feeds)), default=None),
        "fetched": fetched and f"{fetched:%Y-%m-%d %H:%M}",
    }
