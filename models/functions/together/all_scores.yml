models:
  - name: all_scores
    description: "The rows of `scores`, with `is_own`. Beside the private store, your own rows too."
