"""The command line. Only the module of the command that was called is imported."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

import duckdb

from evalhouse.cli import output
from evalhouse.version import VERSION
from evalhouse.warehouse import Warehouse
from evalhouse_ingest.errors import Failure, WrongCall

# Each command is the module of its name, with `run(warehouse, ...)` and any `add_arguments`.
COMMANDS = {
    "top": "the leaders overall, in a category, on a benchmark or in Arena",
    "model": "what is known of one model",
    "compare": "two or more models on the benchmarks that they share",
    "changes": "what is new, in general or in one answer of top",
    "trend": "how fast the frontier moves, who lags, and how fast prices fall",
    "estimate": "what a model would probably score where it was not run",
    "sql": "run a read-only query or a named analysis",
    "report": "write the page: one HTML file that works offline",
    "export": "write the public tables, with a manifest to cite",
    "import": "place your own results against the public cohort",
    "imports": "list or remove your imports",
    "demo": "build a release from fictional data, offline",
    "refresh": "fetch, archive and land the sources, then build, test and publish",
    "ingest": "fetch, archive and land the sources, without building",
    "build": "build, test and publish what is archived, offline",
    "retract": "take bad snapshots out of use, and build",
    "status": "what is wrong, and each feed's last outcome",
    "verify-index": "rebuild a ModelCap export, offline",
}
_HOME_HELP = (
    "folder that holds all state (default: EVALHOUSE_HOME, else ./warehouse);"
    " for reading, also a release file or an export"
)


def _parser(words: Sequence[str]) -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(
        prog="evalhouse",
        description="A warehouse of language-model evaluation results.",
        epilog="Exit status: 0 done; 1 failed, last release untouched; 2 wrong call;"
        " 3 a release stands, but some feeds failed and kept their last snapshot.",
    )
    root.add_argument("--version", action="version", version=f"evalhouse {VERSION}")
    root.add_argument("--home", metavar="DIR", help=_HOME_HELP)
    commands = root.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name in words:
            module = "import_" if name == "import" else name.replace("-", "_")
            handler = import_module(f"evalhouse.cli.{module}")
            command.set_defaults(run=handler.run)
            if hasattr(handler, "add_arguments"):
                handler.add_arguments(command)
            command.add_argument(
                "--home", metavar="DIR", default=argparse.SUPPRESS, help=_HOME_HELP
            )
    return root


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Whatever cron's locale.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    words = sys.argv[1:] if argv is None else argv
    options = vars(_parser(words).parse_args(words))
    run, home = options.pop("run"), options.pop("home")
    try:
        exit_status: int | None = run(Warehouse(home), **options)
        sys.stdout.flush()
    except BrokenPipeError:  # As under `| head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (Failure, OSError, duckdb.Error) as error:
        for line in f"evalhouse: {error}".split("\n"):
            output.warn(line)
        return 2 if isinstance(error, WrongCall) else 1
    except KeyboardInterrupt:
        return 130
    return exit_status or 0
