models:
  - name: all_benchmarks
    description: "The rows of `benchmarks`, with `is_own`. Beside the private store, your own rows too."
