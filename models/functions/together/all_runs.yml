models:
  - name: all_runs
    description: "The rows of `ranked_runs`, with `is_own`. Beside the private store, your own rows too."
