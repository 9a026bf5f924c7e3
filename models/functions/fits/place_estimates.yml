models:
  - name: place_estimates
    description: "place_estimates(json): the columns of `estimates` for rows that were fitted on demand, as your own models' are."
