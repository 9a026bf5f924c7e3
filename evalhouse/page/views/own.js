// The reader's own models, and each series of checkpoints. Only a private page has this view.
import { adjust, menu, setting } from "../shell/address.js";
import { chart, colour, hoverText } from "../shell/chart.js";
import {
  axisColumn,
  ifKnown,
  modelColumn,
  modelLink,
  numberColumn,
  pickColumn,
  scoreColumn,
} from "../shell/columns.js";
import { axisOf, catalog, distinct, load, modelOf } from "../shell/data.js";
import { badge, element, empty, heading, section } from "../shell/dom.js";
import { errorText, fixed, scoreText, words } from "../shell/format.js";
import { scoreScale } from "../shell/results.js";
import { table } from "../shell/table.js";
import { standingRange } from "./standings.js";

const SERIES_COLUMNS = [
  axisColumn,
  numberColumn("Step", "step"),
  scoreColumn,
  {
    title: "Change",
    kind: "number",
    hint: "Since the step before, with its 95% error",
    value: (row) => row.change,
    show: (row) =>
      row.change != null && [
        row.exceeds_error && badge("Beyond error", "accent"),
        ` ${row.change > 0 ? "+" : ""}${scoreText(row.change, axisOf(row)).replace("%", "")}`,
        element("span.error", errorText(row.change_error, axisOf(row))),
      ],
    download: { Change: (row) => row.change, "Its 95% error": (row) => row.change_error },
  },
  {
    title: "Nearest public model",
    kind: "wide",
    value: (row) => modelOf({ model_id: row.nearest_model_id }).name,
    show: (row) => row.nearest_model_id && modelLink({ model_id: row.nearest_model_id }),
  },
];

/** One benchmark's score at each step, with a menu of the others. */
function seriesChart(name, steps) {
  const ids = distinct(steps.map((row) => row.axis_id));
  const axis = catalog.axes.get(ids.find((id) => id === setting("axis")) ?? ids[0]);
  const rows = steps.filter((row) => row.axis_id === axis.axis_id).sort((a, b) => a.step - b.step);
  const y = scoreScale(axis);
  const trace = {
    name,
    x: rows.map((row) => row.step),
    y: rows.map(y.value),
    mode: "lines+markers",
    line: { color: colour("own") },
    text: rows.map((row) => hoverText(modelOf(row).name, [y.text(row)])),
    hoverinfo: "text",
  };
  const options = ids.map((id) => [id, catalog.axes.get(id).name]);
  return [
    element(
      "div.choices",
      menu("Benchmark", axis.axis_id, options, (id) => adjust({ axis: id })),
    ),
    chart(`${axis.name} at each step`, { traces: [trace], x: { title: "Step" }, y }),
  ];
}

export async function ownView() {
  const [models, standings, unranked, series] = await load("own_models", "standings", "without_standing", "own_series");
  const overall = new Map(
    [...standings, ...unranked].filter((row) => row.scope === "overall").map((row) => [row.model_id, row]),
  );
  const rows = models.map((model) => ({ ...model, ...overall.get(model.model_id) }));
  const columns = [
    pickColumn,
    modelColumn,
    numberColumn("Results", "results", 0, { kind: "number wide" }),
    numberColumn("Overall standing", "standing", 1, {
      show: (row) =>
        row.rank
          ? [element("strong", fixed(row.standing, 1)), element("span.range", standingRange(row))]
          : element("span.unknown", words(row.reason ?? "has no result that counts")),
      kind: "prose",
    }),
    ifKnown(rows, numberColumn("Would rank", "rank")),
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
