"""The archive's bytes are compressed, and keep the hashes that they had before."""

import sys

import pytest

from evalhouse_ingest import files
from evalhouse_ingest.archive.blobs_and_runs import Archive, Damaged
from evalhouse_ingest.errors import Failure
from evalhouse_ingest.feeds import Feed, Listing
from evalhouse_ingest.home import Home

PRICES = b"".join(b'{"model": "m-%d", "input": 1.25}\n' % number for number in range(2_000))
SHA256 = files.sha256(PRICES)


def store(root, data=PRICES):
    [feed] = Archive(root).store("prices", Listing("all", "", [Feed("all", "", (data,))]))["feeds"]
    [blob] = root.glob("blobs/*/*")
    return feed["files"][0], blob


def test_bytes_are_stored_small_under_the_hash_of_the_plain_ones(tmp_path):
    sha256, blob = store(tmp_path)
    assert sha256 == SHA256 and Archive(tmp_path).blob(sha256) == PRICES
    assert blob.stat().st_size < len(PRICES) / 10


def test_a_plain_file_of_an_older_archive_is_read_and_left_as_it_is(tmp_path):
    files.write(tmp_path / "blobs" / SHA256[:2] / SHA256, PRICES)
    assert Archive(tmp_path).blob(SHA256) == PRICES
    assert store(tmp_path)[1].read_bytes() == PRICES


@pytest.mark.parametrize("damage", [lambda b: b[:-9], lambda b: b"", lambda b: b"junk" + b])
def test_a_damaged_file_is_named_and_the_same_bytes_mend_it(tmp_path, damage):
    _, blob = store(tmp_path)
    blob.write_bytes(damage(blob.read_bytes()))
    with pytest.raises(Damaged, match=f"{blob.name} no longer fits"):
        Archive(tmp_path).blob(SHA256)
    store(tmp_path)
    assert Archive(tmp_path).blob(SHA256) == PRICES


def test_a_store_that_fails_leaves_only_what_was_there(tmp_path, monkeypatch):
    def write(path, *rest, **options):
        if path.stem == files.sha256(b"too much"):
            raise OSError("No space left on device")
        real(path, *rest, **options)

    real, (_, blob) = files.write, store(tmp_path)
    monkeypatch.setattr(files, "write", write)
    with pytest.raises(OSError, match="No space"):
        Archive(tmp_path).store("x", Listing("", "", [Feed("", "", (PRICES, b"new", b"too much"))]))
    assert [*tmp_path.glob("blobs/*/*")] == [blob]


def test_windows_is_refused_before_anything_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(Failure, match="WSL"), Home(tmp_path / "home").locked():
        pass
    assert not [*tmp_path.iterdir()]
