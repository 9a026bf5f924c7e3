// The whole view lives in the address, as in #standings?scope=coding&weights=open.
import { element } from "./dom.js";
import { squeezed } from "./format.js";

// These follow the reader from view to view: the filters, and the models picked to compare.
export const MODEL_FILTERS = [
  "weights",
  "max-price",
  "max-input-price",
  "min-context",
  "max-parameters",
  "released-after",
  "maker",
  "needs",
];
export const NO_FILTERS = Object.fromEntries([...MODEL_FILTERS, "best-value", "unknown"].map((name) => [name, null]));
const CARRIED = [...Object.keys(NO_FILTERS), "provisional", "mix", "pick"];

/** The view and its settings. Mail and chat programs may have escaped the address once too often. */
function parts() {
  const { hash } = location;
  const [view, ...query] = (hash.includes("?") ? hash : hash.replace(/%3F|%3D|%26/gi, decodeURIComponent)).split("?");
  return { view, query: query.join("?").replaceAll("&amp;", "&") };
}

export const currentView = () => squeezed(parts().view) || "standings";
const settings = () => new URLSearchParams(parts().query);
export const setting = (name) => settings().get(name) || null;
export const settingList = (name) => [...new Set(settings().getAll(name))].filter(Boolean);

/** The option that a setting names, whatever its case and punctuation, or else the setting as it is. */
export const settingAmong = (name, options) =>
  setting(name) && (options.find((option) => squeezed(option) === squeezed(setting(name))) ?? setting(name));

function addressOf(view, kept, changes) {
  const query = new URLSearchParams(kept.filter(([name]) => !(name in changes)));
  for (const [name, values] of Object.entries(changes)) {
    for (const value of [values].flat()) if (value) query.append(name, value);
  }
  return query.size ? `#${view}?${query}` : `#${view}`;
}

/** The address of a view, with only the carried settings and those given. */
export function to(view, changes = {}) {
  const carried = [...settings()].filter(([name]) => CARRIED.includes(name));
  return addressOf(view, carried, changes);
}

/** This address with some settings changed. Null removes one. */
export const adjusted = (changes) => addressOf(currentView(), [...settings()], changes);

export const adjust = (changes) => location.assign(adjusted(changes));

export const link = (children, href, attributes = {}) => element("a", children, { href, ...attributes });

/** A row of links, of which one is the current choice. Each choice is [text, address, is current]. */
export function choices(kind, label, options) {
  const links = options.map(([text, href, isCurrent]) =>
    link(text, href, { "aria-current": isCurrent && "page", "data-focus": `${label} ${text}` }),
  );
  return element(`nav.${kind}`, links, { "aria-label": label });
}

/** A labelled menu. Each option is [value, text]. */
export function menu(label, chosen, options, choose) {
  const items = options.map(([value, text]) => element("option", text, { value, selected: value === (chosen ?? "") }));
  const change = (event) => choose(event.target.value);
  const control = element("select", items, { change, autocomplete: "off", "data-focus": label });
  return element("label.field", [element("span", label), control]);
}

/** Tabs within a view, from an object of titles by key. The first is the default. */
export function tabs(titles) {
  const keys = Object.keys(titles);
  const tab = keys.find((key) => key === settingAmong("tab", keys)) ?? keys[0];
  const address = (key) => adjusted({ tab: key === keys[0] ? null : key, sort: null, all: null });
  const options = keys.map((key) => [titles[key], address(key), key === tab]);
  return { tab, bar: keys.length > 1 && choices("tabs", "Show", options) };
}
