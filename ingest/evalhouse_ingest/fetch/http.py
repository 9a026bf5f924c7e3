"""HTTP downloads that are bounded in time, size and attempts."""

import asyncio
import os
import time
from collections import defaultdict
from importlib.metadata import version
from pathlib import Path

import httpx
import tenacity

from evalhouse_ingest import files, git_trees, limits
from evalhouse_ingest.errors import Rejected, WrongCall
from evalhouse_ingest.feeds import NotMirrored, Trim
from evalhouse_ingest.fetch import rate_limits
from evalhouse_ingest.fetch.hosts import LONGEST_WAIT_SECONDS, Host

TOKENS = {
    "api.github.com": "GITHUB_TOKEN",
    git_trees.RAW_HOST: "GITHUB_TOKEN",
    "huggingface.co": "HF_TOKEN",
}
ATTEMPTS = 3
REDIRECTS = 5
SLOWEST_BYTES_PER_SECOND = 10_000
CACHE_SECONDS = 7 * 24 * 3600


class _Transient(Rejected):
    """A fault of one request, which may pass."""


class _Throttled(Rejected):
    def __init__(self, cause: str, wait: float) -> None:
        super().__init__(cause)
        self.wait = wait


class Client:
    def __init__(self, cache: Path) -> None:
        try:
            self._patience = float(os.environ.get("EVALHOUSE_TIMEOUT") or 15)
        except ValueError:
            raise WrongCall("EVALHOUSE_TIMEOUT should be a number of seconds") from None
        self._cache = cache
        self._hosts: dict[str | None, Host] = defaultdict(Host)
        self._client = httpx.AsyncClient(
            timeout=self._patience, headers={"User-Agent": f"evalhouse/{version('evalhouse')}"}
        )

    async def close(self) -> None:
        await self._client.aclose()
        for entry in self._cache.glob("*"):
            if entry.stat().st_mtime < time.time() - CACHE_SECONDS:
                entry.unlink()

    @tenacity.retry(
        retry=tenacity.retry_if_exception_type(_Transient),
        stop=tenacity.stop_after_attempt(ATTEMPTS),
        wait=tenacity.wait_exponential(0.5),
        reraise=True,
    )
    async def get(
        self,
        url: str,
        trim: Trim | None = None,
        upstream: str | None = None,
        is_mirror: bool = False,
    ) -> bytes:
        """`upstream` is the host whose file it is. A wait that it asks for holds for all its files."""
        host = self._hosts[upstream]
        while True:
            try:
                async with host.turn():
                    return await self._attempt(url, trim, upstream, is_mirror)
            except _Throttled as refusal:
                host.pause(str(refusal), refusal.wait)

    async def _attempt(
        self, url: str, trim: Trim | None, upstream: str | None, is_mirror: bool
    ) -> bytes:
        # The libraries' own messages can quote an address with its password, so none is passed on.
        try:
            async with asyncio.timeout(2 * self._patience) as deadline:
                return await self._follow(httpx.URL(url), trim, upstream, is_mirror, deadline)
        except TimeoutError:
            raise Rejected("timed out: the reply came too slowly") from None
        except httpx.TimeoutException:
            raise _Transient("timed out: the reply stalled") from None
        except httpx.ConnectError:
            raise _Transient("unreachable: could not connect, or TLS failed") from None
        except (httpx.InvalidURL, httpx.UnsupportedProtocol, ValueError, OverflowError):
            raise Rejected("the address, or one that it redirects to, is not valid") from None
        except httpx.HTTPError as error:
            raise _Transient(
                f"the reply was broken or cut short ({type(error).__name__})"
            ) from None

    async def _follow(
        self,
        url: httpx.URL,
        trim: Trim | None,
        upstream: str | None,
        is_mirror: bool,
        deadline: asyncio.Timeout,
    ) -> bytes:
        entry = self._cache / files.digest(str(url))
        etag, cached = _recall(entry)
        conditional = {"If-None-Match": etag} if etag else {}
        token = "" if is_mirror else _token(upstream)
        headers = conditional | ({"Authorization": f"Bearer {token}"} if token else {})
        for _ in range(REDIRECTS + 1):
            async with self._client.stream("GET", url, headers=headers) as reply:
                if reply.has_redirect_location:
                    target = url.join(reply.headers["Location"])
                    # Hugging Face and GitHub's API redirect within themselves, and count by token.
                    stays = _origin(target) == _origin(url) and upstream != git_trees.RAW_HOST
                    url, headers = target, headers if stays else conditional
                    continue
                if reply.status_code == httpx.codes.NOT_MODIFIED and etag:
                    entry.touch()
                    return cached
                if reply.status_code != httpx.codes.OK:
                    raise _refusal(reply, upstream, is_mirror)
                body = await _read(reply, deadline)
                if (etag := reply.headers.get("ETag", "")) and etag.isascii():
                    kept = trim(body) if trim else body
                    files.write(
                        entry, f"{files.sha256(kept)} {etag}\n".encode() + kept, private=True
                    )
                return body
        raise Rejected(f"more than {REDIRECTS} redirects")


