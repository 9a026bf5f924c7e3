// One model: its facts, its capability, every result, its sellers, and apart from those, its estimates.
import { adjusted, link, setting, settingList, to } from "../shell/address.js";
import {
  axisColumn,
  capabilityRange,
  costColumn,
  effortColumn,
  ifKnown,
  modelLink,
  numberColumn,
  ownBadge,
  rankColumn,
  scoreColumn,
  sourceColumn,
  textColumn,
  togglePick,
} from "../shell/columns.js";
import { axisOf, catalog, load } from "../shell/data.js";
import { badge, element, empty, factList, heading, note, section, separated } from "../shell/dom.js";
import {
  compact,
  counted,
  day,
  fixed,
  month,
  scoreText,
  span,
  weightsName,
  withPlainDates,
  words,
} from "../shell/format.js";
import { toolsName, whyUnranked } from "../shell/results.js";
import { notFound } from "../shell/search.js";
import { table } from "../shell/table.js";
import { arenaName, ratingColumn } from "./arena.js";
import { categoryName } from "./benchmarks.js";
import { compositeColumn, coverageColumn } from "./composites.js";
import { buyersNotes, priceText, sellersSection } from "./model-offers.js";

const yesOrNo = (flag) => (flag == null ? null : flag ? "Yes" : "No");

export const MODEL_FACTS = {
  Maker: (model) => model.organisation,
  Country: (model) => model.country,
  Released: (model) => day(model.launched_on),
  Weights: weightsName,
  Parameters: (model) => compact(model.parameters),
  "Context, tokens": (model) => compact(model.context_tokens),
  "Input, $/M tokens": (model) => priceText(model, "input_price_usd"),
  "Output, $/M tokens": (model) => priceText(model, "output_price_usd"),
  "Tool calling": (model) => yesOrNo(model.tool_calling),
  "Structured output": (model) => yesOrNo(model.structured_output),
  "Image input": (model) => yesOrNo(model.image_input),
};

const categoryColumn = { title: "Category", kind: "wide", value: (row) => categoryName(axisOf(row)) };
const byBenchmark = (a, b) =>
  categoryColumn.value(a).localeCompare(categoryColumn.value(b)) || axisOf(a).name.localeCompare(axisOf(b).name);

/** A column of results' names, with the category under each where a phone has no room for its own column. */
const namedColumn = (marks = () => null) => ({
  ...axisColumn,
  show: (row) => [axisColumn.show(row), element("small.narrow", categoryColumn.value(row)), marks(row)],
});

function capabilityCard(row, isOwn) {
  const place =
    row.rank == null ? "Provisional, no rank" : `${isOwn ? "Would rank" : "Rank"} ${row.rank} of ${row.cohort_size}`;
  const content = [
    element("small", words(row.scope)),
    element("strong.figure", [fixed(row.capability), element("span.range", capabilityRange(row))]),
    element("span", place),
    row.rank != null && element("span", `Could rank ${span(row.best_rank, row.worst_rank)}`),
    element("span", `From ${counted(row.benchmarks, "benchmark")}`),
  ];
  return link(content, adjusted({ scope: row.scope }), { class: "card" });
}

/** With a `scope`, only that card, and the ways on from it. */
function capabilitySection(model, standings, scope) {
  const rows = standings.filter((row) => !scope || row.scope === scope);
  const cards = rows.filter((row) => row.capability != null).map((row) => capabilityCard(row, model.is_own));
  const reasons = rows.filter((row) => row.capability == null).map((row) => `${words(row.scope)}: ${row.reason}.`);
  const ways = scope && [
    link("All its results", adjusted({ scope: null })),
    rows.some((row) => row.cohort_size > 0) && link(`${words(scope)} ranking`, to("standings", { scope })),
  ];
  return section(
    "Capability",
    cards.length > 0 && !scope && "Estimated, with a 90% interval. Select a card to see the results behind it.",
    cards.length > 0 && element("div.cards", cards),
    reasons.length > 0 && note(`Not ranked. ${reasons.join(" ")}`),
    !rows.length && empty("It has no independent result that counts toward a capability."),
    ways && element("p", separated(ways.filter(Boolean), " · ")),
  );
}

function resultsSection(results, { surprises, uncounted, caveats }, scope) {
  const onAxis = (rows, row) => rows.find((each) => each.axis_id === row.axis_id);
  const whyNotCounted = (row) => words(onAxis(uncounted, row)?.why_not_counted);
  function marks(row) {
    const [surprise, board] = [onAxis(surprises, row), onAxis(caveats, row)];
    const hint = surprise && `Its other results suggest about ${scoreText(surprise.expected, axisOf(row))}`;
    const isBehind = board && !axisOf(row).superseded_by && !["current", "undated", null].includes(board.state);
    return [
      surprise && badge("Surprising", "warning", hint),
      isBehind && badge(words(board.state), "plain", withPlainDates(board.caveat)),
      board?.no_model_newer_than && element("small", `Newest model here: ${month(board.no_model_newer_than)}`),
      whyNotCounted(row) && element("small", `Does not count. ${whyNotCounted(row)}`),
    ];
  }
  const rankCell = (row) => [rankColumn.show(row), element("span.of", `of ${axisOf(row).cohort_size}`)];
  const common = (rows) => [
    ifKnown(rows, {
      title: "Harness",
      kind: "wide label",
      value: (row) => axisOf(row).harness,
      show: (row) => axisOf(row).harness ?? "",
    }),
    { title: "Tools", kind: "unseen", value: (row) => toolsName(axisOf(row)) },
    ifKnown(rows, effortColumn),
    ifKnown(rows, { ...costColumn(rows), kind: "number wide" }),
    sourceColumn,
  ];
  const inScope = results.filter((row) => [null, "overall", axisOf(row).category].includes(scope)).sort(byBenchmark);
  const countsFirst = (a, b) => Boolean(whyNotCounted(a)) - Boolean(whyNotCounted(b));
  const ranked = inScope.filter((row) => row.rank != null).sort(countsFirst);
  const others = inScope.filter((row) => row.rank == null);
  const rankedColumns = [
    namedColumn(marks),
    categoryColumn,
    scoreColumn,
    { ...rankColumn, kind: "number", show: rankCell },
    { title: "Why it does not count", kind: "unseen", value: whyNotCounted },
    common(ranked),
  ];
  const otherColumns = [
    axisColumn,
    { ...categoryColumn, kind: null },
    scoreColumn,
    { title: "Why not", kind: "prose", value: whyUnranked },
    textColumn("As published", "model_label", "unseen"),
    common(others),
  ];
  return [
    section(
      scope && scope !== "overall" ? `${words(scope)} results` : "Results",
      ranked.length > 0 && "Select a score to see where it comes from, and how to cite it.",
      ranked.length
        ? table("results", ranked, rankedColumns, { first: Infinity })
        : empty("It has no ranked benchmark result."),
    ),
    others.length > 0 &&
      section(
        "Results that are not ranked",
        null,
        table("not ranked", others, otherColumns, { first: 5, stacked: true }),
      ),
  ];
}

