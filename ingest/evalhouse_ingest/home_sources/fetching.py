"""Downloading a declared source's table."""

from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.feeds import Feed, Listing, NotMirrored
from evalhouse_ingest.fetch.upstreams import Upstreams, public_address
from evalhouse_ingest.home_sources.declared import FILE, Declared
from evalhouse_ingest.parse import formats

FEED = "table"


async def fetch(web: Upstreams, declared: Declared) -> Listing:
    """The terms are archived with the table, so that the archive alone says how it was read."""
    url = declared.credit.url
    try:
        data = await _download(web, declared.address)
        feed = Feed(FEED, url, (data, formats.write_json(declared.terms)))
    except Rejected as cause:
        # A mirror's errors name the file, and its path may hold a token.
        whole, shown = (
            each.partition("://")[2] for each in (public_address(declared.address), url)
        )
        feed = Feed(FEED, url, error=str(cause).replace(whole, shown))
    return Listing(FILE, url, [feed])


async def _download(web: Upstreams, address: str) -> bytes:
    """With a mirror, only the mirror is asked, and it never gets the address's login or query."""
    if not web.is_mirrored:
        return await web.get_own(address)
    try:
        return await web.get(public_address(address))
    except NotMirrored as cause:
        raise Rejected(f"{cause}; put the table there, or leave out --mirror") from None
