// Where a number comes from: every run of one model on one benchmark, each with a citation.
import { link, setting, to } from "../shell/address.js";
import { costColumn, modelLink, resultKey, sourceName } from "../shell/columns.js";
import { axisOf, load, modelOf } from "../shell/data.js";
import { element, empty, factList, heading, outsideLink, present, section } from "../shell/dom.js";
import { day, effortName, PROVENANCES } from "../shell/format.js";
import { scoreScale, toolsName, whyUnranked } from "../shell/results.js";
import { commercialBadge } from "./sources.js";

const scoreWithError = (row) => scoreScale(axisOf(row)).text(row);

function originFacts(row, terms) {
  const axis = axisOf(row);
  const isOwn = modelOf(row).is_own;
  const licence = terms.find((each) => each.licence === row.licence);
  return {
    Rank: whyUnranked(row) ?? (isOwn ? `Would rank ${row.rank}` : `${row.rank} of ${axis.cohort_size}`),
    "Counts toward capability": row.counts ? "Yes" : present(["No", row.uncounted_reason]).join(": "),
    Provenance: PROVENANCES.get(row.provenance_class)?.[1] ?? row.provenance,
    "Reported at": row.page_url && outsideLink(row.page_url),
    "Collected from": sourceName(row),
    File: row.feed,
    "Collected on": day(row.read_on),
    Licence: licence && [row.licence, " ", commercialBadge(licence)],
    "Model's name there": row.model_label,
    "Score in full": String(row.score),
    "Run on": day(row.evaluated_on),
    Settings: row.configuration,
    Harness: axis.harness,
    Tools: toolsName(axis),
    Cost: costColumn([row]).show(row),
  };
}

function runTitle(row) {
  const effort = { none: "reasoning off", thinking: "thinking on" }[row.effort];
  const settings = [
    effort ?? (row.effort && `${effortName(row.effort).toLowerCase()} effort`),
    row.thinking_budget && `${row.thinking_budget} budget`,
  ];
  return present([scoreWithError(row), settings]).join(", ");
}

function runSection(row, terms) {
  const facts = Object.entries(originFacts(row, terms)).filter(([, fact]) => fact);
  const citation =
    row.citation && element("div.citation", [element("small", "To cite"), element("blockquote", row.citation)]);
  return section(runTitle(row), null, citation, factList(facts, "origin"));
}

export async function resultView() {
  const [results, terms] = await load("results", "terms");
  const isSelected = (row) => row.run === setting("run");
  const runs = results
    .filter((row) => row.axis_id === setting("id") && resultKey(row) === setting("model"))
    .sort((a, b) => isSelected(b) - isSelected(a) || (a.rank == null) - (b.rank == null));
  if (!runs.length) {
    return [heading("No such result"), empty("This release has no score of that model on that benchmark.")];
  }
  const axis = axisOf(runs[0]);
  const lede = [
    "Every run of ",
    modelLink(runs[0]),
    " on ",
    link(axis.name, to("benchmark", { id: axis.axis_id })),
    ", and where each came from. ",
    runs.length > 1 && isSelected(runs[0]) && "The one that you selected is first. ",
    runs.some((row) => row.stderr != null) && "± is one standard error. ",
    axis.note,
  ];
  return [heading(`${modelOf(runs[0]).name} on ${axis.benchmark}`, lede), runs.map((run) => runSection(run, terms))];
}
