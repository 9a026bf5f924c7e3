models:
  - name: int_same_fractions
    description: "One row per source, axis and rounded figure that the same board also writes more fully."
  - name: int_second_names
    description: "One row per result that gives its model a second name, where that is a model with results."
  - name: int_described_runs
    description: "One row per landed result and period, with its axis, model and configuration."
  - name: int_runs
    description: "The same, cut wherever a source begins or ceases to give one run several scores, or a run with an impossible date has a rival."
  - name: int_scores
    description: "One row per run that the sources publish today."
