models:
  - name: offers
    description: "One row per model, seller and period: the seller's standard, real-time rate for short prompts. docs/sources.md says how prices are decided."
    columns:
      - {name: model_id, data_type: text, constraints: [{type: not_null}], description: "{{ doc('model_id') }}"}
      - {name: seller, data_type: text, constraints: [{type: not_null}], description: "Who sells it. A maker has its spelling in `models.organisation`."}
      - {name: is_maker, data_type: boolean, constraints: [{type: not_null}], description: "Whether the seller made the model."}
      - {name: input_price_usd, data_type: double, constraints: [{type: not_null}], description: "US dollars per million input tokens."}
      - {name: output_price_usd, data_type: double, constraints: [{type: not_null}], description: "US dollars per million output tokens."}
      - {name: cached_input_price_usd, data_type: double, description: "US dollars per million input tokens read from a cache; null if unknown."}
      - {name: context_tokens, data_type: bigint, description: "The context that this seller offers. LiteLLM counts only the prompt."}
      - {name: valid_from, data_type: date, constraints: [{type: not_null}], description: "The first day of the period. It can lie ahead, for an announced price."}
      - {name: valid_to, data_type: date, description: "The first day after the period; null while no end is known."}
      - {name: source, data_type: text, constraints: [{type: not_null}], description: "The price list that gives the price, in `sources`."}
      - {name: is_current, data_type: boolean, constraints: [{type: not_null}], description: "Whether the period holds on the day of the newest snapshot."}
      - {name: known_from, data_type: date, constraints: [{type: not_null}], description: "The first day for which a list vouches. Before it, the price is assumed to have held since `valid_from`."}
      - {name: retires_on, data_type: date, description: "The day on which this seller stops selling the model, where it is known."}
      - {name: model_label, data_type: text, constraints: [{type: not_null}], description: "The seller's name for the model in that list."}
      - {name: snapshot_id, data_type: text, constraints: [{type: not_null}], description: "The copy of that list in which the offer first stood, in `snapshots`, which has the hash of its bytes."}
