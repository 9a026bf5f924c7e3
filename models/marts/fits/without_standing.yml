models:
  - name: without_standing
    description: >
      One row per scope and model that is too thinly measured for a rank. A category lists the models with a chosen
      score there, if only a claim. `overall` lists every other model of `models`.
    columns:
      - {name: scope, data_type: text, description: "`overall`, or a category."}
      - {name: model_id, data_type: text, description: "The model, as in `models`."}
      - {name: benchmarks, data_type: bigint, description: "How many of its benchmarks count. A family of benchmarks counts once."}
      - {name: families, data_type: "text[]", description: "Those families."}
      - {name: reason, data_type: text, description: "What it lacks."}
      - {name: capability, data_type: double, description: "Its provisional capability; null if no result counts, or if the standard error exceeds 20 points."}
      - {name: capability_low, data_type: double, description: "Lower end of its 90% interval."}
      - {name: capability_high, data_type: double, description: "Upper end of its 90% interval."}
      - {name: capability_error, data_type: double, description: "Its standard error."}
      - {name: provenance, data_type: text, description: "`estimated`, or `demo`."}
      - {name: provenance_class, data_type: text, description: "Always `estimated`."}
