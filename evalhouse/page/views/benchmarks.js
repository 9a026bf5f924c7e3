// Every benchmark, with its leader.
import { choices, link, settingAmong, to } from "../shell/address.js";
import { modelLink } from "../shell/columns.js";
import { axisOf, catalog, distinct, load, modelOf } from "../shell/data.js";
import { badge, element, empty, heading } from "../shell/dom.js";
import { month, scoreText, words } from "../shell/format.js";
import { table } from "../shell/table.js";

export const categoryName = (axis) => words(axis.category ?? "index");

const BENCHMARK_COLUMNS = [
  {
    title: "Benchmark",
    kind: "main",
    value: (row) => row.benchmark,
    show: (row) => [link(row.benchmark, to("benchmark", { id: row.axis_id })), row.is_own && badge("Yours", "own")],
    download: { Benchmark: (row) => row.name, "Benchmark id": (row) => row.axis_id },
  },
  { title: "Category", kind: "wide", value: categoryName },
  { title: "Models", kind: "number wide", value: (row) => row.cohort_size },
  {
    title: "Leader",
    kind: "prose",
    value: (row) => row.model_id && modelOf(row).name,
    show: (row) =>
      row.model_id && [modelLink(row), row.leaders > 1 && element("span.maker", `and ${row.leaders - 1} more`)],
  },
  { title: "Best score", kind: "number", value: (row) => row.score, show: (row) => scoreText(row.score, axisOf(row)) },
  {
    title: "Newest model",
    kind: "number wide",
    hint: "When the newest ranked model was released",
    value: (row) => row.newest_release,
    show: (row) => month(row.newest_release),
  },
];

const newestMonth = (row) => row.newest_release?.slice(0, 7) ?? "";

export async function benchmarksView() {
  const [leaders] = await load("benchmark_leaders");
  const leaderOn = new Map(leaders.map((row) => [row.axis_id, row]));
  const all = [...Map.groupBy(catalog.axes.values(), (axis) => axis.benchmark_id).values()]
    .map(([axis]) => ({ ...axis, ...leaderOn.get(axis.axis_id) }))
    .toSorted((a, b) => newestMonth(b).localeCompare(newestMonth(a)) || b.cohort_size - a.cohort_size);
  const categories = distinct(all.map(categoryName)).sort();
  const chosen = settingAmong("category", categories);
  const options = categories.map((name) => [name, to("benchmarks", { category: name }), name === chosen]);
  const rows = all.filter((row) => !chosen || categoryName(row) === chosen);
  const lede =
    "Each benchmark's current version, starting with those that have the newest models. Scores on two benchmarks cannot be compared, nor those on two versions or harnesses of one.";
  return [
    heading("Benchmarks", lede),
    choices("pills", "Category", [["All", to("benchmarks"), !chosen], ...options]),
    rows.length
      ? table("list", rows, BENCHMARK_COLUMNS, { first: Infinity })
      : empty("This release has no such benchmark results."),
  ];
}
