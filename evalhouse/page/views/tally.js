// Who leads on each benchmark that two sides share. It only counts the flags and orders of compare.sql.
import { axisOf } from "../shell/data.js";

function isBeyondError(...runs) {
  if (runs.some((run) => run.error_place == null)) return null;
  const [upper, lower] = runs.toSorted((a, b) => a.error_place - b.error_place);
  return upper !== lower && upper.beyond_error?.[lower.error_place - upper.error_place - 1] !== "0";
}

function byScores(one, other) {
  const rows = [...one.runs]
    .filter(([axis_id]) => other.runs.has(axis_id))
    .map(([axis_id, a]) => {
      const b = other.runs.get(axis_id);
      return {
        axis_id,
        leader: a.merit_place === b.merit_place ? null : a.merit_place < b.merit_place ? one : other,
        exceeds_error: isBeyondError(a, b),
        can_count: a.can_count && b.can_count,
        counting_order: Math.max(a.counting_order, b.counting_order),
      };
    });
  const inOrder = rows.filter((row) => row.can_count).sort((a, b) => a.counting_order - b.counting_order);
  const counted = [...Map.groupBy(inOrder, (row) => axisOf(row).benchmark_id).values()].map(([first]) => first);
  return rows.map((row) => ({ ...row, is_counted: counted.includes(row) }));
}

/** The rows of `compare_sides`, where the page holds them because some of the runs were paired. */
function stored(one, other, paired) {
  const sides = new Map([one, other].filter((side) => !side.effort).map((side) => [side.model.model_id, side]));
  return paired
    .filter((row) => sides.has(row.first_model_id) && sides.has(row.second_model_id))
    .map((row) => ({ ...row, leader: sides.get(row.leader) ?? null }));
}

/** Each two sides, with their `rows` and a count of the `wins` of either. */
export function pairsOf(sides, paired) {
  return sides.flatMap((one, place) =>
    sides.slice(place + 1).map((other) => {
      const whole = stored(one, other, paired);
      const rows = whole.length ? whole : byScores(one, other);
      const wins = (side, test = () => true) =>
        rows.filter((row) => row.is_counted && row.leader === side && test(row)).length;
      return { sides: [one, other], rows, wins };
    }),
  );
}
