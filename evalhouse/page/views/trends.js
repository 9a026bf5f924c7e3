// How fast the frontier moves, who lags behind it, and how fast the price of a level falls.
import { choices, setting, settingAmong, tabs, to } from "../shell/address.js";
import { modelColumn, modelLink, numberColumn } from "../shell/columns.js";
import { distinct, load } from "../shell/data.js";
import { element, empty, heading, note, present, section } from "../shell/dom.js";
import { day, fixed, month, words } from "../shell/format.js";
import { table } from "../shell/table.js";
import { frontierChart, groupName, lagChart, priceChart, TONES } from "./trend-charts.js";

const CHARTED_SINCE = "2023-01-01";
const trendDigits = (row) => (row.high > row.low && row.high - row.low < 3 ? 1 : 0);
const trendFigure = (row) => `${row.is_at_least ? "over " : ""}${fixed(row.value, trendDigits(row))} ${row.unit}`;
const trendInterval = (row) => `${fixed(row.low, trendDigits(row))} to ${fixed(row.high, trendDigits(row))}`;
const trendPeriod = (row) => `${month(row.period_start)} to ${month(row.period_end)}`;
const trendTitle = (row) =>
  ({
    growth: "The frontier gains",
    lag_months: `${groupName(row.name)}: mean lag`,
    price_fall: `The price of matching ${row.name} falls`,
  })[row.measure];

function trendCard(row) {
  const holder = { growth: "The record is ", lag_months: "Its best is ", price_fall: "The cheapest is " };
  return element("div.card", [
    element("small", trendTitle(row)),
    element("strong.figure", trendFigure(row)),
    element("p", `90% interval ${trendInterval(row)}; ${trendPeriod(row)}.`),
    row.year_before != null && element("p", `A year before, it was ${fixed(row.year_before)} months.`),
    element("p", [holder[row.measure], modelLink(row), "."]),
  ]);
}

const FIGURE_COLUMNS = [
  { title: "Measure", kind: "main", value: trendTitle },
  numberColumn("Figure", "value", 0, {
    show: trendFigure,
    download: { Figure: (row) => row.value, Unit: (row) => row.unit, "At least": (row) => row.is_at_least },
  }),
  {
    title: "90% interval",
    kind: "number",
    show: trendInterval,
    download: { "Low (90%)": (row) => row.low, "High (90%)": (row) => row.high },
  },
  numberColumn("A year before", "year_before", 0, { kind: "number wide" }),
  {
    title: "Period",
    show: trendPeriod,
    download: { "Period start": (row) => row.period_start, "Period end": (row) => row.period_end },
  },
];

const RECORD_COLUMNS = [
  { title: "Launch", value: (row) => row.record_on, show: (row) => day(row.record_on) },
  { title: "Group", kind: "prose", value: (row) => groupName(row.name) },
  modelColumn,
  numberColumn("Capability", "value", 0, {
    show: (row) => `${row.is_provisional ? "at least " : ""}${fixed(row.value)}`,
    download: { "Capability (estimated)": (row) => row.value, "At least": (row) => row.is_provisional },
  }),
];

/** The rows of each named group that has any, in the order of the names. */
function byGroup(names, rows) {
  const groups = Map.groupBy(rows, (row) => row.name);
  return new Map(names.filter((name) => groups.has(name)).map((name) => [name, groups.get(name)]));
}

/** The older models are few, and would squeeze the rest of a chart. */
function recent(rows, dateOf) {
  const kept = rows.filter((row) => dateOf(row) >= CHARTED_SINCE);
  return kept.length ? kept : rows;
}

export async function trendsView() {
  const tables = await load("trends", "frontier", "lags", "level_prices");
  const scopes = distinct(tables[1].map((row) => row.scope));
  const scope = settingAmong("scope", scopes) ?? scopes[0];
  const [figures, records, lags, prices] = tables.map((rows) =>
    rows.filter((row) => (row.subject ?? row.scope) === scope),
  );
  const { tab: kind, bar } = tabs({ openness: "Open and closed weights", country: "By country" });
  const options = scopes.map((name) => [
    words(name),
    to("trends", { scope: name, tab: setting("tab") }),
    name === scope,
  ]);
  const top = [
    heading(
      "The frontier over time",
      "Each model stands at its launch with today's estimate of its capability, so all dates share one scale.",
    ),
    choices("pills", "Category", options),
  ];
  if (!records.length) return [top, empty("This release has no capabilities there.")];

  const of = (measure) => figures.filter((row) => row.measure === measure);
  const [growth] = of("growth");
  const lagging = of("lag_months").filter((row) => (row.name === "open") === (kind === "openness"));
  const names = kind === "openness" ? ["closed", "open"] : lagging.slice(0, TONES.length).map((row) => row.name);
  const falls = of("price_fall");
  const inView = records.filter((row) => row.kind === kind);
  const frontiers = byGroup(
    names,
    recent(inView, (row) => row.record_on),
  );
  const lagLines = byGroup(
    names,
    recent(
      lags.filter((row) => row.kind === kind),
      (row) => row.day,
    ),
  );
  const levels = prices.filter((row) => falls.some((fall) => fall.level_model_id === row.level_model_id));
  const headline = present([growth, kind === "openness" ? lagging[0] : lagging.slice(1, 3), falls[0]]);
  return [
    top,
    bar,
    element("div.cards", headline.map(trendCard)),
    frontiers.size > 0 && frontierChart(scope, frontiers, growth),
    lagging.length > names.length && note(`The charts show the ${names.length} leading countries, and the tables all.`),
    lagLines.size > 0 &&
      section(
        "How far behind",
        "The lag is the time since any model first beat the group's best. A provisional model counts at the low end of its interval.",
        lagChart(scope, lagLines),
      ),
    levels.length > 0 &&
      section(
        "The price of a level",
        "The cheapest model that is at least as capable as the leader of an earlier 1 January, at three input tokens to one of output. A price that no list dates is taken to have held since launch.",
        priceChart(
          scope,
          Map.groupBy(levels, (row) => row.level_model_id),
        ),
      ),
    figures.length > 0 &&
      section("Figures to cite", null, table("figures", figures, FIGURE_COLUMNS, { stacked: true })),
    inView.length > 0 &&
      section(
        "Every record",
        null,
        table(
          "records",
          inView.toSorted((a, b) => b.record_on.localeCompare(a.record_on)),
          RECORD_COLUMNS,
          { first: 10 },
        ),
      ),
  ];
}
