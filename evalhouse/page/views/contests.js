// The benchmarks that the compared models share, and who leads on each.
import { adjusted, choices, setting } from "../shell/address.js";
import { axisColumn, scoreLink } from "../shell/columns.js";
import { axisOf, distinct } from "../shell/data.js";
import { badge, element, empty, present, section } from "../shell/dom.js";
import { costDigits, counted, dollars, effortName, errorText, provenanceName } from "../shell/format.js";
import { table } from "../shell/table.js";
import { pairedVerdicts } from "./paired.js";
import { pairsOf } from "./tally.js";

/** One benchmark's row. Its leader is the side that leads each of its pairs there. */
function contest(axis_id, runs, pairs) {
  const rowsOf = (side) =>
    pairs
      .filter((pair) => pair.sides.includes(side))
      .flatMap((pair) => pair.rows.filter((row) => row.axis_id === axis_id));
  const sides = [...runs.keys()];
  const leader = sides.find((side) => rowsOf(side).every((row) => row.leader === side));
  const flags = leader ? rowsOf(leader).map((row) => row.exceeds_error) : [];
  const lead = flags.includes(false) ? "Within error" : flags.includes(null) ? "No error given" : "Clear";
  const is_counted = sides.flatMap(rowsOf).some((row) => row.is_counted);
  return { axis_id, runs, leader, lead: leader ? lead : "Tie", is_counted };
}

function cards({ sides, rows, wins }) {
  const total = counted(rows.filter((row) => row.is_counted).length, "benchmark");
  const card = (side) =>
    element("div.card", [
      element("small", side.name),
      element("strong.figure", `Wins ${wins(side)}`),
      element("span", `of ${total}, and ${wins(side, (row) => row.exceeds_error)} beyond the error`),
    ]);
  return element("div.cards", sides.map(card));
}

function grid(sides, pairs) {
  const against = (rival) => (side) => {
    const pair = pairs.find((each) => side !== rival && each.sides.includes(side) && each.sides.includes(rival));
    return pair && { wins: pair.wins(side), losses: pair.wins(rival) };
  };
  const columns = sides.map((rival) => {
    const record = against(rival);
    const text = (side) => record(side) && `${record(side).wins} to ${record(side).losses}`;
    return {
      title: `Against ${rival.name}`,
      kind: "side",
      show: (side) => element(record(side)?.wins > record(side)?.losses ? "strong.leader" : "span", text(side)),
      download: { [`Against ${rival.name}`]: text },
    };
  });
  const first = { title: "Model", kind: "main", value: (side) => side.name };
  const about = "Each row's wins and losses, on the benchmarks that the two share.";
  return section("Who beats whom", about, table("wins", sides, [first, columns], { stacked: true }));
}

function sideColumn(side) {
  const field = (key) => (row) => row.runs.get(side)?.[key];
  function show(row) {
    const run = row.runs.get(side);
    if (!run) return null;
    const cost =
      run.cost_usd != null && `${dollars(run.cost_usd, costDigits([run.cost_usd]))}/${run.cost_basis ?? "run"}`;
    const trust = run.provenance_class !== "measured" && provenanceName(run.provenance_class);
    return [
      element(row.leader === side ? "strong.leader" : "span", scoreLink(run)),
      element("span.error", errorText(run.stderr, axisOf(row))),
      element("small", present([effortName(run.effort), cost, trust]).join(" · ")),
    ];
  }
  const parts = {
    "": "score",
    " standard error": "stderr",
    " effort": "effort",
    " cost (USD)": "cost_usd",
    " provenance": "provenance",
  };
  const download = Object.fromEntries(Object.entries(parts).map(([title, key]) => [side.name + title, field(key)]));
  return { title: side.name, kind: "side", value: field("score"), show, download };
}

const leadColumn = {
  title: "Lead",
  value: (row) => row.lead,
  show: (row) => [
    row.lead === "Clear" ? badge("Clear", "accent") : element("span.unknown", row.lead),
    !row.is_counted && element("small", "Not counted"),
  ],
  download: { Leader: (row) => row.leader?.name, Lead: (row) => row.lead, Counted: (row) => row.is_counted },
};

/** Each side has a `name`, and `runs` by axis. */
export function headToHead(sides, paired) {
  const pairs = pairsOf(sides, paired);
  const needed = setting("shared") === "two" ? 2 : sides.length;
  const byScore = pairs.flatMap((pair) => pair.rows).filter((row) => !row.questions);
  const contests = distinct(byScore.map((row) => row.axis_id))
    .map((axis_id) => [axis_id, sides.filter((side) => side.runs.has(axis_id))])
    .filter(([, sharing]) => sharing.length >= needed)
    .map(([axis_id, sharing]) =>
      contest(axis_id, new Map(sharing.map((side) => [side, side.runs.get(axis_id)])), pairs),
    )
    .sort((a, b) => axisOf(a).name.localeCompare(axisOf(b).name));
  const options = [
    ["Shared by all", adjusted({ shared: null }), needed > 2],
    ["Shared by any two", adjusted({ shared: "two" }), needed === 2],
  ];
  const about =
    "Only results on the same version, harness and tools are set side by side. A benchmark counts once, and not at all if it measures no capability. ± is one standard error; a clear lead exceeds the 95% error.";
  const columns = [axisColumn, sides.map(sideColumn), leadColumn];
  const none = `These models ${needed > 2 ? "do not all share a" : "share no"} benchmark on the same version and harness.`;
  const hasPaired = pairs.some((pair) => pair.rows.some((row) => row.questions));
  return [
    pairedVerdicts(pairs),
    sides.length > 2 ? grid(sides, pairs) : byScore.length > 0 && cards(pairs[0]),
    sides.length > 2 && byScore.length > 0 && choices("pills", "Benchmarks", options),
    contests.length
      ? section("Shared results", about, table("shared", contests, columns, { first: Infinity, stacked: true }))
      : !hasPaired && empty(none),
  ];
}
