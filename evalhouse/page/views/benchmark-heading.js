// What a reader should know of a benchmark before its figures: what it is, its terms, and its age.
import { link, to } from "../shell/address.js";
import { distinct, load } from "../shell/data.js";
import { badge, caveat, element, heading, note, present, separated } from "../shell/dom.js";
import { counted, day, month, withPlainDates } from "../shell/format.js";
import { toolsName } from "../shell/results.js";
import { arenaName } from "./arena.js";
import { categoryName } from "./benchmarks.js";
import { commercialBadge } from "./sources.js";

export const versionName = ({ benchmark, benchmark_version: version }) =>
  version === "original" ? benchmark : `${benchmark} ${version}`;

function benchmarkLede(axis, shown) {
  const facts = [
    categoryName(axis),
    axis.benchmark_version !== "original" && `Version ${axis.benchmark_version}`,
    shown.length === 1 && [
      axis.harness && `Harness: ${axis.harness}`,
      toolsName(axis),
      `${counted(axis.cohort_size, "model")} ranked`,
    ],
    `${axis.higher_is_better ? "Higher" : "Lower"} is better`,
  ];
  const replaced = axis.superseded_by && badge(`Replaced by version ${axis.superseded_by}`, "warning");
  return [present(facts).join(" · "), replaced, axis.note && [element("br"), axis.note]];
}

function termsNote(results, terms) {
  const licences = distinct(results.map((row) => row.licence));
  const known = present(licences.map((licence) => terms.find((row) => row.licence === licence)));
  const each = [...Map.groupBy(known, (row) => row.commercial_use).values()].map((rows) => [
    separated(rows.map((row) => link(row.licence, to("sources"), { title: row.conditions }))),
    commercialBadge({ commercial_use: rows[0].commercial_use }),
  ]);
  return known.length > 0 && note(["Terms: ", separated(each, " · ")]);
}

/** A new version starts with few models, so point to the one on which most can be compared. */
function fewModelsWords(shown, siblings, boardOf) {
  if (!shown.every((axis) => boardOf(axis).has_few_models)) return null;
  const [fullest] = siblings.toSorted((a, b) => b.cohort_size - a.cohort_size);
  const name = link(fullest.name, to("benchmark", { id: fullest.axis_id }));
  return [
    "Too few models are ranked here to name a leader.",
    !boardOf(fullest).has_few_models && [" ", name, ` has ${fullest.cohort_size}.`],
  ];
}

function oldModelsWords(boards) {
  const dates = boards.map((board) => board.no_model_newer_than);
  return dates.every(Boolean) && `Only older models are ranked here: the newest is from ${month(dates.sort().at(-1))}.`;
}

/** The heading of `axis`, above the `shown` axes and their `results`. */
export async function benchmarkHeading(axis, shown, siblings, results) {
  const [boards, terms, arenas] = await load("boards", "terms", "arena_boards");
  const boardOf = ({ axis_id }) => boards.find((board) => board.axis_id === axis_id) ?? {};
  const original = arenas.find((board) => board.copy_axis_id === axis.axis_id);
  const doubts = [
    fewModelsWords(shown, siblings, boardOf),
    oldModelsWords(shown.map(boardOf)),
    !original && !results.some((row) => row.rank != null) && "No result here can be ranked.",
    ...distinct(shown.map((each) => withPlainDates(boardOf(each).caveat))),
    original && [
      "A copy is not ranked. Arena's own file is at ",
      link(`Arena: ${arenaName(original.arena)}`, to("arena", { arena: original.arena })),
      `, and is of ${day(original.published_on)}.`,
    ],
  ].filter(Boolean);
  return [
    heading(shown.length > 1 ? versionName(axis) : axis.name, benchmarkLede(axis, shown)),
    termsNote(results, terms),
    doubts.length > 0 && caveat(separated(doubts, " ")),
  ];
}
