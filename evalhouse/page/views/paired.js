// Your own runs, compared question by question.
import { axisColumn } from "../shell/columns.js";
import { axisOf, modelOf } from "../shell/data.js";
import { badge, element, note, present, section } from "../shell/dom.js";
import { fixed, scoreText, words } from "../shell/format.js";
import { table } from "../shell/table.js";

const VERDICTS = ["worse", "better", "too close to tell"];
const amount = (value, row) => fixed(value, row.unit === "percent" ? 1 : 3);
const number = (title, key, show) => ({ title, kind: "number", value: (row) => row[key], show });
const score = (title, key) => number(title, key, (row) => scoreText(row[key], axisOf(row)));

function growth(title, key) {
  const value = (row) => (row[`first_${key}`] ? 100 * (row[`second_${key}`] / row[`first_${key}`] - 1) : null);
  const show = (row) => value(row) != null && `${value(row) > 0 ? "+" : ""}${fixed(value(row), 0)}%`;
  return { title, kind: "number wide", value, show };
}

function verdictOf(rows) {
  const [first, second] = ["first", "second"].map((side) => modelOf({ model_id: rows[0][`${side}_model_id`] }).name);
  const on = (verdict) => rows.filter((row) => row.verdict === verdict).map((row) => axisOf(row).name);
  const found = present(
    ["worse", "better"].map((verdict) => on(verdict).length > 0 && `${verdict} on ${on(verdict).join(", ")}`),
  );
  return {
    first,
    second,
    title: found.length
      ? `Against ${first}, ${second} is ${found.join(", and ")}`
      : `Too close to tell whether ${second} is better or worse than ${first}`,
  };
}

function pairSection(rows, place) {
  const { first, second, title } = verdictOf(rows);
  const interval = (row) => `${amount(row.paired_low, row)} to ${amount(row.paired_high, row)}`;
  const columns = [
    axisColumn,
    {
      title: "Verdict",
      value: (row) => row.verdict,
      show: (row) =>
        row.exceeds_error
          ? badge(words(row.verdict), row.verdict === "better" ? "accent" : "warning")
          : [words(row.verdict), element("small", `Could detect about ${amount(row.detectable_difference, row)}`)],
    },
    score(first, "first_paired_score"),
    score(second, "second_paired_score"),
    {
      ...number("Change", "paired_difference", (row) => [
        amount(row.paired_difference, row),
        element("span.range", interval(row)),
      ]),
      download: {
        Change: (row) => row.paired_difference,
        "95% low": (row) => row.paired_low,
        "95% high": (row) => row.paired_high,
      },
    },
    number("Gained", "gained"),
    number("Lost", "lost"),
    number("Questions", "questions"),
    number("p", "p_value", (row) => row.p_value.toPrecision(2)),
    [growth("Tokens", "tokens"), growth("Cost", "question_cost_usd")].filter((column) =>
      rows.some((row) => column.value(row) != null),
    ),
  ];
  const ordered = rows.toSorted((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict));
  const differing = rows.filter((row) => row.differences.length);
  return section(
    title,
    "Paired on the questions that both runs scored, with a 95% interval. Verdicts allow for the number of benchmarks.",
    table(`paired ${place + 1}`, ordered, columns, { first: Infinity, stacked: true }),
    differing.map((row) => note(`On ${axisOf(row).name}, the runs also differ in ${row.differences.join("; ")}.`)),
  );
}

/** A section for each pair that has paired runs, and a word on your own models that have none. */
export function pairedVerdicts(pairs) {
  const paired = pairs.map(({ rows }) => rows.filter((row) => row.questions));
  const unpaired = pairs.some(({ sides }, at) => !paired[at].length && sides.every((side) => side.model.is_own));
  return [
    paired.filter((rows) => rows.length).map(pairSection),
    unpaired &&
      note(
        "Some of your models are compared by score alone, which can miss a real gain or regression. This page pairs only the latest that were imported with their questions; evalhouse compare pairs any, or says why it cannot.",
      ),
  ];
}
