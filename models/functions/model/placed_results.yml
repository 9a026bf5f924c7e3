models:
  - name: placed_results
    description: >
      placed_results(): one row per ranked result, with what a reader needs to weigh its rank: whether it `counts`
      toward the model's capability or `why_not_counted`, `no_model_newer_than` where no model of the last half year
      is ranked there, and the `board_state` and `caveat` of `axis_freshness`.
