models:
  - name: compare_sides
    description: "compare_sides(compared_sides): the one definition of a comparison. One row for each two sides and each axis that they share, with the pair's tally. A side is {model_id, effort, thinking_budget}."
