"""The fingerprint of the method: a hash of whole files, so that no change to one can be missed."""

from pathlib import Path

from evalhouse_ingest import files
from evalhouse_ingest.home import PROJECT

PACKAGE = Path(__file__).parent
SEEDS = PROJECT / "seeds"


def of_method(*later_steps: Path) -> str:
    """This package and the seeds, which decide the raw tables, and any files or folders given."""
    found = (
        path
        for root in (PACKAGE, SEEDS, *later_steps)
        for path in (root, *root.rglob("[!.]*"))
        if path.suffix in (".py", ".sql", ".csv", ".yml", ".md")
    )
    return files.digest_files({path.resolve() for path in found})
