// The three charts of a trend: the frontier, the lags, and the price of a level.
import { to } from "../shell/address.js";
import { chart, colour, hoverText } from "../shell/chart.js";
import { modelOf } from "../shell/data.js";
import { day, dollars, fixed, month, words } from "../shell/format.js";

export const TONES = ["closed", "open", "third", "fourth", "unknown"];
export const groupName = (name) =>
  ({ open: "Open weights", closed: "Closed weights", all: "All models" })[name] ?? name;
const toneOf = (name, at) => colour(name === "open" || name === "closed" ? name : TONES[at]);
const dates = (title) => ({ title, kind: "date" });

/** A line of steps. Its last value holds until `end`, and gets no second marker there. */
function steps(name, color, rows, { x, y, end, text }) {
  const points = [...rows, rows.at(-1)];
  return {
    name,
    x: [...rows.map(x), end],
    y: points.map(y),
    mode: "lines+markers",
    line: { shape: "hv", color, width: 2 },
    marker: { size: [...rows.map(() => 7), 0], opacity: 1, line: { width: 0 } },
    text: points.map((row) => hoverText(modelOf(row).name, text(row))),
    customdata: points.map((row) => to("model", { id: row.model_id })),
    hoverinfo: "text",
  };
}

/** `groups` maps each group's name to its records. */
export function frontierChart(scope, groups, growth) {
  const text = (row) => [`Capability ${row.is_provisional ? "at least " : ""}${fixed(row.value)}`, day(row.record_on)];
  const traces = [...groups].map(([name, rows], at) =>
    steps(groupName(name), toneOf(name, at), rows, {
      x: (row) => row.record_on,
      y: (row) => row.value,
      end: [rows[0].newest_on, rows.at(-1).record_on].sort().at(-1),
      text,
    }),
  );
  if (growth)
    traces.push({
      name: `Fitted: ${fixed(growth.value)} points a year`,
      x: [growth.period_start, growth.period_end],
      y: [growth.start_value, growth.end_value],
      mode: "lines",
      line: { color: colour("soft"), width: 1.5, dash: "dash" },
      hoverinfo: "skip",
    });
  const newestFirst = [...groups.values()].map((rows) => rows.toReversed());
  const labels = [
    ...newestFirst.map(([newest]) => newest),
    ...newestFirst.flatMap((rows) => rows.slice(1).filter((_, at) => at % 2)),
  ].map((row) => ({ text: modelOf(row).name, x: row.record_on, y: row.value }));
  const y = { title: "Best capability so far (estimated)" };
  return chart(`${words(scope)}: the best capability over time`, { traces, x: dates("Launch date"), y, labels });
}

/** `groups` maps each group's name to its lag by month. Each line lies in its 90% band. */
export function lagChart(scope, groups) {
  const traces = [...groups].flatMap(([name, rows], at) => {
    const color = toneOf(name, at);
    const back = rows.toReversed();
    const band = {
      name: `${groupName(name)}, 90% band`,
      x: [...rows, ...back].map((row) => row.day),
      y: [...rows.map((row) => row.lag_high), ...back.map((row) => row.lag_low)],
      mode: "none",
      fill: "toself",
      fillcolor: color,
      opacity: 0.15,
      showlegend: false,
      hoverinfo: "skip",
    };
    const about = (row) => [
      month(row.day),
      `${fixed(row.lag_months)} months (${fixed(row.lag_low)} to ${fixed(row.lag_high)})`,
      `Its best: ${modelOf(row).name}`,
    ];
    const line = {
      name: groupName(name),
      x: rows.map((row) => row.day),
      y: rows.map((row) => row.lag_months),
      mode: "lines",
      line: { color, width: 2 },
      text: rows.map((row) => hoverText(groupName(name), about(row))),
      hoverinfo: "text",
    };
    return [band, line];
  });
  const y = { title: "Months behind the frontier" };
  return chart(`${words(scope)}: the lag behind the frontier, with 90% bands`, { traces, x: dates("Month"), y });
}

/** `levels` maps each level's model to its lowest prices. */
export function priceChart(scope, levels) {
  const traces = [...levels].slice(-TONES.length).map(([model_id, rows], at) =>
    steps(`As good as ${modelOf({ model_id }).name}`, colour(TONES[at]), rows, {
      x: (row) => row.valid_from,
      y: (row) => row.price_usd,
      end: rows.at(-1).valid_to,
      text: (row) => [`${dollars(row.price_usd)} per million tokens`, `From ${day(row.valid_from)}`],
    }),
  );
  const y = { title: "Lowest price per million tokens", kind: "dollars" };
  return chart(`${words(scope)}: the price of a level of capability`, { traces, x: dates("Date"), y });
}
