// What each filter of the command line tests. A filter hides rows, and changes no number.
import { MODEL_FILTERS, setting } from "./address.js";
import { modelOf } from "./data.js";
import { compact, day, dollars, provenanceName, squeezed, weightsName } from "./format.js";
import { readAmount, readDate, readMix, readNeeds, readSize, readTokens } from "./typed.js";

const ofModel = (field) => (row) => modelOf(row)[field];
const atMost = (fact, limit) => fact <= limit;
const atLeast = (fact, limit) => fact >= limit;
const sameName = (fact, wanted) => squeezed(fact) === squeezed(wanted);

export const NEEDS = new Map([
  ["tools", { label: "Calls tools", field: "tool_calling" }],
  ["structured-output", { label: "Gives structured output", field: "structured_output" }],
  ["images", { label: "Reads images", field: "image_input" }],
]);

function hasAll(row, needs) {
  const facts = needs.map((need) => modelOf(row)[NEEDS.get(need).field]);
  return facts.includes(false) ? false : facts.every(Boolean) || null;
}

const readSwitch = (text) => ["yes", "true", "1", "on"].includes(squeezed(text)) || null;

// `read` gives the limit from what was typed, or null. A row's `fact` is null where it is not known, and `says` puts
// it into words. With `options` the control is a menu, and with an `example` it is typed.
export const FILTERS = {
  weights: {
    label: "Weights",
    factName: "openness",
    fact: (row) => weightsName(modelOf(row)),
    says: (weights) => `${weights} weights`,
    read: (text) => (["open", "closed"].includes(squeezed(text)) ? text : null),
    passes: sameName,
    options: () => [
      ["open", "Open"],
      ["closed", "Closed"],
    ],
  },
  "max-price": {
    label: "Max price, $/M output",
    factName: "price",
    fact: ofModel("output_price_usd"),
    says: (price) => `${dollars(price)}/M output`,
    read: readAmount,
    passes: atMost,
    example: "5",
  },
  "max-input-price": {
    label: "Max price, $/M input",
    factName: "input price",
    fact: ofModel("input_price_usd"),
    says: (price) => `${dollars(price)}/M input`,
    read: readAmount,
    passes: atMost,
    example: "1",
  },
  "min-context": {
    label: "Min context, tokens",
    factName: "context",
    fact: ofModel("context_tokens"),
    says: (tokens) => `${compact(tokens)} context`,
    read: readTokens,
    passes: atLeast,
    example: "200K",
  },
  "max-parameters": {
    label: "Max parameters",
    factName: "size",
    fact: ofModel("parameters"),
    says: (count) => `${compact(count)} parameters`,
    read: readSize,
    passes: atMost,
    example: "35B",
  },
  "released-after": {
    label: "Released since",
    factName: "release date",
    fact: ofModel("launched_on"),
    says: day,
    read: readDate,
    passes: atLeast,
    example: "2026-01-31",
  },
  maker: {
    label: "Maker",
    factName: "maker",
    fact: ofModel("organisation"),
    read: String,
    passes: sameName,
    options: (facts) => facts.toSorted((a, b) => a.localeCompare(b)).map((name) => [name, name]),
  },
  needs: { label: "Needs", factName: "features", fact: hasAll, read: readNeeds, passes: Boolean },
  provenance: {
    label: "Provenance",
    factName: "provenance",
    fact: (row) => row.provenance_class,
    read: String,
    passes: sameName,
    options: (facts) => facts.map((code) => [code, provenanceName(code)]),
  },
  "max-cost": {
    label: "Max cost in $",
    factName: "cost",
    fact: (row) => row.cost_usd,
    read: readAmount,
    passes: atMost,
    example: "2",
  },
  // These test no one model's fact: they change what a ranking holds, and how it is priced.
  "best-value": { label: "Best value only", read: readSwitch },
  provisional: { label: "Provisional models too", read: readSwitch },
  mix: { label: "Token mix, in:out", read: readMix, example: "3:1" },
};

/** What a filter's setting in the address means, or null if it is absent or cannot be read. */
export const limitOf = (name, text = setting(name)) => (text == null ? null : FILTERS[name].read(text.trim()));

export const typedInAddress = (names) => Object.fromEntries(names.map((name) => [name, setting(name)]));

/** The filters that hide rows now, from what was typed for each. */
export function inForce(typed = typedInAddress(MODEL_FILTERS)) {
  return Object.entries(typed)
    .map(([name, text]) => ({ ...FILTERS[name], name, text, limit: limitOf(name, text) }))
    .filter(({ fact, limit }) => fact && limit != null);
}
