// Filter values as people type them. What cannot be read gives null.
// The command line reads the same values in the same way: tests/python/typed_values.tsv holds both to it.

const MULTIPLES = { k: 1e3, m: 1e6, b: 1e9, t: 1e12 };
const LARGEST = 1e18;

/** Commas that set off groups of three digits mark thousands. Any other is a decimal comma. */
function readNumber(typed) {
  const text = typed.trim();
  const digits = text.replaceAll(",", /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text) ? "" : ".");
  return /^(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/.test(digits) && Number(digits) < LARGEST ? Number(digits) : null;
}

/** A count such as 35B. `bare` gives what a number without a unit is multiplied by. */
function readCount(text, bare) {
  const [, digits, unit] = text.match(/^(.*?)(k|m|million|bn?|billion|tn?|trillion)?\s*$/s);
  const number = readNumber(digits) ?? 0;
  const count = number * (unit ? MULTIPLES[unit[0]] : bare(number));
  return count >= 1 && count < LARGEST ? Math.round(count) : null;
}

const tidy = (text) => text.trim().toLowerCase();

export const readAmount = (text) => readNumber(tidy(text).replace(/^(us)?\$|(\$|usd)$/g, ""));

/** No model is tiny, so a small bare number of parameters means billions. */
export const readSize = (text) => readCount(tidy(text), (number) => (number < 10_000 ? 1e9 : 1));

/** A bare 128 could mean thousands of tokens, and a bare 1 a million, so neither is read. */
export const readTokens = (text) => readCount(tidy(text).replace(/tokens$/, ""), (number) => Number(number >= 1000));

/** Input tokens to output tokens, such as 3:1. */
export function readMix(text) {
  const parts = text.split(/[:/]/).map(readNumber);
  return parts.length === 2 && !parts.includes(null) && parts.some(Boolean) ? parts : null;
}

/** The needs in a list such as "tools,images". */
export function readNeeds(text) {
  const letters = (word) => tidy(word).replace(/[^a-z\d]/g, "");
  const asked = new Set(text.split(",").map(letters).filter(Boolean));
  const known = ["tools", "structured-output", "images"].filter((need) => asked.has(letters(need)));
  return asked.size > 0 && known.length === asked.size ? known : null;
}

/** A day with the year first, and perhaps a time. A year or a month alone means its first day. */
export function readDate(typed) {
  const text = tidy(typed).replace(/^(\d{4})-?(\d\d)-?(\d\d)([t ]\d\d:\d\d\S*)?$/, "$1-$2-$3");
  const [, year, ...rest] = text.match(/^(\d{4})(?:[-/.](\d\d?))?(?:[-/.](\d\d?))?$/) ?? [];
  const date = [year, ...rest.map((part = "1") => part.padStart(2, "0"))].join("-");
  // A day such as 31 February would roll over into March.
  return year && new Date(date).toJSON()?.startsWith(date) ? date : null;
}
