// A benchmark's runs against what each cost, with the release's cost frontier.
import { adjusted, choices, setting } from "../shell/address.js";
import {
  costColumn,
  effortColumn,
  modelColumn,
  modelLink,
  pickColumn,
  scoreColumn,
  sourceColumn,
  sourceName,
  weightsColumn,
} from "../shell/columns.js";
import { modelOf } from "../shell/data.js";
import { badge, element, note } from "../shell/dom.js";
import { filtered } from "../shell/filters.js";
import { costDigits, dollars } from "../shell/format.js";
import { scoreScale } from "../shell/results.js";
import { scatter } from "../shell/scatter.js";
import { table } from "../shell/table.js";

const LIST_PRICE_FILTERS = ["max-price", "max-input-price"];

export const costedRuns = (results) => results.filter((row) => row.cost_usd > 0 && row.run_rank);
const runName = (row) => modelOf(row).name + (row.effort ? ` (${row.effort})` : "");

/** Sources count cost in their own ways, so each has its own frontier. */
export async function costTab(results, axis) {
  const groups = [...Map.groupBy(costedRuns(results), (row) => `${sourceName(row)}, per ${row.cost_basis}`)];
  groups.sort(([, one], [, other]) => other.length - one.length);
  const [chosen, runs] = groups.find(([name]) => name === setting("costs")) ?? groups[0];
  const digits = costDigits(runs.map((row) => row.cost_usd));
  const byCost = {
    kind: "dollars",
    title: `Cost per ${runs[0].cost_basis}`,
    factName: "cost",
    value: (row) => row.cost_usd,
    text: (row) => `Cost ${dollars(row.cost_usd, digits)} per ${row.cost_basis}`,
  };
  const frontier = { name: "Cost frontier", rows: runs.filter((row) => row.is_on_frontier) };
  const onFrontier = {
    title: "Frontier",
    kind: "wide",
    value: (row) => row.is_on_frontier,
    show: (row) => row.is_on_frontier && badge("Frontier", "accent"),
  };
  const runRank = { title: "Rank", kind: "number rank", hint: "Among all runs", value: (row) => row.run_rank };
  const columns = [
    pickColumn,
    runRank,
    { ...modelColumn, show: (row) => [modelLink(row), element("span.maker", effortColumn.value(row))] },
    { ...effortColumn, kind: "unseen" },
    scoreColumn,
    costColumn(runs),
    onFrontier,
    weightsColumn,
    { ...sourceColumn, kind: "wide" },
  ];
  const draw = (kept) => [
    scatter(kept, byCost, scoreScale(axis), { frontier, name: runName, noun: "run" }),
    note(
      "Each point is one run, with its own effort and cost. A run is on the frontier, and shaded below, if it beats every run that cost no more.",
    ),
    table("runs", kept, columns, { rowKind: (row) => row.is_on_frontier && "marked" }),
  ];
  const options = groups.map(([name]) => [name, adjusted({ costs: name }), name === chosen]);
  return [
    groups.length > 1 && choices("pills", "Whose costs", options),
    LIST_PRICE_FILTERS.some(setting) &&
      note("Your limit on the list price is not applied here, where each run has its own cost."),
    await filtered(runs, draw, { also: ["max-cost"], without: LIST_PRICE_FILTERS, noun: "run" }),
  ];
}
