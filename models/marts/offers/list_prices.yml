models:
  - name: list_prices
    description: "One row per model and period in which its list price stays the same. The periods of a model never overlap."
    columns:
      - {name: model_id, data_type: text, constraints: [{type: not_null}], description: "{{ doc('model_id') }}"}
      - {name: valid_from, data_type: date, constraints: [{type: not_null}], description: "The first day of the period. It can lie ahead, for an announced price."}
      - {name: valid_to, data_type: date, description: "The first day after the period; null while no end is known."}
      - {name: input_price_usd, data_type: double, constraints: [{type: not_null}], description: "US dollars per million input tokens."}
      - {name: output_price_usd, data_type: double, constraints: [{type: not_null}], description: "US dollars per million output tokens."}
      - {name: cached_input_price_usd, data_type: double, description: "US dollars per million input tokens read from a cache; null if unknown."}
      - {name: price_basis, data_type: text, constraints: [{type: not_null}], description: "`maker`, or `median host` where the maker sells none."}
      - {name: seller, data_type: text, constraints: [{type: not_null}], description: "The maker, or the host in the middle."}
      - {name: known_from, data_type: date, constraints: [{type: not_null}], description: "The first day for which a list vouches. Before it, the price is assumed to have held since `valid_from`."}
      - {name: source, data_type: text, constraints: [{type: not_null}], description: "The price list that gives the price, in `sources`."}
      - {name: model_label, data_type: text, constraints: [{type: not_null}], description: "The seller's name for the model in that list."}
      - {name: snapshot_id, data_type: text, constraints: [{type: not_null}], description: "The copy of that list in which the offer first stood, in `snapshots`, which has the hash of its bytes."}
