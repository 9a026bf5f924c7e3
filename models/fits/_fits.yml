models:
  - name: fit_evidence
    description: "The results that the fit of difficulties reads: today's rows of `standing_evidence_at`."
  - name: fit_difficulties
    description: "The fit of each axis's difficulty, slope and noise. `difficulties` publishes it."
  - name: fit_standings
    description: "Each model's capability, gate and rank in each scope. `standings` and `without_standing` publish it."
  - name: fit_estimates
    description: "Each estimate, with the model's own score on that axis left out. `estimates` and `surprises` publish it."
