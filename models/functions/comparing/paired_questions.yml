models:
  - name: paired_questions
    description: "paired_questions(run_pairs): for each pair of runs, one row per question that both scored, and whether the second `gained` or `lost` it. A pair is {first_score_id, second_score_id, unit, higher_is_better}."
