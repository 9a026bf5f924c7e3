// The opening view: the models by capability, overall and in each category.
import { choices, link, MODEL_FILTERS, setting, settingAmong, tabs, to } from "../shell/address.js";
import { bestValue } from "../shell/best-value.js";
import {
  capabilityColumn,
  capabilityRange,
  intervalColumn,
  modelColumn,
  numberColumn,
  ownRow,
  PRICE_MEANING,
  pickColumn,
  priceColumn,
  rankColumn,
  rankRangeColumn,
  releasedColumn,
  sizeColumn,
  weightsColumn,
} from "../shell/columns.js";
import { inForce, limitOf, typedInAddress } from "../shell/criteria.js";
import { catalog, distinct, load, modelOf } from "../shell/data.js";
import { badge, element, empty, heading, note, section, separated } from "../shell/dom.js";
import { filtered, passing, unknowns } from "../shell/filters.js";
import { counted, day, fixed, words } from "../shell/format.js";
import { BY_DATE, scatter, valueScatter } from "../shell/scatter.js";
import { table } from "../shell/table.js";

const isRanked = (row) => row.rank != null && !ownRow(row);
const isProvisional = (row) => row.rank == null && row.capability != null;
const byPosition = (rows) => rows.toSorted((a, b) => a.position - b.position);
const placeOf = (row) => (row.rank == null ? "provisional" : `rank ${row.rank}`);
const figure = (row) => `${fixed(row.capability)} (${capabilityRange(row)})`;

const benchmarksColumn = numberColumn("Benchmarks", "benchmarks", 0, {
  kind: "number wide",
  hint: "How many the capability rests on",
});
const FACT_COLUMNS = [priceColumn, weightsColumn, sizeColumn, releasedColumn];
const RANKING_COLUMNS = [
  pickColumn,
  { ...rankColumn, show: (row) => (row.rank == null ? null : rankColumn.show(row)) },
  {
    ...modelColumn,
    show: (row, shown) => [modelColumn.show(row, shown), isProvisional(row) && badge("Provisional")],
  },
  capabilityColumn,
  intervalColumn("90% interval", "capability", "capability_low", "capability_high"),
  rankRangeColumn,
  benchmarksColumn,
  ...FACT_COLUMNS,
];

const CAPABILITY = {
  title: "Capability (estimated)",
  value: (row) => row.capability,
  text: (row) => `Capability ${figure(row)}, ${placeOf(row)}`,
};

// Each is the first row under the reader's filters and one more, and leads to the whole list.
const SHORTCUTS = [
  [null, {}],
  ["Best with open weights", { weights: "open" }],
  ["Best up to $2/M output tokens", { "max-price": "2" }],
  ["Best up to 35B parameters", { "max-parameters": "35B" }],
];

/**
 * The command's verdict on the `kept` rows: the best ranked model, and any provisional one above it. That one is the
 * `pick` if its whole interval is higher. Whoever filters is choosing a model, so the choice is not a retired one.
 */
function verdictOn(kept, isFiltered) {
  const isOnSale = (row) => !modelOf(row).is_retired;
  const ranked = kept.filter(isRanked);
  const best = (isFiltered && ranked.find(isOnSale)) || ranked[0];
  const isAhead = (row) => isProvisional(row) && !ownRow(row) && isOnSale(row) && row.position < best?.position;
  const contender = kept.find(isAhead);
  return { best, contender, pick: contender?.capability_low > best?.capability_high ? contender : best };
}

function shortcuts(rows, scope) {
  const cards = SHORTCUTS.map(([usualTitle, filter]) => {
    // A card neither repeats nor overrules a filter that the reader has set.
    if (Object.keys(filter).some((name) => limitOf(name) != null)) return null;
    const typed = { ...typedInAddress(MODEL_FILTERS), ...filter };
    const isFiltered = inForce(typed).length > 0;
    const title = usualTitle ?? (isFiltered ? "Best under your filters" : "Most capable");
    const { best, contender, pick } = verdictOn(passing(rows, typed, false), isFiltered);
    if (!best) return null;
    const above = rows.filter((row) => isRanked(row) && row.position < pick.position);
    const other = pick === best ? ["Perhaps better", contender] : ["Best with a rank", best];
    const facts = [
      `Capability ${fixed(pick.capability)}, ${placeOf(pick)}`,
      ...(contender ? [`${other[0]}: ${modelOf(other[1]).name}`] : []),
      ...unknowns(above, typed).map(({ factName, rows }) => `${rows.length} above it with no known ${factName}`),
    ].map((fact) => element("span", fact));
    const address = to("standings", { scope: scope === "overall" ? null : scope, ...filter });
    const content = [element("small", title), element("strong", modelOf(pick).name), facts];
    return link(content, address, { class: "card", "data-focus": title });
  });
  return element("div.cards.shortcuts", cards);
}

/** What the filters cost in capability, and the days of the price lists that they went by. */
function gapToLeader(rows, candidates, { oldest_prices: oldest, newest_prices: newest }) {
  const isFiltered = inForce().length > 0;
  const { best, pick } = verdictOn(candidates, isFiltered);
  if (!best || !(isFiltered || limitOf("best-value"))) return null;
  const leader = modelOf(rows.find(isRanked)).name;
  const gap = best.behind_leader
    ? `${fixed(best.behind_leader, best.behind_leader < 10 ? 1 : 0)} points behind the leader, ${leader}`
    : "and no model is ahead of it";
  const name = (row) => element("strong", modelOf(row).name);
  return element("p.gap", [
    pick === best
      ? [name(best), " is the best of these"]
      : [name(pick), " is probably the best, though provisional. The best with a rank is ", name(best)],
    `, ${gap}.`,
    oldest && ` Prices are those of ${distinct([oldest, newest]).map(day).join(" to ")}.`,
  ]);
}

