// A ranking under the filters in the address, with a word on what they hid.
import { adjusted, link, MODEL_FILTERS, NO_FILTERS, setting } from "./address.js";
import { bestValue, blendedPrice, tokenMix } from "./best-value.js";
import { FILTERS, inForce, limitOf, typedInAddress } from "./criteria.js";
import { modelOf } from "./data.js";
import { element, empty } from "./dom.js";
import { filterPanel } from "./filter-controls.js";
import { counted, fixed } from "./format.js";

const keepsUnknown = () => setting("unknown") === "keep";

/** The rows that no known fact keeps out. */
function possible(rows, active) {
  const allows = (row) =>
    active.every(({ fact, passes, limit }) => fact(row, limit) == null || passes(fact(row, limit), limit));
  return rows.filter(allows);
}

// Little is known of the reader's own models, and that hides none of them.
const lacks = (row, { fact, limit }) => fact(row, limit) == null && !modelOf(row).is_own;

/** The rows that pass. One whose fact is unknown does not, unless the reader asks for those too. */
export function passing(rows, typed = typedInAddress(MODEL_FILTERS), withUnknown = keepsUnknown()) {
  const active = inForce(typed);
  return possible(rows, active).filter((row) => withUnknown || !active.some((filter) => lacks(row, filter)));
}

/** For each filter, the rows that only a missing fact keeps out. */
export function unknowns(rows, typed) {
  const active = inForce(typed);
  return active
    .map((filter) => ({ ...filter, rows: possible(rows, active).filter((row) => lacks(row, filter)) }))
    .filter((group) => group.rows.length);
}

function unknownNote({ factName, rows }, noun) {
  const best = modelOf(rows[0]).name + (rows[0].rank ? ` (rank ${rows[0].rank})` : "");
  const fate = keepsUnknown() ? "Shown despite" : "Left out for";
  return ` ${fate} unknown ${factName}: ${counted(rows.length, noun)}, ${rows[1] ? "led by " : ""}${best}.`;
}

function unknownSwitch() {
  const [text, unknown] = keepsUnknown() ? ["Leave them out", null] : ["Show them too", "keep"];
  return link(text, adjusted({ unknown }), { "data-focus": "unknown" });
}

function complaint(name) {
  const { label, example } = FILTERS[name];
  const advice = example ? ` Write it as ${example}.` : "";
  return (
    setting(name) != null &&
    limitOf(name) == null &&
    element("p.complaint", `Not applied: “${setting(name)}” for ${label}.${advice}`, { role: "alert" })
  );
}

const filterWords = ({ label, text }) => `${label}: ${text.replaceAll("_", " ")}`;

/** What passes the `typed` filters, in rows and in words. Best value is judged last, among the rows that are left. */
function narrowed(rows, typed) {
  const [kept, unknown, said] = [passing(rows, typed), unknowns(rows, typed), inForce(typed).map(filterWords)];
  if (!limitOf("best-value", typed["best-value"] ?? null)) return { kept, unknown, said };
  const best = new Set(bestValue(kept));
  const unpriced = kept.filter((row) => blendedPrice(modelOf(row)) == null);
  const missed = unpriced.filter((row) => !modelOf(row).is_own);
  for (const row of unpriced) if (keepsUnknown() || modelOf(row).is_own) best.add(row);
  const isCounted = missed.length === 0 || unknown.some((group) => group.rows.includes(missed[0]));
  return {
    kept: kept.filter((row) => best.has(row)),
    unknown: isCounted ? unknown : [...unknown, { factName: "price", rows: missed }],
    said: [...said, `Best value at ${tokenMix().join(" input to ")} output tokens`],
  };
}

/**
 * The controls, what they hid, and then `draw` of the rows that pass. `also` and `without` name the filters that this
 * ranking has beyond the usual ones, and those that it lacks. A provisional row is one with no rank.
 */
export async function filtered(allRows, draw, { also = [], without = [], noun = "model" } = {}) {
  const names = [...MODEL_FILTERS, ...also].filter((name) => !without.includes(name));
  const hidesProvisional = also.includes("provisional") && !limitOf("provisional");
  const rows = hidesProvisional ? allRows.filter((row) => row.rank != null) : allRows;
  const { kept, unknown, said } = narrowed(rows, typedInAddress(names));
  const summary = [
    `Showing ${fixed(kept.length)} of ${counted(rows.length, noun)} (`,
    element("span.in-force", said.join("; ")),
    "). Filters change no rank or score.",
    unknown.map((group) => unknownNote(group, noun)),
    " ",
    unknown.length > 0 && [unknownSwitch(), " · "],
    link("Clear the filters", adjusted({ ...NO_FILTERS, ...Object.fromEntries(names.map((name) => [name, null])) })),
  ];
  return [
    filterPanel(names, rows),
    names.map(complaint),
    said.length > 0 && element("p.note.filter-summary", summary, { role: "status" }),
    kept.length ? await draw(kept) : empty(`No ${noun} here passes these filters.`),
  ];
}
