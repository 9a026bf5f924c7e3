// The columns and links that several views share.
import { adjusted, link, settingList, to } from "./address.js";
import { axisOf, catalog, modelOf } from "./data.js";
import { badge, element, outsideLink } from "./dom.js";
import {
  compact,
  costDigits,
  day,
  dollars,
  effortName,
  errorText,
  fixed,
  month,
  PROVENANCES,
  provenanceName,
  scoreText,
  span,
  weightsName,
} from "./format.js";

export const modelLink = (row) =>
  row.model_id ? link(modelOf(row).name, to("model", { id: row.model_id })) : row.model_label;
const axisLink = (row) => link(axisOf(row).name, to("benchmark", { id: row.axis_id }));
export const resultKey = (row) => row.model_id ?? row.model_label;

/** Where a score came from. `run` tells it from the model's other runs there. */
export const resultAddress = (row) => to("result", { id: row.axis_id, model: resultKey(row), run: row.run });

export const scoreLink = (row) =>
  link(scoreText(row.score, axisOf(row)), resultAddress(row), {
    class: "score",
    title: "Where this number comes from",
  });

export const ownBadge = (row) => modelOf(row).is_own && badge("Yours", "own");
export const ownRow = (row) => (modelOf(row).is_own ? "own" : null);

export const textColumn = (title, field, kind) => ({ title, kind, value: (row) => row[field] });

export function numberColumn(title, field, digits = 0, more = {}) {
  return { title, kind: "number", value: (row) => row[field], show: (row) => fixed(row[field], digits), ...more };
}

/** The picked models, with this one added or taken out. */
export function togglePick(model_id) {
  const picked = settingList("pick");
  return { pick: picked.includes(model_id) ? picked.filter((id) => id !== model_id) : [...picked, model_id] };
}

export const pickColumn = {
  title: "Compare",
  kind: "pick",
  hint: "Tick models to compare them",
  show: (row) =>
    catalog.models.has(row.model_id) &&
    element("input", [], {
      type: "checkbox",
      autocomplete: "off",
      checked: settingList("pick").includes(row.model_id),
      "aria-label": `Compare ${modelOf(row).name}`,
      "data-focus": `pick ${row.model_id} ${row.model_label} ${row.effort}`,
      change: () => location.replace(adjusted(togglePick(row.model_id))),
    }),
};

export const rankColumn = {
  title: "Rank",
  kind: "number rank",
  value: (row) => row.rank,
  show: (row) =>
    ownRow(row) && !axisOf(row)?.is_own ? element("span", `(${row.rank})`, { title: "Where it would rank" }) : row.rank,
};

export const rankRangeColumn = {
  title: "Could rank",
  kind: "number wide",
  hint: "The best and the worst rank that the uncertainty allows",
  value: (row) => row.best_rank,
  lowFirst: true,
  show: (row) => span(row.best_rank, row.worst_rank),
  download: { "Best rank": (row) => row.best_rank, "Worst rank": (row) => row.worst_rank },
};

function retirementBadge({ retires_on: date, is_retired }) {
  if (is_retired) return badge("Retired", "plain", date && `Since ${day(date)}`);
  return date && badge(`Retires ${day(date)}`, "open");
}

export const modelColumn = {
  title: "Model",
  kind: "main",
  filter: "maker",
  value: (row) => modelOf(row).name,
  show: (row) => [
    modelLink(row),
    ownBadge(row),
    retirementBadge(modelOf(row)),
    element("span.maker", modelOf(row).organisation),
  ],
  download: {
    Model: (row) => modelOf(row).name,
    "Model id": (row) => row.model_id,
    Maker: (row) => modelOf(row).organisation,
  },
};

export const axisColumn = {
  title: "Benchmark",
  kind: "main",
  value: (row) => axisOf(row).name,
  show: (row) => [
    axisLink(row),
    axisOf(row).superseded_by && badge("Old version"),
    !axisOf(row).higher_is_better && badge("Lower is better"),
  ],
  download: { Benchmark: (row) => axisOf(row).name, "Benchmark id": (row) => row.axis_id },
};

/** A fact of the model. A download has the longer heading, which says the unit. */
function factColumn(title, longTitle, field, format, more) {
  const value = (row) => modelOf(row)[field];
  return {
    title,
    kind: "number wide",
    value,
    show: (row) => format(value(row)),
    download: { [longTitle]: value },
    ...more,
  };
}

/** The list price, with a word where it is not the maker's, or is about to change. */
function priceCell(row) {
  const { output_price_usd: price, price_basis, coming_output_price_usd: coming, coming_price_on } = modelOf(row);
  const basis = { "median host": "hosts' median", yours: "your price" }[price_basis];
  const change = coming != null && coming !== price && `${dollars(coming)} from ${day(coming_price_on)}`;
  return price == null
    ? null
    : [basis && element("span.basis", basis), dollars(price), change && element("small", change)];
}

