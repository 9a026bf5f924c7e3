"""A home that is fed one edited mirror a night, in this process and without dbt."""

import csv
import io
import json
from datetime import date, timedelta

from support import WORLD

import evalhouse
from evalhouse_ingest import demo
from evalhouse_ingest.fetch.upstreams import write_mirror
from evalhouse_ingest.parse import formats
from evalhouse_ingest.sources import epoch

FILES = demo.sample_files(WORLD)
SCORE = "Best score (across scorers)"


class Nights:
    def __init__(self, folder, *sources, files=FILES, first=date(2026, 8, 1)):
        self.folder, self.sources, self.files, self.day = folder, sources, files, first
        self.home = folder / "home"
        self.warehouse = evalhouse.open(self.home)

    def load(self, changes=None, **options):
        """Each feed's news, by the last part of its name."""
        mirror = write_mirror(self.folder / str(self.day), self.files | (changes or {}))
        options = {"observed_at": self.day, "source": self.sources} | options
        self.day += timedelta(1)
        return {
            e.feed.rpartition("/")[2]: e
            for e in self.warehouse.ingest(mirror=mirror, **options).news
        }


def edited_csv(data, edit):
    """`edit` takes the list of rows, and changes it or returns another."""
    records = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))
    return formats.write_csv(edit(records) or records)


def edited_json(data, edit):
    edit(document := json.loads(data))
    return formats.write_json(document)


def edited_zip(files=FILES, /, **edits):
    """Epoch's zip. An edit is one for `edited_csv`, a new name, or None to drop the file."""
    members = formats.zip_members(files[epoch.URL], bool)
    for name, edit in edits.items():
        data = members.pop(f"{name}.csv")
        if isinstance(edit, str):
            members[edit] = data
        elif edit:
            members[f"{name}.csv"] = edited_csv(data, edit)
    return {epoch.URL: formats.write_zip(members)}


def renaming(old, new):
    """A column gets another name, or with None is dropped."""
    return lambda rows: [
        {new if k == old else k: v for k, v in row.items() if new or k != old} for row in rows
    ]


def mapping(column, function):
    return lambda rows: [
        row | {column: round(function(float(row[column])), 6)} if row[column] else row
        for row in rows
    ]
