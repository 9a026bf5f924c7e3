// Each source's terms, freshness and failed checks.
import { link, to } from "../shell/address.js";
import { numberColumn, resultAddress, sourceName, textColumn } from "../shell/columns.js";
import { axisOf, catalog, distinct, load, modelOf } from "../shell/data.js";
import { badge, element, empty, heading, outsideLink, present, section, separated } from "../shell/dom.js";
import { counted, day, fixed, withPlainDates, words } from "../shell/format.js";
import { table } from "../shell/table.js";

const NAMED_BENCHMARKS = 6;

const dateColumn = (title, field, hint) => ({
  title,
  hint,
  kind: "number",
  value: (row) => row[field],
  show: (row) => day(row[field]),
});
const sourceNameColumn = { title: "Source", kind: "main", value: sourceName };
// A frozen or undated board is no fault, and its badge is as quiet as a current one's.
const STATE_TONES = { current: "plain", frozen: "plain", undated: "plain", stale: "open" };
const stateBadge = (state, text) => badge(text, STATE_TONES[state] ?? "warning");
const resultCount = (terms) => terms.reduce((sum, row) => sum + row.results, 0);

export const commercialBadge = ({ commercial_use: use, conditions }, text = `Commercial use ${use}`) =>
  badge(text, use === "allowed" ? "accent" : "warning", conditions);

function sourcesTable(feeds, terms) {
  const ofSource = (rows, { source }) => rows.filter((row) => row.source === source);
  const states = (row) =>
    [...Map.groupBy(ofSource(feeds, row), (feed) => feed.state)].map(([state, rows]) => [
      state,
      `${rows.length} ${state}`,
    ]);
  function termsCell(row) {
    const all = ofSource(terms, row);
    if (all.length < 2) return all[0]?.licence;
    const allowed = resultCount(all.filter((each) => each.commercial_use === "allowed"));
    const share = `${fixed(allowed)} of ${fixed(resultCount(all))} results allow commercial use`;
    return [`${all.length} sets of terms`, element("small", share)];
  }
  const licences = (row) => ofSource(terms, row).map((each) => each.licence);
  const columns = [
    { title: "Source", kind: "main", value: (row) => row.name, show: (row) => outsideLink(row.url, row.name) },
    { title: "Terms", kind: "prose", value: (row) => licences(row).join("; "), show: termsCell },
    dateColumn("Newest data", "newest_date", "The newest date in the data itself"),
    {
      ...dateColumn("Last changed", "last_changed_at", "When a refresh last found something new"),
      kind: "number wide",
    },
    {
      title: "Files",
      kind: "prose",
      value: (row) =>
        states(row)
          .map(([, text]) => text)
          .join(", "),
      show: (row) =>
        element(
          "div.badges",
          states(row).map(([state, text]) => stateBadge(state, text)),
        ),
    },
    numberColumn("Failed checks", "failed_checks", 0, {
      show: (row) => row.checks && `${fixed(row.failed_checks)} of ${fixed(row.checks)}`,
      download: { "Failed checks": (row) => row.failed_checks, Checks: (row) => row.checks },
    }),
  ];
  return table("sources", [...catalog.sources.values()], columns, { stacked: true });
}

