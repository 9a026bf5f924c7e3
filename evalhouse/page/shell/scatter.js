// Models or runs as points against a date or a cost, with a frontier as a line.
import { to } from "./address.js";
import { bestValue, blendedPrice, tokenMix } from "./best-value.js";
import { chart, colour, hoverText } from "./chart.js";
import { sourceName } from "./columns.js";
import { distinct, modelOf } from "./data.js";
import { empty, note } from "./dom.js";
import { counted, day, dollars } from "./format.js";

const LABELLED_LEADERS = 5;

// Shape as well as colour tells the kinds apart.
const POINT_KINDS = [
  ["Closed weights", "closed", "circle", (model) => model.open_weights === false],
  ["Open weights", "open", "diamond", (model) => model.open_weights === true],
  ["Openness not known", "unknown", "square", (model) => model.open_weights == null],
  ["Yours", "own", "circle", (model) => model.is_own],
];

export const BY_DATE = {
  kind: "date",
  title: "Release date",
  factName: "release date",
  value: (row) => modelOf(row).launched_on,
  text: (row) => `Released ${day(modelOf(row).launched_on)}`,
};

/**
 * `rows` come best first. `x` and `y` each have a title, and a row's value and text.
 * `frontier` has the line's name and rows.
 */
export function scatter(rows, x, y, { frontier, name = (row) => modelOf(row).name, noun = "model" } = {}) {
  const plotted = rows.filter(x.value);
  if (!plotted.length) return empty(`No ${noun} here has a known ${x.factName}, so there is nothing to plot.`);
  const coordinates = (some) => ({ x: some.map(x.value), y: some.map(y.value) });
  const steps = (frontier?.rows ?? []).filter(x.value).toSorted((a, b) => (x.value(a) > x.value(b) ? 1 : -1));
  const traces = POINT_KINDS.map(([title, tone, symbol]) => {
    const some = plotted.filter((row) => POINT_KINDS.findLast((kind) => kind.at(-1)(modelOf(row)))[0] === title);
    const opacity = some.map((row) => (!steps.length || steps.includes(row) ? 0.95 : 0.45));
    return {
      ...coordinates(some),
      name: title,
      mode: "markers",
      marker: { color: colour(tone), symbol, size: 9, opacity, line: { width: 0 } },
      text: some.map((row) => hoverText(name(row), [y.text(row), x.text(row)])),
      customdata: some.map((row) => to("model", { id: row.model_id })),
      hoverinfo: "text",
    };
  });
  const line = { shape: "hv", color: colour("soft"), width: 1.5 };
  traces.unshift({ ...coordinates(steps), name: frontier?.name, mode: "lines", line, hoverinfo: "skip" });
  const leading = new Set([
    plotted[0],
    ...plotted.filter((row) => steps.includes(row)),
    ...plotted.slice(0, LABELLED_LEADERS),
  ]);
  const labels = [...leading].map((row) => ({ text: name(row), x: x.value(row), y: y.value(row) }));
  const origins = distinct(
    plotted.filter((row) => row.licence).map((row) => `${sourceName(row)} (licence: ${row.licence})`),
  );
  const credit = origins.length > 0 && `Drawn by evalhouse from ${origins.join(", ")}.`;
  const missing = rows.filter((row) => !x.value(row));
  return [
    chart(`${y.title} against ${x.factName}`, {
      traces: traces.filter((trace) => trace.x.length),
      x,
      y,
      labels,
      credit,
    }),
    missing.length > 0 &&
      note(
        `Not plotted, as their ${x.factName} is not known: ${counted(missing.length, noun)}, led by ${name(missing[0])}.`,
      ),
  ];
}

/** Ranked rows, best first, against list price, with the line of best value among them. */
export function valueScatter(rows, y) {
  const mix = tokenMix();
  const value = (row) => blendedPrice(modelOf(row), mix);
  const x = {
    kind: "dollars",
    title: `Price per million tokens, ${mix.join(" input to ")} output`,
    factName: "price",
    value,
    text: (row) => `${dollars(value(row))} per million tokens`,
  };
  const ranked = rows.filter((row) => row.rank != null && !modelOf(row).is_own);
  return scatter(rows, x, y, { frontier: { name: "Best value", rows: bestValue(ranked) } });
}
