models:
  - name: all_pairings
    description: "all_pairings(compared_sides): the rows of `pair_runs` beside a private store that holds questions. Otherwise none, so that a public comparison need not plan those tests."
