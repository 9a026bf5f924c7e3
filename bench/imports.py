"""Imports at scale: `python -m bench.imports HOME [--inspect PYTHON]`. HOME is copied, not changed."""

import argparse
import json
import random
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from bench.speed import EVALHOUSE, fresh, report, seconds
from bench.timing import medians, process

_STAMP = "2026-03-01T10-00-00"
_SAMPLES_DF = "import sys; from inspect_ai.analysis import samples_df; samples_df(sys.argv[1])"


def copied(home: Path, scratch: Path) -> Path:
    return shutil.copytree(home, fresh(scratch) / "home", symlinks=True)


def lm_eval_run(folder: Path, model: str, questions: int, text: int = 0, longest: int = 0) -> Path:
    """Each answer has `text` characters, and the first `longest` millions more."""
    folder.mkdir(parents=True)
    chance, right = random.Random(model), 0
    with (folder / f"samples_ours_{_STAMP}.jsonl").open("w") as file:
        for number in range(questions):
            right += (score := int(chance.random() < number / questions))
            file.write(f'{{"doc_id": {number}, "resps": ["{"x" * text}')
            file.writelines("x" * 1_000_000 for _ in range(0 if number else longest))
            file.write(f'"], "filter": "none", "doc_hash": "{number}", "acc": {score}}}\n')
    results = {"results": {"ours": {"acc,none": right / questions}}, "config": {}}
    (folder / f"results_{_STAMP}.json").write_text(json.dumps(results | {"model_name": model}))
    return folder


def against_inspect(home: Path, scratch: Path, python: Path) -> None:
    for size, logs, samples in (("8 small logs", 8, 25), ("one large log", 1, 20_000)):
        folder = fresh(scratch)
        process(python, Path(__file__).with_name("inspect_logs.py"), folder, logs, samples)
        homes = [copied(home, scratch) for _ in range(4)]
        ours, theirs = medians(
            [
                lambda: seconds(EVALHOUSE, "import", folder, home=homes.pop()),  # noqa: B023
                partial(seconds, python, "-c", _SAMPLES_DF, folder),
            ],
            3,
        )
        report(f"import of {size} / samples_df", ours, theirs, 0.2)


def large_samples(home: Path, scratch: Path) -> None:
    for kind, text, longest in (
        ("2 GB of samples", 20_000, 0),
        ("one line of 500 MB", 15_000, 500),
    ):
        folder = lm_eval_run(fresh(scratch) / "run", "ours", 100_000, text, longest)
        cost = process(EVALHOUSE, "import", folder, home=copied(home, scratch))
        report(f"memory for {kind} / 500 MB", cost.megabytes, 500, 1, "MB")
        shutil.rmtree(folder)


def many_checkpoints(home: Path, scratch: Path) -> None:
    runs, full = fresh(scratch), copied(home, scratch)
    for step in range(201):
        lm_eval_run(
            runs / ("all" if step < 200 else "new") / str(step), f"ours/step-{step}", 20_000
        )
    first = seconds(EVALHOUSE, "import", runs / "all", home=full)
    compare = partial(seconds, EVALHOUSE, "compare", "ours/step-7", "ours/step-199", home=full)
    report("compare among 200 x 20,000 answers / a second", medians([compare], 3)[0], 1, 1)
    more = seconds(EVALHOUSE, "import", runs / "new", home=full)
    report("one more checkpoint / the first 200", more, first, 0.05)


def many_results(home: Path, scratch: Path) -> None:
    table, full = fresh(scratch) / "many.csv", copied(home, scratch)
    rows = (f"run-{n % 100}/step-{n},gpqa_diamond,{20 + n % 7000 / 100}\n" for n in range(199_000))
    table.write_text("model,benchmark,score\n" + "".join(rows))
    report(
        "memory for 199,000 results / 4 GB",
        process(EVALHOUSE, "import", table, home=full).megabytes,
        4000,
        1,
        "MB",
    )
    top = [partial(seconds, EVALHOUSE, "top", home=each) for each in (full, copied(home, scratch))]
    beside, alone = medians(top, 5)
    report("top beside them / top alone", beside, alone, 1.25)
    for each in top:
        (each.keywords["home"] / "private.duckdb").unlink()
    beside, alone = medians(top, 3)
    report("the same, where the store is gone", beside, alone, 1.25)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path, help="a built home with no imports")
    parser.add_argument("--inspect", type=Path, help="a Python with inspect-ai, pandas and pyarrow")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="evalhouse-bench-") as folder:
        if arguments.inspect:
            against_inspect(arguments.home, Path(folder), arguments.inspect)
        else:
            print("  Give --inspect to compare with samples_df.", file=sys.stderr)
        for part in (large_samples, many_checkpoints, many_results):
            part(arguments.home, Path(folder))


if __name__ == "__main__":
    main()
