// Today's leaders, and what changed in the last release, week, month or quarter. The rows are those of `changes`.
import { adjusted, choices, link, settingAmong, to } from "../shell/address.js";
import { capabilityColumn, modelLink } from "../shell/columns.js";
import { catalog, load } from "../shell/data.js";
import { empty, heading, note, section } from "../shell/dom.js";
import { day, withPlainDates, words } from "../shell/format.js";
import { table } from "../shell/table.js";

const CHANGE_WINDOWS = ["release", "week", "month", "quarter"];
const USUAL_WINDOW = "month"; // Long enough that one quiet night leaves the news in view.

function changeAddress({ model_id, axis_id, scope, version }) {
  if (catalog.axes.has(axis_id)) return to("benchmark", { id: axis_id });
  if (scope) return version ? to("composites", { category: scope, version }) : to("standings", { scope });
  return catalog.models.has(model_id) ? to("model", { id: model_id }) : to("sources");
}

const CHANGE_COLUMNS = [
  {
    title: "What",
    kind: "main subject",
    value: (row) => row.subject,
    show: (row) => link(row.scope ? words(row.subject) : row.subject, changeAddress(row)),
  },
  { title: "Change", kind: "prose", value: (row) => row.summary, show: (row) => withPlainDates(row.summary) },
];

const TODAYS_LEADER_COLUMNS = [
  {
    title: "Ranking",
    value: (row) => words(row.scope),
    show: (row) => link(words(row.scope), to("standings", { scope: row.scope })),
  },
  { title: "Leader", kind: "main", value: (row) => catalog.models.get(row.model_id).name, show: modelLink },
  capabilityColumn,
];

function changeSection([kind, rows]) {
  const hasPrices = rows.some((row) => row.summary.includes("$"));
  const about = hasPrices && "Prices are US dollars for a million tokens.";
  return section(`${words(kind)}s (${rows.length})`, about, table(`${kind}s`, rows, CHANGE_COLUMNS, { first: 10 }));
}

export async function changesView() {
  const [changes, windows, leaders] = await load("changes", "change_windows", "leaders_today");
  const name = CHANGE_WINDOWS.find((each) => each === settingAmong("last", CHANGE_WINDOWS)) ?? USUAL_WINDOW;
  const chosen = windows.find((each) => each.name === name);
  const address = (each) => adjusted({ last: each === USUAL_WINDOW ? null : each, sort: null, all: null });
  const rows = changes.filter((row) => (row.period ?? chosen.period) === chosen.period);
  const dates = chosen.from_day && `From ${day(chosen.from_day)} to ${day(chosen.to_day)}.`;
  const isFirst = windows.every((each) => !each.from_day);
  return [
    heading("What changed", chosen.summary),
    choices(
      "tabs",
      "Period",
      CHANGE_WINDOWS.map((each) => [each === "release" ? "Last release" : words(each), address(each), each === name]),
    ),
    dates && note(dates),
    !rows.length &&
      empty(isFirst ? "Nothing yet. Changes show here once a later refresh brings news." : "Nothing changed."),
    leaders.length > 0 && section("Today's leaders", null, table("leaders", leaders, TODAYS_LEADER_COLUMNS)),
    [...Map.groupBy(rows, (row) => row.kind)].map(changeSection),
  ];
}
