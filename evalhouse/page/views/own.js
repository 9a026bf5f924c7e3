// The reader's own models, and each series of checkpoints. Only a private page has this view.
import { adjust, menu, setting } from "../shell/address.js";
import { chart, colour, hoverText } from "../shell/chart.js";
import {
  axisColumn,
  capabilityColumn,
  modelColumn,
  modelLink,
  numberColumn,
  pickColumn,
  scoreColumn,
} from "../shell/columns.js";
import { axisOf, catalog, distinct, load, modelOf } from "../shell/data.js";
import { badge, element, empty, heading, section } from "../shell/dom.js";
import { errorText, scoreText, words } from "../shell/format.js";
import { scoreScale } from "../shell/results.js";
import { table } from "../shell/table.js";

const SERIES_TONES = ["own", "third", "fourth", "unknown"];

const SERIES_COLUMNS = [
  { ...axisColumn, show: (row) => [axisColumn.show(row), row.way && element("small", row.way)] },
  numberColumn("Step", "step"),
  scoreColumn,
  {
    title: "Change",
    kind: "number",
    hint: "Since the step before, with its 95% error",
    value: (row) => row.change,
    show: (row) =>
      row.change != null && [
        `${row.change > 0 ? "+" : ""}${scoreText(row.change, axisOf(row)).replace("%", "")}`,
        element("span.error", errorText(row.change_error, axisOf(row))),
      ],
    download: { Change: (row) => row.change, "Its 95% error": (row) => row.change_error },
  },
  {
    title: "Verdict",
    value: (row) => words(row.verdict),
    show: (row) =>
      row.verdict && [
        badge(words(row.verdict), { better: "accent", worse: "warning" }[row.verdict]),
        row.is_paired && element("small", "Paired by question"),
      ],
  },
  {
    title: "Nearest public model",
    kind: "prose",
    value: (row) => modelOf({ model_id: row.nearest_model_id }).name,
    show: (row) =>
      row.nearest_model_id && [
        modelLink({ model_id: row.nearest_model_id }),
        element("span.error", `at ${scoreText(row.nearest_score, axisOf(row))}`),
      ],
    download: {
      "Nearest public model": (row) => modelOf({ model_id: row.nearest_model_id }).name,
      "Its score": (row) => row.nearest_score,
    },
  },
];

/** One benchmark's score at each step, with a line for each way of running it, and a menu of the other benchmarks. */
function seriesChart(name, steps) {
  const ids = distinct(steps.map((row) => row.axis_id));
  const axis = catalog.axes.get(ids.find((id) => id === setting("benchmark")) ?? ids[0]);
  const lines = Map.groupBy(
    steps.filter((row) => row.axis_id === axis.axis_id),
    (row) => row.line,
  );
  const y = scoreScale(axis);
  const traces = [...lines.values()].map((rows, at) => ({
    name: rows[0].way || name,
    x: rows.map((row) => row.step),
    y: rows.map(y.value),
    mode: "lines+markers",
    line: { color: colour(SERIES_TONES[at % SERIES_TONES.length]) },
    text: rows.map((row) => hoverText(modelOf(row).name, [y.text(row)])),
    hoverinfo: "text",
  }));
  const options = ids.map((id) => [id, catalog.axes.get(id).name]);
  return [
    element(
      "div.choices",
      menu("Benchmark", axis.axis_id, options, (id) => adjust({ benchmark: id })),
    ),
    chart(`${axis.name} at each step`, { traces, x: { title: "Step" }, y }),
  ];
}

export async function ownView() {
  const [rows, series] = await load("own_models", "own_series");
  const columns = [
    pickColumn,
    modelColumn,
    numberColumn("Results", "results", 0, { kind: "number wide" }),
    { ...capabilityColumn, title: "Overall capability" },
    numberColumn("Would rank", "rank", 0, {
      kind: "prose",
      show: (row) => row.rank ?? element("span.unknown", `No rank: it ${row.reason ?? "has no result that counts"}`),
    }),
    { title: "Imports", kind: "wide prose", value: (row) => row.imports.join(", ") },
  ];
  const lede =
    "They show among the public models in every ranking, at the place that they would take. They move no public number.";
  return [
    heading("Your models", lede),
    rows.length ? table("models", rows, columns) : empty("This page holds no results of your own."),
    [...Map.groupBy(series, (row) => row.series)].map(([name, steps]) =>
      section(
        `Checkpoints of ${name}`,
        null,
        seriesChart(name, steps),
        table(name, steps, SERIES_COLUMNS, { stacked: true }),
      ),
    ),
  ];
}