def _recall(entry: Path) -> tuple[str, bytes]:
    """The ETag and body last seen at an address, unless the entry is absent or damaged."""
    head, _, body = (entry.read_bytes() if entry.exists() else b"").partition(b"\n")
    checksum, _, etag = head.decode("ascii", "ignore").partition(" ")
    return (etag, body) if checksum == files.sha256(body) else ("", b"")


def _token(upstream: str | None) -> str:
    return os.environ.get(TOKENS.get(upstream or "", ""), "").strip()


def _origin(url: httpx.URL) -> tuple[str, bytes]:
    return url.scheme, url.netloc


def _refusal(reply: httpx.Response, upstream: str | None, is_mirror: bool) -> Rejected:
    cause = f"HTTP {reply.status_code} {httpx.codes.get_reason_phrase(reply.status_code)}"
    wait, is_limited = rate_limits.seconds_to_wait(reply), rate_limits.is_exhausted(reply)
    variable = TOKENS.get(upstream or "")
    if is_limited:
        cause += ": the rate limit is used up"
    if wait > LONGEST_WAIT_SECONDS:
        cause += f", with a request to wait {wait:.0f} seconds"
    if is_limited and variable and not _token(upstream):
        cause += f"; set {variable} for a higher limit"
    if variable and not is_mirror and "Authorization" in reply.request.headers:
        if reply.status_code == httpx.codes.UNAUTHORIZED:
            cause += f"; {variable} was refused, so renew or unset it"
        if reply.status_code == httpx.codes.NOT_FOUND and upstream == git_trees.RAW_HOST:
            cause += f", which this host also says when {variable} has expired"
    if wait or is_limited:
        return _Throttled(cause, wait)
    if reply.is_server_error or reply.status_code == 408:
        return _Transient(cause)
    return NotMirrored(cause) if is_mirror and reply.status_code == 404 else Rejected(cause)


async def _read(reply: httpx.Response, deadline: asyncio.Timeout) -> bytes:
    """The body. Each byte earns more time, so a large file may take long but a drip may not."""
    declared = int(reply.headers.get("Content-Length", 0))
    limits.enforce(declared, limits.DOWNLOAD_BYTES, "bytes in a download")
    if "," in reply.headers.get("Content-Encoding", ""):
        raise Rejected("the reply is compressed more than once")
    body = bytearray()
    async for chunk in reply.aiter_bytes():
        body += chunk
        limits.enforce(len(body), limits.DOWNLOAD_BYTES, "bytes in a download")
        deadline.reschedule((deadline.when() or 0) + len(chunk) / SLOWEST_BYTES_PER_SECOND)
    return bytes(body)