function compositesSection(rows) {
  const name = (row) => `${words(row.category)}, ${row.version}`;
  const show = (row) => link(name(row), to("composites", { category: row.category, version: row.version }));
  const columns = [{ title: "Category", kind: "main", value: name, show }, compositeColumn, rankColumn, coverageColumn];
  const newestFirst = rows.toSorted((a, b) => b.version.localeCompare(a.version, "en", { numeric: true }));
  return rows.length > 0 && section("Composites", null, table("composites", newestFirst, columns));
}

function arenaSection(rows, boards) {
  const boardOf = (row) => boards.find((board) => board.arena === row.arena && board.category === row.category);
  const show = (row) => [
    link(arenaName(row.arena), to("arena", { arena: row.arena })),
    element("small", row.model_label),
  ];
  const download = { Board: (row) => row.arena, "Arena's name": (row) => row.model_label };
  const published = {
    title: "Published",
    kind: "number wide",
    value: (row) => boardOf(row).published_on,
    show: (row) => day(boardOf(row).published_on),
  };
  const columns = [
    { title: "Board", kind: "main", value: (row) => row.arena, show, download },
    ratingColumn(boardOf),
    rankColumn,
    published,
  ];
  return rows.length > 0 && section("Arena", null, table("arena", rows, columns));
}

function estimatesSection(rows) {
  const text = (row, field) => scoreText(row[field], axisOf(row));
  const columns = [
    namedColumn((row) => row.assumes && element("small", `Assumes that ${row.assumes}`)),
    categoryColumn,
    numberColumn("Estimate", "estimate", 1, { show: (row) => `≈ ${text(row, "estimate")}` }),
    numberColumn("90% interval", "low", 1, {
      show: (row) => `${text(row, "low")} to ${text(row, "high")}`,
      download: { "Low (90%)": (row) => row.low, "High (90%)": (row) => row.high, Provenance: () => "estimated" },
    }),
  ];
  const about =
    "The model was not run on these benchmarks. The figures are predicted from its other results, and take no part in any ranking.";
  const widestFirst = rows.toSorted(
    (a, b) =>
      Boolean(axisOf(a).superseded_by) - Boolean(axisOf(b).superseded_by) ||
      axisOf(b).cohort_size - axisOf(a).cohort_size,
  );
  return (
    rows.length > 0 &&
    element(
      "div.estimates",
      section("Estimates, not results", about, table("estimates", widestFirst, columns, { first: 10 })),
    )
  );
}

export async function modelView() {
  const model = catalog.models.get(setting("id"));
  if (!model) return notFound("model", setting("id"));
  const ofModel = async (...names) =>
    (await load(...names)).map((rows) => rows.filter((row) => row.model_id === model.model_id));
  const [boards, spellings, caveats] = await load("arena_boards", "spellings", "boards");
  const [standings, results, surprises, uncounted] = await ofModel(
    "model_standings",
    "results",
    "surprises",
    "uncounted_results",
  );
  const [offers, linked, composites, ratings, estimates] = await ofModel(
    "offers",
    "linked_runs",
    "composites",
    "arena_overall",
    "estimates",
  );
  const scope = standings.find((row) => row.scope === setting("scope"))?.scope ?? null;
  const isPicked = settingList("pick").includes(model.model_id);
  const click = () => location.replace(adjusted(togglePick(model.model_id)));
  const pick = element("button", isPicked ? "Remove from comparison" : "Add to comparison", {
    click,
    "data-focus": "pick",
  });
  const known = spellings.find((row) => row.view === "model" && row.id === model.model_id).spellings;
  const facts = Object.entries(MODEL_FACTS).map(([name, value]) => [name, value(model)]);
  const yours = linked.map((row) => modelLink({ model_id: row.own_model_id }));
  return [
    element("div.titled", [heading([model.name, ownBadge(model)], element("code", model.model_id)), pick]),
    !scope && [
      buyersNotes(model),
      facts.some(([, value]) => value) && factList(facts),
      yours.length > 0 && note(["Your runs of this model: ", separated(yours)]),
    ],
    capabilitySection(model, standings, scope),
    resultsSection(results, { surprises, uncounted, caveats }, scope),
    !scope && [
      sellersSection(offers),
      element("div.beside", [compositesSection(composites), arenaSection(ratings, boards)]),
      estimatesSection(estimates),
      known.length > 1 && section("Also known as", known.join(" · ")),
    ],
  ];
}
