// The composites: the plain mean of a model's percentiles on a fixed list of benchmarks.
import { choices, link, setting, settingAmong, tabs, to } from "../shell/address.js";
import {
  modelColumn,
  modelLink,
  numberColumn,
  ownRow,
  pickColumn,
  priceColumn,
  rankColumn,
  releasedColumn,
  weightsColumn,
} from "../shell/columns.js";
import { axisOf, byRank, catalog, distinct, load, modelOf } from "../shell/data.js";
import { caveat, element, empty, heading, note, section, separated } from "../shell/dom.js";
import { filtered, passing } from "../shell/filters.js";
import { fixed, month, provenanceName, scoreText, words } from "../shell/format.js";
import { BY_DATE, scatter, valueScatter } from "../shell/scatter.js";
import { table } from "../shell/table.js";

const coverageText = (row) => `${row.benchmarks_present} of ${row.benchmarks_canonical}`;

export const compositeColumn = numberColumn("Composite", "composite", 1, {
  show: (row) => element("strong", fixed(row.composite, 1)),
  download: { Composite: (row) => row.composite, Version: (row) => row.version },
});

export const coverageColumn = {
  title: "Coverage",
  kind: "number",
  hint: "How many of the composite's benchmarks the model has",
  value: (row) => row.benchmarks_present,
  show: coverageText,
  download: { "Benchmarks present": (row) => row.benchmarks_present, Of: (row) => row.benchmarks_canonical },
};

const leaveOneOutColumn = {
  title: "Without one",
  kind: "number wide",
  hint: "How low and how high the composite goes when any one benchmark is left out",
  value: (row) => row.leave_one_out_low,
  show: (row) => `${fixed(row.leave_one_out_low, 1)}–${fixed(row.leave_one_out_high, 1)}`,
  download: {
    "Lowest without one": (row) => row.leave_one_out_low,
    "Highest without one": (row) => row.leave_one_out_high,
  },
};

const COMPOSITE = {
  title: "Composite",
  value: (row) => row.composite,
  text: (row) => `Composite ${fixed(row.composite, 1)} (${row.version}, ${coverageText(row)}), rank ${row.rank}`,
};

function percentileColumn({ benchmark_id, name }, components) {
  const parts = new Map(
    components.filter((part) => part.benchmark_id === benchmark_id).map((part) => [part.model_id, part]),
  );
  function show(row) {
    const part = parts.get(row.model_id);
    if (!part) return null;
    const title = `Score ${scoreText(part.score, axisOf(part))}. ${provenanceName(part.provenance_class)}.`;
    return element(part.provenance_class === "vendor_claimed" ? "span.claim" : "span", fixed(part.percentile, 1), {
      title,
    });
  }
  const value = (row) => parts.get(row.model_id)?.percentile;
  return (
    parts.size > 0 && {
      title: name,
      kind: "number wide part",
      value,
      show,
      download: { [`${name} percentile`]: value },
    }
  );
}

function compositeLede(pinned, rows) {
  const named = pinned.map((row) =>
    catalog.axes.has(row.axis_id) ? link(row.name, to("benchmark", { id: row.axis_id })) : row.name,
  );
  const newest = rows.find((row) => row.is_newest_model && modelOf(row).launched_on);
  return [
    "The plain mean of a model's percentiles on ",
    separated(named.slice(0, -1)),
    named.length > 1 && " and ",
    named.at(-1),
    pinned[0].admits_vendor_claims
      ? ". Makers' claims count where nothing better exists. "
      : ". Makers' claims do not count. ",
    newest && ["Its newest model is ", modelLink(newest), `, from ${month(modelOf(newest).launched_on)}.`],
  ];
}

function unscoredRail(rows, pinned) {
  const names = new Map(pinned.map((row) => [row.benchmark_id, row.name]));
  const lacks = (row) => row.missing_benchmarks.map((id) => names.get(id)).join(", ");
  const columns = [modelColumn, releasedColumn, { title: "Lacks", kind: "prose", value: lacks }];
  const about =
    "A composite needs half of its benchmarks, and at least two. These models have fewer, so they get no number.";
  return rows.length > 0 && section("Unscored", about, table("unscored", rows, columns, { first: 5 }));
}

export async function compositesView() {
  const tables = await load("composite_benchmarks", "composites", "components", "unscored", "home_sources");
  const [all] = tables;
  const categories = distinct(all.map((row) => row.category));
  const category = settingAmong("category", categories) ?? categories[0];
  const versions = distinct(all.filter((row) => row.category === category).map((row) => row.version));
  const version = settingAmong("version", versions) ?? versions[0];
  const [pinned, composites, components, unscored, homeSources] = tables.map((rows) =>
    rows.filter((row) => row.category === category && row.version === version),
  );
  const address = (name, wanted) => {
    const exists = all.some((row) => row.category === name && row.version === wanted);
    return to("composites", { category: name, version: exists && wanted, tab: setting("tab") });
  };
  const menus = element("div.choices", [
    choices(
      "pills",
      "Category",
      categories.map((name) => [words(name), address(name, version), name === category]),
    ),
    choices(
      "pills",
      "Version",
      versions.map((name) => [name, address(category, name), name === version]),
    ),
  ]);
  if (!pinned.length) return [heading("Composites"), menus, empty("This release has no such composite.")];

  const rows = byRank(composites);
  const { tab, bar } = tabs({ ranking: "Ranking", price: "Against price", date: "Against release date" });
  const parts = pinned.map((benchmark) => percentileColumn(benchmark, components));
  const columns = [
    pickColumn,
    rankColumn,
    modelColumn,
    compositeColumn,
    coverageColumn,
    leaveOneOutColumn,
    parts,
    { ...priceColumn, kind: "number wide" },
    weightsColumn,
  ];
  const frontier = { name: "Best so far", rows: rows.filter((row) => row.is_record) };
  const draw = (kept) => [
    tab === "price" && valueScatter(kept, COMPOSITE),
    tab === "date" && scatter(kept, BY_DATE, COMPOSITE, { frontier }),
    table("ranking", kept, columns, { rowKind: ownRow }),
    note([
      "Each benchmark's column is a percentile among all the models on it. ",
      pinned[0].admits_vendor_claims && ["A maker's own claim is ", element("span.claim", "marked so"), ". "],
      "A composite does not allow for how hard each benchmark's field is; ",
      link("capability", to("standings", { scope: category })),
      " does.",
    ]),
  ];
  return [
    heading(`${words(category)} composite, ${version}`, compositeLede(pinned, rows)),
    homeSources.length > 0 &&
      caveat(
        `This is not the published ${version}: it also counts ${homeSources.map((row) => row.source).join(", ")}.`,
      ),
    menus,
    rows.length
      ? [bar, await filtered(rows, draw, { also: tab === "price" ? ["mix", "best-value"] : ["best-value"] })]
      : empty("No model has enough of these benchmarks for a number."),
    unscoredRail(passing(unscored), pinned),
  ];
}
