// What a model costs: its price, what is about to change, and who sells it.
import { ifKnown, sourceName } from "../shell/columns.js";
import { badge, caveat, section } from "../shell/dom.js";
import { compact, day, dollars } from "../shell/format.js";
import { table } from "../shell/table.js";

const WHOSE_PRICE = { "median host": "median host", yours: "yours" };

/** One side of a model's price, marked where it is not the maker's. */
export function priceText(model, field) {
  const whose = WHOSE_PRICE[model.price_basis];
  return model[field] == null ? null : dollars(model[field]) + (whose ? ` (${whose})` : "");
}

/** What a buyer should know first: a price that is about to change, and a retirement. */
export function buyersNotes(model) {
  const { coming_input_price_usd: input, coming_output_price_usd: output, coming_price_on, retires_on } = model;
  const retired = retires_on ? `Its maker retired it on ${day(retires_on)}.` : "Its maker no longer lists it for sale.";
  const sentences = [
    coming_price_on &&
      `From ${day(coming_price_on)} it costs ${dollars(input)} input and ${dollars(output)} output, per million tokens.`,
    model.is_retired ? retired : retires_on && `Its maker will retire it on ${day(retires_on)}.`,
  ];
  return sentences.map((sentence) => sentence && caveat(sentence));
}

const offerColumn = (title, field, format, kind) => ({
  title,
  kind,
  lowFirst: format === dollars,
  value: (row) => row[field],
  show: (row) => format(row[field]) ?? "",
});

export function sellersSection(offers) {
  const seller = {
    title: "Seller",
    kind: "main",
    value: (row) => row.seller,
    show: (row) => [row.seller, row.is_maker && badge("Maker")],
  };
  const columns = [
    seller,
    offerColumn("Input, $/M", "input_price_usd", dollars, "number"),
    ifKnown(offers, offerColumn("Cached input, $/M", "cached_input_price_usd", dollars, "number wide")),
    offerColumn("Output, $/M", "output_price_usd", dollars, "number"),
    ifKnown(offers, offerColumn("Context", "context_tokens", compact, "number wide")),
    ifKnown(offers, offerColumn("Retires", "retires_on", day, "number wide")),
    { title: "Listed by", kind: "wide", value: sourceName },
  ];
  const about = "Standard rates for short prompts, in US dollars per million tokens.";
  return offers.length > 0 && section("Sellers", about, table("sellers", offers, columns, { first: 5 }));
}
