models:
  - name: int_model_claims
    description: "What each source, seed and home row says of a model, in order of precedence."
  - name: int_model_facts
    description: "Each source's facts about a model name, from the snapshots in use."
  - name: int_models
    description: "One row per model, with the facts that win by precedence. Prices are added in `models`."
