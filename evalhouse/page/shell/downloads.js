// Files that a reader saves. Each says what it shows, and from which release.
import { catalog } from "./data.js";
import { element, present } from "./dom.js";

/** The view's title, and the filters that it applies. */
export const viewSubject = () => ({
  title: document.querySelector("h1").textContent,
  filters: document.querySelector(".in-force")?.textContent,
});

export function saveFile(href, name, extension) {
  const { is_private, is_demo, data_date } = catalog.about;
  const parts = present([is_private && "private", is_demo && "demo", viewSubject().title, name, data_date]);
  const file = parts.join("-").replace(/[^\p{L}\p{N}]+/gu, "-");
  element("a", [], { href, download: `${file.toLowerCase()}.${extension}` }).click();
}

/** Text that a spreadsheet would run as a formula gains a leading apostrophe. Numbers stay numbers. */
function csvCell(value) {
  if (typeof value !== "string") return value ?? "";
  return `"${value.replace(/^(?=[\t\r\n]|\s*[-=+@])/, "'").replaceAll('"', '""')}"`;
}

/** `fields` has a function of the row for each heading. */
export function saveCsv(name, rows, fields) {
  const { title, filters } = viewSubject();
  const { data_date, release_id } = catalog.about;
  const about = { From: title, ...(filters && { Filters: filters }), "Data of": data_date, Release: release_id };
  const lines = [
    [...fields.map(([heading]) => heading), ...Object.keys(about)],
    ...rows.map((row) => [...fields.map(([, value]) => value(row)), ...Object.values(about)]),
  ];
  // The byte order mark tells Excel that the file is UTF-8.
  const text = `\ufeff${lines.map((line) => line.map(csvCell).join(",")).join("\r\n")}\r\n`;
  saveFile(URL.createObjectURL(new Blob([text], { type: "text/csv" })), name, "csv");
}
