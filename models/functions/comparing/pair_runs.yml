models:
  - name: pair_runs
    description: "pair_runs(compared_sides): for each two sides of a comparison and each benchmark, the two own runs to pair, the settings in which they differ, and their test from `pair_answers`."
