"""Fingerprints of the code and seeds that decide each source's rows.

A source owns `sources/NAME.py`, `sources/NAME_*.py` or the folder `sources/NAME`, and every seed
whose name stands in quotes there. Code that only fetches or replays decides no row.
"""

from dataclasses import dataclass
from pathlib import Path

from evalhouse_ingest import files, seeds

PACKAGE = Path(__file__).parent.parent
_FOLDERS = ("parse", "sources", "drift", "land")
_FILES = ("timeline.py", "files.py", "limits.py", "seeds.py")


@dataclass(frozen=True)
class Fingerprints:
    shared: str  # A change here can alter any raw table, so everything is landed again.
    by_source: dict[str, str]


def fingerprints() -> Fingerprints:
    shared = {PACKAGE / name for name in _FILES}
    shared |= {path for folder in _FOLDERS for path in (PACKAGE / folder).rglob("*.py")}
    by_source = {}
    for source in seeds.by("source_catalog", "source"):
        patterns = (f"{source}.py", f"{source}_*.py", f"{source}/**/*.py")
        own = {path for pattern in patterns for path in (PACKAGE / "sources").glob(pattern)}
        by_source[source] = _with_its_seeds(own)
        shared -= own
    return Fingerprints(_with_its_seeds(shared), by_source)


def _with_its_seeds(code: set[Path]) -> str:
    text = "".join(path.read_text(encoding="utf-8") for path in code if path.name != "seeds.py")
    return files.digest_files([*code, *(p for p in seeds.paths() if f'"{p.stem}"' in text)])
