"""A large JSON file, one value at a time.

Inspect writes NaN for a missing score. The streaming parsers refuse that, and Python's own does not.
"""

import json
import re
from collections.abc import Iterator
from typing import TextIO

from evalhouse_ingest import limits
from evalhouse_ingest.errors import Rejected

_PIECE = limits.MEGABYTE
_SPACE = re.compile(r"\s*")


class JsonStream:
    def __init__(self, file: TextIO) -> None:
        self._file, self._text, self._position = file, "", 0
        self._decoder = json.JSONDecoder()

    def keys(self) -> Iterator[str]:
        """Those of the object that starts here. The caller reads the value of each."""
        while self._takes("{,"):
            key = self.value()
            self._takes(":")
            yield str(key)

    def items(self) -> Iterator[object]:
        """Those of the list that starts here, if one does."""
        if not self._takes("["):
            return
        while not self._takes("]"):
            yield self.value()
            self._takes(",")

    def value(self, longest: int = limits.TEXT_BYTES) -> object:
        self._takes("")
        while True:
            try:
                found, end = self._decoder.raw_decode(self._text, self._position)
            except (ValueError, RecursionError):
                limits.enforce(len(self._text) - self._position, longest, "characters in one value")
                if not self._read_more():
                    raise Rejected("malformed JSON, or a file that was cut off") from None
                continue
            if end + 2 < len(self._text) or not self._read_more():  # A number may go on.
                self._position = end
                return found

    def _takes(self, marks: str) -> bool:
        """Pass over any space, and then over one of these marks if it is next."""
        while True:
            space = _SPACE.match(self._text, self._position)
            self._position = space.end() if space else self._position
            if self._position < len(self._text):
                break
            if not self._read_more():
                return False
        is_next = self._text[self._position] in marks
        self._position += is_next
        return is_next

    def _read_more(self) -> bool:
        """As much again as is waiting, so that a long value is parsed only a few times."""
        if more := self._file.read(max(_PIECE, len(self._text) - self._position)):
            self._text, self._position = self._text[self._position :] + more, 0
        return bool(more)
