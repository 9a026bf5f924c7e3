"""Finding the result files under a path, and knowing each by its content."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from evalhouse_ingest import limits
from evalhouse_ingest.errors import Rejected
from evalhouse_ingest.importers import (
    columns,
    documents,
    every_eval_ever,
    grids,
    harbor,
    inspect_ai,
    lighteval,
    lm_eval,
    runs,
    swe_bench,
    tables,
)
from evalhouse_ingest.importers.runs import NoResults, Run
from evalhouse_ingest.importers.tasks import Tasks
from evalhouse_ingest.parse.rows import LeftOut

FOLDER_FILES = 200_000

_TOOLS = (lighteval, inspect_ai, swe_bench, harbor, every_eval_ever, lm_eval)
_SUFFIXES = (".json", ".eval", ".csv", ".tsv", ".xlsx", ".md")
# Each tool writes one of these near the top. A large file without any, such as a tokenizer in
# every checkpoint's folder, is not parsed.
_TELLING_KEY = re.compile(
    r'"(?:(?:results|eval|config|configs|config_general)"\s*:\s*\{|resolved_i|n_total_trials|model_info")'
)
_OTHER_JSON = (
    "not the results of lm-evaluation-harness, Inspect, lighteval, SWE-bench, a Harbor job"
    " or Every Eval Ever"
)


def files_in(folder: Path) -> Iterator[Path]:
    """Hidden files, model cards, the trials of a Harbor job and a home are passed over."""
    seen = 0
    for parent, folders, names in os.walk(folder, onerror=_raise):
        seen += len(names) + len(folders)
        limits.enforce(seen, FOLDER_FILES, "files in a folder")
        job = Path(parent, "result.json")
        is_job = job.is_file() and b'"n_total_trials"' in documents.first_bytes(job)
        if "evalhouse.duckdb" in names:
            folders.clear()
            continue
        folders[:] = [] if is_job else sorted(name for name in folders if name[0] != ".")
        for name in sorted(names):
            is_wanted = name.lower().endswith(_SUFFIXES)
            if is_wanted and not name.lower().startswith((".", "~$", "readme")):
                yield from filter(Path.is_file, [Path(parent, name)])


def results_for(path: Path) -> Path:
    """For lm-eval's samples or lighteval's details, the results file that they were written with."""
    logged = re.fullmatch(r"(?:samples|details)_.+_(\d{4}-[\dT:.-]+)\.(?:jsonl|parquet)", path.name)
    if not (logged and path.is_file()):
        return path
    folder = path.absolute().parent
    apart = (
        top.parent / "results" / folder.parent.relative_to(top)
        for top in folder.parents
        if top.name == "details"
    )
    found = (file for each in (path.parent, *apart) for file in each.glob(f"*_{logged[1]}.json"))
    return next(found, path)


def _raise(error: OSError) -> None:
    raise error


def read(
    path: Path, tasks: Tasks, benchmark: str | None = None, scale: str | None = None
) -> tuple[str, list[Run | LeftOut | str]]:
    """The tool that wrote a file, and its runs."""
    start = documents.first_bytes(path)
    text = documents.as_text(start).lstrip()
    if start.startswith(b"PK\x03\x04"):
        document = documents.zipped_header(path)
        if document is None:
            sheets = [*grids.from_workbook(documents.whole(path))]
            return tables.TOOL, [*tables.read(sheets, tasks, benchmark, scale)]
    elif start.startswith(b"\xd0\xcf\x11\xe0"):
        raise Rejected("this is an old or encrypted workbook; save it as XLSX or CSV")
    elif text.startswith("version https://git-lfs"):
        raise Rejected("this is a Git LFS pointer and not the file itself; run `git lfs pull`")
    elif start.startswith(b"PAR1") or text.startswith('{"doc_id"'):
        raise NoResults(
            "a tool's samples or details are read with its results file, which is missing"
        )
    elif re.match(r'\{\s*["}]|\[\s*[\[{"\d\]]', text):
        is_large = len(start) == documents.FIRST_BYTES
        if text[0] == "[" or (is_large and not _TELLING_KEY.search(text)):
            raise NoResults(_OTHER_JSON)
        document = documents.json_object(path)
    elif re.match(r'(```|//|/\*|#).*\s*\{\s*"', text):
        raise Rejected("malformed JSON: a line of other text stands before its first brace")
    elif not text:
        raise Rejected("the file is empty")
    else:
        found = [*grids.from_text(documents.whole(path), partial(columns.is_heading, tasks=tasks))]
        return tables.TOOL, [*tables.read(found, tasks, benchmark, scale)]
    for tool in _TOOLS:
        if tool.recognises(document):
            return tool.TOOL, [*_tidied(tool.read(document, path, tasks), path)]
    raise NoResults(_OTHER_JSON)


def _tidied(found: Iterable[Run | str], path: Path) -> Iterator[Run | str]:
    """A tool's remarks, and its runs with their dates read."""
    for run in found:
        if isinstance(run, str):
            yield run
            continue
        day = None
        try:
            day = runs.day(run.written_date) if run.written_date else None
        except Rejected as cause:  # No score depends on the date.
            yield f"{path}: its results have no date, because {cause}."
        yield replace(run, evaluated_on=day)
