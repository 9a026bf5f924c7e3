// Several models side by side, each with its usual runs or with those at one effort.
import { adjust, adjusted, link, settingList, to } from "../shell/address.js";
import { capabilityColumn, modelLink, togglePick } from "../shell/columns.js";
import { catalog, distinct, load } from "../shell/data.js";
import { element, empty, heading, note, present, section } from "../shell/dom.js";
import { effortName, words } from "../shell/format.js";
import { searchBox } from "../shell/search.js";
import { table } from "../shell/table.js";
import { headToHead } from "./contests.js";
import { MODEL_FACTS } from "./model.js";

const EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"];

/** What a pick such as "gpt-5" or "gpt-5 (high)" stands for, with its run on each axis. */
function sideOf(pick, results, comparable) {
  const [, id = pick, effort] = (!catalog.models.has(pick) && pick.match(/^(.+) \((\w+)\)$/)) || [];
  const model = catalog.models.get(id);
  if (!model) return null;
  const isResultOf = (run) => (row) =>
    row.run === run.run && row.axis_id === run.axis_id && row.model_id === run.model_id;
  const rankable = comparable
    .filter((run) => run.model_id === id || run.linked_model_id === id)
    .map((run) => ({ ...results.find(isResultOf(run)), ...run }))
    .sort((a, b) => a.preference - b.preference);
  const chosen = rankable.filter((row) => !effort || row.effort === effort);
  return {
    pick,
    model,
    effort,
    name: effort ? `${model.name} (${effortName(effort).toLowerCase()})` : model.name,
    runs: new Map(chosen.toReversed().map((row) => [row.axis_id, row])),
    efforts: distinct(present([rankable.map((row) => row.effort), effort])),
  };
}

function effortMenu({ pick, model, effort, efforts }, place) {
  const options = efforts
    .toSorted((a, b) => EFFORTS.indexOf(a) - EFFORTS.indexOf(b))
    .map((each) =>
      element("option", effortName(each), { value: `${model.model_id} (${each})`, selected: each === effort }),
    );
  const change = ({ target }) =>
    adjust({ pick: settingList("pick").map((each) => (each === pick ? target.value : each)) });
  const attributes = { change, "aria-label": `Effort of ${model.name}`, "data-focus": `effort ${place}` };
  return element("select", [element("option", "Any effort", { value: model.model_id }), options], attributes);
}

function picker(sides) {
  const chips = sides.map((side, place) =>
    element("span.chip", [
      modelLink(side.model),
      side.efforts.length > 0 && effortMenu(side, place),
      link("×", adjusted(togglePick(side.pick)), { "aria-label": `Remove ${side.name}`, class: "remove" }),
    ]),
  );
  const choose = ({ id }) => adjust({ pick: distinct([...settingList("pick"), id]) });
  return element("div.choices", [
    chips,
    searchBox({ id: "add-model", label: "Add a model", onlyView: "model", choose }),
  ]);
}

function overview(models, standings) {
  const picked = standings.filter((row) => models.some((model) => model.model_id === row.model_id));
  const scopeRows = distinct(picked.map((row) => row.scope)).map((scope) => {
    const of = (model) => picked.find((row) => row.scope === scope && row.model_id === model.model_id);
    return {
      title: `${words(scope)} capability`,
      value: (model) => of(model)?.capability,
      show: (model) => of(model) && capabilityColumn.show(of(model)),
    };
  });
  const factRows = Object.entries(MODEL_FACTS)
    .filter(([, value]) => models.some(value))
    .map(([title, value]) => ({ title, value, show: value }));
  if (!scopeRows.length && !factRows.length) return null;
  const columns = models.map((model) => ({
    title: model.name,
    kind: "side",
    show: (row) => row.show(model),
    download: { [model.name]: (row) => row.value(model) },
  }));
  const first = { title: "Fact", kind: "main", show: (row) => row.title, download: { Fact: (row) => row.title } };
  return section(
    "Capability, price and needs",
    "Capability is estimated, with its 90% interval. It rests on a model's usual runs, whatever effort is chosen above.",
    table("facts", [...scopeRows, ...factRows], [first, columns], { stacked: models.length > 2 }),
  );
}

export async function compareView() {
  const [standings, results, comparable, paired] = await load("standings", "results", "comparable", "paired");
  const picks = settingList("pick");
  const sides = present(picks.map((pick) => sideOf(pick, results, comparable)));
  const unknown = picks.filter((pick) => !sides.some((side) => side.pick === pick));
  const forget = link("Remove", adjusted({ pick: sides.map((side) => side.pick) }));
  const leaders = standings.filter((row) => row.scope === standings[0].scope).slice(0, 3);
  const example = leaders.length > 1 && [
    " Or ",
    link("compare the leaders", to("compare", { pick: leaders.map((row) => row.model_id) })),
    ".",
  ];
  const lede = "To compare two efforts of one model, choose an effort for it and then add it again.";
  return [
    heading("Compare models", sides.some((side) => side.efforts.length > 1) && lede),
    picker(sides),
    unknown.length > 0 && note([`This release has no model ${unknown.join(", ")}. `, forget]),
    sides.length < 2
      ? empty(["Add two or more models here, or tick them in any ranking.", example])
      : [headToHead(sides, paired), overview(distinct(sides.map((side) => side.model)), standings)],
  ];
}
