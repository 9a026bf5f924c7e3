models:
  - name: comparable_runs
    description: "Every run that can be compared, with the flags and orders that decide a tally. The lowest `preference` stands for a model, and the lowest `counting_order` for a benchmark."
