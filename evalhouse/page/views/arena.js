// Arena's boards, which rate models by how they do with real users.
import { choices, link, menu, settingAmong, to } from "../shell/address.js";
import {
  intervalColumn,
  modelColumn,
  numberColumn,
  pickColumn,
  priceColumn,
  rankColumn,
  releasedColumn,
  textColumn,
  weightsColumn,
} from "../shell/columns.js";
import { distinct, load } from "../shell/data.js";
import { caveat, element, empty, heading, outsideLink } from "../shell/dom.js";
import { filtered } from "../shell/filters.js";
import { day, digitsFor, fixed, withPlainDates, words } from "../shell/format.js";
import { table } from "../shell/table.js";

const ARENA_NAMES = new Map([
  ["text_style_control", "Text (style controlled)"],
  ["webdev", "Web development"],
]);
export const arenaName = (arena) => ARENA_NAMES.get(arena) ?? words(arena);

// The agent boards have no votes. Arena watches real sessions, and estimates what each model adds.
const isOfAgents = (arena) => arena.startsWith("agent");
const VOTED = "People compare the answers of two unnamed models, and vote. A rating shows what they prefer";
const OBSERVED =
  "Nobody votes on this board. Arena gives real agent sessions a model at random, and estimates from how they went what each model adds. Higher is better, and a rating can be negative";

function boardCaveat({ caveat: stale, published_on, copy_axis_id: id, copy_date }) {
  const newer = copy_date > published_on && [
    link("A newer copy of this board", to("benchmark", { id })),
    ` has models released up to ${day(copy_date)}.`,
  ];
  return (stale || newer) && caveat([stale && `${withPlainDates(stale)} `, newer]);
}

export function ratingColumn(boardOf) {
  const text = (row, field) => fixed(row[field], digitsFor(boardOf(row).largest_rating));
  return {
    title: "Rating",
    kind: "number",
    hint: "With its 95% interval",
    value: (row) => row.rating,
    show: (row) => [
      element("strong", text(row, "rating")),
      element("span.range.long", row.low != null && `${text(row, "low")} to ${text(row, "high")}`),
    ],
    download: { Rating: (row) => row.rating, "Low (95%)": (row) => row.low, "High (95%)": (row) => row.high },
  };
}

export async function arenaView() {
  const [boards] = await load("arena_boards");
  if (!boards.length) return [heading("Arena"), empty("This release has no Arena ratings.")];
  const names = distinct(boards.map((each) => each.arena));
  const arena = settingAmong("arena", names) ?? names[0];
  const ofArena = boards.filter((board) => board.arena === arena);
  const categories = ofArena.map((each) => each.category);
  const board = ofArena.find((each) => each.category === (settingAmong("category", categories) ?? categories[0]));
  const arenas = names.map((name) => [arenaName(name), to("arena", { arena: name }), name === arena]);
  const pills = choices("pills", "Arena", arenas);
  if (!board) return [heading("Arena"), pills, empty("This release has no such board.")];

  const [ratings] = await load(board.category === "overall" ? "arena_overall" : "arena_categories");
  const rows = ratings.filter((row) => row.arena === arena && row.category === board.category);
  const topics = categories.map((category) => [category, words(category)]);
  const open = (category) => location.assign(to("arena", { arena, category }));
  const columns = [
    pickColumn,
    rankColumn,
    // A board can list one model several times, and only Arena's own names tell those apart.
    { ...modelColumn, show: (row) => [modelColumn.show(row), row.model_id && element("small", row.model_label)] },
    textColumn("Arena's name", "model_label", "unseen"),
    ratingColumn(() => board),
    intervalColumn("95% interval", "rating", "low", "high"),
    numberColumn(isOfAgents(arena) ? "Observations" : "Votes", "votes", 0, { kind: "number wide" }),
    priceColumn,
    weightsColumn,
    releasedColumn,
  ];
  const lede = [
    isOfAgents(arena) ? OBSERVED : VOTED,
    ". It takes no part in capability or the composites. ",
    outsideLink(board.page_url, "Arena"),
    ` published this board on ${day(board.published_on)}, under ${board.licence}.`,
  ];
  return [
    heading(`Arena: ${arenaName(arena)}`, lede),
    element("div.choices", [pills, topics.length > 1 && menu("Topic", board.category, topics, open)]),
    boardCaveat(board),
    await filtered(rows, (kept) => table(board.category, kept, columns)),
  ];
}
