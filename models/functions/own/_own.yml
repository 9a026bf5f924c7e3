models:
  - name: place_scores
    description: "place_scores(results, private_benchmarks := '[]'): results from outside the release, given as JSON, each with its axis and its rank and percentile in the public cohort, which it does not join. It is the one definition of an own run's rank. An import fills own_scores with it."
  - name: place_composites
    description: "place_composites(placed_scores): the composites of a list of place_scores' rows, each ranked among the public ones. An import fills own_composites with it."
  - name: place_series
    description: "place_series(placed_scores): for a list of place_scores' rows, each checkpoint's change from the one before that was run in the same way, the 95% error of that change if the runs were independent, and the nearest public model."
  - name: judge_series
    description: "judge_series(tested_steps): for a list of place_series' rows, each with any columns of pair_answers, whether the step is better, worse or too close to tell. An import fills own_series with it."
  - name: link_models
    description: "link_models(own_names): for a list of own models' names, those that a source or a maker's API uses for exactly one public model, each with that model's id."
