// The pieces that views are built from. Outside text enters the page only as text nodes.

/** An element such as `element("p.note", ["text", child], { title })`. Absent children are skipped. */
export function element(selector, children = [], attributes = {}) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value != null && value !== false) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

export const present = (children) => [children].flat(Infinity).filter((child) => child || child === 0);

export const note = (children) => element("p.note", children);

/** What a reader should know before trusting the figures below. */
export const caveat = (children) => element("p.caveat", children);

/** Says why there is nothing to show. */
export const empty = (reason) => element("p.empty", reason, { role: "status" });

export const badge = (text, kind = "plain", title = null) => element(`span.badge.${kind}`, text, { title });

export const heading = (title, lede) => element("div.heading", [element("h1", title), lede && element("p.lede", lede)]);

export const section = (title, about, ...children) =>
  element("section", [element("h2", title), about && note(about), children]);

/** Named facts in a row, from pairs of a name and a value. */
export function factList(facts, kind = "plain") {
  const items = facts.map(([name, value]) =>
    element("div", [element("dt", name), element("dd", value ?? element("span.unknown", "Not known"))]),
  );
  return element(`dl.facts.${kind}`, items);
}

export const separated = (items, separator = ", ") => items.flatMap((item, at) => (at ? [separator, item] : [item]));

/** A link to another site. Anything but a web address stays text. */
export function outsideLink(url, text) {
  const address = URL.canParse(url) ? new URL(url) : null;
  if (!["http:", "https:"].includes(address?.protocol)) return text ?? url;
  const host = address.hostname.replace(/^www\./, "");
  return element("a.outside", text ?? host, { href: address.href, rel: "noopener noreferrer", target: "_blank" });
}
