// Numbers, dates and the release's codes, in plain words.

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const numberFormats = [];

export function fixed(value, digits = 0) {
  if (value == null) return null;
  numberFormats[digits] ??= new Intl.NumberFormat("en", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: "negative",
  });
  return numberFormats[digits].format(value);
}

export const counted = (count, noun) => `${fixed(count)} ${noun}${count === 1 ? "" : "s"}`;
export const span = (low, high) => (low == null || low === high ? low : `${low}–${high}`);
export const dollars = (value, digits = 2) =>
  value == null ? null : `${value < 0 ? "-" : ""}$${fixed(Math.abs(value), digits)}`;

/** Enough decimals for a column of costs, so that the smallest does not show as nothing. */
export function costDigits(costs) {
  const smallest = Math.min(...costs.filter((cost) => cost > 0));
  return smallest < 0.001 ? 4 : smallest < 0.01 ? 3 : 2;
}

export const month = (date) => date && `${MONTHS[date.slice(5, 7) - 1]} ${date.slice(0, 4)}`;
export const day = (date) => date && `${Number(date.slice(8, 10))} ${month(date)}`;

/** A sentence of the release, with its dates written as the page writes them. */
export const withPlainDates = (text) => text?.replace(/\b\d{4}-\d\d-\d\d\b/g, day);

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
export const compact = (count) => (count == null ? null : COMPACT.format(count));

/** A code such as long_context, as "Long context". */
export const words = (code) => code && code[0].toUpperCase() + code.slice(1).replaceAll("_", " ");

/** Text without case or accents. */
export const folded = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replaceAll("τ", "tau");

export const squeezed = (text) => folded(text).replace(/[^\p{L}\p{N}]/gu, "");

export const effortName = (effort) => (effort === "xhigh" ? "Extra high" : words(effort));

const UNITS = {
  percent: { suffix: "%", name: "%" },
  usd: { prefix: "$", name: "US dollars" },
  minutes: { suffix: " min", name: "minutes" },
  speedup: { suffix: "×", name: "times faster" },
};
export const unitName = (axis) => UNITS[axis.unit]?.name ?? axis.unit;

/** The decimals for a column of numbers, from the largest of them. */
export const digitsFor = (largest) => (largest >= 1200 ? 0 : largest >= 10 ? 1 : largest >= 1 ? 2 : 3);
const axisDigits = (axis) => (axis.unit === "percent" ? 1 : digitsFor(axis.largest_score));

/** A score with its unit, to the one precision of its axis. */
export function scoreText(score, axis) {
  if (score == null) return null;
  const { prefix = "", suffix = "" } = UNITS[axis.unit] ?? {};
  return (prefix + fixed(score, axisDigits(axis)) + suffix).replace(`${prefix}-`, `-${prefix}`);
}

export const errorText = (stderr, axis) => (stderr == null ? null : `± ${fixed(stderr, axisDigits(axis))}`);

export const PROVENANCES = new Map([
  ["measured", ["Measured", "Run by the benchmark's owner or an independent evaluator"]],
  ["community_reported", ["Third party", "Submitted or copied by a third party"]],
  ["vendor_claimed", ["Maker's claim", "From the model maker's own material"]],
  ["estimated", ["Estimated", "Fitted from other results, and not run"]],
]);
export const provenanceName = (code) => PROVENANCES.get(code)?.[0] ?? words(code);

export const weightsName = ({ open_weights }) => (open_weights == null ? null : open_weights ? "Open" : "Closed");
