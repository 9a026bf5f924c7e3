// Every benchmark, with its leader.
import { choices, link, settingAmong, to } from "../shell/address.js";
import { modelLink } from "../shell/columns.js";
import { axisOf, catalog, distinct, load, modelOf } from "../shell/data.js";
import { badge, element, empty, heading } from "../shell/dom.js";
import { month, scoreText, words } from "../shell/format.js";
import { table } from "../shell/table.js";

export const categoryName = (axis) => words(axis.category ?? "other");

const leadersOf = (row) => (row.has_few_models ? [] : (row.leader_ids ?? [])).map((model_id) => ({ model_id }));

function leaderCell(row) {
  const [first, ...tied] = leadersOf(row);
  if (!first) return element("span.unknown", row.cohort_size ? "Too few models to say" : "Not ranked");
  return [modelLink(first), tied.length > 0 && element("span.maker", `tied with ${tied.length} more`)];
}

const bestScore = (row) => (leadersOf(row).length ? row.score : null);

const BENCHMARK_COLUMNS = [
  {
    title: "Benchmark",
    kind: "main",
    value: (row) => row.benchmark,
    show: (row) => [
      link(row.benchmark, to("benchmark", { id: row.benchmark_id })),
      row.is_own && badge("Yours", "own"),
      row.caveat && badge(words(row.state), "plain", row.caveat),
    ],
    download: { Benchmark: (row) => row.name, "Benchmark id": (row) => row.axis_id, Freshness: (row) => row.state },
  },
  { title: "Category", kind: "wide", value: categoryName },
  { title: "Models", kind: "number wide", value: (row) => row.cohort_size },
  {
    title: "Leader",
    kind: "prose",
    value: (row) =>
      leadersOf(row)
        .map((leader) => modelOf(leader).name)
        .join("; ") || null,
    show: leaderCell,
  },
  {
    title: "Best score",
    kind: "number",
    value: bestScore,
    show: (row) => scoreText(bestScore(row), axisOf(row)),
    download: { "Best score": bestScore, Unit: (row) => row.unit, "Higher is better": (row) => row.higher_is_better },
  },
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
  const [boards] = await load("boards");
  const boardOn = new Map(boards.map((row) => [row.axis_id, row]));
  const all = [...Map.groupBy(catalog.axes.values(), (axis) => axis.benchmark_id).values()]
    .map(([axis]) => ({ ...axis, ...boardOn.get(axis.axis_id) }))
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
