"""Whatever the bytes, a feed lands or is rejected with a cause. The examples are seeded."""

import asyncio
import csv
import io
import json
from contextlib import suppress
from datetime import date

import duckdb
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from evalhouse_ingest import bugs, demo, sources
from evalhouse_ingest.archive.blobs_and_runs import Archive
from evalhouse_ingest.fiction import World
from evalhouse_ingest.land import raw, tables
from evalhouse_ingest.observe import fetch

FILES = demo.sample_files(World(date(2026, 7, 1), generations=2))
ODD = [None, "", " ", [], {}, [[]], {"label": []}, True, -1, 1e308, 10**30, "nan", "-inf", "\ud800", "\0", "../x", "9999-12-31", "1/2/3", "%", "x" * 400]  # fmt: skip
seeded = settings(
    derandomize=True,
    max_examples=80,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


def damage_bytes(data, draw):
    start = draw(st.integers(0, len(data)))
    length = draw(st.sampled_from([0, 1, 4, len(data)]))
    return data[:start] + draw(st.binary(max_size=4)) + data[start + length :]


def damage_value(node, draw):
    if isinstance(node, dict | list) and node and draw(st.integers(0, 7)):
        key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        node[key] = damage_value(node[key], draw)
        return node
    return draw(st.sampled_from(ODD))


def damage(data, draw):
    """Break the bytes, or keep the format and put an odd value somewhere in it."""
    if draw(st.booleans()) or data.startswith((b"PAR1", b"PK")):
        return damage_bytes(data, draw)
    with suppress(ValueError):
        return json.dumps(damage_value(json.loads(data), draw)).encode()
    if data.startswith(b"- "):
        return yaml.dump(damage_value(yaml.load(data, yaml.CBaseLoader), draw)).encode()
    lines = list(csv.reader(io.StringIO(data.decode())))
    line = draw(st.sampled_from(lines))
    line[draw(st.integers(0, len(line) - 1))] = draw(st.sampled_from(ODD))
    csv.writer(text := io.StringIO()).writerows(lines)
    return text.getvalue().encode(errors="replace")


class Blobs(Archive):
    def __init__(self):
        self.blobs = {}

    def _put_all(self, hashes):
        self.blobs |= {sha256: data for data, sha256 in hashes.items()}

    def blob(self, sha256):
        return self.blobs[sha256]


def listings(source, files):
    return [
        listing for _, listing in asyncio.run(fetch(demo.MemoryWeb(files), [source], demo.OPTIONS))
    ]


@pytest.mark.parametrize("source", sources.names())
def test_a_damaged_feed_lands_or_is_rejected(source):
    intact = [(feed.name, feed.files) for each in listings(source, FILES) for feed in each.feeds]
    archive, database, outcomes = Blobs(), duckdb.connect(), set()
    tables.create(database)

    @seeded
    @given(st.data())
    def check(data):
        name, files = data.draw(st.sampled_from(intact))
        broken = data.draw(st.integers(0, len(files) - 1))
        damaged = [damage(file, data.draw) if n == broken else file for n, file in enumerate(files)]
        archive.blobs |= {repr(file): file for file in damaged}
        contents = raw.Raw(database, archive)
        content = contents.content(source, name, tuple(map(repr, damaged)))
        contents.tables.flush()
        assert content.row_count or not content.cause.startswith(bugs.UNFORESEEN)
        outcomes.add(content.outcome)

    check()
    assert outcomes == {None, "rejected"}


@pytest.mark.parametrize("source", ["epoch", "lmarena", "terminal_bench", "tau_bench"])
def test_a_damaged_listing_is_read_or_rejected(source):
    url, causes = listings(source, FILES)[0].url, set()

    @seeded
    @given(st.data())
    def check(data):
        causes.add(listings(source, FILES | {url: damage(FILES[url], data.draw)})[0].error)

    check()
    assert None in causes and len(causes) > 1
