models:
  - name: all_standings
    description: "The rows of `standings` and, with a `reason`, `without_standing`, with `is_own`. Beside the private store, your own rows too."
