"""GitHub's listing of a whole repository, which gives the hash of every file in one request."""

import json
import re
from urllib.parse import unquote

RAW_HOST = "raw.githubusercontent.com"

_RAW_FILE = re.compile(
    rf"https://{re.escape(RAW_HOST)}/(?P<repository>[^/]+/[^/]+)/(?P<branch>[^/]+)/(?P<path>.+)"
)


def address(url: str) -> str | None:
    """Where the repository that holds a file is listed, if the file is on GitHub's raw host."""
    listing = "https://api.github.com/repos/{repository}/git/trees/{branch}?recursive=1"
    return listing.format_map(found) if (found := _RAW_FILE.fullmatch(url)) else None


def path(url: str) -> str:
    return unquote(found["path"]) if (found := _RAW_FILE.fullmatch(url)) else ""


def hashes(listing: bytes) -> dict[str, str]:
    """By path. GitHub cuts a very long listing short, and what is left still holds."""
    try:
        return {entry["path"]: entry["sha"] for entry in json.loads(listing)["tree"]}
    except (ValueError, LookupError, TypeError, RecursionError):
        return {}
