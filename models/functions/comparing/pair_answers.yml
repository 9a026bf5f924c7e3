models:
  - name: pair_answers
    description: "pair_answers(run_pairs): the paired test of each pair of runs that shares a question, as the second less the first. Right-or-wrong answers get McNemar's exact test and Tango's 95% interval, and other scores Student's t."
