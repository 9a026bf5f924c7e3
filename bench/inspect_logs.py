"""Write logs with Inspect itself, on its mock model: `python inspect_logs.py FOLDER LOGS SAMPLES`."""

# mypy: disable-error-code="import-not-found"

import random
import sys
import tempfile

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.log import write_eval_log
from inspect_ai.scorer import Score, match

folder, logs, samples = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
chance = random.Random(0)
with tempfile.TemporaryDirectory() as scratch:
    task = inspect_ai.Task([Sample("question", target="4")], solver=[], scorer=match(), name="ours")
    [log] = inspect_ai.eval(task, model="mockllm/model", log_dir=scratch, display="none")
    first = log.samples[0]
    for number in range(logs):
        log.eval.model, log.eval.eval_id = f"ours/step-{number}", f"run{number}"
        log.samples = [
            first.model_copy(
                update={
                    "id": position,
                    "uuid": f"{number}-{position}",
                    "input": f"Question {position}. " * 30,
                    "store": {"transcript": chance.randbytes(10_000).hex()},
                    "scores": {"match": Score(value=chance.choice("CI"))},
                }
            )
            for position in range(samples)
        ]
        write_eval_log(log, f"{folder}/{number}.eval")
