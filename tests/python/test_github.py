"""Asking GitHub for few files, and few at a time. A loopback server stands in for it."""

import asyncio
import hashlib
import threading
import time

import pytest
from nights import FILES
from support import command

from evalhouse_ingest import git_trees
from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.fetch import hosts, http
from evalhouse_ingest.parse import formats
from evalhouse_ingest.sources import openhands, tau_bench

INDEXES = (f"{tau_bench.ROOT}/manifest.json", f"{openhands.ROOT}/complete-models.json")


@pytest.fixture(autouse=True)
def no_proxy_and_short_pauses(monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setattr(hosts, "PAUSES_SECONDS", (0.1, 0.2, 0.4))


def with_trees(files):
    def tree(address):
        entries = [
            {"path": git_trees.path(url), "type": "blob", "sha": hashlib.sha1(data).hexdigest()}
            for url, data in files.items()
            if git_trees.address(url) == address
        ]
        return formats.write_json({"tree": entries, "truncated": False})

    return files | {a.partition("?")[0]: tree(a) for a in map(git_trees.address, INDEXES)}


def serve(request, files):
    data = files.get(f"https:/{request.path}")
    return request.reply(data) if data else request.reply(status=404)


def ingest(home, server, expect=0):
    server.requests = []
    sources = ("--source=tau_bench", "--source=openhands")
    return command(home, "ingest", *sources, "--mirror", server.url, expect=expect)


def entries_asked(server):
    asked = (f"https:/{path}" for path, _ in server.requests if path.startswith("/raw."))
    return [url for url in asked if url not in INDEXES]


def test_a_second_refresh_asks_only_for_what_the_tree_shows_changed(tmp_path, server):
    files = dict(FILES)
    server.respond = lambda request: serve(request, with_trees(files))
    ingest(tmp_path, server)
    first = entries_asked(server)
    assert len(first) > 30
    files[first[0]] += b" "
    assert "0 withdrawn, 0 failed" in ingest(tmp_path, server).stdout
    assert entries_asked(server) == first[:1]
    ingest(tmp_path, server)
    assert len(server.requests) == 2 * len(INDEXES)


@pytest.mark.parametrize("tree", [None, b"<html>", b"[1]", b'{"tree": [{"path": []}]}'])
def test_without_a_usable_tree_every_file_is_fetched_in_silence(tmp_path, server, tree):
    trees = dict.fromkeys(with_trees(FILES).keys() - FILES.keys(), tree)
    server.respond = lambda request: serve(request, FILES | trees)
    assert not ingest(tmp_path, server).stderr and len(entries_asked(server)) > 30


def test_a_host_that_throttles_gives_every_file_a_few_at_a_time(tmp_path, server):
    """It gives eight files in each 0.15 s, and does not say how long to wait."""

    def respond(request):
        if not request.path.startswith("/raw."):
            return serve(request, FILES)
        with lock:
            is_refused = sum(at > time.monotonic() - 0.15 for at in given) >= 8
            (refused if is_refused else given).append(time.monotonic())
            at_once.append(at_once[-1] + 1)
        time.sleep(0.01)
        with lock:
            at_once.append(at_once[-1] - 1)
        return request.reply(status=429) if is_refused else serve(request, FILES)

    lock, given, refused, at_once = threading.Lock(), [], [], [0]
    server.respond = respond
    assert "0 failed" in ingest(tmp_path, server).stdout
    assert refused and max(at_once) <= hosts.CONCURRENCY < 8


def test_a_host_that_never_relents_is_given_up_after_a_few_requests(tmp_path, server, monkeypatch):
    monkeypatch.delenv("GITHUB_TOKEN", raising=False)
    indexes = {url: FILES[url] for url in INDEXES}
    server.respond = lambda r: (
        serve(r, indexes) if f"https:/{r.path}" in indexes else r.reply(status=429)
    )
    assert "set GITHUB_TOKEN" in ingest(tmp_path, server, expect=1).stderr
    assert len(entries_asked(server)) <= 5 * hosts.CONCURRENCY


def test_the_raw_host_gets_the_token_but_no_redirect_or_mirror_does(tmp_path, server, monkeypatch):
    async def get(path, is_mirror=False):
        client = http.Client(tmp_path)
        try:
            await client.get(server.url + path, upstream=git_trees.RAW_HOST, is_mirror=is_mirror)
        finally:
            await client.close()

    monkeypatch.setenv("GITHUB_TOKEN", "s3cret")
    replies = {"/old": {"status": 302, "Location": "/new"}, "/new": {}, "/gone": {"status": 404}}
    server.respond = lambda request: request.reply(**replies[request.path])
    asyncio.run(get("/old"))
    asyncio.run(get("/new", is_mirror=True))
    assert [sent["Authorization"] for _, sent in server.requests] == ["Bearer s3cret", None, None]
    with pytest.raises(Rejected, match="GITHUB_TOKEN has expired"):
        asyncio.run(get("/gone"))
