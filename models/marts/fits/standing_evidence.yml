models:
  - name: standing_evidence
    description: "One row per scope, model and axis: a result that counts toward capability, gate passed or not."
    columns:
      - {name: scope, data_type: text, description: "`overall`, or a category. Each result is in both."}
      - {name: model_id, data_type: text, description: "The model, as in `models`."}
      - {name: category, data_type: text, description: "The benchmark's category."}
      - {name: family, data_type: text, description: "The benchmark's family, which counts once."}
      - {name: benchmark_id, data_type: text, description: "The benchmark, as in `benchmarks`."}
      - {name: axis_id, data_type: text, description: "The axis, as in `axes`."}
      - {name: score_id, data_type: text, description: "The model's chosen result, as in `scores`."}
      - {name: score, data_type: double, description: "That result, in the benchmark's unit."}
      - {name: implied, data_type: double, description: "The capability that this result alone implies."}
      - {name: weight, data_type: double, description: "Its weight in the scope: the inverse of its variance, shared within a family and less for an outlier."}
      - {name: provenance, data_type: text, description: "The result's provenance."}
