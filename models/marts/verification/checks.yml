models:
  - name: checks
    description: "One row per published number that was rebuilt from the source's own inputs."
    columns:
      - {name: source, data_type: text, description: "{{ doc('source') }}"}
      - {name: check_name, data_type: text, description: "What was rebuilt."}
      - {name: subject, data_type: text, description: "The row that it was rebuilt for."}
      - {name: published, data_type: double, description: "The source's number."}
      - {name: rebuilt, data_type: double, description: "Ours; null if the inputs are missing."}
      - {name: tolerance, data_type: double, description: "The difference that the published rounding allows."}
      - {name: passed, data_type: boolean, description: "Whether the two agree. Never null."}
      - {name: snapshot_id, data_type: text, description: "{{ doc('snapshot_id') }}"}
      - {name: score_id, data_type: text, description: "The result that was checked; null for an Arena rating."}
