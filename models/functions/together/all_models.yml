models:
  - name: all_models
    description: "The rows of `models`, with `is_own`. Beside the private store, your own rows too."
