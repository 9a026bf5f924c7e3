// The models that no cheaper one beats, at the reader's mix of input and output tokens.
import { limitOf } from "./criteria.js";
import { modelOf } from "./data.js";

export const tokenMix = () => limitOf("mix") ?? [3, 1];

/** A model's price for a million tokens of that mix. */
export function blendedPrice({ input_price_usd: input, output_price_usd: output }, [inputs, outputs] = tokenMix()) {
  if (input == null || output == null) return null;
  return Number(((inputs * input + outputs * output) / (inputs + outputs)).toFixed(9));
}

/**
 * Of `rows`, which come best first, those that nothing beats at their price or less. A retired model takes no part.
 * Only a ranked public model can put another such model out.
 */
export function bestValue(rows) {
  const mix = tokenMix();
  const onSale = rows
    .filter((row) => !modelOf(row).is_retired)
    .map((row, place) => ({
      row,
      place,
      price: blendedPrice(modelOf(row), mix),
      isRanked: row.rank != null && !modelOf(row).is_own,
    }))
    .filter(({ price }) => price != null);
  function beats(rival, one) {
    if (one.isRanked && !rival.isRanked) return false;
    const isTie = one.isRanked && rival.row.rank === one.row.rank;
    return isTie ? rival.price < one.price : rival.place < one.place && rival.price <= one.price;
  }
  return onSale.filter((one) => !onSale.some((rival) => beats(rival, one))).map(({ row }) => row);
}
