models:
  - name: record_progression
    description: "How has the record on an axis moved? One row per axis and model that beat every earlier one."
    columns:
      - {name: axis_id, data_type: text, description: "{{ doc('axis_id') }}"}
      - {name: released_on, data_type: date, description: "The day of its launch; null if no source gives one."}
      - {name: model_id, data_type: text, description: "The model, as in `models`."}
      - {name: score, data_type: double, description: "{{ doc('score') }}"}
      - {name: provenance, data_type: text, description: "{{ doc('provenance') }}"}
      - {name: record_on, data_type: date, description: "{{ doc('record_on') }}"}
      - {name: dated_by, data_type: text, description: "{{ doc('dated_by') }}"}
