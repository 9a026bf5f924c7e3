// How a result and its axis are put into words.
import { sourceName } from "./columns.js";
import { axisOf } from "./data.js";
import { present } from "./dom.js";
import { errorText, scoreText, unitName, words } from "./format.js";

/** Why a result has no rank. */
export function whyUnranked({ unranked_reason: reason, rank, axis_id }) {
  if (rank != null) return null;
  if (!reason && !axisOf({ axis_id }).cohort_size) return "No public model has a comparable result";
  if (!reason) return "Another run stands for this model";
  const copied = reason.match(/^copy of (.+)/);
  return copied ? `A copy of the board of ${sourceName({ source: copied[1] })}` : words(reason);
}

export const toolsName = ({ tools }) => (tools == null ? "Tools not disclosed" : tools ? "With tools" : "No tools");

export const scoreScale = (axis) => ({
  title: `Score (${unitName(axis)})${axis.higher_is_better ? "" : ", lower is better"}`,
  isReversed: !axis.higher_is_better,
  value: (row) => row.score,
  text: (row) => present([scoreText(row.score, axis), errorText(row.stderr, axis)]).join(" "),
});
