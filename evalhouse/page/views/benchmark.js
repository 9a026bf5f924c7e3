// One benchmark: its ranking, its record over time and its cost frontier.
import { link, menu, setting, tabs, to } from "../shell/address.js";
import {
  axisColumn,
  costColumn,
  effortColumn,
  ifKnown,
  intervalColumn,
  modelColumn,
  modelLink,
  ownRow,
  pickColumn,
  rankColumn,
  rankRangeColumn,
  releasedColumn,
  scoreColumn,
  sourceColumn,
  weightsColumn,
} from "../shell/columns.js";
import { byRank, catalog, distinct, load, modelOf } from "../shell/data.js";
import { element, empty, note, section } from "../shell/dom.js";
import { filtered, passing } from "../shell/filters.js";
import { counted, day } from "../shell/format.js";
import { scoreScale, whyUnranked } from "../shell/results.js";
import { BY_DATE, scatter } from "../shell/scatter.js";
import { notFound } from "../shell/search.js";
import { table } from "../shell/table.js";
import { costedRuns, costTab } from "./benchmark-costs.js";
import { benchmarkHeading, versionName } from "./benchmark-heading.js";

function rankingTab(results) {
  const rows = byRank(results.filter((row) => row.rank != null));
  const columns = [
    pickColumn,
    rankColumn,
    modelColumn,
    scoreColumn,
    intervalColumn(rows.some((row) => row.low != null) ? "95% interval" : "Spread", "score", "low", "high"),
    ifKnown(rows, rankRangeColumn),
    ifKnown(rows, effortColumn),
    ifKnown(rows, { ...costColumn(rows), kind: "number wide" }),
    weightsColumn,
    releasedColumn,
    sourceColumn,
    { ...axisColumn, kind: "unseen" },
  ];
  const draw = (kept) => [
    table("ranking", kept, columns, { rowKind: ownRow }),
    note(
      "Each model's best run among its most trusted results: measured first, then third parties', then the maker's claim. Select a score to see where it comes from.",
    ),
  ];
  return rows.length > 0 && filtered(rows, draw, { also: ["provenance"] });
}

async function recordTab(results, axis) {
  const [allRecords] = await load("records");
  const records = new Map(allRecords.filter((row) => row.axis_id === axis.axis_id).map((row) => [row.model_id, row]));
  const rows = results.filter((row) => row.rank != null && !ownRow(row));
  const isHolder = (row) => records.has(row.model_id);
  const dated = (row) => records.get(row.model_id) ?? { record_on: modelOf(row).launched_on, dated_by: "release" };
  const dateText = (row) =>
    day(dated(row).record_on) + (dated(row).dated_by === "release" ? "" : ` (${dated(row).dated_by})`);
  const byDate = { ...BY_DATE, value: (row) => dated(row).record_on, text: dateText };
  const columns = [
    { title: "Date", value: byDate.value, show: dateText, lowFirst: false },
    modelColumn,
    scoreColumn,
    weightsColumn,
    sourceColumn,
  ];
  const about =
    "Each model that beat every earlier one. A model with no known release date is dated by its first result.";
  const draw = (kept) => [
    scatter(kept, byDate, scoreScale(axis), { frontier: { name: "Record", rows: rows.filter(isHolder) } }),
    kept.some(isHolder) && section("Records", about, table("records", kept.filter(isHolder), columns)),
  ];
  return filtered(rows, draw, { also: ["provenance"] });
}

