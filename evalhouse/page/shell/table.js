// A table that sorts, shows its first rows, and downloads whole as CSV.
//
// A column has a `title` and a `value`, which is sorted and downloaded. It may also have:
//   show      what the cell displays, if not the value
//   kind      classes: number, wide (left off a narrow screen), main, prose, unseen (only downloaded)
//   hint      what the column means
//   download  the CSV's columns, by heading, if not the one value
//   lowFirst  true, or a test of the rows, where a number's first sort should start with the lowest
//   filter    the filter that tests what this column shows
import { adjust, setting, settingList } from "./address.js";
import { inForce } from "./criteria.js";
import { element, present, separated } from "./dom.js";
import { saveCsv } from "./downloads.js";
import { fixed, words } from "./format.js";

const FIRST_ROWS = 50;
const collator = new Intl.Collator("en", { numeric: true });
const isOfKind = (column, kind) => column.kind?.split(" ").includes(kind);

/** On a phone, a `stacked` table shows each row as a small card, where it would not fit across. */
export function table(name, rows, columnList, { first = FIRST_ROWS, rowKind = () => null, stacked = false } = {}) {
  const allColumns = withFilteredFacts(present(columnList));
  const columns = allColumns.filter((column) => column.kind !== "unseen");
  const ordered = inOrder(name, rows, columns);
  const isCut = rows.length > first * 1.2 && !settingList("all").includes(name);
  // The reader's own models show however far down they are.
  const shown = ordered.filter((row, at) => !isCut || at < first || rowKind(row) === "own");
  const head = element(
    "tr",
    columns.map((column) => headCell(name, column, rows)),
  );
  // The first row that "Show all" adds takes over that button's focus.
  const more = `${name} more`;
  const body = shown.map((row, at) => {
    const cells = columns.map((column) => bodyCell(row, column, shown));
    return element("tr", cells, { class: rowKind(row), ...(at === first && { tabindex: -1, "data-focus": more }) });
  });
  const grid = element("table", [element("thead", head), element("tbody", body)], { "aria-label": name });
  const showAll = { click: () => adjust({ all: [...settingList("all"), name] }), "data-focus": more };
  const save = () => saveCsv(name, ordered, allColumns.flatMap(csvFields));
  return element(stacked ? "div.table.stacked" : "div.table", [
    element("div.scroller", grid),
    element("div.table-foot", [
      isCut && element("button", `Show all ${fixed(rows.length)}`, showAll),
      element("button.quiet", "Download CSV", { click: save }),
    ]),
  ]);
}

const csvFields = ({ title, value, download }) => Object.entries(download ?? (value ? { [title]: value } : {}));

/** In a ranking, a fact that is filtered on goes under the model's name wherever no column shows it. */
function withFilteredFacts(columns) {
  const model = columns.find((column) => column.filter === "maker");
  if (!model || !columns.some((column) => isOfKind(column, "rank"))) return columns;
  const active = inForce()
    .filter(({ says }) => says)
    .map((filter) => ({ ...filter, column: columns.find((column) => column.filter === filter.name) }));
  const [absent, wide] = [({ column }) => !column, ({ column }) => column && isOfKind(column, "wide")].map((test) =>
    active.filter(test),
  );
  function factLine(selector, filters, row) {
    const said = present(filters.map(({ fact, says }) => fact(row) != null && says(fact(row))));
    return said.length > 0 && element(selector, separated(said, " · "));
  }
  const show = (row) => [model.show(row), factLine("small", absent, row), factLine("small.narrow", wide, row)];
  return [
    ...columns.map((column) => (column === model ? { ...model, show } : column)),
    ...absent.map(({ factName, fact }) => ({ title: words(factName), kind: "unseen", value: fact })),
  ];
}

const sortKey = (name, column, isDescending) => `${isDescending ? "-" : ""}${name}.${column.title}`;
const isSortedBy = (...key) => setting("sort") === sortKey(...key);

function inOrder(name, rows, columns) {
  const column = columns.find((each) => isSortedBy(name, each, false) || isSortedBy(name, each, true));
  if (!column?.value) return rows;
  const direction = isSortedBy(name, column, true) ? -1 : 1;
  return rows.toSorted((one, other) => {
    const [a, b] = [column.value(one), column.value(other)];
    if (a == null || b == null) return (a == null) - (b == null);
    return direction * (typeof a === "string" ? collator.compare(a, b) : a - b);
  });
}

/** The first click puts the best first: the highest number, the newest date, or words in their order. */
function startsDescending(column, rows) {
  const isLowFirst = typeof column.lowFirst === "function" ? column.lowFirst(rows) : column.lowFirst;
  return !(isLowFirst ?? (isOfKind(column, "rank") || !isOfKind(column, "number")));
}

function headCell(name, column, rows) {
  const attributes = { scope: "col", class: column.kind, title: column.hint };
  if (!column.value) return element("th", element("span", column.title), attributes);
  const isAscending = isSortedBy(name, column, false);
  const order = isAscending ? "ascending" : isSortedBy(name, column, true) && "descending";
  const click = () => adjust({ sort: sortKey(name, column, order ? isAscending : startsDescending(column, rows)) });
  const button = element("button", column.title, { click, "data-focus": sortKey(name, column, false) });
  return element("th", button, { ...attributes, "aria-sort": order });
}

function bodyCell(row, column, shown) {
  const content = column.show ? column.show(row, shown) : column.value(row);
  const attributes = { class: column.kind, "data-title": column.title };
  return element("td", content ?? element("span.unknown", "–", { title: "Not known" }), attributes);
}
