"""The `evalhouse` program."""

import gc
import os
import sys
from contextlib import suppress


def run() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The fits are too small to gain from more.
    # Pause garbage collection while importing: it would find nothing, and slow a query by 10%.
    gc.disable()
    from evalhouse.cli.main import main

    gc.freeze()
    gc.enable()
    exit_status = main()
    # Exit at once. Every file is closed, and a normal shutdown would slow a query by about 15%.
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    os._exit(exit_status)


if __name__ == "__main__":
    run()
