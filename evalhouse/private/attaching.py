"""Showing the private store beside a release. Every query loads this, so it imports little."""

from evalhouse import earlier_versions
from evalhouse.private import store_file
from evalhouse.release import Release
from evalhouse_ingest.home import Home


def attach(release: Release, home: Home) -> None:
    """If the store is gone, or was placed against another release, its rows are worked out now."""
    release.home = home
    if not store_file.attach(release, home.private):
        release.database.execute("detach database if exists private")
        if earlier_versions.is_outdated(release):
            return
        from evalhouse.private import store

        with store.stand_in(home, release.path) as path:
            store_file.attach(release, path)
    # The store's `all_` macros hide the release's, so every question sees own rows too.
    release.database.execute("set search_path = 'private,evalhouse'")
