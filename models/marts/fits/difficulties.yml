models:
  - name: difficulties
    description: >
      One row per axis that counts toward capability: the fit. A score, as a logit or logarithm called its value,
      implies the capability difficulty + (value − centre) / slope.
    columns:
      - {name: axis_id, data_type: text, description: "The axis, as in `axes`."}
      - {name: difficulty, data_type: double, description: "The capability at which a model would get the axis's typical score."}
      - {name: difficulty_error, data_type: double, description: "Its standard error. It is large if few models tie the axis to the rest."}
      - {name: centre, data_type: double, description: "The value of that typical score."}
      - {name: slope, data_type: double, description: "The gain in value for each point of capability. The axes of one version share it."}
      - {name: slope_error, data_type: double, description: "Its standard error, as a fraction of it."}
      - {name: noise, data_type: double, description: "How far, in points, a mid-range result lies from its model's capability. The axes of one version share it."}
      - {name: category_spread, data_type: double, description: "How far, in points, a capability in a category lies from the overall one. The same on every row."}
      - {name: degrees_of_freedom, data_type: double, description: "Of the noise's Student-t distribution. The same on every row."}
      - {name: anchors, data_type: bigint, description: "How many anchors pinned the scale, or 0. The same on every row."}
