"""What a home holds, for tests that look for something which must not be there."""

from evalhouse_ingest.archive.blobs_and_runs import Archive


def blobs(home):
    """The plain bytes of each archived file, by path. A damaged one raises."""
    archive = Archive(home / "archive")
    return {path: archive.blob(path.stem) for path in home.glob("archive/blobs/*/[0-9a-f]*")}


def holding(home, secret):
    """The home's files that hold some bytes, compressed or not."""
    contents = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    return [path for path, data in (contents | blobs(home)).items() if secret in data]
