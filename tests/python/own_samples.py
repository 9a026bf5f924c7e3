"""Fictional files in each evaluation tool's format, with secrets where the tools leave them."""

import io
import json
import zipfile
from xml.sax.saxutils import escape

from evalhouse_ingest.importers import collecting
from evalhouse_ingest.importers.tasks import Tasks

SECRET = "sk-SECRET"
STAMP = "2026-03-01T10-00-00.5"


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    text = content if isinstance(content, str | bytes) else json.dumps(content)
    path.write_bytes(text if isinstance(text, bytes) else text.encode(errors="replace"))
    return path


def collect(path, content=None, **given):
    path = path if content is None else write(path, content)
    return collecting.collect(path, Tasks(), collecting.Given(**given))


def lm_eval(model="ours", score=0.5, task="gpqa_diamond_cot_zeroshot", samples=198, **config):
    return {
        "results": {task: {"alias": task, "exact_match,strict-match": 0.0, "exact_match,flexible-extract": score, "exact_match_stderr,flexible-extract": 0.035}},
        "group_subtasks": {task: []},
        "configs": {task: {"doc_to_text": SECRET, "metadata": {"api_key": SECRET}}},
        "n-shot": {task: 0},
        "n-samples": {task: {"original": 198, "effective": samples}},
        "config": {"model": "vllm", "model_args": f"model={model},api_key={SECRET},base_url=http://{SECRET}", **config},
        "date": 1772323200.5,
    }  # fmt: skip


def logged_run(
    folder,
    model,
    scores,
    task="gpqa_diamond_cot_zeroshot",
    text=SECRET,
    names_filter=True,
    temperature=0,
    available=None,
):
    """An lm-eval run with its samples, whose path this returns. Its strict filter finds no answer."""
    content = lm_eval(model, task=task)
    by_filter = {"strict-match": [0] * len(scores), "flexible-extract": scores}
    if task == "tickets":
        del by_filter["strict-match"]
    content["results"][task] = {
        f"exact_match,{name}": sum(each) / len(each) for name, each in by_filter.items()
    }
    content["n-samples"][task] = {"original": available or len(scores), "effective": len(scores)}
    content["configs"][task]["generation_kwargs"] = {"temperature": temperature, "until": [SECRET]}
    write(folder / f"results_{STAMP}.json", content)
    rows = (
        {
            "doc_id": number,
            "doc": {"question": SECRET},
            "resps": [text],
            **({"filter": name} if names_filter else {}),
            "doc_hash": str(number),
            "exact_match": score,
        }
        for name, each in by_filter.items()
        for number, score in enumerate(each)
    )
    return write(
        folder / f"samples_{task}_{STAMP}.jsonl", "".join(f"{json.dumps(row)}\n" for row in rows)
    )


def inspect(status="success", reducer="mean", **results):
    metrics = {"accuracy": {"value": 0.6}, "stderr": {"value": 0.04}}
    return {
        "version": 2,
        "status": status,
        "eval": {
            "task": "inspect_evals/aime2025", "model": "vllm/ours", "created": "2026-03-01T10:00:00+00:00",
            "dataset": {"location": f"/home/{SECRET}", "samples": 30, "sample_ids": [*range(30)]},
            "model_args": {"api_key": SECRET}, "model_generate_config": {"reasoning_effort": "high"},
            "config": {"epochs": 4, "epochs_reducer": [reducer]},
        },
        "plan": {"steps": [{"solver": "generate"}]},
        "results": {"total_samples": 120, "completed_samples": 120, "scores": [{"metrics": metrics}], **results},
        "samples": [{"input": SECRET}],
    }  # fmt: skip


def lighteval(results=None):
    return {
        "config_general": {"model_name": "ours", "max_samples": None, "model_config": {"api_key": SECRET}},
        "results": results or {"lighteval|math_500|0": {"pass@k:k=1&n=1": 0.8, "pass@k:k=1&n=1_stderr": 0.018}, "all": {"x": 0.8}},
        "config_tasks": {"lighteval|math_500": {"original_num_docs": 500, "effective_num_docs": 500}},
    }  # fmt: skip


def swe_bench(submitted=500, total=500):
    counts = {"total": total, "submitted": submitted, "completed": 40, "resolved": 25}
    return {f"{kind}_instances": count for kind, count in counts.items()} | {
        "unremoved_images": [SECRET]
    }


def harbor():
    """The job's result and its config."""
    rewards = {"reward": {"1.0": [f"task-{n}__abc" for n in range(89)]}}
    evals = {
        "terminus-2__ours__terminal-bench": {"metrics": [{"mean": 0.4}], "reward_stats": rewards}
    }
    result = {
        "started_at": "2026-03-01T10:00",
        "finished_at": "2026-03-02T10:00",
        "n_total_trials": 178,
        "stats": {"evals": evals},
    }
    agent = {"model_name": "openai/ours", "kwargs": {"api_base": SECRET}, "env": {"KEY": SECRET}}
    return result, {"n_attempts": 2, "agents": [agent], "datasets": [{"name": "terminal-bench", "version": "2.1"}]}  # fmt: skip


def every_eval_ever(highest=100):
    details = {
        "score": 71.5,
        "uncertainty": {"standard_error": {"value": 0.4}, "num_samples": 12032},
    }
    result = {
        "evaluation_name": "MMLU-Pro",
        "metric_config": {"max_score": highest},
        "score_details": details,
    }
    return {"model_info": {"id": "acme/ours", "additional_details": {"model_args": SECRET}}, "evaluation_results": [result]}  # fmt: skip


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content if isinstance(content, str) else json.dumps(content))
    return buffer.getvalue()


def workbook(*rows, more="", first_row=1, styles="<styleSheet/>"):
    """An XLSX file of one sheet."""

    def cell(address, value):
        if isinstance(value, str):
            return f'<c r="{address}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return "" if value is None else f'<c r="{address}"><v>{value}</v></c>'

    data = "".join(
        f'<row r="{n}">{"".join(cell(f"{chr(65 + c)}{n}", v) for c, v in enumerate(row))}</row>'
        for n, row in enumerate(rows, first_row)
    )
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    return zipped({
        "_rels/.rels": f'<Relationships><Relationship Id="r" Type="{kinds}/officeDocument" Target="xl/workbook.xml"/></Relationships>',
        "xl/workbook.xml": f'<workbook xmlns:r="{kinds}"><sheets><sheet name="Runs" sheetId="1" r:id="s"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f'<Relationships><Relationship Id="s" Type="{kinds}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>',
        "xl/styles.xml": styles,
        "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{data}</sheetData>{more}</worksheet>",
    })  # fmt: skip


def one_of_each():
    """By path."""
    result, config = harbor()
    return {
        "lm-eval/results.json": lm_eval(),
        "inspect/log.json": inspect(),
        "inspect/log.eval": zipped({"header.json": inspect(), "samples/1.json": SECRET}),
        "lighteval/results_2026-03-01T10-00-00.json": lighteval(),
        "swe-bench/ours.run-1.json": swe_bench(),
        "harbor/result.json": result,
        "harbor/config.json": config,
        "eee/record.json": every_eval_ever(),
        "tables/long.csv": f"model,benchmark,score,stderr,evaluated_on,owner\nours,hle,30,0.9,2026-03-01,{SECRET}\n",
        "tables/wide.md": f"Ask {SECRET}.\n\n| Model | HLE | aime25 |\n|---|---|---|\n| ours | 30 ± 0.9 | 50 |\n",
        "tables/book.xlsx": workbook(["Model", "HLE", "Owner"], ["ours", 30, SECRET]),
    }
