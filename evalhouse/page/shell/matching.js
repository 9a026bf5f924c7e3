// Which models, benchmarks and standings a typed name could mean, likeliest first.
// The release's name rules made the spellings. This only looks among them, and forgives a slip.
import { to } from "./address.js";
import { catalog, distinct, load } from "./data.js";
import { present } from "./dom.js";
import { folded, month, words } from "./format.js";

const MOST_MATCHES = 10;
const LONGEST_NAME = 200;

// A version is one word however it is written, so that "5.5" is not found in "4.5". The 8 of "llama-3-8b" is a size.
const WORD = /\p{L}+|\p{N}+(?:\.\d+|[-_ ]\d\d?(?![\da-z]|\.\d))*/gu;
const wordsOfName = (text) =>
  (folded(text).match(WORD) ?? []).map((word) => word.replace(/[-_ ]/g, ".").replace(/\.0$/, ""));
const isNumber = (word) => /^\d/.test(word);
const spaced = (nameWords) => ` ${nameWords.join(" ")} `;
const unspaced = (key) => key.replace(/[ .]/g, "");

function describe({ view, id, is_variant }) {
  if (view === "standings") return { name: `${words(id)} standings`, detail: ["By capability"] };
  if (view === "benchmark") {
    const axis = catalog.axes.get(id);
    const name = is_variant ? axis.name : axis.benchmark;
    return { id: is_variant ? id : axis.benchmark_id, name, detail: ["Benchmark", words(axis.category)] };
  }
  const { name, organisation: maker, launched_on, is_own } = catalog.models.get(id);
  return { name, maker, detail: [is_own && "Yours", maker, month(launched_on)] };
}

/** An entry's `names` are what the page calls it, and its `keys` add every other spelling. */
async function buildIndex() {
  const [rows] = await load("spellings");
  return rows.map((row) => {
    const { id = row.id, name, maker, detail } = describe(row);
    const asKeys = (texts) => distinct(texts.map((text) => spaced(wordsOfName(text))));
    const names = asKeys([name, id, `${maker ?? ""} ${name}`]);
    const keys = distinct([...names, ...asKeys(row.spellings)]);
    return { view: row.view, id, name, detail: present(detail).join(" · "), names, keys, letters: keys.map(unspaced) };
  });
}

let searchIndex;

/** A pattern for a word with two letters swapped or, if it is long enough, one missing, added or changed. */
function withOneSlip(word) {
  if (!/^\p{L}{3,20}$/u.test(word)) return word;
  const slips = [...word].flatMap((letter, at, letters) => {
    const [before, [next = "", ...rest]] = [letters.slice(0, at).join(""), letters.slice(at + 1)];
    const middles = [next + letter, ...(letters.length > 3 ? [`.${letter}${next}`, `.?${next}`] : [])];
    return middles.map((middle) => before + middle + rest.join(""));
  });
  return `(?:${slips.join("|")})`;
}

/**
 * The entries that the words name, the closest first: in full, then with other words among them, then by their
 * beginnings. Only the last number can be unfinished, as 5 is on the way to 5.5.
 */
function named(typed, entries, spell = (word) => word) {
  const patterns = typed.map((word) => (isNumber(word) ? word.replaceAll(".", "\\.") : spell(word)));
  const whole = patterns.map((pattern) => ` ${pattern} `);
  const begun = patterns.map((pattern, at) => {
    const ending = at === typed.length - 1 ? "[ .]" : " ";
    return ` ${pattern}${isNumber(typed[at]) ? ending : ""}`;
  });
  return [[`^ ${patterns.join(" ")} $`], whole, begun].flatMap((parts) => {
    const tests = parts.map((part) => new RegExp(part));
    const fits = (key) => tests.every((test) => test.test(key));
    return ["names", "keys"].flatMap((kind) => entries.filter((entry) => entry[kind].some(fits)));
  });
}

const spelledAs = (typed, entries) => {
  const key = spaced(typed);
  return ["names", "keys"].flatMap((kind) => entries.filter((entry) => entry[kind].includes(key)));
};

/** The longest part of the words that names something: a host puts words around a name, and a setting follows it. */
function namedByPart(typed, entries) {
  for (let length = typed.length - 1; length > 0; length--) {
    const starts = [...Array(typed.length - length + 1).keys()];
    const start = typed.slice(0, length);
    const found = [
      ...starts.flatMap((at) => spelledAs(typed.slice(at, at + length), entries)),
      ...(length > 1 && start.some(isNumber) ? named(start, entries) : []),
    ];
    if (found.length) return found;
  }
  return [];
}

/** Equal matches keep the order of the `spellings` table, which has the best and newest models first. */
export async function matches(wholeText, onlyView) {
  searchIndex ??= buildIndex();
  const text = wholeText.slice(0, LONGEST_NAME);
  const typed = wordsOfName(text).slice(0, 16);
  const letters = unspaced(spaced(typed));
  const entries = (await searchIndex).filter(({ view }) => letters && (!onlyView || view === onlyView));
  const attempts = [
    () => [
      ...spelledAs(typed, entries),
      ...spelledAs(wordsOfName(text.split("/").at(-1)), entries),
      ...entries.filter((entry) => entry.letters.includes(letters)),
      ...named(typed, entries),
    ],
    () => named(typed, entries, withOneSlip),
    () => entries.filter((entry) => letters.length > 3 && entry.letters.some((key) => key.includes(letters))),
    () => namedByPart(typed, entries),
  ];
  for (const attempt of attempts) {
    const found = distinct(attempt());
    if (found.length) return found.slice(0, MOST_MATCHES);
  }
  return [];
}

export const addressOfMatch = ({ view, id }) => to(view, view === "standings" ? { scope: id } : { id });
