"""dbt, in a process of its own that cannot outlive the job which holds the home's lock."""

import gc
import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from evalhouse.jobs import fingerprint
from evalhouse_ingest import files
from evalhouse_ingest.home import PROJECT, Home

PREPARED = "EVALHOUSE_PREPARED"  # Tells the plugin that the home is already locked and landed.

Build = Callable[[], tuple[bool, list[str]]]  # Whether it passed, and the lines that it printed.


@contextmanager
def standing_by(home: Home) -> Iterator[Build]:
    """Start dbt, which loads the project while we fetch. It builds only if the result is called."""
    command = [
        *(sys.executable, "-P", "-m", __name__, "--log-level", "none", "--no-use-colors"),
        *("--project-dir", str(PROJECT), "--profiles-dir", str(PROJECT)),
        *("--target-path", str(home.path / "target"), "--log-path", str(home.logs)),
        *("--log-level-file", "info", "--no-write-json"),
        # dbt's saved parse goes wrong once the project has moved or been upgraded. A new value discards it.
        *("--vars", json.dumps({"project": files.digest(PROJECT, fingerprint.of_files(PROJECT))})),
    ]
    # A DBT_ variable meant for another project could narrow this build or redirect it.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("DBT_")}
    environment |= {"EVALHOUSE_HOME": str(home.path), PREPARED: "1", "PYTHONIOENCODING": "utf-8"}
    with subprocess.Popen(
        command,
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        bufsize=0,
        process_group=0,  # So that Ctrl-C reaches only this process, which then ends dbt.
    ) as child:

        def build() -> tuple[bool, list[str]]:
            assert child.stdin and child.stdout
            with suppress(BrokenPipeError):  # It has died, and its output says why.
                child.stdin.write(b"!")
            printed = child.stdout.read().decode(errors="replace")
            return child.wait() == 0, printed.splitlines()

        try:
            yield build
        finally:
            child.kill()


def _follow_parent(go: threading.Event) -> None:
    """A byte from the parent starts the build. The end of the pipe means that it has died."""
    while os.read(0, 1):
        go.set()
    os._exit(1)


def _relay(event: Any) -> None:
    if event.info.name == "PrintEvent":
        print(event.info.msg)


def _run(options: list[str]) -> bool:
    go = threading.Event()
    threading.Thread(target=_follow_parent, args=(go,), daemon=True).start()
    gc.disable()  # dbt keeps nearly all that it allocates, so collecting is waste.
    from dbt.cli.main import dbtRunner

    outcome = dbtRunner().invoke(["parse", *options])
    go.wait()
    if outcome.success:
        outcome = dbtRunner(outcome.result, [_relay]).invoke(["build", *options])
    if outcome.exception:
        print(outcome.exception)
    for result in getattr(outcome.result, "results", ()):
        # The hook has already shown the failing rows of data tests.
        if result.status == "error" or (
            result.status == "fail" and result.node.resource_type != "test"
        ):
            print(f"{result.node.name}: {result.message}")
    return bool(outcome.success)


if __name__ == "__main__":
    passed = _run(sys.argv[1:])
    gc.freeze()  # Or Python would walk through all that dbt has allocated before it exits.
    sys.exit(not passed)