export const PRICE_MEANING = "A price is the list price in US dollars for a million output tokens.";
export const priceColumn = factColumn(
  "Output, $/M",
  "Price (USD per million output tokens)",
  "output_price_usd",
  dollars,
  {
    kind: "number",
    hint: PRICE_MEANING,
    filter: "max-price",
    lowFirst: true,
    show: priceCell,
  },
);
export const sizeColumn = factColumn("Size", "Parameters", "parameters", compact, {
  hint: "Total parameters",
  filter: "max-parameters",
  lowFirst: true,
});
export const releasedColumn = factColumn("Released", "Released", "launched_on", month, { filter: "released-after" });

export const weightsColumn = {
  title: "Weights",
  kind: "wide",
  filter: "weights",
  value: (row) => weightsName(modelOf(row)),
  show: (row) => (modelOf(row).open_weights ? badge("Open", "open") : weightsName(modelOf(row))),
};

export const capabilityRange = (row) => `${fixed(row.capability_low)}–${fixed(row.capability_high)}`;

export const capabilityColumn = numberColumn("Capability", "capability", 0, {
  hint: "Estimated, with its 90% interval",
  show: (row) =>
    row.capability == null
      ? null
      : [element("strong", fixed(row.capability)), element("span.range", capabilityRange(row))],
  download: {
    "Capability (estimated)": (row) => row.capability,
    "Low (90%)": (row) => row.capability_low,
    "High (90%)": (row) => row.capability_high,
  },
});

export const scoreColumn = {
  title: "Score",
  kind: "number",
  hint: "With its standard error, where one is published",
  value: (row) => row.score,
  lowFirst: (rows) => rows.every((row) => !axisOf(row).higher_is_better),
  show: (row, shown) => [
    element("strong", scoreLink(row)),
    shown.some((each) => each.stderr != null) && element("span.error", errorText(row.stderr, axisOf(row))),
  ],
  download: { Score: (row) => row.score, "Standard error": (row) => row.stderr, Unit: (row) => axisOf(row).unit },
};

/** A column that is left out when no row has a value for it. */
export const ifKnown = (rows, column) => rows.some((row) => column.value(row) != null) && column;

export const effortColumn = {
  title: "Effort",
  kind: "wide",
  hint: "How much reasoning the run was allowed",
  value: (row) => effortName(row.effort),
};

export function costColumn(rows) {
  const digits = costDigits(rows.map((row) => row.cost_usd));
  return {
    title: "Cost",
    kind: "number",
    hint: "What this same run cost, in US dollars",
    value: (row) => row.cost_usd,
    lowFirst: true,
    show: (row) =>
      row.cost_usd == null
        ? null
        : [dollars(row.cost_usd, digits), row.cost_basis && element("span.per", `/${row.cost_basis}`)],
    download: { "Cost (USD)": (row) => row.cost_usd, "Cost per": (row) => row.cost_basis },
  };
}

function provenanceBadge({ provenance_class: provenance }) {
  const kind = provenance === "vendor_claimed" ? "warning" : "plain";
  return badge(provenanceName(provenance), kind, PROVENANCES.get(provenance)?.[1]);
}

export const sourceName = ({ source }) =>
  catalog.sources.get(source)?.name ?? (source === "own" ? "Your import" : source);

export const sourceColumn = {
  title: "Source",
  value: sourceName,
  show: (row) =>
    element(
      "span.source",
      [provenanceBadge(row), row.page_url ? outsideLink(row.page_url) : element("span", sourceName(row))],
      {
        title: `From ${sourceName(row)}`,
      },
    ),
  download: {
    Provenance: (row) => row.provenance,
    Source: sourceName,
    Licence: (row) => row.licence,
    Link: (row) => row.page_url,
  },
};

/** A picture of each row's value and interval, on one scale for the rows shown. */
export function intervalColumn(title, field, low, high) {
  const ends = new WeakMap();
  const endsOf = (rows) => {
    const values = rows.flatMap((row) => [row[low], row[field], row[high]]).filter((value) => value != null);
    return [Math.min(...values), Math.max(...values)];
  };
  function show(row, shown) {
    if (!ends.has(shown)) ends.set(shown, endsOf(shown));
    const [least, most] = ends.get(shown);
    const place = (value) => `${(100 * ((value ?? row[field]) - least)) / (most - least || 1)}%`;
    const style = `--low: ${place(row[low])}; --at: ${place(row[field])}; --high: ${place(row[high])}`;
    return element(`div.interval.${weightsName(modelOf(row))?.toLowerCase() ?? "unknown"}`, [], {
      style,
      "aria-hidden": true,
    });
  }
  return { title, kind: "picture", show };
}
