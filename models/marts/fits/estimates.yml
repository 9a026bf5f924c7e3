models:
  - name: estimates
    description: "One row per axis and model that has no score on it and could be run on it: what it would probably score. Never a result."
    data_tests:
      - one_row_per:
          name: estimates_has_one_row_per_key
          arguments: {grain: "axis_id, model_id"}
    columns:
      - {name: axis_id, data_type: text, description: "The axis, as in `axes`."}
      - {name: model_id, data_type: text, description: "The model, as in `models`."}
      - {name: estimate, data_type: double, description: "The likely score of its best configuration, in the benchmark's unit."}
      - {name: low, data_type: double, description: "Lower end of the 90% interval."}
      - {name: high, data_type: double, description: "Upper end of the 90% interval."}
      - {name: scores_used, data_type: bigint, description: "How many of the model's scores it rests on."}
      - {name: narrows, data_type: double, description: "By what fraction a real score here would narrow the model's other intervals, on average."}
      - {name: provenance, data_type: text, description: "`estimated`, or `demo`."}
      - {name: provenance_class, data_type: text, description: "Always `estimated`."}
      - {name: assumes, data_type: text, description: "What the benchmark needs and the model is not known to have, such as `it takes images`; else null."}
