"""Writing an export. The same release always gives the same bytes."""

import json
from pathlib import Path
from typing import Any

from evalhouse.export import MANIFEST
from evalhouse.quoting import identifier, spreadsheet_safe
from evalhouse.release import Release
from evalhouse.version import VERSION
from evalhouse_ingest import files
from evalhouse_ingest.errors import Failure, WrongCall

ATTRIBUTION = "ATTRIBUTION.txt"
_UNFINISHED = ".unfinished-export.json"  # Names the files of an export that is being written.
# A user's aliases can name models that are not public.
_PUBLIC_ROWS = {"model_aliases": "not is_users"}


def write(release: Release, folder: Path, format: str) -> Path:
    """Only the tables and columns that the build published, whatever was added to the file since."""
    if format not in ("parquet", "csv"):
        raise WrongCall(f"unknown format {format!r}; choose parquet or csv")
    folder = folder.expanduser().absolute()
    contents = release.rows("from release_contents order by position")
    tables = {f"{row['name']}.{format}": row for row in contents if row["definition"] is None}
    wanted, ours = {*tables, MANIFEST, ATTRIBUTION}, _written_before(folder)
    for name in sorted(wanted - ours):
        if (folder / name).exists():
            raise Failure(f"{folder / name} is not from an export; choose another folder")
    files.write(folder / _UNFINISHED, json.dumps(sorted(wanted | ours)).encode())
    for name in {MANIFEST, *(ours - wanted)}:
        (folder / name).unlink(missing_ok=True)

    release.database.execute("set threads = 1")  # More would cut the row groups anew each time.
    entries = [_write_table(release, tables[name], folder / name) for name in sorted(tables)]
    credits = release.attribution()
    lines = [f"Derived by evalhouse. {release.label}", *(row["citation"] for row in credits)]
    files.write(folder / ATTRIBUTION, "\n\n".join(lines).encode() + b"\n")
    manifest = {
        "release_id": release.id,
        "data_date": release.data_date.isoformat(),
        "evalhouse_version": VERSION,
        "is_demo": release.is_demo,
        "files": entries,
        "attribution": credits,
        "macros": [
            {key: row[key] for key in ("name", "parameters", "definition")}
            for row in contents
            if row["definition"]
        ],
    }
    files.write(folder / MANIFEST, json.dumps(manifest, indent=2, ensure_ascii=False).encode())
    (folder / _UNFINISHED).unlink()
    return folder


def _write_table(release: Release, table: dict[str, Any], path: Path) -> dict[str, object]:
    rows = release.relation(
        f"select {', '.join(map(identifier, table['columns']))} from {identifier(table['name'])}"
        f" where {_PUBLIC_ROWS.get(table['name'], 'true')}"
    )
    with files.replacing(path) as scratch:
        if path.suffix == ".csv":
            spreadsheet_safe(rows).to_csv(str(scratch), header=True, use_tmp_file=False)
        else:
            rows.to_parquet(str(scratch), compression="zstd", use_tmp_file=False)
    return {
        "file": path.name,
        "table": table["name"],
        "rows": len(rows),
        "sha256": files.sha256_of_file(path),
        "columns": dict(zip(rows.columns, map(str, rows.types), strict=True)),
    }


def _written_before(folder: Path) -> set[str]:
    """The files of an earlier export there, finished or not."""
    try:
        if (folder / _UNFINISHED).exists():
            names = json.loads((folder / _UNFINISHED).read_bytes())
        else:
            manifest = json.loads((folder / MANIFEST).read_bytes())
            names = [entry["file"] for entry in manifest["files"] if manifest["release_id"]]
        return {MANIFEST, ATTRIBUTION, *(Path(name).name for name in names)}
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return set()
