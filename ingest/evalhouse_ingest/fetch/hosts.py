"""Taking turns at one host: a few requests at once, and none while it has asked for a pause."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from evalhouse_ingest.errors import Rejected

CONCURRENCY = 4
LONGEST_WAIT_SECONDS = 60
ALL_WAITS_SECONDS = 600
# For a host that names no wait. One that still refuses after the last is given up.
PAUSES_SECONDS = (1.0, 4.0, 16.0)


class Host:
    def __init__(self) -> None:
        self._slots = asyncio.Semaphore(CONCURRENCY)
        self._opens_at = 0.0
        self._waited = 0.0
        self._pauses = 0  # Since it last gave a file.
        self._given_up: str | None = None

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with self._slots:
            while not self._given_up and (left := self._opens_at - time.monotonic()) > 0:
                await asyncio.sleep(left)
            if self._given_up:
                raise Rejected(self._given_up)
            yield
            self._pauses = 0

    def pause(self, cause: str, asked: float) -> None:
        """Hold back all its files. Requests that were refused together count as one refusal."""
        now = time.monotonic()
        if self._opens_at <= now:
            self._pauses += 1
            asked = asked or PAUSES_SECONDS[min(self._pauses, len(PAUSES_SECONDS)) - 1]
            self._waited += asked
        self._opens_at = max(self._opens_at, now + asked)
        if (
            asked > LONGEST_WAIT_SECONDS
            or self._waited > ALL_WAITS_SECONDS
            or self._pauses > len(PAUSES_SECONDS)
        ):
            self._given_up = cause
