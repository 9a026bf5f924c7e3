// One benchmark: its ranking, its record over time and its cost frontier.
import { link, menu, setting, tabs, to } from "../shell/address.js";
import {
  costColumn,
  effortColumn,
  ifKnown,
  intervalColumn,
  modelColumn,
  ownRow,
  pickColumn,
  rankColumn,
  rankRangeColumn,
  releasedColumn,
  scoreColumn,
  sourceColumn,
  weightsColumn,
} from "../shell/columns.js";
import { byRank, catalog, load, modelOf } from "../shell/data.js";
import { badge, element, empty, heading, note, present, section } from "../shell/dom.js";
import { filtered, passing } from "../shell/filters.js";
import { counted, day } from "../shell/format.js";
import { scoreScale, toolsName, whyUnranked } from "../shell/results.js";
import { BY_DATE, scatter } from "../shell/scatter.js";
import { notFound } from "../shell/search.js";
import { table } from "../shell/table.js";
import { costedRuns, costTab } from "./benchmark-costs.js";
import { categoryName } from "./benchmarks.js";

const FEW_MODELS = 5;

function rankingTab(axis, results) {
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
  ];
  const draw = (kept) => [
    table("ranking", kept, columns, { rowKind: ownRow }),
    note(
      "Each model's best run among its most trusted results: measured first, then third parties', then the maker's claim. Select a score to see where it comes from.",
    ),
  ];
  return rows.length
    ? filtered(rows, draw, { also: ["provenance"] })
    : empty(`No result on ${axis.name} can be ranked.`);
}

async function recordTab(axis, results) {
  const [allRecords] = await load("records");
  const records = new Map(allRecords.filter((row) => row.axis_id === axis.axis_id).map((row) => [row.model_id, row]));
  const rows = results.filter((row) => row.rank != null && !ownRow(row));
  const isHolder = (row) => records.has(row.model_id);
  const dated = (row) => records.get(row.model_id) ?? { record_on: modelOf(row).released_on, dated_by: "release" };
  const dateText = (row) =>
    day(dated(row).record_on) + (dated(row).dated_by === "release" ? "" : ` (${dated(row).dated_by})`);
  const byDate = { ...BY_DATE, value: (row) => dated(row).record_on, text: dateText };
  const columns = [
    { title: "Date", value: byDate.value, show: dateText },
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

function neverRanked(results) {
  const rows = passing(results.filter((row) => row.unranked_reason));
  const columns = [
    { title: "As published", kind: "main", value: (row) => row.model_label },
    scoreColumn,
    { title: "Why not", kind: "prose", value: whyUnranked },
    { ...sourceColumn, kind: "wide" },
  ];
  return rows.length > 0 && section("Kept, and not ranked", null, table("not ranked", rows, columns, { first: 5 }));
}

function benchmarkLede(axis) {
  const facts = [
    categoryName(axis),
    axis.benchmark_version !== "original" && `Version ${axis.benchmark_version}`,
    axis.harness && `Harness: ${axis.harness}`,
    toolsName(axis),
    `${counted(axis.cohort_size, "model")} ranked`,
    `${axis.higher_is_better ? "Higher" : "Lower"} is better`,
  ];
  const superseded = axis.superseded_by && badge(`Replaced by version ${axis.superseded_by}`, "warning");
  return [present(facts).join(" · "), superseded, axis.note && [element("br"), axis.note]];
}

/** A new version starts with few models, so point to the one on which most can be compared. */
function fullerBoardNote(axis, siblings) {
  const [fullest] = siblings.toSorted((a, b) => b.cohort_size - a.cohort_size);
  const name = link(fullest.name, to("benchmark", { id: fullest.axis_id }));
  return (
    axis.cohort_size < FEW_MODELS &&
    fullest.cohort_size >= FEW_MODELS &&
    note(["Few models are ranked here. ", name, ` has ${fullest.cohort_size}.`])
  );
}

export async function benchmarkView() {
  const axes = [...catalog.axes.values()];
  const axis = catalog.axes.get(setting("id")) ?? axes.find((each) => each.benchmark_id === setting("id"));
  if (!axis) return notFound("benchmark", setting("id"));
  const results = (await load("results"))[0].filter((row) => row.axis_id === axis.axis_id);
  const siblings = axes.filter((each) => each.benchmark_id === axis.benchmark_id);
  const options = siblings.map((each) => [each.axis_id, `${each.name}: ${counted(each.cohort_size, "model")}`]);
  const open = (id) => location.assign(to("benchmark", { id, tab: setting("tab") }));
  const hasCosts = costedRuns(results).length > 0;
  const { tab, bar } = tabs({
    ranking: "Ranking",
    ...(axis.cohort_size > 0 && !axis.is_own && { record: "Record over time" }),
    ...(hasCosts && { cost: "Against cost" }),
  });
  return [
    heading(axis.benchmark, benchmarkLede(axis)),
    siblings.length > 1 &&
      element("div.choices", menu(`One of ${siblings.length} versions and harnesses`, axis.axis_id, options, open)),
    fullerBoardNote(axis, siblings),
    bar,
    setting("tab") === "cost" &&
      !hasCosts &&
      empty("No source publishes what these runs cost, so here is the ranking."),
    await { ranking: rankingTab, record: recordTab, cost: costTab }[tab](axis, results),
    neverRanked(results),
  ];
}