/** The harnesses of one version, each ranked by itself. */
function harnessesTab(results, axes) {
  const rows = byRank(results.filter((row) => row.rank != null));
  const columns = [pickColumn, rankColumn, modelColumn, scoreColumn, ifKnown(rows, effortColumn)];
  function harnessSection(axis, kept) {
    const here = kept.filter((row) => row.axis_id === axis.axis_id);
    const title = link(axis.harness, to("benchmark", { id: axis.axis_id }));
    const saved = [columns, { ...axisColumn, kind: "unseen" }, { ...sourceColumn, kind: "unseen" }];
    return here.length > 0 && section(title, null, table(axis.name, here, saved, { rowKind: ownRow, first: 10 }));
  }
  const draw = (kept) => [
    note("A harness is the agent that runs the model. Scores from two harnesses cannot be compared."),
    element(
      "div.beside.harnesses",
      axes.map((axis) => harnessSection(axis, kept)),
    ),
  ];
  return filtered(rows, draw, { noun: "result" });
}

function neverRanked(results) {
  const rows = passing(results.filter((row) => row.unranked_reason));
  const columns = [
    {
      title: "As published",
      kind: "main",
      value: (row) => row.model_label,
      show: (row) => (row.model_id ? [modelLink(row), element("small", row.model_label)] : row.model_label),
    },
    scoreColumn,
    { title: "Why not", kind: "prose", value: whyUnranked },
    { ...sourceColumn, kind: "wide" },
  ];
  const first = results.some((row) => row.rank != null) ? 5 : 50;
  return rows.length > 0 && section("Kept, and not ranked", null, table("not ranked", rows, columns, { first }));
}

function versionMenu(axis, siblings, isSideBySide) {
  const options = siblings.map((each) => [each.axis_id, `${each.name}: ${counted(each.cohort_size, "model")}`]);
  const together = isSideBySide ? [[axis.benchmark_id, `${versionName(axis)}: every harness`]] : [];
  const open = (id) => location.assign(to("benchmark", { id, tab: setting("tab") !== "harnesses" && setting("tab") }));
  const label = `One of ${siblings.length} versions and harnesses`;
  const chosen = isSideBySide ? axis.benchmark_id : axis.axis_id;
  return siblings.length > 1 && element("div.choices", menu(label, chosen, [...together, ...options], open));
}

export async function benchmarkView() {
  const axes = [...catalog.axes.values()];
  const axis = catalog.axes.get(setting("id")) ?? axes.find((each) => each.benchmark_id === setting("id"));
  if (!axis) return notFound("benchmark", setting("id"));
  const [allResults, boards] = await load("results", "boards");
  const resultsOn = (some) => allResults.filter((row) => some.some((each) => each.axis_id === row.axis_id));
  const siblings = axes.filter((each) => each.benchmark_id === axis.benchmark_id);
  const harnesses = siblings.filter(
    (each) => each.harness && each.cohort_size > 0 && each.benchmark_version === axis.benchmark_version,
  );
  const hasHarnesses = distinct(harnesses.map((each) => each.harness)).length > 1;
  // One small board is no answer for the whole benchmark.
  const opensSideBySide =
    hasHarnesses &&
    setting("id") !== axis.axis_id &&
    boards.some((each) => each.axis_id === axis.axis_id && each.has_few_models);
  const hasCosts = costedRuns(resultsOn([axis])).length > 0;
  const sideBySide = hasHarnesses && { harnesses: "Every harness" };
  const { tab, bar } = tabs({
    ...(opensSideBySide && sideBySide),
    ranking: opensSideBySide ? `In ${axis.harness}` : "Ranking",
    ...(axis.cohort_size > 0 && !axis.is_own && { record: "Record over time" }),
    ...(hasCosts && { cost: "Against cost" }),
    ...sideBySide,
  });
  const shown = tab === "harnesses" ? harnesses : [axis];
  const results = resultsOn(shown);
  return [
    await benchmarkHeading(axis, shown, siblings, results),
    versionMenu(axis, siblings, tab === "harnesses"),
    bar,
    setting("tab") === "cost" &&
      !hasCosts &&
      empty("No source publishes what these runs cost, so here is the ranking."),
    tab === "harnesses"
      ? await harnessesTab(results, shown)
      : await { ranking: rankingTab, record: recordTab, cost: costTab }[tab](results, axis),
    neverRanked(results),
  ];
}
