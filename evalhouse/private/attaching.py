"""Showing the private store beside a release. Every query loads this, so it imports little."""

from evalhouse import earlier_versions
from evalhouse.private import store_file
from evalhouse.release import Release
from evalhouse_ingest.home import Home

# Up to this many bytes of imports, working them out takes hardly longer than making empty tables.
STAND_IN_BYTES = 2_000_000


def attach(release: Release, home: Home) -> None:
    release.home = home
    if not store_file.attach(release, home.private):
        release.database.execute("detach database if exists private")
        if earlier_versions.is_outdated(release):
            return
        _attach_stand_in(release, home)
    # The store's `all_` macros hide the release's, so every question sees own rows too.
    release.database.execute("set search_path = 'private,evalhouse'")


def _attach_stand_in(release: Release, home: Home) -> None:
    """The store is gone, or is another release's. No answer waits for large imports to be placed."""
    import logging
    import os

    from evalhouse.private import history, store
    from evalhouse_ingest.archive.blobs_and_runs import Archive

    archive, imports = Archive(home.archive), history.History({}, {})
    if os.access(home.archive, os.R_OK):
        found = history.read(archive)
        sizes = (archive.size(sha256) for each in found.in_use.values() for sha256 in each.files)
        if sum(sizes) <= STAND_IN_BYTES:
            imports = found
        else:
            logging.getLogger(__name__).warning(
                "Your own results are left out, as they are not placed against this release."
                " `evalhouse build` places them."
            )
    with store.stand_in(home, release.path, imports) as path:
        store_file.attach(release, path)
