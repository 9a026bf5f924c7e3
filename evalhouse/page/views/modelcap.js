// The ModelCap Index: every record, and each one's way from its evidence to its rank.
import { link, menu, setting, to } from "../shell/address.js";
import { numberColumn, textColumn } from "../shell/columns.js";
import { load } from "../shell/data.js";
import { badge, element, empty, heading, note, outsideLink, section } from "../shell/dom.js";
import { fixed, words } from "../shell/format.js";
import { table } from "../shell/table.js";

const NEIGHBOURS = 2;
const inFull = (value) => fixed(value, 4);
const recordAddress = (identityKey) => to("modelcap", { record: identityKey });

const RECORD_RANK_COLUMNS = [
  numberColumn("Rank", "rebuilt_rank", 0, { kind: "number rank", hint: "Among current records" }),
  {
    title: "Record",
    kind: "main",
    value: (row) => row.name,
    show: (row) => [
      link(row.name, recordAddress(row.identity_key)),
      row.rebuilt_rank == null && badge("Not current"),
      element("small", row.identity_key),
    ],
    download: { Record: (row) => row.name, "Identity key": (row) => row.identity_key },
  },
  numberColumn("Published score", "published_score", 1),
  { title: "Basis", value: (row) => words(row.basis) },
  numberColumn("Support", "published_support", 1),
  numberColumn("Among all versions", "rebuilt_all_version_rank", 0, { kind: "number wide", lowFirst: true }),
];

const familyColumn = { title: "Family", kind: "main", value: (row) => words(row.family) };

const OBSERVATION_COLUMNS = [
  { title: "Board", kind: "main", value: (row) => row.board, show: (row) => outsideLink(row.source_url, row.board) },
  { ...familyColumn, kind: null },
  textColumn("Configuration", "configuration", "wide"),
  numberColumn("Score", "score", 1),
  numberColumn("Share", "share", 2),
  numberColumn("Confidence", "confidence", 3),
];

const STEP_COLUMNS = [
  familyColumn,
  numberColumn("Its score", "family_score", 4),
  numberColumn("Difference", "difference", 4),
  numberColumn("After the cap", "counted_difference", 4, {
    show: (row) => [row.is_capped && badge("Capped", "warning"), " ", inFull(row.counted_difference)],
  }),
  numberColumn("Weight", "weight", 2),
  numberColumn("Contribution", "contribution", 4),
];

const TERM_COLUMNS = [
  { title: "Term", kind: "main", value: (row) => words(row.term) },
  textColumn("From", "provenance", "prose"),
  numberColumn("Mean", "mean", 1),
  numberColumn("Deviation (σ)", "sigma", 1),
  numberColumn("Weight", "weight", 4),
  numberColumn("Contribution", "contribution", 4),
];

const workedLine = (children) => element("p.worked", children);

/** The parts that add up to the record's score, if all of them can be shown. */
function sumLine(record, parts) {
  if (record.has_withheld_parts) return null;
  const sum = parts.map(inFull).join(" + ").replaceAll("+ -", "− ");
  return workedLine([
    `Rebuilt score = ${parts.length > 1 ? `${sum} = ` : ""}`,
    element("strong", inFull(record.rebuilt_score)),
  ]);
}

function generalLine(record, observations) {
  const general = observations.filter((row) => row.family === "general");
  const weights = general.map((row) => `${row.share} × ${row.confidence}`);
  const weighted = general.map((row, at) => `${row.score} × ${weights[at]}`);
  const mean = `General score = (${weighted.join(" + ")}) ÷ (${weights.join(" + ")}) = `;
  return record.general_score != null && workedLine([mean, element("strong", inFull(record.general_score))]);
}

