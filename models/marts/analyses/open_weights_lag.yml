models:
  - name: open_weights_lag
    description: "How many months do open weights lag? One row per axis of ten models or more that has open and closed ones."
    columns:
      - {name: axis_id, data_type: text, description: "{{ doc('axis_id') }}"}
      - {name: open_model_id, data_type: text, description: "The best open model."}
      - {name: open_score, data_type: double, description: "Its score."}
      - {name: open_released_on, data_type: date, description: "The day of its launch or, failing that, the first sign of it."}
      - {name: closed_model_id, data_type: text, description: "The first model not known to be open that scored better; null if none has."}
      - {name: closed_score, data_type: double, description: "Its score."}
      - {name: closed_released_on, data_type: date, description: "The day of its launch or, failing that, the first sign of it."}
      - {name: lag_months, data_type: double, description: "Months from the closed model to the open one; 0 if the open one came first, and null where `finding` gives a reason."}
      - {name: finding, data_type: text, description: "How to read the lag, in words."}
      - {name: open_provenance, data_type: text, description: "Provenance of the open model's score."}
      - {name: closed_provenance, data_type: text, description: "Provenance of the closed model's score."}
