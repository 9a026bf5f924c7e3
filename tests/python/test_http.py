"""Downloads against a loopback server that misbehaves."""

import asyncio
import json
import math
import stat
import time

import pytest
from archived import holding
from nights import FILES
from support import WORLD, command, evalhouse

from evalhouse_ingest.fetch import hosts, http
from evalhouse_ingest.fetch.upstreams import Upstreams, public_address
from evalhouse_ingest.home import Home
from evalhouse_ingest.land import feed_status
from evalhouse_ingest.parse import formats
from evalhouse_ingest.sources import aider, epoch, terminal_bench

GOOD = aider.sample(WORLD)[aider.URL]


def drip(request):
    request.reply(Content_Length=10_000)
    for _ in range(200):
        request.wfile.write(b" ")
        time.sleep(0.05)


FAULTS = {
    "HTTP 429": lambda request: request.reply(status=429),
    "HTTP 500": lambda request: request.reply(status=500),
    "request to wait 3600": lambda request: request.reply(status=429, Retry_After=3600),
    "HTML page": lambda request: request.reply(b"<!doctype html><title>Sign in</title>"),
    "cut short": lambda request: request.reply(GOOD[: len(GOOD) // 2], Content_Length=len(GOOD)),
    "missing a value": lambda request: request.reply(GOOD[: GOOD.rindex(b"  date:")]),
    "no rows": lambda request: request.reply(b"[]"),
    "stalled": lambda request: time.sleep(5),
    "too slowly": drip,
    "redirects": lambda request: request.reply(status=302, Location=request.path),
}


@pytest.fixture(autouse=True)
def no_proxy_or_token(monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    for variable in http.TOKENS.values():
        monkeypatch.delenv(variable, raising=False)


@pytest.mark.parametrize("cause", FAULTS)
def test_a_failed_feed_keeps_its_rows_and_recovers(tmp_path, server, monkeypatch, cause):
    monkeypatch.setattr(hosts, "PAUSES_SECONDS", (0.1, 0.2, 0.4))
    ingest = ("ingest", "--source", "aider", "--mirror", server.url)
    server.respond = lambda request: request.reply(GOOD)
    command(tmp_path, *ingest)
    [good] = feed_status.read(Home(tmp_path))
    server.respond, server.requests = FAULTS[cause], []
    with monkeypatch.context() as patch:
        patch.setenv("EVALHOUSE_TIMEOUT", "0.5" if cause in ("stalled", "too slowly") else "")
        assert cause in command(tmp_path, *ingest, expect=3).stderr
    [failed] = feed_status.read(Home(tmp_path))
    assert cause in failed["cause"] and "`evalhouse refresh --source aider`" in failed["cause"]
    assert failed["rows"] == good["rows"]
    # One bad row is held back alone, with its earlier figure in its place.
    is_one_row = cause == "missing a value"
    assert (failed["snapshot_id"] != good["snapshot_id"]) == is_one_row
    assert len(server.requests) <= max(http.ATTEMPTS, http.REDIRECTS + 1)
    server.respond = lambda request: request.reply(GOOD)
    assert f"{is_one_row:d} landed, 0 withdrawn, 0 failed" in command(tmp_path, *ingest).stdout


def serving(files):
    def respond(request):
        data = files.get(f"https:/{request.path}")
        request.reply(data) if data else request.reply(status=404)

    return respond


def hugging_face_limit(seconds):
    return {"status": 429, "RateLimit": f'"api";r=0;t={seconds}'}


def github_limit(seconds):
    reset = math.ceil(time.time() + seconds)
    return {"status": 403, "x_ratelimit_remaining": 0, "x_ratelimit_reset": reset}


LIMITS = pytest.mark.parametrize(
    ("source", "limit", "token"),
    [("lmarena", hugging_face_limit, "HF_TOKEN"), ("terminal_bench", github_limit, "GITHUB_TOKEN")],
)


@LIMITS
def test_a_short_rate_limit_is_waited_out(tmp_path, server, source, limit, token):
    def respond(request):
        opens_at.append(time.time() + 2)
        if (left := opens_at[0] - time.time()) > 0:
            return request.reply(**limit(math.ceil(left)))
        return serving(FILES)(request)

    server.respond, opens_at = respond, []
    assert (
        token not in command(tmp_path, "ingest", "--source", source, "--mirror", server.url).output
    )


@LIMITS
def test_a_long_rate_limit_fails_at_once_and_names_the_token(
    tmp_path, server, monkeypatch, source, limit, token
):
    server.respond = lambda request: request.reply(**limit(900))
    ingest = ("ingest", "--source", source, "--mirror", server.url)
    assert f"set {token}" in command(tmp_path, *ingest, expect=1).stderr
    assert len(server.requests) == len({path for path, _ in server.requests})
    monkeypatch.setenv(token, "set")
    assert token not in command(tmp_path, *ingest, expect=1).stderr


def test_a_host_that_asks_for_a_long_wait_is_asked_nothing_more(tmp_path, server, monkeypatch):
    monkeypatch.setattr(hosts, "CONCURRENCY", 1)
    server.respond = lambda r: (
        serving(FILES)(r) if "manifest" in r.path else r.reply(status=429, Retry_After=900)
    )
    done = command(tmp_path, "ingest", "--source=tau_bench", "--mirror", server.url, expect=1)
    assert len(server.requests) == 3  # The manifest, the tree of its repository, and one entry.
    assert "wait 900 seconds" in done.stderr
    assert sum("wait 900" in feed["cause"] for feed in feed_status.read(Home(tmp_path))) > 10


def test_a_file_is_fetched_again_only_if_its_listed_hash_changes_or_it_was_bad(tmp_path, server):
    def fetched(expect=0):
        server.requests = []
        sources = ("--source=terminal_bench", "--source=lmarena")
        command(tmp_path, "ingest", *sources, "--mirror", server.url, expect=expect)
        return [path for path, _ in server.requests if path.endswith((".json", ".parquet"))]

    def list_hash(sha):
        files[index] = formats.write_json([entry | {"sha": sha} for entry in entries])

    files, index = dict(FILES), terminal_bench.INDEX.format("terminal-bench")
    entries = json.loads(files[index])[:1]
    url = terminal_bench.FILE.format("terminal-bench", entries[0]["name"])
    other = terminal_bench.INDEX.format("terminal-bench-2-1")
    files[other] = formats.write_json([e | {"sha": "a"} for e in json.loads(files[other])])
    server.respond, itself = serving(files), [url.removeprefix("https:/")]
    list_hash("a")
    assert len(fetched()) > 3 and fetched() == []
    list_hash("b")
    assert fetched() == itself  # The server still gives the old bytes, as a lagging cache does.
    files[url] = b"<html>"
    assert fetched(expect=3) == itself
    files[url] = FILES[url] + b" "
    assert fetched() == itself and fetched() == []


def test_a_retry_waits_as_long_as_asked(tmp_path, server):
    arrivals = []

    def respond(request):
        arrivals.append(time.monotonic())
        request.reply(GOOD) if arrivals[1:] else request.reply(status=429, Retry_After=2)

    server.respond = respond
    command(tmp_path, "ingest", "--source", "aider", "--mirror", server.url)
    assert arrivals[1] - arrivals[0] >= 2
    assert server.requests[0][1]["User-Agent"].startswith("evalhouse/")


def test_an_etag_saves_the_download_and_the_cache_holds_nothing_barred(tmp_path, server):
    members = formats.zip_members(epoch.sample(WORLD)[epoch.URL], bool) | {
        "hle_external.csv": b"secret"
    }

    def respond(request):
        if not request.path.endswith(".zip"):
            return request.reply(FILES[f"https:/{request.path}"])
        is_known = request.headers["If-None-Match"] == '"v1"'
        return (
            request.reply(status=304)
            if is_known
            else request.reply(formats.write_zip(members), ETag='"v1"')
        )

    server.respond = respond
    ingest = ("ingest", "--source", "epoch", "--mirror", server.url)
    command(tmp_path, *ingest)
    assert "0 landed, 0 withdrawn, 0 failed" in command(tmp_path, *ingest).stdout
    [entry] = tmp_path.glob("cache/*")
    assert [stat.S_IMODE(path.stat().st_mode) for path in (entry.parent, entry)] == [0o700, 0o600]
    assert (
        formats.zip_members(entry.read_bytes().partition(b"\n")[2], bool)["hle_external.csv"] == b""
    )
    entry.write_bytes(entry.read_bytes()[:-9])
    command(tmp_path, *ingest)
    sent = [headers["If-None-Match"] for path, headers in server.requests if path.endswith(".zip")]
    assert sent == [None, '"v1"', None]


def test_a_token_goes_to_its_host_and_not_to_a_mirror_or_another_host(
    tmp_path, server, monkeypatch
):
    monkeypatch.setitem(http.TOKENS, "127.0.0.1", "LOOPBACK_TOKEN")
    monkeypatch.setenv("LOOPBACK_TOKEN", "s3cret")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1,localhost")
    elsewhere = server.url.replace("127.0.0.1", "localhost")
    moves = {"/file": "/moved", "/moved": f"{elsewhere}/away", "/away": f"{elsewhere}/end"}
    server.respond = lambda r: (
        r.reply(status=302, Location=moves[r.path]) if r.path in moves else r.reply(b"x")
    )

    async def get(mirror):
        web = Upstreams(tmp_path, mirror)
        await web.get(f"{server.url}/file")
        await web.close()

    asyncio.run(get(None))
    asyncio.run(get(server.url))
    sent = [headers["Authorization"] for _, headers in server.requests]
    assert sent == ["Bearer s3cret", "Bearer s3cret", None, None, None]


def test_no_credential_in_an_address_is_kept_or_shown(tmp_path, server):
    server.respond = lambda r: (
        r.reply(GOOD, ETag="1") if "polyglot" in r.path else r.reply(status=403)
    )
    private = server.url.replace("//", "//user:s3cret@")
    evidence = {"MODELCAP_EVIDENCE": f"{private}/export.json?token=s3cret"}
    done = evalhouse(
        tmp_path, "ingest", "--mirror", f"{private}/?key=s3cret", expect=3, env=evidence
    )
    assert server.requests[0][1]["Authorization"].startswith("Basic")
    assert "s3cret" not in done.output
    assert not holding(tmp_path, b"s3cret")


@pytest.mark.parametrize(
    "address",
    [
        "https://u:p@host/a?sig=1#x",
        "https://u:p/q@host/a",
        "https://u:p?q@host/a",
        "https://host/a?by=me@x",
    ],
)
def test_an_address_is_recorded_bare(address):
    assert public_address(address) == "https://host/a"