function fromObservations(record, observations, steps) {
  return [
    section(
      "1. Observations",
      "A family's score is the mean of its observations, weighted by share × confidence. ModelCap states this for the general family, and we assume it for the others.",
      observations.length > 0 && table("observations", observations, OBSERVATION_COLUMNS, { stacked: true }),
      generalLine(record, observations),
    ),
    section(
      "2. Specialist families",
      "Each moves the general score by its weight times its difference from that score. The difference is capped at ±25 points first.",
      steps.length > 0 && table("steps", steps, STEP_COLUMNS, { stacked: true }),
      !steps.length && !record.has_withheld_parts && note("This record has none, so nothing moves its general score."),
      sumLine(record, [record.general_score, ...steps.map((row) => row.contribution)]),
    ),
  ];
}

function fromTerms(record, terms) {
  return section(
    "1. Fusion terms",
    "This record is a blend of estimates, not a measurement. Each term weighs 1 ÷ σ², as a share of that sum over all terms, so the surest counts most.",
    terms.length > 0 && table("fusion terms", terms, TERM_COLUMNS, { stacked: true }),
    sumLine(
      record,
      terms.map((row) => row.contribution),
    ),
  );
}

function rankSection(record, records) {
  const rivals = records.filter((row) => record.rebuilt_rank == null || row.rebuilt_rank != null);
  const place = rivals.indexOf(record);
  const nearby = rivals.slice(Math.max(0, place - NEIGHBOURS), place + NEIGHBOURS + 1);
  return section(
    `${record.is_fused ? 2 : 3}. Rank`,
    "Records are sorted by their published score, to its one decimal. A tie goes by basis (measured, inherited, estimated), then by support, then by identity key.",
    table("neighbours", nearby, RECORD_RANK_COLUMNS, { rowKind: (row) => row === record && "marked" }),
  );
}

function recordCards(record) {
  const card = (name, rebuilt, published) =>
    rebuilt != null &&
    element("div.card", [
      element("small", name),
      element("strong.figure", rebuilt),
      element("span", `ModelCap publishes ${published}`),
    ]);
  return element("div.cards", [
    card(
      "Rebuilt score",
      inFull(record.rebuilt_score),
      `${fixed(record.published_score, 1)}; tolerance ${record.tolerance}`,
    ),
    card("Rank among current records", record.rebuilt_rank, record.published_rank),
    card("Rank among all versions", record.rebuilt_all_version_rank, record.published_all_version_rank),
    card("Rebuilt support", fixed(record.rebuilt_support, 2), fixed(record.published_support, 1)),
  ]);
}

async function recordView(record, records) {
  const [observations, steps, terms] = (await load("modelcap_observations", "modelcap_steps", "modelcap_terms")).map(
    (rows) => rows.filter((row) => row.record_number === record.record_number),
  );
  const options = records.map((row) => [row.identity_key, row.name]);
  const open = (identityKey) => location.assign(recordAddress(identityKey));
  return [
    heading(`${record.name} in the ModelCap Index`, [
      `Its basis is ${record.basis}. `,
      link("See every record.", to("modelcap")),
    ]),
    element("div.choices", menu("Record", record.identity_key, options, open)),
    recordCards(record),
    record.has_withheld_parts &&
      note("Some of its evidence is from a publisher whose figures may not be shown. It counts in the score."),
    record.is_fused ? fromTerms(record, terms) : fromObservations(record, observations, steps),
    rankSection(record, records),
  ];
}

export async function modelcapView() {
  const [records] = await load("modelcap_records");
  const asked = setting("record");
  const record = records.find((row) => row.identity_key === asked);
  if (record) return recordView(record, records);
  const columns = [
    RECORD_RANK_COLUMNS.slice(0, 3),
    numberColumn("Rebuilt", "rebuilt_score", 4, { kind: "number wide" }),
    { title: "Built from", kind: "wide", value: (row) => (row.is_fused ? "Fusion terms" : "Observations") },
    RECORD_RANK_COLUMNS.slice(3),
  ];
  const lede =
    "Each score and rank, rebuilt from ModelCap's export of its evidence. Select a record to follow it step by step. This checks the arithmetic, not the measurements.";
  return [
    heading("The ModelCap Index", lede),
    asked && empty(`The export has no record “${asked}”.`),
    records.length ? table("records", records, columns) : empty("This release has no ModelCap export."),
  ];
}