/** One line over the ranking, as a provisional model far down the page would be missed. */
function contenders(provisional, kept) {
  const tenth = kept.filter(isRanked).slice(0, 10).at(-1);
  const ahead = provisional.filter((row) => !ownRow(row) && tenth && row.position < tenth.position);
  const named = ahead
    .slice(0, 3)
    .map((row) => [link(modelOf(row).name, to("model", { id: row.model_id })), ` at ${figure(row)}`]);
  const more = ahead.length > 3 ? `, and ${counted(ahead.length - 3, "other")}` : "";
  const lead = "With too few results for a rank, but provisionally among the first rows: ";
  return ahead.length > 0 && element("p.note.contenders", [lead, separated(named), `${more}.`]);
}

function unranked(provisional, thin) {
  const why = { title: "Why no rank", kind: "prose", value: (row) => words(row.reason) };
  const columns = [pickColumn, modelColumn, capabilityColumn, benchmarksColumn, ...FACT_COLUMNS];
  return [
    provisional.length > 0 &&
      section(
        "Provisional",
        "These have too few results for a rank, and so a wide interval. The most capable come first.",
        table("provisional", provisional, columns, { first: 5, rowKind: ownRow }),
      ),
    thin.length > 0 &&
      section(
        "Not ranked yet",
        "These have too few results for any figure. The newest come first.",
        table("not ranked", thin, [modelColumn, releasedColumn, why], { first: 5, rowKind: ownRow }),
      ),
  ];
}

/** A reader on a budget is pointed to what real runs cost. */
function costLinks(scope) {
  const axes = [...catalog.axes.values()]
    .filter((axis) => axis.is_default && axis.newest_with_cost && [axis.category, "overall"].includes(scope))
    .sort((a, b) => b.newest_with_cost.localeCompare(a.newest_with_cost));
  const links = axes
    .slice(0, 6)
    .map((axis) => link(axis.benchmark, to("benchmark", { id: axis.axis_id, tab: "cost" })));
  const lead = "A list price is not what a task costs. These benchmarks publish the cost of each run: ";
  return links.length > 0 && note([lead, separated(links), "."]);
}

async function plot(rows, kept, scope, tab) {
  if (tab === "price") return valueScatter(kept, CAPABILITY);
  const [records] = await load("frontier");
  const holders = records.filter((row) => row.scope === scope && row.kind === "all").map((row) => row.model_id);
  const frontier = { name: "Best so far", rows: rows.filter((row) => holders.includes(row.model_id)) };
  return scatter(kept, BY_DATE, CAPABILITY, { frontier });
}

export async function standingsView() {
  const [standings, others, [notes]] = await load("standings", "without_standing", "ranking_notes");
  const scopes = distinct(standings.map((row) => row.scope));
  const scope = settingAmong("scope", scopes) ?? scopes[0] ?? "overall";
  const inScope = (rows) => rows.filter((row) => row.scope === scope);
  const rows = byPosition([...inScope(standings), ...inScope(others).filter(isProvisional)]);
  const thin = passing(inScope(others).filter((row) => !isProvisional(row)));
  const candidates = limitOf("best-value") ? bestValue(passing(rows)) : passing(rows);
  const provisional = limitOf("provisional") ? [] : candidates.filter(isProvisional);
  const address = (name) => to("standings", { scope: name === "overall" ? null : name, tab: setting("tab") });
  const scopeChoices = choices(
    "pills",
    "Category",
    scopes.map((name) => [words(name), address(name), name === scope]),
  );
  if (!rows.some(isRanked)) {
    const reason = [
      `No model has enough results for a rank in “${words(scope)}”. `,
      link("See each benchmark's ranking.", to("benchmarks")),
    ];
    return [heading("Standings"), scopeChoices, empty(reason), unranked(candidates.filter(isProvisional), thin)];
  }
  const lede = [
    notes.meaning,
    inScope(notes.yearly_gains ?? []).map(({ points }) => ` A year adds about ${fixed(points)} to the best.`),
    " Makers' claims do not count.",
  ];
  const { tab, bar } = tabs({ ranking: "Ranking", price: "Against price", date: "Against release date" });
  const isOnABudget = tab === "price" || ["max-price", "max-input-price", "best-value"].some((name) => setting(name));
  const draw = async (kept) => [
    gapToLeader(rows, candidates, notes),
    contenders(provisional, kept),
    tab !== "ranking" && (await plot(rows, kept, scope, tab)),
    table("ranking", kept, RANKING_COLUMNS, { rowKind: ownRow }),
    note([
      "The fewer benchmarks a model has, the wider its interval and the range of ranks that it could hold. ",
      PRICE_MEANING,
    ]),
    isOnABudget && costLinks(scope),
  ];
  return [
    heading(`${words(scope)} standings`, lede),
    scopeChoices,
    shortcuts(rows, scope),
    bar,
    await filtered(rows, draw, { also: ["mix", "best-value", "provisional"] }),
    unranked(provisional, thin),
  ];
}
