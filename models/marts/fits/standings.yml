models:
  - name: standings
    description: "One row per scope and model past the gate: its capability and rank."
    data_tests:
      - one_row_per:
          name: standings_has_one_row_per_key
          arguments: {grain: "scope, model_id"}
    columns:
      - {name: scope, data_type: text, description: "`overall`, or a category."}
      - {name: model_id, data_type: text, description: "The model, as in `models`."}
      - {name: standing, data_type: double, description: "Share of the scope's models with a capability, provisional or not, that it lies above: 0 to 100. A tie is half."}
      - {name: standing_low, data_type: double, description: "The same for `capability_low`."}
      - {name: standing_high, data_type: double, description: "The same for `capability_high`."}
      - {name: rank, data_type: bigint, description: "Position among the models past the gate. Equal capabilities share a rank."}
      - {name: best_rank, data_type: bigint, description: "Best rank that its own and its rivals' errors allow, at 90%."}
      - {name: worst_rank, data_type: bigint, description: "Worst rank that those errors allow."}
      - {name: benchmarks, data_type: bigint, description: "How many benchmarks it rests on. A family of benchmarks counts once."}
      - {name: families, data_type: "text[]", description: "Those families."}
      - {name: provenance, data_type: text, description: "`estimated`, or `demo`."}
      - {name: provenance_class, data_type: text, description: "Always `estimated`."}
      - {name: capability, data_type: double, description: "How capable it is, on the scale of `capability_scale`. It gives the order."}
      - {name: capability_low, data_type: double, description: "Lower end of its 90% interval."}
      - {name: capability_high, data_type: double, description: "Upper end of its 90% interval."}
      - {name: capability_error, data_type: double, description: "Its standard error."}
