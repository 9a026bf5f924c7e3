models:
  - name: claims_versus_measurements
    description: "Where do vendors' claims differ from measurements? One row per claim with a measured run of the model on the same axis."
    columns:
      - {name: axis_id, data_type: text, description: "{{ doc('axis_id') }}"}
      - {name: model_id, data_type: text, description: "The model, as in `models`."}
      - {name: claimed, data_type: double, description: "The claimant's figure."}
      - {name: measured, data_type: double, description: "The best measured run."}
      - {name: difference, data_type: double, description: "Claimed minus measured, in `unit`."}
      - {name: measured_stderr, data_type: double, description: "Standard error of the measured run."}
      - {name: claimed_effort, data_type: text, description: "Effort of the claim; null if unstated."}
      - {name: measured_effort, data_type: text, description: "Effort of the measured run; null if unstated."}
      - {name: claim_url, data_type: text, description: "Where the claim was published."}
      - {name: unit, data_type: text, description: "{{ doc('unit') }}"}
      - {name: claimant, data_type: text, description: "The maker that published the claim; null if its address does not tell."}
      - {name: is_by_its_maker, data_type: boolean, description: "False where a maker reports on a rival's model."}
      - {name: exceeds_error, data_type: boolean, description: "Whether the claim beats the best run by more than that run's 95% error. Null if it has none."}
