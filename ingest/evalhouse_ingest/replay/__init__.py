"""Going through the archive in observed order, to decide which download of each feed is in use."""
