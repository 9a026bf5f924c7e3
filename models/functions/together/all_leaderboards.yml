models:
  - name: all_leaderboards
    description: "The rows of `leaderboards`, with `is_own`. Beside the private store, your own rows too."
