models:
  - name: counted_results
    description: >
      counted_results(): for each row of `all_leaderboards()`, whether it `counts` toward capability, and else the `reason`.
