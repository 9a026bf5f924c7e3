models:
  - name: models
    description: "One row per model that has a score or a rating. Facts follow the precedence in docs/identity.md."
    data_tests:
      - one_row_per:
          name: models_has_one_row_per_key
          arguments: {grain: "model_id"}
    columns:
      - {name: model_id, data_type: text, description: "{{ doc('model_id') }}"}
      - {name: name, data_type: text, description: "The name to show. No two models share one, and `resolve_model` leads it back to the id."}
      - {name: organisation, data_type: text, description: "The maker, in one spelling."}
      - {name: country, data_type: text, description: "Where the maker is based."}
      - {name: released_on, data_type: date, description: "Release date, or the day of the first run where evaluators had the model before its launch."}
      - {name: launched_on, data_type: date, description: "The day of the launch, as the sources state it. Cite this one."}
      - {name: open_weights, data_type: boolean, description: "Whether the weights can be downloaded; null if unknown."}
      - {name: context_tokens, data_type: bigint, description: "Context window in tokens."}
      - {name: input_price_usd, data_type: double, description: "The list price in US dollars per million input tokens, on the day of the newest snapshot."}
      - {name: output_price_usd, data_type: double, description: "The list price per million output tokens."}
      - {name: parameters, data_type: bigint, description: "The total count of parameters, not the active count; null if unknown."}
      - {name: has_users_facts, data_type: boolean, description: "Whether `seeds/models.csv` in the home gave any of these facts. Its prices are never here."}
      - {name: tool_calling, data_type: boolean, description: "Whether it can call tools; null if unknown."}
      - {name: structured_output, data_type: boolean, description: "Whether it can be held to a JSON schema; null if unknown."}
      - {name: image_input, data_type: boolean, description: "Whether it takes images; null if unknown."}
      - {name: retires_on, data_type: date, description: "The day, past or to come, on which its maker stops serving it; null if none is given."}
      - {name: retired_by, data_type: date, description: "`retires_on`, or where a list says that it is retired and gives no day, the day on which that was first seen."}
      - {name: is_retired, data_type: boolean, constraints: [{type: not_null}], description: "Whether its maker had retired it by the day of the newest snapshot. Hosts may still sell it."}
      - {name: cached_input_price_usd, data_type: double, description: "US dollars per million input tokens read from a cache; null if unknown."}
      - {name: price_basis, data_type: text, description: "`maker`, or `median host` where the maker sells none. Beside the private store, `all_models()` has `yours` too."}
      - {name: price_seller, data_type: text, description: "Whose price it is."}
      - {name: price_since, data_type: date, description: "The first day on which this price is known to have held."}
      - {name: coming_input_price_usd, data_type: double, description: "The seller's next announced price per million input tokens."}
      - {name: coming_output_price_usd, data_type: double, description: "The seller's next announced price per million output tokens."}
      - {name: coming_price_on, data_type: date, description: "The day on which the announced price starts."}