function termsTable(terms) {
  const names = new Map([...catalog.axes.values()].map((axis) => [axis.benchmark_id, axis.benchmark]));
  function covered(part) {
    const ids = part.benchmark_ids;
    if (!ids) return element("div", sourceName(part));
    const links = separated(ids.map((id) => link(names.get(id), to("benchmark", { id }))));
    if (ids.length <= NAMED_BENCHMARKS) return element("div", [`${sourceName(part)}: `, links]);
    return element("details", [element("summary", `${sourceName(part)}: ${counted(ids.length, "benchmark")}`), links]);
  }
  const coveredText = (part) =>
    present([sourceName(part), part.benchmark_ids?.map((id) => names.get(id)).join(", ")]).join(": ");
  const rows = [...Map.groupBy(terms, (row) => row.licence).values()].map((parts) => ({
    ...parts[0],
    parts,
    results: resultCount(parts) || null,
  }));
  const columns = [
    {
      title: "Terms",
      kind: "main",
      value: (row) => row.licence,
      show: (row) => [words(row.licence), element("small", row.conditions)],
      download: { Terms: (row) => row.licence, Conditions: (row) => row.conditions },
    },
    {
      title: "Commercial use",
      value: (row) => row.commercial_use,
      show: (row) => commercialBadge(row, words(row.commercial_use)),
    },
    numberColumn("Results", "results"),
    {
      title: "Covers",
      kind: "prose covers",
      value: (row) => row.parts.map(coveredText).join("; "),
      show: (row) => row.parts.map(covered),
    },
  ];
  return table("terms", rows, columns, { stacked: true });
}

function effectOnRanking({ figure, rank, rebuilt_rank: rebuilt, axis_id }) {
  if (figure === "interval") return "None: only the margin of error differs";
  if (figure === "rank") return "The board shows the rank as published";
  if (axis_id && rank == null) return "None: this result has no rank";
  if (rebuilt == null) return "Ranked as published, as it could not be rebuilt";
  return rebuilt === rank ? `None: rank ${rank} with either number` : `Ranked ${rank}, and would be ${rebuilt}`;
}

const checkedResult = (row) => (row.axis_id ? `${modelOf(row).name} on ${axisOf(row).name}` : row.subject);

const CHECK_COLUMNS = [
  {
    title: "Result",
    kind: "main",
    value: checkedResult,
    show: (row) => [
      row.axis_id ? link(checkedResult(row), resultAddress(row)) : row.subject,
      element("small", sourceName(row)),
    ],
    download: { Source: sourceName, Result: checkedResult, "Its row there": (row) => row.subject },
  },
  textColumn("What was checked", "description", "prose"),
  numberColumn("Published", "published", 5),
  numberColumn("Rebuilt", "rebuilt", 5, { show: (row) => fixed(row.rebuilt, 5) ?? "Not found" }),
  { title: "Effect on the ranking", kind: "prose", value: effectOnRanking },
];

const FEED_COLUMNS = [
  {
    title: "File",
    kind: "main",
    value: (row) => row.feed,
    show: (row) => [row.feed, element("small", sourceName(row))],
  },
  { ...sourceNameColumn, kind: "unseen" },
  { title: "State", value: (row) => words(row.state), show: (row) => stateBadge(row.state, words(row.state)) },
  { ...textColumn("What that means", "caveat", "prose"), show: (row) => withPlainDates(row.caveat) ?? "" },
  dateColumn("Newest data", "newest_date"),
  numberColumn("Rows", "row_count", 0, { kind: "number wide" }),
];

export async function sourcesView() {
  const [feeds, terms, failed] = await load("feeds", "terms", "failed_checks");
  const citations = distinct([...catalog.sources.values()].map((source) => source.citation));
  return [
    heading("Sources", "Where the results come from, on what terms, how fresh they are, and whether they add up."),
    sourcesTable(feeds, terms),
    section(
      "Terms of use",
      "A result that a source copies from another board keeps that board's terms. This is our reading of them, and no legal advice.",
      termsTable(terms),
    ),
    section(
      "Failed checks",
      "Where a source publishes a number beside its inputs, the number is rebuilt from them. These differ. Rankings use the published number.",
      failed.length
        ? table("failed checks", failed, CHECK_COLUMNS, { first: 10, stacked: true })
        : empty("No check failed."),
    ),
    section(
      "Freshness",
      `Each file of each source, on ${day(catalog.about.data_date)}. One that fails keeps its last good data.`,
      table("feeds", feeds, FEED_COLUMNS, { first: 10, stacked: true }),
    ),
    section(
      "Credit",
      "Please cite the sources of any number that you use.",
      element(
        "ul.credits",
        citations.map((text) => element("li", text)),
      ),
    ),
  ];
}
