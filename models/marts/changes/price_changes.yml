models:
  - name: price_changes
    description: "One row per change of a model's list price, between two periods of `list_prices`. Announced changes appear on their day."
    columns:
      - {name: changed_at, data_type: timestamp, constraints: [{type: not_null}], description: "When the new price was first observed, in UTC, or the start of the day that a list gives for it."}
      - {name: model_id, data_type: text, constraints: [{type: not_null}], description: "The model, in `models`."}
      - {name: source, data_type: text, description: "The catalogue that lists the price."}
      - {name: model_label, data_type: text, description: "The listing's name there."}
      - {name: old_input_price_usd, data_type: double, description: "US dollars per million input tokens, before."}
      - {name: old_output_price_usd, data_type: double, description: "US dollars per million output tokens, before."}
      - {name: input_price_usd, data_type: double, description: "US dollars per million input tokens, after."}
      - {name: output_price_usd, data_type: double, description: "US dollars per million output tokens, after."}
      - {name: price_basis, data_type: text, constraints: [{type: not_null}], description: "`maker`, or `median host` where the maker sells none."}
